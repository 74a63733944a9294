// The chunks of an .aseprite file.
#include "formats/aseprite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/parse.h"
#include "formats/map.h"

enum { FILE_MAGIC = 0xa5e0, FRAME_MAGIC = 0xf1fa, HEADER_SIZE = 128 };
enum {
    OLD_PALETTE = 0x0004,
    OLD_DIM_PALETTE = 0x0011,
    LAYER = 0x2004,
    CEL = 0x2005,
    TAGS = 0x2018,
    PALETTE = 0x2019,
    SLICE = 0x2022,
    TILESET = 0x2023
};
enum { LAYERS_HAVE_OPACITY = 1, GROUPS_HAVE_OPACITY = 2 };
enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64 };

typedef struct choice {
    const char *name;
    bool found;
} choice;

typedef struct group {
    bool is_visible, is_chosen;
    int32_t opacity;
} group;

// Reading past the end of anything gives zeroes, and sets `cut_off`.
typedef struct reader {
    zm_ase file;
    zm_sheet *sheet;
    zm_ase_bytes in;
    bool cut_off;
    uint32_t flags;
    bool has_new_palette;
    ZM_LIST(choice) choices;
    group groups[ZM_MAX_NESTING + 1]; // What a layer at each depth inherits.
    ZM_LIST(zm_tag) tags;
    ZM_LIST(int32_t) first_cels; // Of each frame.
} reader;

static zm_ase_bytes take(reader *r, size_t size) {
    r->cut_off |= size > r->in.left;
    zm_ase_bytes taken = {r->in.at, size > r->in.left ? r->in.left : size};
    r->in = (zm_ase_bytes){r->in.at + taken.left, r->in.left - taken.left};
    return taken;
}

static uint32_t number(reader *r, size_t size) {
    zm_ase_bytes bytes = take(r, size);
    uint32_t value = 0;
    for (size_t i = 0; i < bytes.left; i++)
        value |= (uint32_t)bytes.at[i] << 8 * i;
    return value;
}

static int32_t byte(reader *r) {
    return (int32_t)number(r, 1);
}

static int32_t word(reader *r) {
    return (int32_t)number(r, 2);
}

static int32_t coordinate(reader *r) {
    return zm_max(-ZM_MAX_COORDINATE, zm_min(ZM_MAX_COORDINATE, (int32_t)number(r, 4)));
}

static zm_box box(reader *r) {
    int32_t values[4];
    for (int i = 0; i < 4; i++)
        values[i] = coordinate(r);
    return (zm_box){values[0], values[1], values[2], values[3]};
}

static const char *string(reader *r) {
    zm_ase_bytes bytes = take(r, (size_t)word(r));
    const char *text =
        zm_arena_format(&r->file.arena, "%.*s", (int)bytes.left, (const char *)bytes.at);
    return text ? text : "";
}

static zm_color rgb(reader *r, int32_t top) {
    zm_color color = 0;
    for (int i = 0; i < 3; i++)
        color = color << 8 | (zm_color)zm_min(255, byte(r) * 255 / top);
    return color;
}

static void read_old_palette(reader *r, int32_t top) {
    for (int32_t packets = word(r), index = 0; packets > 0 && !r->cut_off && !r->has_new_palette;
         packets--) {
        index += byte(r);
        for (int32_t count = (byte(r) + 255) % 256 + 1; count > 0; count--)
            r->file.palette[index++ % 256] = 0xff000000u | rgb(r, top);
    }
}

static void read_palette(reader *r) {
    take(r, 4);
    uint32_t first = number(r, 4);
    uint32_t last = number(r, 4);
    take(r, 8);
    r->has_new_palette = true;
    for (uint32_t i = first; i <= last && i < 256; i++) {
        bool has_name = word(r) & 1;
        r->file.palette[i] = rgb(r, 255);
        r->file.palette[i] |= number(r, 1) << 24;
        if (has_name)
            string(r);
    }
}

// A layer that is named is shown even if it is hidden; a named group shows its visible members.
static void read_layer(reader *r) {
    int32_t flags = word(r);
    int32_t kind = word(r);
    int32_t depth = zm_min(word(r), ZM_MAX_NESTING - 1);
    take(r, 4);
    int32_t blend = word(r);
    int32_t opacity = byte(r);
    take(r, 3);
    const char *name = string(r);
    group own = r->groups[depth];
    own.is_visible &= (flags & (VISIBLE | REFERENCE)) == VISIBLE;
    ZM_EACH (choice, wanted, r->choices)
        if (zm_name_equal(wanted->name, name))
            wanted->found = own.is_visible = own.is_chosen = true;
    if (r->flags & (kind == 1 ? GROUPS_HAVE_OPACITY : LAYERS_HAVE_OPACITY))
        own.opacity = (own.opacity * opacity + 127) / 255;
    r->groups[depth + 1] = own;
    zm_ase_layer layer = {own.is_visible && own.is_chosen, flags & BACKGROUND, blend, own.opacity,
                          kind == 2 ? number(r, 4) : 0};
    (void)ZM_APPEND(&r->file.arena, r->file.layers, layer);
}

