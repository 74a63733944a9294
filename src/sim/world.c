#include "sim/world.h"

#include <stdlib.h>

// Copies between buffers that are aligned alike run many times faster.
enum { ALIGNMENT = 64, FIRST_BUCKETS = 16, SPARE_EVENTS = 1024 };

static size_t aligned(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static bool allocate(zm_world *world) {
    const zm_stage *stage = world->stage;
    world->state_size = sizeof(zm_world_state) + (size_t)stage->kinds.count * sizeof(zm_pool);
    size_t pools_size = 0;
    size_t slots = 0;
    ZM_EACH (const zm_kind, kind, stage->kinds) {
        pools_size += aligned(kind->size * kind->capacity);
        slots += kind->capacity;
    }
    world->bucket_capacity = FIRST_BUCKETS;
    while (world->bucket_capacity < slots && world->bucket_capacity < ZM_MAX_POOL)
        world->bucket_capacity *= 2;
    size_t buckets_size = world->bucket_capacity * sizeof(uint32_t);

    world->event_capacity = SPARE_EVENTS + 2 * stage->placings.count;
    world->events = calloc((size_t)world->event_capacity, sizeof(zm_event));
    world->block = calloc(1, ALIGNMENT + aligned(world->state_size) + buckets_size + pools_size);
    if (!world->events || !world->block)
        return false;
    char *next = (char *)world->block + (ALIGNMENT - (uintptr_t)world->block % ALIGNMENT);
    world->state = (void *)next;
    next += aligned(world->state_size);
    world->buckets = (void *)next;
    next += buckets_size;
    for (int32_t i = 0; i < stage->kinds.count; i++) {
        world->pools[i] = next;
        next += aligned(stage->kinds.items[i].size * stage->kinds.items[i].capacity);
    }
    return true;
}

zm_world *zm_world_create(const zm_stage *stage, uint64_t seed) {
    zm_world *world = calloc(1, sizeof *world);
    if (!world)
        return NULL;
    world->stage = stage;
    if (!allocate(world)) {
        zm_world_destroy(world);
        return NULL;
    }
    world->state->random.state = seed;
    world->state->bucket_count = FIRST_BUCKETS;
    for (int32_t i = 0; i < stage->placings.count; i++)
        zm_entity_place(world, i);
    // Again, now that whatever they stand on is there too.
    for (zm_entity *e = zm_entity_next(world, NULL, NULL); e; e = zm_entity_next(world, NULL, e))
        zm_body_settle(world, e);

    zm_camera *camera = &world->state->camera;
    camera->position = (zm_exact){stage->bounds.x, stage->bounds.y};
    camera->pixel = (zm_point){stage->bounds.x, stage->bounds.y};
    camera->wants_snap = true;
    zm_camera_update(world);
    return world;
}

void zm_world_destroy(zm_world *world) {
    if (!world)
        return;
    free(world->events);
    free(world->block);
    free(world);
}

static void finish_update(zm_world *world, zm_entity *entity, bool falls_out) {
    if (!(entity->flags & ZM_ENTITY_ALIVE))
        return;
    zm_index_refresh(world, entity);
    zm_touch_note(world, entity->box);
    zm_touch_deliver(world, entity);
    if (falls_out)
        zm_entity_kill(world, entity);
}

static void update_kind(zm_world *world, int32_t number) {
    const zm_kind *kind = &world->stage->kinds.items[number];
    void (*update)(zm_world *, zm_entity *) = kind->type->update;
    size_t size = kind->size;
    uint32_t tick = world->state->tick;
    zm_box bounds = world->stage->bounds;
    int32_t abyss = kind->type->placement == ZM_PLACE_BODY ? bounds.y + bounds.h : INT32_MAX;
    char *end = world->pools[number] + world->state->pools[number].used * size;
    for (char *at = world->pools[number]; at < end; at += size) {
        zm_entity *entity = (void *)at;
        if (!(entity->flags & ZM_ENTITY_ALIVE) || entity->born == tick)
            continue;
        world->updating = entity;
        update(world, entity);
        if (entity->surface || (entity->flags & ZM_ENTITY_TOUCHES) || entity->box.y > abyss)
            finish_update(world, entity, entity->box.y > abyss);
        world->touch_count = 0;
    }
    world->updating = NULL;
}

void zm_world_step(zm_world *world, const zm_input *inputs, int input_count) {
    zm_world_state *state = world->state;
    world->event_count = 0;
    state->tick++;
    for (int i = 0; i < ZM_MAX_PLAYERS; i++) {
        zm_input input = i < input_count ? inputs[i] : (zm_input){0};
        state->pressed[i] = input.buttons & ~state->inputs[i].buttons;
        state->inputs[i] = input;
    }
    for (int32_t i = 0; i < world->stage->kinds.count; i++)
        if (state->pools[i].used > 0 && world->stage->kinds.items[i].type->update)
            update_kind(world, i);
    zm_camera_update(world);
}

const zm_stage *zm_world_stage(const zm_world *world) {
    return world->stage;
}

uint32_t zm_world_tick(const zm_world *world) {
    return world->state->tick;
}

zm_random *zm_world_random(zm_world *world) {
    return &world->state->random;
}

static bool is_player(int player) {
    return player >= 0 && player < ZM_MAX_PLAYERS;
}

zm_input zm_world_input(const zm_world *world, int player) {
    return is_player(player) ? world->state->inputs[player] : (zm_input){0};
}

uint32_t zm_world_pressed(const zm_world *world, int player) {
    return is_player(player) ? world->state->pressed[player] : 0;
}

zm_entity *zm_world_player(const zm_world *world, int player) {
    return is_player(player) ? zm_entity_get(world, world->state->players[player]) : NULL;
}

void zm_world_set_player(zm_world *world, int player, const zm_entity *entity) {
    if (!is_player(player))
        return;
    world->state->players[player] = entity ? entity->handle : (zm_handle){0};
    if (player == 0)
        world->state->camera.target = world->state->players[0];
}

void zm_world_clear(zm_world *world, const zm_entity *winner) {
    if (!world->state->cleared)
        zm_world_emit(world, "goal", winner, 0);
    world->state->cleared = true;
}

bool zm_world_is_cleared(const zm_world *world) {
    return world->state->cleared != 0;
}

void zm_world_emit(zm_world *world, const char *name, const zm_entity *entity, float value) {
    zm_event event = {.name = name, .value = value};
    if (entity) {
        event.type = zm_entity_type(world, entity);
        event.entity = entity->handle;
        event.box = entity->box;
    }
    if (world->event_count < world->event_capacity)
        world->events[world->event_count++] = event;
    else
        world->events[world->event_count - 1] = (zm_event){.name = "events_lost"};
}

const zm_event *zm_world_events(const zm_world *world, int *count) {
    *count = world->event_count;
    return world->events;
}
