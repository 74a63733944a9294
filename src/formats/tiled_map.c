// The map itself and its tree of layers.
#include <math.h>
#include <string.h>

#include "base/fail.h"
#include "formats/tiled.h"

static zm_blend read_blend(zm_tiled_reader *reader, const zm_node *node, zm_blend inherited) {
    const char *mode = zm_node_string(node, "mode", "normal");
    if (strcmp(mode, "add") == 0)
        return ZM_BLEND_ADD;
    if (strcmp(mode, "multiply") == 0)
        return ZM_BLEND_MULTIPLY;
    if (strcmp(mode, "normal") != 0)
        zm_report_add(reader->report, ZM_WARNING, node->origin,
                      "the blend mode \"%s\" is drawn as normal; add and multiply are supported",
                      mode);
    return inherited;
}

// Folds the node's own look into what the layer has from its group.
static void read_look(zm_tiled_reader *reader, const zm_node *node, zm_map_layer *layer) {
    // Until Tiled 0.15 an image layer's offset was its x and y.
    bool by_position = layer->kind == ZM_LAYER_IMAGE && !zm_node_attribute(node, "offsetx") &&
                       !zm_node_attribute(node, "offsety");
    layer->offset.x += zm_tiled_pixels(reader, node, by_position ? "x" : "offsetx");
    layer->offset.y += zm_tiled_pixels(reader, node, by_position ? "y" : "offsety");
    layer->parallax.x *= (float)zm_tiled_number(reader, node, "parallaxx", 1, -1000, 1000);
    layer->parallax.y *= (float)zm_tiled_number(reader, node, "parallaxy", 1, -1000, 1000);
    if (fmaxf(fabsf(layer->offset.x), fabsf(layer->offset.y)) > ZM_MAX_COORDINATE)
        zm_tiled_fail(reader, node, "the layer's offset is past the limit of %d pixels",
                      ZM_MAX_COORDINATE);
    layer->visible &= zm_tiled_flag(reader, node, "visible", true);
    layer->blend = read_blend(reader, node, layer->blend);
    zm_color tint = zm_tiled_color(reader, node, "tintcolor", ZM_WHITE);
    float opacity = (float)zm_tiled_number(reader, node, "opacity", 1, -1000, 1000);
    layer->tint = zm_color_multiply(layer->tint, tint);
    layer->opacity *= zm_clamp(opacity, 0, 1);
}

static int depth_of(const zm_node *node) {
    return node ? 1 + depth_of(node->parent) : 0;
}

static void read_layers(zm_tiled_reader *reader, const zm_node *parent, int32_t group);

static void read_layer(zm_tiled_reader *reader, const zm_node *node, zm_layer_kind kind,
                       int32_t group) {
    zm_level *map = reader->map;
    zm_map_layer *layer = zm_map_add_layer(map, kind);
    if (!layer)
        return;
    if (group >= 0) {
        *layer = map->layers.items[group];
        layer->kind = kind;
        layer->parent = group;
        layer->properties = (zm_properties){0};
    }
    layer->origin = node->origin;
    layer->name = zm_tiled_string(reader, node, "name");
    layer->class_name = zm_tiled_string(reader, node, "class");
    read_look(reader, node, layer);
    zm_tiled_properties(reader, node, &layer->properties);

    if (kind == ZM_LAYER_TILES) {
        zm_tiled_cells(reader, node, layer);
    } else if (kind == ZM_LAYER_OBJECTS) {
        layer->sorted_by_y = strcmp(zm_node_string(node, "draworder", ""), "index") != 0;
        layer->objects = zm_tiled_objects(reader, node);
    } else if (kind == ZM_LAYER_IMAGE) {
        layer->image = zm_tiled_image(reader, zm_node_child(node, "image"));
        layer->repeats_x = zm_tiled_flag(reader, node, "repeatx", false);
        layer->repeats_y = zm_tiled_flag(reader, node, "repeaty", false);
    } else if (depth_of(node) > ZM_MAX_NESTING) {
        zm_tiled_fail(reader, node, "groups are nested past the limit of %d", ZM_MAX_NESTING);
    } else {
        read_layers(reader, node, map->layers.count - 1);
    }
}

