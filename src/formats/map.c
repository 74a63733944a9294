#include "formats/map.h"

#include <string.h>
#include <strings.h>

bool zm_map_add_cells(zm_level *map, zm_map_layer *layer, zm_box area, const zm_cell *cells) {
    for (int32_t y = 0; y < area.h; y++) {
        const zm_cell *row = cells + (size_t)y * (size_t)area.w;
        int32_t first = 0;
        int32_t end = area.w;
        while (first < end && !row[first])
            first++;
        while (first < end && !row[end - 1])
            end--;
        if (first == end)
            continue;
        for (int32_t x = first; x < end; x++)
            layer->tile_count += row[x] != 0;
        zm_map_run run = {area.x + first, area.y + y, end - first, row + first};
        layer->used = zm_box_union(layer->used, (zm_box){run.x, run.y, run.count, 1});
        if (!ZM_APPEND(&map->arena, layer->runs, run))
            return false;
    }
    return true;
}

zm_map_layer *zm_map_add_layer(zm_level *map, zm_layer_kind kind) {
    zm_map_layer *layer = ZM_PUSH(&map->arena, map->layers);
    if (layer)
        *layer = (zm_map_layer){.kind = kind,
                                .name = "",
                                .class_name = "",
                                .parent = -1,
                                .room = zm_max(0, map->rooms.count - 1),
                                .source = -1,
                                .visible = true,
                                .tint = ZM_WHITE,
                                .opacity = 1,
                                .parallax = {1, 1},
                                .parallax_origin = map->parallax_origin,
                                .scale = 1,
                                .cell_size = map->cell_size};
    if (layer && map->rooms.count > 0)
        map->rooms.items[layer->room].end_layer = map->layers.count;
    return layer;
}

zm_image *zm_map_adopt_image(zm_level *map, zm_image *image) {
    if (image && ZM_APPEND(&map->arena, map->images, image))
        return image;
    zm_image_destroy(image);
    return NULL;
}

zm_color zm_layer_color(const zm_map_layer *layer) {
    // Tiled takes opacity down to a 256th, and that down to a 255th.
    zm_color alpha = (zm_color)(layer->opacity * 256) * 255 >> 8;
    return zm_color_multiply(layer->tint, alpha << 24 | 0xffffff);
}

const zm_property *zm_properties_find(zm_properties properties, const char *name) {
    for (int32_t i = properties.count - 1; i >= 0; i--)
        if (strcmp(properties.items[i].name, name) == 0)
            return &properties.items[i];
    return NULL;
}

const char *zm_map_room_mark(const char *path) {
    static const char *const endings[] = {".ldtk#", ".world#", ".json#"};
    for (const char *dot = strchr(path, '.'); dot; dot = strchr(dot + 1, '.'))
        for (int i = 0; i < ZM_COUNT(endings); i++)
            if (strncasecmp(dot, endings[i], strlen(endings[i])) == 0)
                return strchr(dot, '#');
    return NULL;
}

const char *zm_map_find(zm_arena *arena, const char *named, zm_origin origin, const char *what,
                        zm_report *report) {
    const char *mark = zm_map_room_mark(named);
    if (!mark)
        return zm_path_find(arena, named, origin, what, report);
    const char *file = zm_arena_format(arena, "%.*s", (int)(mark - named), named);
    const char *path = file ? zm_path_find(arena, file, origin, what, report) : NULL;
    return path ? zm_arena_format(arena, "%s%s", path, mark) : NULL;
}
