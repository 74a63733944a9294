#include "zenmai/state.h"

#include "sim/world.h"

const zm_state *zm_state_of(const zm_world *world, const zm_entity *entity) {
    const zm_type *type = zm_entity_type(world, entity);
    return entity->state < type->state_count ? &type->states[entity->state] : NULL;
}

void zm_state_set(zm_world *world, zm_entity *entity, int state) {
    const zm_type *type = zm_entity_type(world, entity);
    if (state == entity->state || state < 0 || state >= type->state_count)
        return;
    if (type->states[entity->state].exit)
        type->states[entity->state].exit(world, entity);
    entity->state = (uint8_t)state;
    entity->state_tick = world->state->tick;
    if (type->states[state].enter)
        type->states[state].enter(world, entity);
}

void zm_state_run(zm_world *world, zm_entity *entity) {
    const zm_state *state = zm_state_of(world, entity);
    if (state && state->input)
        state->input(world, entity);
    state = zm_state_of(world, entity);
    if (state && state->update && (entity->flags & ZM_ENTITY_ALIVE))
        state->update(world, entity);
}

bool zm_state_allows(const zm_world *world, const zm_entity *entity, uint32_t actions) {
    const zm_state *state = zm_state_of(world, entity);
    return state && (state->allows & actions) == actions;
}

uint32_t zm_state_age(const zm_world *world, const zm_entity *entity) {
    return world->state->tick - entity->state_tick;
}
