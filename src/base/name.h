// Comparing names as people type them.
#ifndef ZM_BASE_NAME_H
#define ZM_BASE_NAME_H

#include "zenmai/field.h"

// A name without its letter case, full-width forms, spaces, `-` and `_`. Long ones are cut.
typedef struct zm_name {
    char text[128];
} zm_name;

zm_name zm_name_fold(const char *text);

// Whether two names are equal, or one is the other's plural.
bool zm_name_same_noun(const zm_name *a, const zm_name *b);

// Finds the candidate nearest to a misspelt name.
typedef struct zm_nearest {
    zm_name wanted;
    const char *best; // NULL until there is a candidate.
    int distance;     // In letters added, dropped, changed or swapped.
} zm_nearest;

zm_nearest zm_nearest_to(const char *text);
void zm_nearest_offer(zm_nearest *nearest, const char *candidate);

// Whether the best candidate is so close that the name is probably a slip.
bool zm_nearest_is_slip(const zm_nearest *nearest);

#endif
