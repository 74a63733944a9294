#include "sim/world.h"

#include <math.h>
#include <stdlib.h>

#include "sim/bullets/store.h"
#include "terrain/edits.h"

enum { FIRST_BUCKETS = 16, SPARE_EVENTS = 1024 };

// With no block yet, this only measures.
static void *take(char *block, size_t *used, size_t size) {
    *used += zm_aligned(size);
    return block ? block + *used - zm_aligned(size) : NULL;
}

static size_t lay_out(zm_world *world, const zm_extension *extension, char *block) {
    const zm_stage *stage = world->stage;
    size_t used = 0;
    world->state = take(block, &used, world->state_size);
    world->buckets = take(block, &used, world->bucket_capacity * sizeof(uint32_t));
    for (int32_t i = 0; i < stage->kinds.count; i++)
        world->pools[i] =
            take(block, &used, stage->kinds.items[i].size * stage->kinds.items[i].capacity);
    zm_terrain *terrain = &world->terrain;
    terrain->edits.buckets = take(block, &used, 2 * sizeof(uint32_t) * terrain->edit_capacity);
    terrain->edits.records = take(block, &used, zm_edit_size(terrain) * terrain->edit_capacity);
    world->hit_records = take(block, &used, world->hit_record_capacity * sizeof(zm_hit_record));
    zm_bullet_store *bullets = world->bullets;
    bullets->groups = take(block, &used, ZM_MAX_STYLES * sizeof(zm_group));
    bullets->pages = take(block, &used, (size_t)bullets->page_capacity * sizeof(zm_page));
    bullets->data = take(block, &used, (size_t)bullets->page_capacity * ZM_PAGE_SIZE);
    if (extension)
        world->memory = take(block, &used, extension->memory);
    if (stage->config.world.mode == ZM_MODE_GRID) {
        size_t most = used;
        world->mark = take(block, &used, most);
        // With room past its limit for the largest entry that there can be.
        world->journal =
            take(block, &used, ZM_JOURNAL_WORDS * sizeof(uint64_t) + 2 * most + ZM_ALIGNMENT);
    }
    return used;
}

static bool allocate(zm_world *world, const zm_extension *extension) {
    const zm_stage *stage = world->stage;
    size_t signals_at = sizeof(zm_world_state) + (size_t)stage->kinds.count * sizeof(zm_pool);
    world->state_size = signals_at + (size_t)stage->channels.count * sizeof(zm_signals);
    size_t slots = 1;
    ZM_EACH (const zm_kind, kind, stage->kinds)
        slots += kind->capacity;
    world->bucket_capacity = FIRST_BUCKETS;
    while (world->bucket_capacity < 2 * slots && world->bucket_capacity < ZM_MAX_POOL)
        world->bucket_capacity *= 2;
    world->hit_record_capacity = (uint32_t)(4 * slots);
    world->event_capacity = SPARE_EVENTS + (int)(4 * slots);
    world->events = malloc((size_t)world->event_capacity * sizeof(zm_event));
    world->crowd_capacity = (int32_t)(4 * slots);
    world->crowds = malloc(4 * slots * sizeof(zm_entity *));
    world->shoves = calloc(slots, sizeof(uint64_t));
    world->bullets = zm_bullet_store_create(stage, slots);
    world->block =
        world->bullets ? calloc(1, ZM_ALIGNMENT + lay_out(world, extension, NULL)) : NULL;
    if (!world->events || !world->crowds || !world->shoves || !world->block)
        return false;
    lay_out(world, extension,
            (char *)world->block + (ZM_ALIGNMENT - (uintptr_t)world->block % ZM_ALIGNMENT));
    world->signals = (void *)((char *)world->state + signals_at);
    world->terrain.edits.counts = &world->state->edits;
    return true;
}

