// The cells of LDtk's layers: IntGrid values, and tiles.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/ldtk.h"

// Empty, with an error, if it is too large.
static zm_box grid_of(zm_ldtk_reader *reader, const cJSON *instance, const zm_map_layer *layer) {
    int32_t most = ZM_MAX_COORDINATE / layer->cell_size.x;
    zm_box grid = {0, 0, zm_json_int(reader->json, instance, "__cWid", NAN, 0, most),
                   zm_json_int(reader->json, instance, "__cHei", NAN, 0, most)};
    reader->cell_count += (int64_t)grid.w * grid.h;
    if (reader->cell_count > ZM_MAX_CELLS)
        zm_json_fail(reader->json, instance, "the layers are past the limit of %d cells",
                     ZM_MAX_CELLS);
    return zm_ldtk_ok(reader) ? grid : (zm_box){0};
}

// A value is a tile with no art, whose class is the value's name or else its group's.
static zm_cell cell_of_value(zm_ldtk_reader *reader, const zm_map_layer *layer, int32_t uid,
                             int32_t value) {
    // Those that are not defined are all alike.
    int32_t known = zm_ldtk_find(reader, ZM_LDTK_VALUE, uid, value) ? value : -1;
    zm_ldtk_entry *entry = value > 0 ? zm_ldtk_add(reader, ZM_LDTK_VALUE, uid, known) : NULL;
    if (!entry || entry->index)
        return entry ? (zm_cell)entry->index : 0;
    zm_map_tile tile = {
        .id = value,
        .source = {0, 0, layer->cell_size.x, layer->cell_size.y},
        .color = zm_ldtk_color(entry->json, "color", 0xff808080u) | 0xff000000u,
        .class_name = zm_ldtk_string(reader, entry->json, "identifier"),
        .origin = zm_json_origin(reader->project, entry->json),
    };
    const zm_ldtk_entry *group = zm_ldtk_find(
        reader, ZM_LDTK_GROUP, uid, zm_ldtk_uid(reader->project, entry->json, "groupUid"));
    if (group)
        (void)ZM_APPEND(&reader->map->arena, tile.tags,
                        zm_ldtk_string(reader, group->json, "identifier"));
    entry->index = (int32_t)zm_ldtk_add_tile(reader, tile);
    return (zm_cell)entry->index;
}

// Returns how many values the text has, or -1 if one is unsound.
static int32_t read_csv(const char *text, zm_cell *values, int32_t capacity) {
    int32_t count = 0;
    for (text += strspn(text, " \t\r\n"); *text; count++) {
        char *end;
        long long value = strtoll(text, &end, 10);
        end += strspn(end, " \t\r\n");
        if (end == text || value < 0 || value > INT32_MAX || (*end && *end != ','))
            return -1;
        if (count < capacity)
            values[count] = (zm_cell)value;
        text = end + (*end == ',');
    }
    return count;
}

// The same for an array that is not all plain digits, as from a script that writes 1.0.
static int32_t read_array(const cJSON *array, zm_cell *values, int32_t capacity) {
    int32_t count = 0;
    for (const cJSON *item = array->child; item; item = item->next, count++) {
        if (!cJSON_IsNumber(item) || item->valueint < 0 || item->valueint != item->valuedouble)
            return -1;
        if (count < capacity)
            values[count] = (zm_cell)item->valueint;
    }
    return count;
}

static void read_values(zm_ldtk_reader *reader, const cJSON *instance, zm_cell *values,
                        int32_t count) {
    zm_json_reader *json = reader->json;
    const cJSON *csv = zm_json_member(instance, "intGridCsv");
    // Before LDtk 0.8 the cells in use are listed, with values that count from 0.
    if (!csv || (cJSON_IsArray(csv) && !csv->child)) {
        ZM_EACH_OBJECT (cell, json, instance, "intGrid")
            values[zm_json_int(json, cell, "coordId", NAN, 0, count - 1)] =
                (zm_cell)(zm_json_int(json, cell, "v", NAN, -1, INT32_MAX - 1) + 1);
        return;
    }
    int32_t found = cJSON_IsString(csv) ? read_csv(csv->valuestring, values, count)
                                        : read_array(csv, values, count);
    if (found < 0)
        zm_json_fail(json, instance, "\"intGridCsv\" must be a list of whole numbers from 0 up");
    else if (found != count)
        zm_json_fail(json, instance, "\"intGridCsv\" has %d values, but the layer has %d cells",
                     found, count);
}

void zm_ldtk_values(zm_ldtk_reader *reader, const cJSON *instance, zm_map_layer *layer) {
    zm_box grid = grid_of(reader, instance, layer);
    int32_t count = grid.w * grid.h;
    zm_cell *cells = count ? ZM_NEW(&reader->map->arena, zm_cell, count) : NULL;
    if (!cells)
        return;
    read_values(reader, instance, cells, count);
    int32_t uid = zm_ldtk_uid(reader->json, instance, "layerDefUid");
    zm_cell value = 0;
    zm_cell cell = 0;
    for (int32_t i = 0; i < count; i++) {
        if (cells[i] != value)
            cell = cell_of_value(reader, layer, uid, (int32_t)(value = cells[i]));
        cells[i] = cell;
    }
    layer->tile_reach = layer->cell_size.x;
    zm_map_add_cells(reader->map, layer, grid, cells);
}

