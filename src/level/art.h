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

// Whether the middle of a box lies on or next to a visible tile.
bool zm_level_has_art_at(const zm_level *level, zm_box box);

#endif
