// Fitting an entity's tile to its box, in each of LDtk's ways.
#include <math.h>
#include <string.h>

#include "formats/ldtk.h"

// Past this many in all, tiles are stretched instead: a small file must not ask for gigabytes.
enum { MOST_PAINTED_PIXELS = 1 << 25 };

// One axis of a picture whose ends are kept and whose middle repeats.
typedef struct slices {
    int32_t source, length, before, after;
} slices;

static int32_t sliced(slices s, int32_t at) {
    int32_t middle = s.source - s.before - s.after;
    if (middle <= 0)
        return at % s.source;
    if (at >= s.length - s.after)
        return s.source - (s.length - at);
    return at < s.before ? at : s.before + (at - s.before) % middle;
}

// `borders` are top, right, bottom and left.
static zm_cell repeated(zm_ldtk_reader *reader, zm_cell cell, zm_point size, const float *borders) {
    zm_map_tile tile = reader->map->tiles.items[zm_cell_tile(cell)];
    zm_box from = tile.source;
    reader->painted_pixels += (int64_t)size.x * size.y;
    if (reader->painted_pixels > MOST_PAINTED_PIXELS)
        return cell;
    zm_image *image = zm_map_adopt_image(reader->map, zm_image_create(size.x, size.y));
    reader->scratch.failed |= !image;
    if (!image)
        return cell;
    slices across = {from.w, size.x, zm_round(fabsf(borders[3])), zm_round(fabsf(borders[1]))};
    slices down = {from.h, size.y, zm_round(fabsf(borders[0])), zm_round(fabsf(borders[2]))};
    for (int32_t y = 0; y < size.y; y++) {
        const zm_color *row =
            tile.image->pixels + (size_t)(from.y + sliced(down, y)) * (size_t)tile.image->width;
        for (int32_t x = 0; x < size.x; x++)
            image->pixels[y * size.x + x] = row[from.x + sliced(across, x)];
    }
    tile.image = image;
    tile.source = (zm_box){0, 0, size.x, size.y};
    return zm_ldtk_add_tile(reader, tile);
}

// A box of this size that shares its pivot with another.
static zm_box pivoted(zm_box other, double w, double h, zm_vec pivot) {
    zm_point size = {zm_max(1, zm_round(w)), zm_max(1, zm_round(h))};
    return (zm_box){other.x + zm_round((double)(other.w - size.x) * zm_clamp(pivot.x, 0, 1)),
                    other.y + zm_round((double)(other.h - size.y) * zm_clamp(pivot.y, 0, 1)),
                    size.x, size.y};
}

static zm_box source_of(zm_json_reader *json, const cJSON *tile) {
    if (!zm_json_member(tile, "srcRect"))
        return (zm_box){zm_ldtk_pixels(json, tile, "x", NAN), zm_ldtk_pixels(json, tile, "y", NAN),
                        zm_ldtk_pixels(json, tile, "w", NAN), zm_ldtk_pixels(json, tile, "h", NAN)};
    float old[4]; // Before LDtk 1.0.
    zm_json_numbers(json, tile, "srcRect", old, 4, ZM_MAX_COORDINATE);
    return (zm_box){zm_round(old[0]), zm_round(old[1]), zm_round(old[2]), zm_round(old[3])};
}

void zm_ldtk_picture(zm_ldtk_reader *reader, const cJSON *entity, const cJSON *definition,
                     zm_vec pivot, zm_map_object *object) {
    const cJSON *tile = zm_json_member(entity, "__tile");
    zm_box box = {0, 0, (int32_t)object->size.x, (int32_t)object->size.y};
    int32_t tileset = zm_ldtk_uid(reader->json, tile, "tilesetUid");
    if (!zm_ldtk_find(reader, ZM_LDTK_TILESET, tileset, 0) || zm_box_is_empty(box))
        return;
    zm_box source = source_of(reader->json, tile);
    zm_cell cell = zm_ldtk_tile(reader, entity, tileset, source);
    const zm_image *image = cell ? reader->map->tiles.items[zm_cell_tile(cell)].image : NULL;
    if (!image || zm_box_is_empty(source) ||
        !zm_box_encloses((zm_box){0, 0, image->width, image->height}, source))
        return;

    const char *mode = zm_json_text(definition, "tileRenderMode", "Stretch");
    double wide = (double)box.w / source.w;
    double tall = (double)box.h / source.h;
    float borders[4] = {0};
    bool is_sliced = strcmp(mode, "NineSlice") == 0;
    if (is_sliced && cJSON_GetArraySize(zm_json_member(definition, "nineSliceBorders")) == 4)
        zm_json_numbers(reader->project, definition, "nineSliceBorders", borders, 4,
                        ZM_MAX_TILE_SIZE);
    if (strcmp(mode, "FitInside") == 0) {
        box = pivoted(box, source.w * fmin(wide, tall), source.h * fmin(wide, tall), pivot);
    } else if (strcmp(mode, "Cover") == 0) {
        source = pivoted(source, box.w / fmax(wide, tall), box.h / fmax(wide, tall), pivot);
    } else if (strcmp(mode, "FullSizeUncropped") == 0) {
        box = pivoted(box, source.w, source.h, pivot);
    } else if (strcmp(mode, "FullSizeCropped") == 0 || strcmp(mode, "Crop") == 0) {
        source = pivoted(source, zm_min(source.w, box.w), zm_min(source.h, box.h), pivot);
        box = pivoted(box, source.w, source.h, pivot);
    }
    bool repeats = (is_sliced || strcmp(mode, "Repeat") == 0) && (wide != 1 || tall != 1);
    object->cell = repeats ? repeated(reader, cell, (zm_point){box.w, box.h}, borders)
                           : zm_ldtk_tile(reader, entity, tileset, source);
    object->picture = box;
    object->opacity = (float)zm_json_number(reader->project, definition, "tileOpacity", 1, 0, 1);
}
