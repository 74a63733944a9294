// Solids that move and turn. They carry, push and crush the bodies that they meet.
#ifndef ZENMAI_SOLID_H
#define ZENMAI_SOLID_H

#include "zenmai/entity.h"

// The start of the struct of a ZM_PLACE_SOLID type. Its entity's box is the one around it as it is
// turned. Set the entity's velocity to what a jump from it should gain.
typedef struct zm_solid {
    zm_entity entity;
    zm_box upright; // Its box if it were not turned.
    float angle;    // Clockwise, about the middle of that.
    zm_vec turn;    // The angle's cosine and sine.
} zm_solid;

// Moves the top-left corner of `upright`, and turns it. Nothing stops it. A body that it presses
// against something is nudged clear or crushed, unless the solid is one-way, which passes the body
// by.
void zm_solid_move(zm_world *world, zm_solid *solid, zm_point position, float angle);

// Puts it there at once, touching nothing.
void zm_solid_place(zm_world *world, zm_solid *solid, zm_point position, float angle);

// Whether a body is standing on an entity, wholly or partly.
bool zm_solid_supports(const zm_world *world, const zm_entity *solid, const zm_entity *body);

// Whether an entity could become solid, some pixels from where it is, with no body inside it.
bool zm_solid_has_room(zm_world *world, const zm_entity *solid, zm_point offset);

#endif