zm_world *zm_world_create_unspawned(const zm_stage *stage, const zm_extension *extension) {
    zm_world *world = calloc(1, sizeof *world);
    if (!world)
        return NULL;
    world->stage = stage;
    world->terrain = stage->terrain;
    if (!allocate(world, extension)) {
        zm_world_destroy(world);
        return NULL;
    }
    world->state->bucket_count = FIRST_BUCKETS;
    for (int32_t i = 0; i < stage->placings.count; i++)
        zm_entity_place(world, i);
    // Only now, so that the rest have the handles that the stage gave them.
    ZM_EACH (const zm_placing, placing, stage->placings)
        if (placing->dropped)
            zm_entity_remove(world, zm_world_slot(world, placing->handle.slot));
    return world;
}

zm_world *zm_world_create(const zm_stage *stage, uint64_t seed) {
    return zm_world_resume(stage, &(zm_world_def){seed});
}

zm_world *zm_world_resume(const zm_stage *stage, const zm_world_def *def) {
    zm_world *world = zm_world_create_unspawned(stage, stage->extension);
    if (!world)
        return NULL;
    world->state->random.state = def->seed;
    if (stage->extension)
        stage->extension->create(world, stage->extension->context, def->data);
    for (zm_entity *e = zm_entity_next(world, NULL, NULL); e && zm_world_has_blockers(world);
         e = zm_entity_next(world, NULL, e))
        if ((e->surface & ZM_BODY) && zm_world_overlap(world, e->box, ZM_SOLID, e).type)
            zm_body_make_room(world, e, ZM_START_REACH * stage->config.world.unit);
    ZM_EACH (const zm_placing, placing, stage->placings) {
        zm_entity *entity = zm_entity_get(world, placing->handle);
        if (entity)
            zm_entity_start(world, entity);
    }
    if (def->resume) {
        def->resume(world, def->context);
        world->event_count = 0;
    }
    zm_camera *camera = &world->state->camera;
    camera->position = (zm_exact){stage->bounds.x, stage->bounds.y};
    camera->pixel = (zm_point){stage->bounds.x, stage->bounds.y};
    if (stage->extension)
        stage->extension->begin(world);
    camera->wants_snap = true;
    zm_camera_update(world);
    return world;
}

void zm_world_destroy(zm_world *world) {
    if (!world)
        return;
    free(world->events);
    free((void *)world->crowds);
    free(world->shoves);
    zm_bullet_store_destroy(world->bullets);
    free(world->block);
    free(world);
}

const zm_stage *zm_world_stage(const zm_world *world) {
    return world->stage;
}

void *zm_world_memory(const zm_world *world) {
    return world->memory;
}

void zm_world_use_memory(zm_world *world, size_t size) {
    world->sizes.memory = size;
}

uint32_t zm_world_tick(const zm_world *world) {
    return world->state->tick;
}

int32_t zm_world_pixels(const zm_world *world, float speed) {
    double each = fabs((double)zm_clamp(speed, -ZM_MAX_SPEED, ZM_MAX_SPEED)) / ZM_TICK_RATE;
    double tick = world->state->tick;
    return (int32_t)(floor(each * tick) - floor(each * (tick - 1))) * zm_sign(speed);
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

void zm_world_protect_players(zm_world *world, bool protects) {
    world->state->protects = protects;
}

bool zm_world_is_cleared(const zm_world *world) {
    return world->state->cleared != 0;
}

// NULL if there is no room.
static zm_event *next_event(zm_world *world) {
    if (world->event_count < world->event_capacity)
        return &world->events[world->event_count++];
    world->events[world->event_count - 1] = (zm_event){.name = "events_lost"};
    return NULL;
}

void zm_world_emit(zm_world *world, const char *name, const zm_entity *entity, float value) {
    zm_event *event = next_event(world);
    if (event && entity)
        *event =
            (zm_event){name, zm_kind_of(world, entity)->type, entity->handle, entity->box, value};
    else if (event)
        *event = (zm_event){.name = name, .value = value};
}

void zm_world_request(zm_world *world, const char *name, const char *text) {
    zm_event *event = next_event(world);
    if (event)
        *event = (zm_event){name, .text = text};
}

void zm_world_emit_at(zm_world *world, const char *name, const zm_type *type, zm_box box) {
    zm_event *event = next_event(world);
    if (event)
        *event = (zm_event){.name = name, .type = type, .box = box};
}

const zm_event *zm_world_events(const zm_world *world, int *count) {
    *count = world->event_count;
    return world->events;
}
