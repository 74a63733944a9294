// Loading sheets, and reading their frames and slices.
#include "formats/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/path.h"
#include "formats/image.h"

static const double plain_frame_seconds = 0.1;

bool zm_is_sprite_file(const char *path) {
    if (zm_path_has_extension(path, ".ase") || zm_path_has_extension(path, ".aseprite") ||
        zm_path_has_extension(path, ".png"))
        return true;
    zm_bytes text = {0};
    bool found = zm_path_has_extension(path, ".json") && zm_file_read(path, &text, NULL) &&
                 strstr(text.data, "\"frames\"") && !strstr(text.data, "\"tilewidth\"");
    free(text.data);
    return found;
}

static bool cut(zm_sheet *sheet, const zm_sheet_def *def, zm_report *report) {
    const zm_image *image = sheet->image;
    zm_point size = {def->frame_width > 0 ? def->frame_width : image->width,
                     def->frame_height > 0 ? def->frame_height : image->height};
    int32_t columns = image->width / size.x;
    int32_t count = columns * (image->height / size.y);
    if (count == 0 || count > ZM_MAX_FRAMES)
        return ZM_FAIL(report, zm_in_file(sheet->path),
                       "the image is %dx%d, and holds %s frames of %dx%d", image->width,
                       image->height, count ? "too many" : "no", size.x, size.y);
    for (int32_t i = 0; i < count; i++)
        (void)ZM_APPEND(
            &sheet->arena, sheet->frames,
            (zm_sheet_frame){{i % columns * size.x, i / columns * size.y, size.x, size.y},
                             {0, 0},
                             size,
                             plain_frame_seconds});
    sheet->is_plain = true;
    return true;
}

static bool read_file(zm_sheet *sheet, const zm_sheet_def *def, zm_report *report) {
    if (zm_path_has_extension(sheet->path, ".json"))
        return zm_aseprite_json_read(sheet, report);
    zm_bytes bytes;
    if (!zm_file_read(sheet->path, &bytes, report))
        return false;
    bool ok;
    if (zm_is_aseprite(bytes.data, bytes.size) || zm_path_has_extension(sheet->path, ".aseprite")) {
        ok = zm_aseprite_read(sheet, bytes, def->layers, false, report);
    } else {
        sheet->image = zm_image_decode(bytes.data, bytes.size, zm_in_file(sheet->path), report);
        ok = sheet->image && cut(sheet, def, report);
    }
    free(bytes.data);
    return ok;
}

// What plays if nothing else is defined: every frame, or the top row of a plain image.
static void add_default_animation(zm_sheet *sheet) {
    zm_sheet_animation *all = zm_sheet_begin(sheet, "", true);
    for (int32_t i = 0;
         i < sheet->frames.count && !(sheet->is_plain && sheet->frames.items[i].source.y > 0); i++)
        zm_sheet_add_step(sheet, all, i, sheet->frames.items[i].seconds);
}

zm_sheet *zm_sheet_load(const char *path, const zm_sheet_def *def, zm_report *report) {
    zm_sheet *sheet = calloc(1, sizeof *sheet);
    if (sheet)
        sheet->path = zm_arena_string(&sheet->arena, path);
    bool ok = sheet && sheet->path && read_file(sheet, def ? def : &(zm_sheet_def){0}, report);
    if (ok)
        add_default_animation(sheet);
    if (!sheet || sheet->arena.failed)
        ok = zm_fail_memory(report);
    if (!ok)
        zm_sheet_destroy(sheet);
    return ok ? sheet : NULL;
}

void zm_sheet_destroy(zm_sheet *sheet) {
    if (!sheet)
        return;
    zm_image_destroy(sheet->image);
    zm_arena_free(&sheet->arena);
    free(sheet);
}

void zm_sheet_lay_out(zm_sheet *sheet, const zm_sprite *sprite, int32_t zoom) {
    zm_point size = {sprite->frame_width * zoom, sprite->frame_height * zoom};
    sheet->frames.count = sheet->animations.count = 0;
    for (int i = 0; i < zm_max(1, sprite->animation_count); i++) {
        zm_animation row = sprite->animation_count ? sprite->animations[i] : (zm_animation){""};
        zm_sheet_animation *animation = zm_sheet_begin(sheet, row.name, row.loops);
        double seconds = row.frames_per_second > 0 ? 1.0 / row.frames_per_second : 1;
        for (int32_t column = 0; column < zm_max(1, row.frame_count); column++)
            if (ZM_APPEND(&sheet->arena, sheet->frames,
                          (zm_sheet_frame){{column * size.x, row.row * size.y, size.x, size.y},
                                           {0, 0},
                                           size,
                                           seconds}))
                zm_sheet_add_step(sheet, animation, sheet->frames.count - 1, seconds);
    }
}

int32_t zm_sheet_frame_count(const zm_sheet *sheet) {
    return sheet->frames.count;
}

zm_image *zm_sheet_picture(const zm_sheet *sheet, int32_t number) {
    if (number < 0 || number >= sheet->frames.count)
        return NULL;
    const zm_sheet_frame *frame = &sheet->frames.items[number];
    zm_image *picture = zm_image_create(frame->size.x, frame->size.y);
    zm_box part = zm_box_intersection(
        (zm_box){frame->offset.x, frame->offset.y, frame->source.w, frame->source.h},
        (zm_box){0, 0, frame->size.x, frame->size.y});
    for (int32_t y = part.y; picture && part.w > 0 && y < part.y + part.h; y++)
        memcpy(picture->pixels + y * picture->width + part.x,
               sheet->image->pixels +
                   (frame->source.y + y - frame->offset.y) * sheet->image->width + frame->source.x +
                   part.x - frame->offset.x,
               (size_t)part.w * sizeof(zm_color));
    return picture;
}

void zm_sheet_add_slice(zm_sheet *sheet, const char *name, int32_t frame, zm_box box,
                        const zm_point *pivot, const zm_box *center) {
    zm_vec anchor = pivot ? (zm_vec){(float)box.x + (float)pivot->x, (float)box.y + (float)pivot->y}
                          : zm_box_middle(box);
    (void)ZM_APPEND(
        &sheet->arena, sheet->slices,
        (zm_slice_key){
            zm_name_fold(name), frame, {box, anchor}, center ? zm_max(center->x, center->y) : 0});
}

const zm_slice_key *zm_sheet_key(const zm_sheet *sheet, const char *name, int32_t frame) {
    if (sheet->slices.count == 0)
        return NULL;
    zm_name wanted = zm_name_fold(name);
    const zm_slice_key *found = NULL;
    ZM_EACH (const zm_slice_key, key, sheet->slices)
        if (key->frame <= frame && (!found || key->frame >= found->frame) &&
            strcmp(key->name.text, wanted.text) == 0)
            found = key;
    return found;
}

zm_slice zm_sheet_slice(const zm_sheet *sheet, const char *name, int32_t frame) {
    const zm_slice_key *key = zm_sheet_key(sheet, name, frame);
    return key ? key->slice : (zm_slice){{0}};
}
