// Where a level's tiles and objects are. Drawing and collision both ask here, so they agree.
#ifndef ZM_LEVEL_GEOMETRY_H
#define ZM_LEVEL_GEOMETRY_H

#include "formats/map.h"

// A tile in its place, as a quad with no tint. The one of a cell is for the cell at (0, 0).
zm_quad zm_cell_quad(const zm_map_layer *layer, const zm_map_tile *tile, uint8_t flips);
zm_quad zm_object_quad(const zm_map_object *object, const zm_map_tile *tile);

typedef struct zm_outline {
    zm_vec *points;
    int32_t count;
    bool closed;
} zm_outline;

// An object's shape, rotation included. Curves become polygons true to a quarter of a pixel.
zm_outline zm_object_outline(zm_arena *arena, const zm_map_object *object);

// The same for a shape in a tile's own pixels, where a quad shows that tile. NULL is all of the
// tile.
zm_outline zm_tile_outline(zm_arena *arena, const zm_map_object *shape, const zm_quad *quad);

bool zm_outline_is_upright_box(zm_outline outline);

// The box around some points, to the nearest pixel and at least one across.
zm_box zm_points_box(const zm_vec *points, int32_t count);

// The box around an object, with its layer's offset.
zm_box zm_object_box(const zm_map_layer *layer, const zm_map_object *object);

zm_point zm_layer_offset(const zm_map_layer *layer);

// The map's own extent in pixels.
zm_box zm_level_box(const zm_level *level);

// A layer's first run that is in row y and ends after x, or else the first of a later row.
const zm_map_run *zm_layer_run_from(const zm_map_layer *layer, int32_t x, int32_t y);

// What a layer has at a point in map pixels.
zm_cell zm_layer_cell_at(const zm_map_layer *layer, zm_point point);

// One of its cells in map pixels.
zm_box zm_layer_cell_box(const zm_map_layer *layer, zm_point at);

// The room of a layer. A plain map is all one.
zm_map_room zm_layer_room(const zm_level *level, const zm_map_layer *layer);

// The cells of a layer that a box in map pixels touches.
zm_box zm_layer_cells_in(const zm_map_layer *layer, zm_box box);

#endif
