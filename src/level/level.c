// Making levels: from files, and in code.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "formats/rooms.h"

void zm_level_destroy(zm_level *level) {
    if (!level)
        return;
    ZM_EACH (zm_image *, image, level->images)
        zm_image_destroy(*image);
    zm_arena_free(&level->arena);
    free(level);
}

static zm_level *keep_if(bool ok, zm_level *level) {
    if (!ok)
        zm_level_destroy(level);
    return ok ? level : NULL;
}

bool zm_level_file_has_rooms(const char *path) {
    return zm_path_has_extension(path, ".world") || zm_is_ldtk_file(path);
}

static bool read_file(zm_level *level, const char *path, const char *room, zm_report *report) {
    const char *mark = zm_map_room_mark(path);
    int length = (int)(mark ? (size_t)(mark - path) : strlen(path));
    zm_room_choice choice = {mark ? mark + 1 : room, mark != NULL};
    path = zm_arena_format(&level->arena, "%.*s", length, path);
    if (!path)
        return zm_fail_memory(report);
    if (zm_path_has_extension(path, ".world"))
        return zm_tiled_world_read(level, path, choice, report);
    if (zm_is_ldtk_file(path))
        return zm_ldtk_read(level, path, choice, report);
    if (choice.name)
        return ZM_FAIL(report, zm_in_file(path), "there is no level \"%s\": this is a single map",
                       choice.name);
    return zm_tiled_read(level, path, report);
}

zm_level *zm_level_load_at(const char *path, const char *room, zm_report *report) {
    zm_level *level = calloc(1, sizeof *level);
    return keep_if(level ? read_file(level, path, room, report) : zm_fail_memory(report), level);
}

zm_level *zm_level_load(const char *path, zm_report *report) {
    return zm_level_load_at(path, NULL, report);
}

static const char *copy_text(zm_level *level, const char *text) {
    return zm_arena_string(&level->arena, text ? text : "");
}

static bool fill_from_grid(zm_level *level, const zm_grid *grid) {
    static const zm_map_tileset plain = {.anchor = {0, 1}};
    level->cell_size = (zm_point){grid->cell_size, grid->cell_size};
    level->cells = (zm_box){0, 0, grid->width, grid->height};

    zm_cell cell_of[ZM_COUNT(grid->classes)] = {0};
    for (int value = 0; value < ZM_COUNT(grid->classes); value++) {
        if (!grid->classes[value])
            continue;
        zm_map_tile tile = {.id = value,
                            .tileset = &plain,
                            .source = {0, 0, grid->cell_size, grid->cell_size},
                            .class_name = copy_text(level, grid->classes[value])};
        if (ZM_APPEND(&level->arena, level->tiles, tile))
            cell_of[value] = (zm_cell)level->tiles.count;
    }
    zm_map_layer *layer = zm_map_add_layer(level, ZM_LAYER_TILES);
    zm_cell *cells = ZM_NEW(&level->arena, zm_cell, grid->width * grid->height);
    if (!layer || !cells)
        return false;
    for (int32_t i = 0; i < grid->width * grid->height; i++)
        cells[i] = cell_of[grid->cells[i]];
    return zm_map_add_cells(level, layer, level->cells, cells) && !level->arena.failed;
}

zm_level *zm_level_from_grid(const zm_grid *grid, zm_report *report) {
    if (!grid->cells || grid->cell_size < 1 || grid->cell_size > ZM_MAX_TILE_SIZE ||
        zm_min(grid->width, grid->height) < 1 ||
        zm_max(grid->width, grid->height) > ZM_MAX_COORDINATE / grid->cell_size ||
        (int64_t)grid->width * grid->height > ZM_MAX_CELLS) {
        ZM_FAIL(report, zm_in_file(NULL),
                "a grid needs from 1 to %d cells of 1 to %d pixels, and at most %d pixels a side",
                ZM_MAX_CELLS, ZM_MAX_TILE_SIZE, ZM_MAX_COORDINATE);
        return NULL;
    }
    zm_level *level = calloc(1, sizeof *level);
    return keep_if((level && fill_from_grid(level, grid)) || zm_fail_memory(report), level);
}

static bool is_in_reach(float x, float y) {
    return fabsf(x) <= ZM_MAX_COORDINATE && fabsf(y) <= ZM_MAX_COORDINATE;
}

bool zm_level_add_object(zm_level *level, const zm_object_def *def, zm_report *report) {
    bool sound = is_in_reach(def->x, def->y) && is_in_reach(def->width, def->height) &&
                 def->point_count >= 0;
    for (int i = 0; i < def->point_count; i++)
        sound &= is_in_reach(def->points[i].x, def->points[i].y);
    if (!sound)
        return ZM_FAIL(report, zm_in_file(NULL),
                       "an object's coordinates must be numbers within %d pixels",
                       ZM_MAX_COORDINATE);

    zm_map_object object = {
        .name = copy_text(level, def->name),
        .class_name = copy_text(level, def->class_name),
        .shape = def->shape,
        .position = {def->x, def->y},
        .size = {def->width, def->height},
        .opacity = 1,
        .visible = true,
        .points =
            zm_arena_copy(&level->arena, def->points, sizeof(zm_vec) * (size_t)def->point_count),
        .point_count = def->point_count,
    };
    if (def->shape == ZM_SHAPE_RECTANGLE && def->width == 0 && def->height == 0)
        object.shape = ZM_SHAPE_POINT;
    for (const char *const *pair = def->properties; pair && pair[0] && pair[1]; pair += 2)
        (void)ZM_APPEND(
            &level->arena, object.properties,
            (zm_property){.name = copy_text(level, pair[0]), .text = copy_text(level, pair[1])});

    // They share a layer of their own, which no file could have made as it has no origin.
    zm_map_layer *layer =
        level->layers.count ? &level->layers.items[level->layers.count - 1] : NULL;
    if (!layer || layer->kind != ZM_LAYER_OBJECTS || layer->origin.file)
        layer = zm_map_add_layer(level, ZM_LAYER_OBJECTS);
    return (!level->arena.failed && ZM_APPEND(&level->arena, layer->objects, object)) ||
           zm_fail_memory(report);
}

const zm_property *zm_level_property(const zm_level *level, const char *name) {
    return zm_properties_find(level->properties, name);
}
