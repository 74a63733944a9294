// Moving entities through the world, and asking what is there. The answers cover terrain and
// entities alike, and are exact to the pixel.
#ifndef ZENMAI_BODY_H
#define ZENMAI_BODY_H

#include "zenmai/entity.h"

// Faster speeds, in pixels a second, are cut to this.
#define ZM_MAX_SPEED 1000000.0f

// Moves a body by its velocity for one tick. It slides along walls, walks up and down slopes, and
// never passes through anything. Sets `contacts`, and zeroes the velocity on an axis where it was
// stopped. A speed that is NaN counts as zero.
void zm_body_move(zm_world *world, zm_entity *body);

// Moves it straight, stopped only by the surfaces in `blockers`. Returns how far it went.
int32_t zm_body_shift(zm_world *world, zm_entity *body, zm_direction direction, int32_t distance,
                      uint32_t blockers);

// Puts its top-left corner somewhere, whatever is in the way. A camera that follows it snaps there.
void zm_body_teleport(zm_world *world, zm_entity *body, zm_point position);

// Changes its height, keeping its feet in place. Fails if a taller box would not fit.
bool zm_body_set_height(zm_world *world, zm_entity *body, int32_t height);

// Whether its last move was stopped in a direction.
static inline bool zm_body_blocked(const zm_entity *body, zm_direction direction) {
    return (body->contacts >> direction & 1) != 0;
}

static inline bool zm_body_grounded(const zm_entity *body) {
    return zm_body_blocked(body, ZM_DOWN);
}

// What a query found.
typedef struct zm_hit {
    const zm_type *type; // NULL if nothing.
    const void *fields;  // Of the terrain, or the entity itself.
    zm_entity *entity;   // NULL for terrain.
} zm_hit;

// Something in the box that has one of the surface flags. `ignored` may be NULL.
zm_hit zm_world_overlap(const zm_world *world, zm_box box, uint32_t surfaces,
                        const zm_entity *ignored);

// How far a box can go, up to `distance`, before it enters one of the surfaces. The map's walled
// edges count as ZM_SOLID.
int32_t zm_world_sweep(const zm_world *world, zm_box box, zm_direction direction, int32_t distance,
                       uint32_t surfaces, const zm_entity *ignored);

#endif
