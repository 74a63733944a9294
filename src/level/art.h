// Guessing which parts of a level have pictures of their own.
#ifndef ZM_LEVEL_ART_H
#define ZM_LEVEL_ART_H

#include "formats/map.h"

// Whether any visible layer shows an image.
bool zm_level_has_art(const zm_level *level);

// The map's background colour, or else the colour at the top of its sky picture.
zm_color zm_level_background(const zm_level *level, zm_color fallback);

// Whether a tile layer is filled nearly all over, as a sky or a floor is.
bool zm_layer_is_backdrop(const zm_level *level, const zm_map_layer *layer);

// Whether the middle of an object lies on or next to a visible tile of its room.
bool zm_object_has_art(const zm_level *level, const zm_map_layer *own, const zm_map_object *object);

// Whether other layers show a value of an IntGrid: its rules do anywhere, or tiles mostly do.
bool zm_value_has_art(const zm_level *level, int32_t index, zm_cell value);

#endif
