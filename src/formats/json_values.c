// Checked values from JSON, with errors that give the line.
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "formats/json.h"
#include "zenmai/maths.h"

const char *zm_json_spell(zm_arena *arena, const cJSON *scalar) {
    if (cJSON_IsNumber(scalar))
        return zm_arena_format(arena, "%.15g", scalar->valuedouble);
    if (cJSON_IsBool(scalar))
        return cJSON_IsTrue(scalar) ? "true" : "false";
    return cJSON_IsString(scalar) ? scalar->valuestring : "null";
}

cJSON *zm_json_open(zm_json_reader *reader, zm_json_format format) {
    zm_bytes text;
    cJSON *json = NULL;
    if (zm_file_read_text(reader->path, &text, reader->report)) {
        char first = text.data[strspn(text.data, " \t\r\n")];
        for (int i = 0; i < ZM_COUNT(format.folded_keys) && format.folded_keys[i]; i++)
            zm_json_fold(text, format.folded_keys[i]);
        if (first == '{')
            json = zm_json_parse(text, format.bulk_key, reader->path, reader->report);
        else
            zm_json_fail(reader, NULL, "this is not %s: %s", format.what,
                         first ? "it is not a JSON object" : "the file is empty");
        free(text.data);
    }
    reader->failed |= !json;
    return json;
}

zm_origin zm_json_origin(const zm_json_reader *reader, const cJSON *object) {
    return (zm_origin){reader->path, object && cJSON_IsObject(object) ? zm_json_line(object) : 1};
}

bool zm_json_fail(zm_json_reader *reader, const cJSON *object, const char *format, ...) {
    va_list details;
    va_start(details, format);
    char message[1024];
    vsnprintf(message, sizeof message, format, details);
    va_end(details);
    if (!reader->failed)
        zm_report_add(reader->report, ZM_ERROR, zm_json_origin(reader, object), "%s", message);
    reader->failed = true;
    return false;
}

double zm_json_number(zm_json_reader *reader, const cJSON *object, const char *key, double fallback,
                      double min, double max) {
    const cJSON *json = zm_json_member(object, key);
    bool absent = !json || cJSON_IsNull(json);
    if (absent && !isnan(fallback))
        return fallback;
    if (absent || !cJSON_IsNumber(json))
        zm_json_fail(reader, object, "\"%s\" is %s", key, absent ? "missing" : "not a number");
    else if (json->valuedouble < min || json->valuedouble > max)
        zm_json_fail(reader, object, "\"%s\" is %.10g, but must be from %.10g to %.10g", key,
                     json->valuedouble, min, max);
    else
        return json->valuedouble;
    return fmin(fmax(0, min), max);
}

int32_t zm_json_int(zm_json_reader *reader, const cJSON *object, const char *key, double fallback,
                    int32_t min, int32_t max) {
    return (int32_t)zm_json_number(reader, object, key, fallback, min, max);
}

void zm_json_numbers(zm_json_reader *reader, const cJSON *object, const char *key, float *values,
                     int count, int32_t limit) {
    const cJSON *array = zm_json_member(object, key);
    const cJSON *item = array && cJSON_IsArray(array) ? array->child : NULL;
    for (int i = 0; i < count; i++) {
        bool sound = item && cJSON_IsNumber(item) && fabs(item->valuedouble) <= limit;
        if (!sound)
            zm_json_fail(reader, object, "\"%s\" must be %d numbers from -%d to %d", key, count,
                         limit, limit);
        values[i] = sound ? (float)item->valuedouble : 0;
        item = sound ? item->next : NULL;
    }
}

const cJSON *zm_json_objects(zm_json_reader *reader, const cJSON *object, const char *key) {
    const cJSON *array = zm_json_member(object, key);
    if (!array || cJSON_IsNull(array))
        return NULL;
    bool sound = cJSON_IsArray(array);
    for (const cJSON *item = array->child; item && sound; item = item->next)
        sound = cJSON_IsObject(item);
    if (!sound)
        zm_json_fail(reader, object, "\"%s\" must be a list of objects", key);
    return sound ? array->child : NULL;
}

void zm_json_visit(zm_json_reader *reader, const cJSON *object, const char *key,
                   zm_json_visitor *visit, void *context) {
    const cJSON *list = zm_json_member(object, key);
    if (!zm_json_is_folded(list)) {
        ZM_EACH_OBJECT (item, reader, object, key)
            visit(context, item);
        return;
    }
    int line = zm_json_unfold(list, visit, context);
    if (line)
        zm_json_fail(reader, &(cJSON){.type = cJSON_Object, .valueint = line},
                     "malformed JSON: \"%s\" must be a list of objects", key);
}
