// An LDtk level's background and its stack of layers.
#include <math.h>
#include <string.h>

#include "formats/ldtk.h"

static void read_background(zm_ldtk_reader *reader, const cJSON *level, const zm_map_room *room) {
    const char *named = zm_json_text(level, "bgRelPath", "");
    const zm_image *image = *named ? zm_ldtk_image(reader, named, room->origin) : NULL;
    zm_map_layer *layer = image ? zm_map_add_layer(reader->map, ZM_LAYER_IMAGE) : NULL;
    if (!layer)
        return;
    zm_json_reader *json = reader->json;
    layer->origin = zm_json_origin(json, level);
    const cJSON *placement = zm_json_member(level, "__bgPos");
    layer->repeats_x = layer->repeats_y = strcmp(zm_json_text(level, "bgPos", ""), "Repeat") == 0;
    if (layer->repeats_x) {
        double x = zm_json_number(json, level, "bgPivotX", 0, 0, 1) * (room->box.w - image->width);
        double y = zm_json_number(json, level, "bgPivotY", 0, 0, 1) * (room->box.h - image->height);
        layer->offset = (zm_vec){(float)x, (float)y};
    }
    if (layer->repeats_x || !cJSON_IsObject(placement)) {
        layer->image = image;
        return;
    }
    float at[2];
    float scale[2];
    float crop[4];
    zm_json_numbers(json, placement, "topLeftPx", at, 2, ZM_MAX_COORDINATE);
    zm_json_numbers(json, placement, "scale", scale, 2, ZM_MAX_COORDINATE);
    zm_json_numbers(json, placement, "cropRect", crop, 4, ZM_MAX_COORDINATE);
    zm_box source = zm_box_intersection(
        (zm_box){zm_round(crop[0]), zm_round(crop[1]), zm_round(crop[2]), zm_round(crop[3])},
        (zm_box){0, 0, image->width, image->height});
    zm_box box = {zm_round(at[0]), zm_round(at[1]),
                  zm_round(zm_clamp(crop[2] * scale[0], 1, ZM_MAX_COORDINATE)),
                  zm_round(zm_clamp(crop[3] * scale[1], 1, ZM_MAX_COORDINATE))};
    zm_ldtk_add_object(reader, layer, level, box,
                       zm_ldtk_add_tile(reader, (zm_map_tile){.image = image, .source = source}));
}

// LDtk's factor is how much of the camera's motion a layer shares. One that is scaled by it shrinks
// towards the camera, and one that is not is at rest when the camera is in the middle of the room.
static void read_parallax(zm_ldtk_reader *reader, const cJSON *definition, zm_map_layer *layer) {
    zm_json_reader *json = reader->project;
    layer->parallax.x -= (float)zm_json_number(json, definition, "parallaxFactorX", 0, -1, 1);
    layer->parallax.y -= (float)zm_json_number(json, definition, "parallaxFactorY", 0, -1, 1);
    if (cJSON_IsFalse(zm_json_member(definition, "parallaxScaling")))
        layer->parallax_origin = zm_box_middle(reader->map->rooms.items[layer->room].box);
    else
        layer->scale = fmaxf(0.01f, layer->parallax.x);
}

static zm_map_layer *add_layer(zm_ldtk_reader *reader, const cJSON *instance,
                               const cJSON *definition, zm_layer_kind kind) {
    zm_json_reader *json = reader->json;
    zm_map_layer *layer = zm_map_add_layer(reader->map, kind);
    if (!layer)
        return NULL;
    layer->name = zm_ldtk_string(reader, instance, "__identifier");
    layer->origin = zm_json_origin(json, instance);
    layer->visible = !cJSON_IsFalse(zm_json_member(instance, "visible"));
    layer->opacity = (float)zm_json_number(json, instance, "__opacity", 1, 0, 1);
    layer->cell_size.x = layer->cell_size.y =
        zm_json_int(json, instance, "__gridSize", NAN, 1, ZM_MAX_TILE_SIZE);
    layer->offset = (zm_vec){(float)zm_ldtk_pixels(json, instance, "__pxTotalOffsetX",
                                                   zm_ldtk_pixels(json, instance, "pxOffsetX", 0)),
                             (float)zm_ldtk_pixels(json, instance, "__pxTotalOffsetY",
                                                   zm_ldtk_pixels(json, instance, "pxOffsetY", 0))};
    read_parallax(reader, definition, layer);
    return layer;
}