typedef struct tiling {
    zm_ldtk_reader *reader;
    zm_map_layer *layer;
    int32_t tileset, tile_size;
    zm_point shift;
    zm_box grid;
    zm_cell *cells;
    bool *touched; // By a tile so far.
} tiling;

// A tile takes its cell if it fills it and nothing lies beneath. The rest are kept in their order,
// and drawn on top.
static void put_tile(tiling *t, const cJSON *json, zm_box box, zm_cell cell, float opacity) {
    int32_t size = t->layer->cell_size.x;
    zm_point first = {zm_divide_down(box.x, size), zm_divide_down(box.y, size)};
    zm_box under = zm_box_intersection(
        t->grid, (zm_box){first.x, first.y, zm_divide_down(box.x + box.w - 1, size) - first.x + 1,
                          zm_divide_down(box.y + box.h - 1, size) - first.y + 1});
    bool fills = box.w == size && box.x % size == 0 && box.y % size == 0 && opacity == 1 &&
                 !zm_box_is_empty(under);
    if (fills && !t->touched[under.y * t->grid.w + under.x]) {
        t->cells[under.y * t->grid.w + under.x] = cell;
    } else {
        zm_map_object *object = zm_ldtk_add_object(t->reader, t->layer, json, box, cell);
        if (object)
            object->opacity = opacity;
    }
    for (int32_t y = under.y; y < under.y + under.h && under.w > 0; y++)
        memset(&t->touched[y * t->grid.w + under.x], true, (size_t)under.w);
}

static void read_tile(void *context, const cJSON *tile) {
    tiling *t = context;
    zm_json_reader *json = t->reader->json;
    float at[2];
    float from[2];
    zm_json_numbers(json, tile, "px", at, 2, ZM_MAX_COORDINATE);
    zm_json_numbers(json, tile, "src", from, 2, ZM_MAX_COORDINATE);
    int32_t bits = zm_json_int(json, tile, "f", 0, 0, 3);
    zm_cell flips = (bits & 1 ? ZM_FLIP_X : 0) | (bits & 2 ? ZM_FLIP_Y : 0);
    zm_box source = {zm_round(from[0]), zm_round(from[1]), t->tile_size, t->tile_size};
    zm_cell cell = zm_ldtk_tile(t->reader, tile, t->tileset, source);
    if (cell && !json->failed)
        put_tile(t, tile,
                 (zm_box){zm_round(at[0]) + t->shift.x, zm_round(at[1]) + t->shift.y, source.w,
                          source.h},
                 cell | flips << ZM_CELL_FLIP_SHIFT,
                 (float)zm_json_number(json, tile, "a", 1, 0, 1));
}

static int32_t tileset_of(zm_ldtk_reader *reader, const cJSON *instance, const cJSON *definition) {
    int32_t uids[] = {zm_ldtk_uid(reader->json, instance, "overrideTilesetUid"),
                      zm_ldtk_uid(reader->json, instance, "__tilesetDefUid"),
                      zm_ldtk_uid(reader->project, definition, "tilesetDefUid"),
                      zm_ldtk_uid(reader->project, definition, "autoTilesetDefUid")};
    for (int i = 0; i < ZM_COUNT(uids); i++)
        if (uids[i] >= 0)
            return uids[i];
    return -1;
}

void zm_ldtk_tiles(zm_ldtk_reader *reader, const cJSON *instance, const cJSON *definition,
                   zm_map_layer *layer) {
    zm_json_reader *project = reader->project;
    tiling t = {reader, layer, tileset_of(reader, instance, definition)};
    // A layer keeps its tiles when its tileset is taken away, and shows none.
    if (t.tileset < 0)
        return;
    const zm_ldtk_entry *tileset = zm_ldtk_find(reader, ZM_LDTK_TILESET, t.tileset, 0);
    t.tile_size = zm_json_int(project, tileset ? tileset->json : NULL, "tileGridSize",
                              layer->cell_size.x, 1, ZM_MAX_TILE_SIZE);
    t.grid = grid_of(reader, instance, layer);
    zm_arena arena = {0};
    t.cells = ZM_NEW(&reader->map->arena, zm_cell, t.grid.w * t.grid.h);
    t.touched = ZM_NEW(&arena, bool, t.grid.w *t.grid.h);
    // Rules have placed their tiles already. Painted ones of another size go by the layer's pivot.
    int32_t slack = layer->cell_size.x - t.tile_size;
    zm_point shift = {zm_round(slack * zm_json_number(project, definition, "tilePivotX", 0, 0, 1)),
                      zm_round(slack * zm_json_number(project, definition, "tilePivotY", 0, 0, 1))};
    if (t.cells && t.touched) {
        zm_json_visit(reader->json, instance, "autoLayerTiles", read_tile, &t);
        t.shift = shift;
        zm_json_visit(reader->json, instance, "gridTiles", read_tile, &t);
        layer->tile_reach = layer->cell_size.x;
        zm_map_add_cells(reader->map, layer, t.grid, t.cells);
    }
    reader->scratch.failed |= arena.failed;
    zm_arena_free(&arena);
}
