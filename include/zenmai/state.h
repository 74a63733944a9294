// State machines for entities.
#ifndef ZENMAI_STATE_H
#define ZENMAI_STATE_H

#include "zenmai/entity.h"

enum { ZM_MAY_JUMP = 1 << 0, ZM_MAY_DASH = 1 << 1, ZM_MAY_ATTACK = 1 << 2 };

// Any callback may be NULL.
struct zm_state {
    const char *name; // Shown in traces, and the name of the animation that it plays.
    uint32_t allows;  // ZM_MAY_ flags.
    void (*enter)(zm_world *world, zm_entity *self);
    void (*input)(zm_world *world, zm_entity *self);  // Decides: the place to change state.
    void (*update)(zm_world *world, zm_entity *self); // Acts.
    void (*exit)(zm_world *world, zm_entity *self);
};

#define ZM_STATES(array) .states = (array), .state_count = ZM_COUNT(array)

// Leaves the current state and enters another, at once. Does nothing if it is in that state
// already, or its type has no such state.
void zm_state_set(zm_world *world, zm_entity *entity, int state);

// Runs the current state's `input`, then the `update` of whichever state that leaves it in, so a
// press takes effect on its own tick. It can be a type's whole update.
void zm_state_run(zm_world *world, zm_entity *entity);

// NULL if its type has no states.
const zm_state *zm_state_of(const zm_world *world, const zm_entity *entity);

// Whether the current state allows all of these ZM_MAY_ flags.
bool zm_state_allows(const zm_world *world, const zm_entity *entity, uint32_t actions);

// Ticks since it entered its state.
uint32_t zm_state_age(const zm_world *world, const zm_entity *entity);

#endif
