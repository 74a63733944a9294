// The rules that give a level's things their class.
#ifndef ZM_LEVEL_CLASSES_H
#define ZM_LEVEL_CLASSES_H

#include "base/name.h"
#include "formats/map.h"

// Classes are numbered from 0 by whoever names them. These two are not classes.
enum {
    ZM_CLASS_UNKNOWN = -1,
    ZM_CLASS_NONE = -2, // Known to mean nothing, which ends the search for a class.
};

typedef struct zm_class_name {
    zm_name name;
    const char *spelling;
    int32_t number;
} zm_class_name;

// A later name overrides an earlier one.
typedef ZM_LIST(zm_class_name) zm_class_names;

// `spelling` must live as long as the list.
void zm_class_name_add(zm_arena *arena, zm_class_names *names, const char *spelling,
                       int32_t number);
int32_t zm_class_named(zm_class_names names, const char *spelling);
zm_nearest zm_class_nearest(zm_class_names names, const char *spelling);

typedef struct zm_classes {
    zm_class_names names;
    int32_t solid;
    int32_t *of_tiles;    // What each tile's own class says.
    int32_t *of_layers;   // What each layer, or else its groups, says.
    int32_t **of_objects; // By layer: the final class of each object.
} zm_classes;

// Works out the rest from `names`, and warns of unknown classes on things that the map uses.
bool zm_classify(zm_arena *arena, zm_classes *classes, const zm_level *level, zm_report *report);

// The class of a tile that is painted on a layer.
static inline int32_t zm_class_of_cell(const zm_classes *classes, const zm_level *level,
                                       int32_t layer, int32_t tile) {
    if (classes->of_tiles[tile] != ZM_CLASS_UNKNOWN)
        return classes->of_tiles[tile];
    if (classes->of_layers[layer] != ZM_CLASS_UNKNOWN)
        return classes->of_layers[layer];
    return level->tiles.items[tile].shapes.count ? classes->solid : ZM_CLASS_UNKNOWN;
}

// A tile, an object, or an object that shows a tile, with the layer that it is on.
typedef struct zm_thing {
    int32_t layer;
    const zm_map_object *object;
    const zm_map_tile *tile;
    const zm_map_object *shape; // One of the tile's collision shapes.
    zm_point cell;              // Where the tile is painted, or first is.
} zm_thing;

// A thing's properties come from its groups, layer, tile, shape and object, the later overriding.
// Returns how many lists there are.
int zm_thing_properties(const zm_level *level, zm_thing thing,
                        zm_properties lists[ZM_MAX_NESTING + 4]);

#endif
