// JSON through cJSON, with line numbers and without a node for each of a map's cells.
#ifndef ZM_FORMATS_JSON_H
#define ZM_FORMATS_JSON_H

#include <cjson/cJSON.h>

#include "base/arena.h"
#include "base/file.h"

// Changes the text. An array of plain numbers under `bulk_key` comes back as one string that still
// has its commas: cJSON would spend 80 bytes on each number.
cJSON *zm_json_parse(zm_bytes text, const char *bulk_key, const char *path, zm_report *report);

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

// Parses the reader's file, which must hold an object. `what` is such as "an LDtk project".
cJSON *zm_json_open(zm_json_reader *reader, const char *bulk_key, const char *what);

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

#define ZM_EACH_OBJECT(item, reader, object, key)                                                  \
    for (const cJSON *item = zm_json_objects(reader, object, key); item && !(reader)->failed;      \
         item = (item)->next)

#endif
