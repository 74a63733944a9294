#ifndef ZM_SIM_MOVER_H
#define ZM_SIM_MOVER_H

#include "sim/world.h"

// Moves a body by whole pixels, whatever is around it. `heading` is the sign of its velocity: a
// body that moves less than a pixel still learns what it is pressing on.
void zm_mover_move(zm_world *world, zm_entity *body, zm_point delta, zm_point heading);

// Moves it along a way that is known to be clear.
static inline void zm_mover_advance(zm_world *world, zm_entity *body, zm_direction direction,
                                    int32_t distance) {
    if ((body->flags & ZM_ENTITY_TOUCHES) && body == world->updating && distance > 0)
        zm_touch_note(world, zm_box_beside(body->box, direction, distance));
    body->box = zm_box_moved(body->box, direction, distance);
}

#endif
