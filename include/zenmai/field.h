// Field tables. A type or a settings section declares each field once, and that table serves map
// properties, game.ini, --set, validation and the reference pages.
#ifndef ZENMAI_FIELD_H
#define ZENMAI_FIELD_H

#include <stddef.h>

#include "zenmai/maths.h"

typedef enum zm_field_type {
    ZM_FIELD_BOOL,    // bool
    ZM_FIELD_INT,     // int32_t
    ZM_FIELD_FLOAT,   // float
    ZM_FIELD_CHOICE,  // int32_t: an index into `choices`
    ZM_FIELD_COLOR,   // zm_color
    ZM_FIELD_TEXT,    // A char array of `max` bytes, empty by default.
    ZM_FIELD_LINK,    // zm_link: another object in the map, given by its id or name.
    ZM_FIELD_CHANNEL, // zm_channel: a name that things share.
    ZM_FIELD_CLASS,   // zm_class: a class that makes entities.
} zm_field_type;

// These are numbers that the stage gives out. 0 is unset. See plan.h, channel.h and stage.h.
typedef int32_t zm_link;
typedef int32_t zm_channel;
typedef int32_t zm_class;

// The default of a length, speed or acceleration is written for 16 px tiles, and scales with
// world.unit. A value that the user gives does not.
typedef enum zm_unit {
    ZM_NO_UNIT,
    ZM_PIXELS,
    ZM_SPEED,        // Pixels a second.
    ZM_ACCELERATION, // Pixels a second, each second.
    ZM_SECONDS,
    ZM_DEGREES,
    ZM_BULLET_PATTERN, // Text. A BulletML file that it names is loaded with the stage.
    ZM_CUTSCENE_NAME,  // Text, which a game checks against its cutscenes.
} zm_unit;

typedef struct zm_field {
    const char *name;
    size_t offset;
    zm_field_type type;
    zm_unit unit;
    double initial, min, max;
    const char *choices; // Names separated by ", ".
    const char *help;    // One sentence.
} zm_field;

// A member's offset. It does not compile if the member has another type.
#define ZM_OFFSET(owner, member, type)                                                             \
    _Generic(((owner *)0)->member, type : offsetof(owner, member))

// Rows of a table. `owner` is the struct, and `member` both its member and the field's name.
#define ZM_BOOL(owner, member, initial, help)                                                      \
    {                                                                                              \
#member, ZM_OFFSET(owner, member, bool), ZM_FIELD_BOOL, ZM_NO_UNIT, initial, 0, 1, NULL,   \
            help                                                                                   \
    }
#define ZM_INT(owner, member, initial, min, max, unit, help)                                       \
    {                                                                                              \
#member, ZM_OFFSET(owner, member, int32_t), ZM_FIELD_INT, unit, initial, min, max, NULL,   \
            help                                                                                   \
    }
#define ZM_FLOAT(owner, member, initial, min, max, unit, help)                                     \
    {                                                                                              \
#member, ZM_OFFSET(owner, member, float), ZM_FIELD_FLOAT, unit, initial, min, max, NULL,   \
            help                                                                                   \
    }
#define ZM_CHOICE(owner, member, initial, choices, help)                                           \
    {                                                                                              \
#member, ZM_OFFSET(owner, member, int32_t), ZM_FIELD_CHOICE, ZM_NO_UNIT, initial, 0, 0,    \
            choices, help                                                                          \
    }
#define ZM_COLOR(owner, member, initial, help)                                                     \
    {                                                                                              \
#member, ZM_OFFSET(owner, member, zm_color), ZM_FIELD_COLOR, ZM_NO_UNIT, initial, 0, 0,    \
            NULL, help                                                                             \
    }
#define ZM_LINK(owner, member, help)                                                               \
    {                                                                                              \
#member, ZM_OFFSET(owner, member, zm_link), ZM_FIELD_LINK, ZM_NO_UNIT, 0, 0, INT32_MAX,    \
            NULL, help                                                                             \
    }
#define ZM_CHANNEL(owner, member, help)                                                            \
    {                                                                                              \
#member, ZM_OFFSET(owner, member, zm_channel), ZM_FIELD_CHANNEL, ZM_NO_UNIT, 0, 0,         \
            INT32_MAX, NULL, help                                                                  \
    }
#define ZM_CLASS(owner, member, help)                                                              \
    {                                                                                              \
#member, ZM_OFFSET(owner, member, zm_class), ZM_FIELD_CLASS, ZM_NO_UNIT, 0, 0, INT32_MAX,  \
            NULL, help                                                                             \
    }
#define ZM_TEXT(owner, member, help)                                                               \
    {                                                                                              \
#member, offsetof(owner, member), ZM_FIELD_TEXT, ZM_NO_UNIT, 0, 0,                         \
            sizeof(((owner *)0)->member), NULL, help                                               \
    }

#define ZM_PATTERN(owner, member, help)                                                            \
    {                                                                                              \
#member, offsetof(owner, member), ZM_FIELD_TEXT, ZM_BULLET_PATTERN, 0, 0,                  \
            sizeof(((owner *)0)->member), NULL, help                                               \
    }

#define ZM_CUTSCENE(owner, member, help)                                                           \
    {                                                                                              \
#member, offsetof(owner, member), ZM_FIELD_TEXT, ZM_CUTSCENE_NAME, 0, 0,                   \
            sizeof(((owner *)0)->member), NULL, help                                               \
    }

// The largest length, speed or acceleration that a field should allow.
#define ZM_FAR 1000000

// A few words for a person to read.
typedef struct zm_phrase {
    char text[512];
} zm_phrase;

typedef struct zm_fields {
    const zm_field *items;
    int count;
} zm_fields;

#define ZM_FIELDS(array)                                                                           \
    { array, ZM_COUNT(array) }

// Finds a field. Letter case, spaces, `-` and `_` don't matter. NULL if there is none.
const zm_field *zm_fields_find(zm_fields fields, const char *name);

// Which of some names with commas between a text is, in the same loose way. -1 if none.
int zm_choice_index(const char *choices, const char *text);

// Any field but text, as a number.
double zm_field_get(const zm_field *field, const void *owner);

// Sets any field but text. Returns false, and changes nothing, for NaN or a value out of range.
bool zm_field_set(const zm_field *field, void *owner, double value);

// Whether two names are the same but for letter case, full-width forms, spaces, `-` and `_`.
bool zm_name_equal(const char *a, const char *b);

#endif
