// A map as plain data, in a form that belongs to no one editor. All of it lives in its arena.
#ifndef ZM_FORMATS_MAP_H
#define ZM_FORMATS_MAP_H

#include "base/path.h"
#include "zenmai/level.h"
#include "zenmai/text.h"

enum {
    ZM_MAX_COORDINATE = 1 << 22, // Pixels from the origin.
    ZM_MAX_TILE_SIZE = 4096,
    ZM_MAX_CELLS = 1 << 28, // In all layers together.
    ZM_MAX_TILES = 1 << 22,
    ZM_MAX_NESTING = 200,
};

// Where a name occurs twice, the later one counts.
typedef ZM_LIST(zm_property) zm_properties;

// 0 for no tile; else a tile's index plus one, with ZM_FLIP_ flags in the top three bits.
typedef uint32_t zm_cell;

enum { ZM_CELL_FLIP_SHIFT = 29, ZM_CELL_TILE_MASK = (1 << ZM_CELL_FLIP_SHIFT) - 1 };

static inline int32_t zm_cell_tile(zm_cell cell) {
    return (int32_t)(cell & ZM_CELL_TILE_MASK) - 1;
}

static inline uint8_t zm_cell_flips(zm_cell cell) {
    return (uint8_t)(cell >> ZM_CELL_FLIP_SHIFT);
}

typedef struct zm_map_text {
    const char *text;
    zm_color color;
    float size;
    bool wraps;
    zm_align horizontal, vertical;
} zm_map_text;

typedef struct zm_map_object {
    int32_t id;
    const char *name, *class_name;
    const char *key; // By which links in any room know it, or NULL.
    zm_origin origin;
    zm_shape shape;
    zm_vec position; // What it rotates about.
    zm_vec corner;   // Its top-left corner, from `position`.
    zm_vec size;
    float rotation, opacity;
    bool visible;
    zm_cell cell;
    zm_box picture;       // Where its tile is, from `corner`. If empty, the tile is the object.
    const zm_vec *points; // From `position`.
    int32_t point_count;
    const zm_map_text *text;
    zm_properties properties;
} zm_map_object;

typedef ZM_LIST(zm_map_object) zm_map_objects;

typedef struct zm_map_tileset {
    zm_point offset;
    zm_vec anchor;  // Of tile objects: (0, 1) is the bottom-left corner.
    bool fits_grid; // Tiles are drawn at the size of the map's cells.
    bool keeps_aspect;
} zm_map_tileset;

typedef struct zm_map_frame {
    int32_t tile;
    int64_t end; // Milliseconds from the start of the animation.
} zm_map_frame;

// The colours on a tile's eight sides and corners, clockwise from the top. 0 is none.
typedef struct zm_map_wang_tile {
    int32_t tile;
    uint8_t colors[8];
} zm_map_wang_tile;

typedef ZM_LIST(zm_map_wang_tile) zm_map_wang_set;

typedef struct zm_map_tile {
    int32_t id; // In its tileset.
    const zm_map_tileset *tileset;
    const zm_image *image; // NULL if it has no art.
    zm_box source;
    zm_color color; // Of a value of an IntGrid, in the editor. Else 0.
    const char *class_name;
    zm_names tags; // Free words, the first known of which stands in for its class.
    zm_origin origin;
    zm_properties properties;
    zm_map_objects shapes;
    ZM_LIST(zm_map_frame) frames;
    const zm_map_wang_set *wang_set; // The first that it is in, or NULL.
    int32_t wang_index;
} zm_map_tile;

// Cells side by side in one row. Empty stretches of a map take no memory.
typedef struct zm_map_run {
    int32_t x, y, count;
    const zm_cell *cells;
} zm_map_run;

typedef enum zm_layer_kind {
    ZM_LAYER_TILES,
    ZM_LAYER_OBJECTS,
    ZM_LAYER_IMAGE,
    ZM_LAYER_GROUP,
} zm_layer_kind;

typedef struct zm_map_layer {
    zm_layer_kind kind;
    const char *name, *class_name;
    zm_origin origin;
    int32_t parent; // The index of its group, or -1.
    int32_t room;   // 0 in a map that has none.
    int32_t source; // The layer whose values its tiles illustrate, or -1.
    zm_properties properties;

    // With its groups' values folded in.
    bool visible;
    zm_color tint;
    float opacity;
    zm_blend blend;
    zm_vec offset, parallax;
    zm_vec parallax_origin;
    float scale; // In play, about its offset.

    zm_point cell_size;
    ZM_LIST(zm_map_run) runs; // By row, then column.
    zm_box used;              // The cells that hold tiles lie in here.
    int64_t tile_count;
    int32_t tile_reach; // No tile is drawn further than this from its cell.

    zm_map_objects objects; // On a tile layer, the tiles that are stacked or off the grid.
    bool sorted_by_y;       // How its objects are drawn.

    const zm_image *image;
    bool repeats_x, repeats_y;
} zm_map_layer;

// One of the levels of an LDtk project, or of the maps of a Tiled world.
typedef struct zm_map_room {
    const char *name, *world;
    zm_origin origin;
    zm_point place; // Of its own (0, 0).
    zm_box box;
    int32_t floor; // Only rooms of one floor adjoin: there is one for each depth of each world.
    zm_color background;
    zm_properties properties;
    int32_t first_layer, end_layer;
} zm_map_room;

typedef ZM_LIST(zm_map_room) zm_map_rooms;

struct zm_level {
    zm_arena arena;
    zm_origin origin;
    zm_point cell_size;
    zm_box cells; // The map's extent. For an infinite one, the chunks that are in use.
    bool infinite;
    bool draws_leftwards, draws_upwards;
    zm_color background;
    zm_vec parallax_origin;
    zm_properties properties;
    ZM_LIST(zm_map_tile) tiles;
    ZM_LIST(zm_map_layer) layers; // Bottom first, each group before its members.
    ZM_LIST(zm_image *) images;

    zm_map_rooms rooms; // Empty for a plain map.
    zm_box rooms_box;
    const zm_map_room *start;    // The room that was asked for, or NULL.
    const zm_map_room *pictured; // The only room in a picture of the map, or NULL for all.
    bool is_ldtk; // Whose pictures have the colours of rooms and values, and no built-in terrain.
};

// Adds a rectangle of cells to a layer, which keeps pointers into `cells`.
bool zm_map_add_cells(zm_level *map, zm_map_layer *layer, zm_box area, const zm_cell *cells);

// Adds a visible layer with no offset or tint. It moves when the next is added.
zm_map_layer *zm_map_add_layer(zm_level *map, zm_layer_kind kind);

// Makes the map the owner of an image, which may be NULL. NULL if memory ran out.
zm_image *zm_map_adopt_image(zm_level *map, zm_image *image);

// A layer's tint and opacity together.
zm_color zm_layer_color(const zm_map_layer *layer);

const zm_property *zm_properties_find(zm_properties properties, const char *name);

// Fills an empty map from a TMX or JSON file.
bool zm_tiled_read(zm_level *map, const char *path, zm_report *report);

// As zm_path_find, but keeps the "#Level" that may follow the name of a world's file.
const char *zm_map_find(zm_arena *arena, const char *named, zm_origin origin, const char *what,
                        zm_report *report);

// Where that "#" is, or NULL.
const char *zm_map_room_mark(const char *path);

#endif
