// JSON through cJSON, with line numbers and without a node for each of a map's cells.
#ifndef ZM_FORMATS_JSON_H
#define ZM_FORMATS_JSON_H

#include <cjson/cJSON.h>

#include "base/file.h"

// Changes the text. An array of plain numbers under `bulk_key` comes back as one string that still
// has its commas: cJSON would spend 80 bytes on each number.
cJSON *zm_json_parse(zm_bytes text, const char *bulk_key, const char *path, zm_report *report);

// The line on which an object opens.
static inline int zm_json_line(const cJSON *object) {
    return object->valueint;
}

#endif
