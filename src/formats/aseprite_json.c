// The JSON that Aseprite exports beside a sheet, with its frames as a hash or an array.
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/parse.h"
#include "base/path.h"
#include "formats/json.h"
#include "formats/map.h"
#include "formats/sheet.h"

static const char *text_of(const cJSON *object, const char *key) {
    return zm_json_text(object, key, "");
}

// Aseprite writes some numbers as strings.
static int32_t number_of(const cJSON *object, const char *key, int32_t fallback) {
    double value = cJSON_IsNumber(zm_json_member(object, key))
                       ? cJSON_GetNumberValue(zm_json_member(object, key))
                       : fallback;
    zm_parse_number(text_of(object, key), &value);
    return (int32_t)zm_clamp((float)value, -ZM_MAX_COORDINATE, ZM_MAX_COORDINATE);
}

static zm_box box_of(const cJSON *box) {
    return (zm_box){number_of(box, "x", 0), number_of(box, "y", 0), number_of(box, "w", 0),
                    number_of(box, "h", 0)};
}

static zm_origin origin_of(const zm_sheet *sheet, const cJSON *json) {
    return (zm_origin){sheet->path, json && cJSON_IsObject(json) ? zm_json_line(json) : 1};
}

// `meta.image` is often a path on the artist's own machine, and may be absent.
static const char *find_image(zm_sheet *sheet, const cJSON *meta, zm_report *report) {
    zm_origin origin = origin_of(sheet, meta);
    const char *named = text_of(meta, "image");
    const char *last_backslash = strrchr(zm_path_name(named), '\\');
    const char *stem = zm_path_stem(&sheet->arena, sheet->path);
    const char *names[] = {named, last_backslash ? last_backslash + 1 : zm_path_name(named),
                           stem ? zm_arena_format(&sheet->arena, "%s.png", stem) : NULL};
    const char *chosen = *names[1] ? names[1] : names[2];
    for (int i = ZM_COUNT(names) - 1; i >= 0; i--)
        if (names[i] && *names[i] && zm_path_find(&sheet->arena, names[i], origin, "image", NULL))
            chosen = names[i];
    return chosen ? zm_path_find(&sheet->arena, chosen, origin, "image", report) : NULL;
}

static bool read_frame(zm_sheet *sheet, const cJSON *json, zm_report *report) {
    zm_box source = box_of(zm_json_member(json, "frame"));
    zm_box trimmed = box_of(zm_json_member(json, "spriteSourceSize"));
    const cJSON *size = zm_json_member(json, "sourceSize");
    const char *name = json->string ? json->string : text_of(json, "filename");
    if (zm_box_is_empty(source) ||
        !zm_box_encloses((zm_box){0, 0, sheet->image->width, sheet->image->height}, source))
        return ZM_FAIL(report, origin_of(sheet, json),
                       "frame %d \"%s\" is %dx%d at %d,%d, which is outside the %dx%d sheet",
                       sheet->frames.count, name, source.w, source.h, source.x, source.y,
                       sheet->image->width, sheet->image->height);
    if (cJSON_IsTrue(zm_json_member(json, "rotated")))
        return ZM_FAIL(report, origin_of(sheet, json),
                       "frame %d \"%s\" is rotated; pack the sheet without rotation",
                       sheet->frames.count, name);
    zm_sheet_frame frame = {
        source,
        {trimmed.x, trimmed.y},
        {zm_max(1, number_of(size, "w", source.w)), zm_max(1, number_of(size, "h", source.h))},
        number_of(json, "duration", 100) / 1000.0};
    return ZM_APPEND(&sheet->arena, sheet->frames, frame);
}

static bool read_tag(zm_sheet *sheet, const cJSON *json, zm_report *report) {
    const char *direction = text_of(json, "direction");
    zm_tag tag = {text_of(json, "name"), number_of(json, "from", 0), number_of(json, "to", 0),
                  (strstr(direction, "pingpong") ? 2 : 0) + (strstr(direction, "reverse") != NULL),
                  number_of(json, "repeat", 0)};
    return zm_sheet_add_tag(sheet, tag, origin_of(sheet, json), report);
}

static void read_slice(zm_sheet *sheet, const cJSON *json) {
    const cJSON *key;
    cJSON_ArrayForEach (key, zm_json_member(json, "keys")) {
        zm_box pivot = box_of(zm_json_member(key, "pivot"));
        zm_box center = box_of(zm_json_member(key, "center"));
        zm_sheet_add_slice(sheet, text_of(json, "name"), number_of(key, "frame", 0),
                           box_of(zm_json_member(key, "bounds")),
                           zm_json_member(key, "pivot") ? &(zm_point){pivot.x, pivot.y} : NULL,
                           &center);
    }
}

static bool read_document(zm_sheet *sheet, const cJSON *json, zm_report *report) {
    const cJSON *meta = zm_json_member(json, "meta");
    if (cJSON_GetArraySize(zm_json_member(json, "frames")) == 0)
        return ZM_FAIL(report, origin_of(sheet, json),
                       "this is not an Aseprite sheet: it has no \"frames\"");
    const char *image = find_image(sheet, meta, report);
    sheet->image = image ? zm_image_load(image, report) : NULL;
    bool ok = sheet->image != NULL;
    const cJSON *item;
    cJSON_ArrayForEach (item, zm_json_member(json, "frames"))
        ok = ok && read_frame(sheet, item, report);
    cJSON_ArrayForEach (item, zm_json_member(meta, "frameTags"))
        ok = ok && read_tag(sheet, item, report);
    cJSON_ArrayForEach (item, zm_json_member(meta, "slices"))
        read_slice(sheet, item);
    return ok;
}

bool zm_aseprite_json_read(zm_sheet *sheet, zm_report *report) {
    zm_bytes text;
    if (!zm_file_read_text(sheet->path, &text, report))
        return false;
    cJSON *json = zm_json_parse(text, "data", sheet->path, report);
    bool ok = json && read_document(sheet, json, report);
    cJSON_Delete(json);
    free(text.data);
    return ok;
}