// An IntGrid is two layers: its values, which have the classes, and the tiles that its rules made.
static void read_int_grid(zm_ldtk_reader *reader, const cJSON *instance, const cJSON *definition,
                          zm_map_layer *layer) {
    int32_t index = reader->map->layers.count - 1;
    zm_ldtk_values(reader, instance, layer);
    zm_ldtk_entry *entry = zm_ldtk_add(
        reader, ZM_LDTK_GRID, zm_ldtk_uid(reader->json, instance, "layerDefUid"), layer->room);
    if (entry)
        entry->index = index + 1;
    if (!zm_json_is_folded(zm_json_member(instance, "autoLayerTiles")) &&
        !zm_json_objects(reader->json, instance, "autoLayerTiles"))
        return;
    // The editor shows the tiles in place of the colours.
    layer->opacity = 0;
    zm_map_layer *art = add_layer(reader, instance, definition, ZM_LAYER_TILES);
    if (!art)
        return;
    art->class_name = "none";
    art->source = index;
    zm_ldtk_tiles(reader, instance, definition, art);
}

typedef struct stacked {
    const cJSON *instance, *definition;
    int32_t layer;
} stacked;

static void read_layer(zm_ldtk_reader *reader, stacked *item) {
    const char *type = zm_json_text(item->instance, "__type", "");
    bool has_entities = strcmp(type, "Entities") == 0;
    item->layer = reader->map->layers.count;
    item->definition = zm_ldtk_definition(reader, ZM_LDTK_LAYER, item->instance, "layerDefUid");
    zm_map_layer *layer = add_layer(reader, item->instance, item->definition,
                                    has_entities ? ZM_LAYER_OBJECTS : ZM_LAYER_TILES);
    if (!layer)
        return;
    if (has_entities)
        zm_ldtk_entities(reader, item->instance, layer);
    else if (strcmp(type, "IntGrid") == 0)
        read_int_grid(reader, item->instance, item->definition, layer);
    else if (strcmp(type, "Tiles") == 0 || strcmp(type, "AutoLayer") == 0)
        zm_ldtk_tiles(reader, item->instance, item->definition, layer);
    else
        zm_json_fail(reader->json, item->instance,
                     "the layer's \"__type\" is \"%.80s\", but must be IntGrid, Entities, Tiles or "
                     "AutoLayer",
                     type);
}

void zm_ldtk_layers(zm_ldtk_reader *reader, const cJSON *level, const zm_map_room *room) {
    read_background(reader, level, room);
    ZM_LIST(stacked) stack = {0}; // The top one first.
    ZM_EACH_OBJECT (instance, reader->json, level, "layerInstances")
        (void)ZM_APPEND(&reader->scratch, stack, (stacked){instance});
    for (int32_t i = stack.count - 1; i >= 0 && zm_ldtk_ok(reader); i--)
        read_layer(reader, &stack.items[i]);
    for (int32_t i = 0; i < stack.count && zm_ldtk_ok(reader); i++) {
        zm_map_layer *layer = &reader->map->layers.items[stack.items[i].layer];
        int32_t uid =
            zm_ldtk_uid(reader->project, stack.items[i].definition, "autoSourceLayerDefUid");
        const zm_ldtk_entry *grid = zm_ldtk_find(reader, ZM_LDTK_GRID, uid, layer->room);
        if (grid && uid >= 0 && grid->index - 1 != stack.items[i].layer)
            layer->source = grid->index - 1;
    }
}
