// Changing terrain during play. The changes are exact to the pixel and part of the world's state.
#ifndef ZENMAI_TERRAIN_H
#define ZENMAI_TERRAIN_H

#include "zenmai/entity.h"

typedef struct zm_brush {
    zm_box box;
    bool round; // The ellipse that fits the box.
} zm_brush;

// Takes away terrain that has one of the flags: ZM_DIGGABLE, ZM_BREAKABLE or both. Returns how many
// pixels it took.
int32_t zm_world_carve(zm_world *world, zm_brush brush, uint32_t surfaces);

// Adds diggable ground wherever no body is, and returns how many pixels. Past the limit on changed
// cells it emits `terrain_full`.
int32_t zm_world_fill(zm_world *world, zm_brush brush);

// Puts the box back as the map has it, and crushes any body that this buries.
void zm_world_mend(zm_world *world, zm_box box);

// Breaks each block of ZM_BREAKABLE terrain that has a pixel in the box, with a `break` event from
// its type. Returns how many.
int32_t zm_world_break(zm_world *world, zm_box box);

#endif