static void read_layers(zm_tiled_reader *reader, const zm_node *parent, int32_t group) {
    static const char *const names[] = {[ZM_LAYER_TILES] = "layer",
                                        [ZM_LAYER_OBJECTS] = "objectgroup",
                                        [ZM_LAYER_IMAGE] = "imagelayer",
                                        [ZM_LAYER_GROUP] = "group"};
    for (const zm_node *node = parent->first_child; node && zm_tiled_ok(reader); node = node->next)
        for (int kind = 0; kind < ZM_COUNT(names); kind++)
            if (zm_node_is(node, names[kind]))
                read_layer(reader, node, (zm_layer_kind)kind, group);
}

static bool read_header(zm_tiled_reader *reader, const zm_node *root) {
    zm_level *map = reader->map;
    const char *orientation = zm_node_string(root, "orientation", "orthogonal");
    if (strcmp(orientation, "orthogonal") != 0)
        return zm_tiled_fail(reader, root,
                             "the map's orientation is %s; only orthogonal maps are "
                             "supported",
                             orientation);
    map->origin = root->origin;
    map->infinite = zm_tiled_flag(reader, root, "infinite", false);
    static const char *const needed[] = {"tilewidth", "tileheight", "width", "height"};
    for (int i = 0; i < (map->infinite ? 2 : 4); i++)
        if (!zm_node_attribute(root, needed[i]))
            return zm_tiled_fail(reader, root, "the map has no %s", needed[i]);

    map->cell_size.x = zm_tiled_int(reader, root, "tilewidth", 1, 1, ZM_MAX_TILE_SIZE);
    map->cell_size.y = zm_tiled_int(reader, root, "tileheight", 1, 1, ZM_MAX_TILE_SIZE);
    int32_t least = map->infinite ? 0 : 1;
    map->cells.w =
        zm_tiled_int(reader, root, "width", 1, least, ZM_MAX_COORDINATE / map->cell_size.x);
    map->cells.h =
        zm_tiled_int(reader, root, "height", 1, least, ZM_MAX_COORDINATE / map->cell_size.y);
    const char *order = zm_node_string(root, "renderorder", "");
    map->draws_leftwards = strstr(order, "left") != NULL;
    map->draws_upwards = strstr(order, "up") != NULL;
    map->background = zm_tiled_color(reader, root, "backgroundcolor", 0);
    map->parallax_origin.x = zm_tiled_pixels(reader, root, "parallaxoriginx");
    map->parallax_origin.y = zm_tiled_pixels(reader, root, "parallaxoriginy");
    zm_tiled_properties(reader, root, &map->properties);
    return zm_tiled_ok(reader);
}

// Tiled holds an infinite map in chunks of 16 by 16 cells, whatever their size in the file.
static zm_box used_chunks(const zm_level *map) {
    zm_box used = {0};
    ZM_EACH (const zm_map_layer, layer, map->layers)
        used = zm_box_union(used, layer->used);
    if (zm_box_is_empty(used))
        return (zm_box){0, 0, 1, 1};
    int32_t x = used.x & ~15;
    int32_t y = used.y & ~15;
    return (zm_box){x, y, ((used.x + used.w + 15) & ~15) - x, ((used.y + used.h + 15) & ~15) - y};
}

bool zm_tiled_add_map(zm_tiled_reader *reader, const char *path) {
    const zm_node *root = zm_tiled_open(reader, path, "map");
    if (root && read_header(reader, root)) {
        reader->gids = zm_tiled_tilesets(reader, root);
        read_layers(reader, root, -1);
    }
    return zm_tiled_ok(reader);
}

bool zm_tiled_finish(zm_tiled_reader *reader) {
    bool ok = zm_tiled_ok(reader);
    if (reader->scratch.failed || reader->map->arena.failed)
        zm_fail_memory(reader->report);
    zm_arena_free(&reader->scratch);
    return ok;
}

bool zm_tiled_read(zm_level *map, const char *path, zm_report *report) {
    zm_tiled_reader reader = {.map = map, .report = report};
    if (zm_tiled_add_map(&reader, path) && map->infinite)
        map->cells = used_chunks(map);
    return zm_tiled_finish(&reader);
}
