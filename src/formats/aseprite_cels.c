// Flattening the cels of one of an .aseprite file's frames.
#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#include "formats/aseprite.h"

// Deflate cannot pack tighter than this, so a size beyond it is damage and gets no memory.
enum { BEST_PACKING = 1040 };

typedef struct canvas {
    zm_ase *file;
    zm_color *pixels; // The frame's corner.
    int32_t pitch;
    const zm_ase_layer *layer;
    int32_t opacity;
} canvas;

static const uint8_t *unpack(zm_arena *arena, zm_ase_bytes packed, double size) {
    if (size > (double)packed.left * BEST_PACKING || size > 4.0 * ZM_MAX_IMAGE_PIXELS)
        return NULL;
    uint8_t *bytes = ZM_NEW(arena, uint8_t, size);
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    bool ok = bytes && inflater &&
              libdeflate_zlib_decompress(inflater, packed.at, packed.left, bytes, (size_t)size,
                                         NULL) == 0;
    libdeflate_free_decompressor(inflater);
    return ok ? bytes : NULL;
}

static zm_color color_of(const canvas *c, const uint8_t *pixel) {
    if (c->file->pixel_bytes == 4)
        return (zm_color)pixel[3] << 24 | (zm_color)pixel[0] << 16 | (zm_color)pixel[1] << 8 |
               pixel[2];
    if (c->file->pixel_bytes == 2)
        return (zm_color)pixel[1] << 24 | pixel[0] * 0x010101u;
    return *pixel == c->file->transparent && !c->layer->is_background ? 0
                                                                      : c->file->palette[*pixel];
}

// `flips` are x, y and diagonal.
static void paint(const canvas *c, const uint8_t *pixels, zm_box box, const bool flips[3]) {
    zm_box part = zm_box_intersection(box, (zm_box){0, 0, c->file->size.x, c->file->size.y});
    for (int32_t y = part.y; y < part.y + part.h; y++) {
        for (int32_t x = part.x; x < part.x + part.w; x++) {
            int32_t u = flips[0] ? box.x + box.w - 1 - x : x - box.x;
            int32_t v = flips[1] ? box.y + box.h - 1 - y : y - box.y;
            if (flips[2] && (v >= box.w || u >= box.h))
                continue;
            zm_color color =
                color_of(c, pixels + (flips[2] ? (size_t)u * box.w + v : (size_t)v * box.w + u) *
                                         c->file->pixel_bytes);
            zm_color *below = &c->pixels[y * c->pitch + x];
            if (color >> 24)
                *below = zm_ase_blend(*below, color, c->layer->blend, c->opacity);
        }
    }
}

static bool paint_tiles(const canvas *c, const zm_ase_cel *cel, const uint8_t *cells) {
    zm_ase_tileset *tileset = NULL;
    ZM_EACH (zm_ase_tileset, candidate, c->file->tilesets)
        tileset = candidate->id == c->layer->tileset ? candidate : tileset;
    if (!tileset)
        return false;
    zm_point size = tileset->size;
    size_t tile_size = (size_t)size.x * size.y * c->file->pixel_bytes;
    if (!tileset->pixels)
        tileset->pixels =
            unpack(&c->file->arena, tileset->packed, (double)tile_size * tileset->count);
    for (int64_t i = 0; tileset->pixels && i < (int64_t)cel->box.w * cel->box.h; i++) {
        uint32_t cell = 0;
        memcpy(&cell, cells + i * cel->tile_bytes, (size_t)cel->tile_bytes);
        uint32_t id = cell & cel->id_mask;
        int64_t x = cel->box.x + i % cel->box.w * size.x;
        int64_t y = cel->box.y + i / cel->box.w * size.y;
        if (id < (uint32_t)tileset->count && (id || !tileset->zero_is_empty) &&
            x < c->file->size.x && y < c->file->size.y)
            paint(c, tileset->pixels + id * tile_size,
                  (zm_box){(int32_t)x, (int32_t)y, size.x, size.y},
                  (bool[]){cell & cel->flip_masks[0], cell & cel->flip_masks[1],
                           cell & cel->flip_masks[2]});
    }
    return tileset->pixels != NULL;
}

static bool paint_cel(const canvas *c, const zm_ase_cel *cel) {
    bool is_tiles = cel->kind == ZM_CEL_TILES;
    double size =
        (double)cel->box.w * cel->box.h * (is_tiles ? cel->tile_bytes : c->file->pixel_bytes);
    if (size == 0 || cel->tile_bytes > 4)
        return size == 0;
    zm_arena arena = {0};
    const uint8_t *bytes = size <= (double)cel->data.left ? cel->data.at : NULL;
    if (cel->kind != ZM_CEL_RAW)
        bytes = unpack(&arena, cel->data, size);
    bool ok = bytes && (!is_tiles || paint_tiles(c, cel, bytes));
    if (ok && !is_tiles)
        paint(c, bytes, cel->box, (bool[3]){false});
    c->file->arena.failed |= arena.failed;
    zm_arena_free(&arena);
    return ok;
}

static int compare_depths(const void *a, const void *b) {
    const zm_ase_cel *left = a;
    const zm_ase_cel *right = b;
    int order = left->layer + left->z_index - right->layer - right->z_index;
    return order ? order : left->z_index - right->z_index;
}

bool zm_ase_flatten(zm_ase *file, zm_ase_cel *cels, int32_t count, zm_image *image,
                    zm_point corner) {
    canvas c = {file, image->pixels + corner.y * image->width + corner.x, image->width};
    qsort(cels, (size_t)count, sizeof *cels, compare_depths);
    for (const zm_ase_cel *cel = cels; cel < cels + count; cel++) {
        if (cel->layer >= file->layers.count)
            return false;
        c.layer = &file->layers.items[cel->layer];
        c.opacity = (cel->opacity * c.layer->opacity + 127) / 255;
        if (c.layer->is_shown && !paint_cel(&c, cel))
            return false;
    }
    for (int32_t y = 0; y < file->size.y; y++)
        for (zm_color *pixel = c.pixels + y * c.pitch;
             pixel < c.pixels + y * c.pitch + file->size.x; pixel++)
            *pixel = *pixel >> 24 == 255 ? *pixel : zm_color_premultiply(*pixel);
    return true;
}
