// Values from text. Each takes the whole text, spaces around it aside, or fails.
#ifndef ZM_BASE_PARSE_H
#define ZM_BASE_PARSE_H

#include "zenmai/maths.h"

// Finite numbers only.
bool zm_parse_number(const char *text, double *value);

// true, yes, on or 1, and their opposites, in any letter case.
bool zm_parse_bool(const char *text, bool *value);

// RGB, RRGGBB or AARRGGBB in hexadecimal, with or without a leading #.
bool zm_parse_color(const char *text, zm_color *value);

// Cuts white space from both ends, in place.
char *zm_trim(char *text);

#endif