static void follow_link(reader *r, zm_ase_cel *cel) {
    int32_t frame = word(r);
    for (int32_t i = frame < cel->frame ? r->first_cels.items[frame] : r->file.cels.count;
         i < r->file.cels.count && r->file.cels.items[i].frame == frame; i++) {
        zm_ase_cel shared = r->file.cels.items[i];
        if (shared.layer != cel->layer)
            continue;
        shared.frame = cel->frame;
        shared.z_index = cel->z_index;
        shared.opacity = cel->opacity;
        shared.box = (zm_box){cel->box.x, cel->box.y, shared.box.w, shared.box.h};
        *cel = shared;
        return;
    }
}

static void read_cel(reader *r) {
    zm_ase_cel cel = {.frame = r->first_cels.count - 1};
    cel.layer = word(r);
    cel.box.x = (int16_t)word(r);
    cel.box.y = (int16_t)word(r);
    cel.opacity = byte(r);
    cel.kind = word(r);
    cel.z_index = (int16_t)word(r);
    take(r, 5);
    if (cel.kind == ZM_CEL_LINKED) {
        follow_link(r, &cel);
    } else {
        cel.box.w = word(r);
        cel.box.h = word(r);
        if (cel.kind == ZM_CEL_TILES) {
            cel.tile_bytes = word(r) / 8;
            cel.id_mask = number(r, 4);
            for (int i = 0; i < 3; i++)
                cel.flip_masks[i] = number(r, 4);
            take(r, 10);
        }
        cel.data = r->in;
    }
    (void)ZM_APPEND(&r->file.arena, r->file.cels, cel);
}

static void read_tags(reader *r) {
    int32_t count = word(r);
    take(r, 8);
    for (; count > 0 && !r->cut_off; count--) {
        zm_tag tag;
        tag.from = word(r);
        tag.to = word(r);
        tag.direction = byte(r);
        tag.repeats = word(r);
        take(r, 10);
        tag.name = string(r);
        (void)ZM_APPEND(&r->file.arena, r->tags, tag);
    }
}

static void read_slice(reader *r) {
    uint32_t keys = number(r, 4);
    uint32_t flags = number(r, 4);
    take(r, 4);
    const char *name = string(r);
    for (; keys > 0 && !r->cut_off; keys--) {
        int32_t frame = coordinate(r);
        zm_box bounds = box(r);
        zm_box center = flags & 1 ? box(r) : (zm_box){0};
        zm_point pivot = {flags & 2 ? coordinate(r) : 0, 0};
        pivot.y = flags & 2 ? coordinate(r) : 0;
        zm_sheet_add_slice(r->sheet, name, frame, bounds, flags & 2 ? &pivot : NULL, &center);
    }
}

static void read_tileset(reader *r) {
    enum { EXTERNAL = 1, EMBEDDED = 2, ZERO_IS_EMPTY = 4 };
    zm_ase_tileset tileset = {number(r, 4)};
    uint32_t flags = number(r, 4);
    tileset.count = zm_max(0, coordinate(r));
    tileset.size.x = word(r);
    tileset.size.y = word(r);
    tileset.zero_is_empty = flags & ZERO_IS_EMPTY;
    take(r, 16);
    string(r);
    take(r, flags & EXTERNAL ? 8 : 0);
    if (flags & EMBEDDED) {
        tileset.packed = take(r, number(r, 4));
        (void)ZM_APPEND(&r->file.arena, r->file.tilesets, tileset);
    }
}

static void read_chunk(reader *r) {
    zm_ase_bytes chunk = take(r, (size_t)number(r, 4) - 4);
    zm_ase_bytes rest = r->in;
    r->in = chunk;
    int32_t kind = word(r);
    if (kind == OLD_PALETTE || kind == OLD_DIM_PALETTE)
        read_old_palette(r, kind == OLD_PALETTE ? 255 : 63);
    static const struct {
        int32_t kind;
        void (*read)(reader *r);
    } readers[] = {{LAYER, read_layer},     {CEL, read_cel},     {TAGS, read_tags},
                   {PALETTE, read_palette}, {SLICE, read_slice}, {TILESET, read_tileset}};
    for (int i = 0; i < ZM_COUNT(readers); i++)
        if (readers[i].kind == kind)
            readers[i].read(r);
    r->in = rest;
}

