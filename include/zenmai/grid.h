// Moving bodies from cell to cell, for grid mode.
#ifndef ZENMAI_GRID_H
#define ZENMAI_GRID_H

#include "zenmai/entity.h"

// A step under way. Keep one in the body's struct; all zero is at rest.
typedef struct zm_stride {
    zm_point from, to; // The body's top-left corner.
    int32_t direction; // A zm_direction.
    int32_t ticks_left;
} zm_stride;

// The cell that a body is in or, mid-step, nearest to.
zm_box zm_grid_cell(const zm_world *world, const zm_entity *body);

// The cell next to that.
zm_box zm_grid_neighbor(const zm_world *world, const zm_entity *body, zm_direction direction);

// Whether nothing stops it from going a whole cell. Only a body that `climbs` goes down a ladder.
bool zm_grid_is_open(const zm_world *world, const zm_entity *body, zm_direction direction,
                     bool climbs);

// Whether it would fall from where it is. Only a body that `climbs` holds on to a ladder or a rope.
bool zm_grid_falls(const zm_world *world, const zm_entity *body, bool climbs);

// The first step of the shortest way for a climber to a point's cell or, if there is none within 16
// cells, towards it. -1 if it can get no nearer.
int zm_grid_way_to(const zm_world *world, const zm_entity *body, zm_point goal);

// Sets off for the next cell, where it will stand on the middle of the bottom edge.
void zm_stride_begin(const zm_world *world, zm_entity *body, zm_stride *stride,
                     zm_direction direction, float seconds);

// Moves it on by a tick, and sets its velocity. If something has come in the way, it goes back.
void zm_stride_advance(zm_world *world, zm_entity *body, zm_stride *stride);

#endif
