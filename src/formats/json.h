// JSON through cJSON, with line numbers and without a node for each of a map's cells.
#ifndef ZM_FORMATS_JSON_H
#define ZM_FORMATS_JSON_H

#include <cjson/cJSON.h>

#include "base/arena.h"
#include "base/file.h"

// Changes the text. An array of plain numbers under `bulk_key` comes back as one string that still
// has its commas: cJSON would spend 80 bytes on each number.
cJSON *zm_json_parse(zm_bytes text, const char *bulk_key, const char *path, zm_report *report);

// Before parsing, makes one string of each array of objects under a key. They can then be read one
// at a time, where a tree of them all would take twenty times the size of their text.
void zm_json_fold(zm_bytes text, const char *key);
bool zm_json_is_folded(const cJSON *json);

// Visits a folded list's objects, and uses it up. Returns 0, or the line on which it is malformed.
typedef void zm_json_visitor(void *context, const cJSON *object);
int zm_json_unfold(const cJSON *list, zm_json_visitor *visit, void *context);

// The line on which an object opens.
static inline int zm_json_line(const cJSON *object) {
    return object->valueint;
}

// These take a NULL object as an empty one.
static inline const cJSON *zm_json_member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static inline const char *zm_json_text(const cJSON *object, const char *key, const char *fallback) {
    const char *text = cJSON_GetStringValue(zm_json_member(object, key));
    return text ? text : fallback;
}

// A number, truth value or string as text, which may be the node's own.
const char *zm_json_spell(zm_arena *arena, const cJSON *scalar);

// Reads checked values. After the first error `failed` is set, and it gives harmless ones.
typedef struct zm_json_reader {
    const char *path;
    zm_report *report;
    bool failed;
} zm_json_reader;

typedef struct zm_json_format {
    const char *what;                      // Such as "an LDtk project".
    const char *bulk_key, *folded_keys[2]; // Any may be NULL.
} zm_json_format;

// Parses the reader's file, which must hold an object.
cJSON *zm_json_open(zm_json_reader *reader, zm_json_format format);

zm_origin zm_json_origin(const zm_json_reader *reader, const cJSON *object);

// Reports the first error only, and returns false.
bool zm_json_fail(zm_json_reader *reader, const cJSON *object, const char *format, ...)
    ZM_PRINTF(3);

// A member that is absent or null gives the fallback. A fallback of NAN means that it is needed.
double zm_json_number(zm_json_reader *reader, const cJSON *object, const char *key, double fallback,
                      double min, double max);
int32_t zm_json_int(zm_json_reader *reader, const cJSON *object, const char *key, double fallback,
                    int32_t min, int32_t max);

// An array that must start with `count` numbers, each no further than `limit` from 0.
void zm_json_numbers(zm_json_reader *reader, const cJSON *object, const char *key, float *values,
                     int count, int32_t limit);

// The first item of an array of objects, or NULL if it is empty, absent or null.
const cJSON *zm_json_objects(zm_json_reader *reader, const cJSON *object, const char *key);

// Visits an array of objects that may have been folded.
void zm_json_visit(zm_json_reader *reader, const cJSON *object, const char *key,
                   zm_json_visitor *visit, void *context);

#define ZM_EACH_OBJECT(item, reader, object, key)                                                  \
    for (const cJSON *item = zm_json_objects(reader, object, key); item && !(reader)->failed;      \
         item = (item)->next)

#endif