// Each frame is flattened as soon as it is read, since the palette may change from one to the next.
static bool read_frame(reader *r, int32_t default_duration, zm_point corner) {
    zm_ase_bytes frame = take(r, (size_t)number(r, 4) - 4);
    zm_ase_bytes rest = r->in;
    r->in = frame;
    r->cut_off |= word(r) != FRAME_MAGIC;
    uint32_t old_count = number(r, 2);
    int32_t duration = word(r);
    take(r, 2);
    uint32_t count = number(r, 4);
    int32_t first = r->file.cels.count;
    zm_point size = r->file.size;
    if (!ZM_APPEND(&r->file.arena, r->first_cels, first) ||
        !ZM_APPEND(&r->sheet->arena, r->sheet->frames,
                   (zm_sheet_frame){{corner.x, corner.y, size.x, size.y},
                                    {0, 0},
                                    size,
                                    (duration ? duration : default_duration) / 1000.0}))
        return false;
    for (count = count ? count : old_count; count > 0 && !r->cut_off; count--)
        read_chunk(r);
    r->in = rest;
    return !r->cut_off && (first == r->file.cels.count ||
                           zm_ase_flatten(&r->file, r->file.cels.items + first,
                                          r->file.cels.count - first, r->sheet->image, corner));
}

static void choose_layers(reader *r, const char *layers) {
    char *names = zm_arena_string(&r->file.arena, layers ? layers : "");
    char *rest;
    for (char *name = names ? strtok_r(names, ",", &rest) : NULL; name;
         name = strtok_r(NULL, ",", &rest))
        (void)ZM_APPEND(&r->file.arena, r->choices, (choice){zm_trim(name), false});
    r->groups[0] = (group){true, r->choices.count == 0, 255};
}

static bool read_all(reader *r, bool first_frame_only, zm_report *report) {
    zm_origin origin = zm_in_file(r->sheet->path);
    zm_ase *file = &r->file;
    take(r, 6);
    int32_t frames = zm_min(word(r), first_frame_only ? 1 : INT32_MAX);
    file->size.x = word(r);
    file->size.y = word(r);
    int32_t depth = word(r);
    r->flags = number(r, 4);
    int32_t duration = word(r);
    take(r, 8);
    file->transparent = byte(r);
    take(r, HEADER_SIZE - 29);
    file->pixel_bytes = depth / 8;
    if (frames == 0 || file->size.x == 0 || file->size.y == 0 ||
        (depth != 8 && depth != 16 && depth != 32))
        return ZM_FAIL(report, origin, "the Aseprite file's header is damaged");
    int32_t columns = (int32_t)ceil(sqrt(frames));
    int32_t rows = (frames + columns - 1) / columns;
    if ((int64_t)columns * file->size.x * rows * file->size.y > ZM_MAX_IMAGE_PIXELS)
        return ZM_FAIL(report, origin, "its %d frames of %dx%d are past the limit of %d pixels",
                       frames, file->size.x, file->size.y, ZM_MAX_IMAGE_PIXELS);
    r->sheet->image = zm_image_create(columns * file->size.x, rows * file->size.y);
    file->arena.failed |= !r->sheet->image;
    for (int32_t i = 0; i < frames; i++)
        if (file->arena.failed ||
            !read_frame(r, duration,
                        (zm_point){i % columns * file->size.x, i / columns * file->size.y}))
            return !file->arena.failed && !r->sheet->arena.failed &&
                   ZM_FAIL(report, origin, "the Aseprite file is damaged or cut off, in frame %d",
                           i + 1);
    bool ok = true;
    ZM_EACH (const choice, wanted, r->choices)
        ok &= wanted->found || ZM_FAIL(report, origin, "there is no layer \"%s\"", wanted->name);
    ZM_EACH (zm_tag, tag, r->tags) {
        // Aseprite leaves a tag reaching past the end when its last frames are deleted.
        tag->to = zm_min(tag->to, frames - 1);
        ok &= tag->from > tag->to || zm_sheet_add_tag(r->sheet, *tag, origin, report);
    }
    return ok;
}

bool zm_is_aseprite(const void *bytes, size_t size) {
    return size >= 6 &&
           (((const uint8_t *)bytes)[4] | ((const uint8_t *)bytes)[5] << 8) == FILE_MAGIC;
}

bool zm_aseprite_read(zm_sheet *sheet, zm_bytes bytes, const char *layers, bool first_frame_only,
                      zm_report *report) {
    if (!zm_is_aseprite(bytes.data, bytes.size))
        return ZM_FAIL(report, zm_in_file(sheet->path),
                       "this is not an Aseprite file, or it is damaged");
    reader r = {.sheet = sheet, .in = {(const uint8_t *)bytes.data, bytes.size}};
    choose_layers(&r, layers);
    bool ok = read_all(&r, first_frame_only, report);
    sheet->arena.failed |= r.file.arena.failed;
    zm_arena_free(&r.file.arena);
    return ok;
}
