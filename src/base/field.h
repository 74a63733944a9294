// Filling structs from their field tables.
#ifndef ZM_BASE_FIELD_H
#define ZM_BASE_FIELD_H

#include "base/name.h"
#include "zenmai/field.h"
#include "zenmai/random.h"

// Gives every field its default, with lengths and speeds multiplied by `scale`.
void zm_fields_reset(zm_fields fields, void *owner, float scale);

void zm_fields_offer(zm_fields fields, zm_nearest *nearest);

// Returns false, and changes nothing, if the field cannot take the text. Links and channels are the
// stage's to read.
bool zm_field_parse(const zm_field *field, void *owner, const char *text);

// Values that a number is drawn from, both ends included.
typedef struct zm_range {
    const zm_field *field;
    double low, high;
    const struct zm_range *earlier;
} zm_range;

// Reads "2..10", "2-10", "2~10" or "2 to 10". False for anything else, or what the field cannot
// take.
bool zm_range_parse(zm_range *range, const char *text);
void zm_range_draw(zm_range range, void *owner, zm_random *random);

// A value of any field but text, as a user would write it.
zm_phrase zm_field_spell(const zm_field *field, double value);

// What a field takes, such as "a number from 0 to 1".
zm_phrase zm_field_expectation(const zm_field *field);

#endif
