// Moving entities through the world, and asking what is there. The answers cover terrain and
// entities alike, and are exact to the pixel.
#ifndef ZENMAI_BODY_H
#define ZENMAI_BODY_H

#include "zenmai/health.h"

// Faster speeds, in pixels a second, are cut to this.
#define ZM_MAX_SPEED 1000000.0f

// Moves a body by its velocity for one tick. It slides along walls, walks up and down slopes, and
// never passes through anything. Sets `contacts`, and zeroes the velocity on an axis where it was
// stopped. A speed that is NaN counts as zero. A body that is itself solid is also stopped by other
// bodies, and carries those on top of it.
void zm_body_move(zm_world *world, zm_entity *body);

// Moves it straight, stopped only by the surfaces in `blockers`. Returns how far it went.
int32_t zm_body_shift(zm_world *world, zm_entity *body, zm_direction direction, int32_t distance,
                      uint32_t blockers);

// Puts its top-left corner somewhere, whatever is in the way. A camera that follows it snaps there.
void zm_body_teleport(zm_world *world, zm_entity *body, zm_point position);

// Changes its height, keeping its feet in place. Fails if a taller box would not fit.
bool zm_body_set_height(zm_world *world, zm_entity *body, int32_t height);

// Moves it to the nearest place within `reach` where it is clear of solids and, if it is solid, of
// bodies. False if there is none.
bool zm_body_make_room(zm_world *world, zm_entity *body, int32_t reach);

// A ghost touches nothing, and nothing meets or pushes it.
void zm_body_set_ghost(zm_world *world, zm_entity *body, bool ghost);

// Throws it, as a spring does, and tells its type.
void zm_body_launch(zm_world *world, zm_entity *body, zm_vec velocity);

// The mass of the row of solid bodies that it would have to push to go this way. 0 if there are
// none.
float zm_body_load(zm_world *world, const zm_entity *body, zm_direction direction);

// Pushes that row by up to `distance`, to make way. The pusher stays where it is.
void zm_body_push(zm_world *world, zm_entity *pusher, zm_direction direction, int32_t distance);

// Kills it, with a `crush` event.
void zm_body_crush(zm_world *world, zm_entity *body);

// Whether a step this way would take a body that is on the ground over an edge or into a hazard.
bool zm_body_faces_danger(const zm_world *world, const zm_entity *body, zm_direction direction);

// The entity that it stands on, or NULL.
zm_entity *zm_body_ground(const zm_world *world, const zm_entity *body);

// What it stands on does to it: terrain such as ice, and the speed of every entity beneath it.
zm_footing zm_body_footing(const zm_world *world, const zm_entity *body);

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

// Something of one type in the box. It must have a surface, if only ZM_MARK.
zm_hit zm_world_find(const zm_world *world, zm_box box, const zm_type *type);

// Calls `visit` for each entity in the box that has one of the surface flags. It may change the
// world.
typedef void zm_visit(zm_world *world, zm_entity *entity, void *context);
void zm_world_each(zm_world *world, zm_box box, uint32_t surfaces, zm_visit *visit, void *context);

// Whether an entity's shape has a pixel in the box.
bool zm_entity_overlaps(const zm_world *world, const zm_entity *entity, zm_box box);

// How far a box can go, up to `distance`, before it enters one of the surfaces. The map's walled
// edges count as ZM_SOLID.
int32_t zm_world_sweep(const zm_world *world, zm_box box, zm_direction direction, int32_t distance,
                       uint32_t surfaces, const zm_entity *ignored);

#endif
