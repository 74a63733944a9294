#ifndef ZM_SIM_MOVER_H
#define ZM_SIM_MOVER_H

#include "sim/world.h"

// Moves a body by whole pixels, whatever is around it. `heading` is the sign of its velocity: a
// body that moves less than a pixel still learns what it is pressing on.
void zm_mover_move(zm_world *world, zm_entity *body, zm_point delta, zm_point heading);

// The same where there is no gravity, and so no ground: it slides along whatever it meets.
void zm_mover_glide(zm_world *world, zm_entity *body, zm_point delta, zm_point heading);

// How far a body must rise to go one pixel sideways over the terrain. Negative if it must duck.
int32_t zm_mover_rise(zm_world *world, const zm_entity *body, zm_direction direction);

// Moves it along a way that is known to be clear.
static inline void zm_mover_advance(zm_world *world, zm_entity *body, zm_direction direction,
                                    int32_t distance) {
    if ((body->flags & ZM_ENTITY_TOUCHES) && distance > 0)
        zm_touch_note(world, body, zm_box_beside(body->box, direction, distance));
    body->box = zm_box_moved(body->box, direction, distance);
}

// What stops it. A solid body may not move into other bodies.
static inline uint32_t zm_blockers_of(const zm_entity *body) {
    return ZM_BLOCKING | (body->surface & ZM_SOLID ? ZM_BODY : 0);
}

// Notes which entity a body stands on, if any.
void zm_ground_find(const zm_world *world, zm_entity *body);

// What the terrain alone does to a body.
zm_footing zm_ground_footing(const zm_world *world, const zm_entity *body);

// Starts a shove, which moves no body more than once, whatever pushes and carries it.
void zm_shove_begin(zm_world *world);

// Moves a body one pixel, with whatever is in its way or on top of it. With `force`, a body that a
// solid one presses against something is crushed. False if it is stuck.
bool zm_shove(zm_world *world, zm_entity *body, zm_direction direction, bool force);

// Whether a body goes where a solid takes it.
bool zm_is_carried(const zm_world *world, const zm_entity *solid, const zm_entity *body,
                   zm_direction direction);

// Runs a solid body's own move, and takes those on top of it along.
void zm_move_with_riders(zm_world *world, zm_entity *body, zm_point delta, zm_point heading);

#endif
