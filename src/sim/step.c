// One tick.
#include "sim/bullets/store.h"
#include "zenmai/state.h"

static void finish_update(zm_world *world, zm_entity *entity, bool is_deep) {
    bool falls_out = is_deep && zm_stage_has_lost(world->stage, entity->box);
    if (entity->flags & ZM_ENTITY_ALIVE) {
        zm_index_refresh(world, entity);
        zm_touch_note(world, entity, entity->box);
    }
    zm_touch_deliver(world);
    if (falls_out && !(entity->flags & ZM_ENTITY_GHOST))
        zm_entity_kill(world, entity);
}

static void update_kind(zm_world *world, int32_t number) {
    const zm_stage *stage = world->stage;
    const zm_kind *kind = &stage->kinds.items[number];
    void (*update)(zm_world *, zm_entity *) =
        kind->type->update ? kind->type->update : zm_state_run;
    size_t size = kind->size;
    uint32_t tick = world->state->tick;
    bool can_fall = kind->type->placement == ZM_PLACE_BODY && zm_stage_has_gravity(stage);
    int32_t abyss = can_fall ? stage->abyss : INT32_MAX;
    unsigned touches =
        ZM_ENTITY_TOUCHES | (world->terrain.all_flags & ZM_TOUCHABLE ? ZM_ENTITY_FEELS_TERRAIN : 0);
    char *end = world->pools[number] + world->state->pools[number].used * size;
    for (char *at = world->pools[number]; at < end; at += size) {
        zm_entity *entity = (void *)at;
        if ((entity->flags & (ZM_ENTITY_ALIVE | ZM_ENTITY_INERT)) != ZM_ENTITY_ALIVE ||
            entity->born == tick)
            continue;
        if (entity->stopped) {
            // Its state's own clock stops with it.
            entity->stopped--;
            entity->state_tick++;
            continue;
        }
        zm_box before = entity->box;
        world->updating = entity;
        update(world, entity);
        if ((entity->flags & touches) | world->touch_count | (entity->box.y > abyss) |
            zm_index_may_differ(world, before, entity->box))
            finish_update(world, entity, entity->box.y > abyss);
    }
    world->updating = NULL;
}

static bool is_active(const zm_type *type) {
    return type->update || type->state_count > 0 ||
           (type->flags & (ZM_ENTITY_TOUCHES | ZM_ENTITY_FEELS_TERRAIN));
}

void zm_world_step(zm_world *world, const zm_input *inputs, int input_count) {
    zm_world_state *state = world->state;
    world->event_count = world->bullets->ended.count = 0;
    state->tick++;
    for (int i = 0; i < ZM_MAX_PLAYERS; i++) {
        zm_input input = i < input_count ? inputs[i] : (zm_input){0};
        state->pressed[i] = (input.buttons & ~state->inputs[i].buttons) | state->unheard[i];
        const zm_entity *player = zm_world_player(world, i);
        state->unheard[i] = player && player->stopped ? state->pressed[i] : 0;
        state->inputs[i] = input;
    }
    for (int32_t i = 0; i < world->stage->channels.count; i++)
        world->signals[i] = (zm_signals){0, world->signals[i].now};
    for (int32_t i = 0; i < world->stage->kinds.count; i++)
        if (state->pools[i].used > 0 && is_active(world->stage->kinds.items[i].type))
            update_kind(world, i);
    if (state->bullets.groups > 0)
        zm_bullets_update(world);
    if (world->stage->extension)
        world->stage->extension->update(world);
    if (world->undoing)
        zm_undo_finish(world);
    zm_camera_update(world);
}
