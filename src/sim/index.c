// The spatial index: hashed grids of several cell sizes. An entity is in the one cell that holds
// its top-left corner, of the finest grid whose cells are as large as it is. The links are part of
// the state, so a restore has nothing to rebuild.
#include <string.h>

#include "sim/world.h"

enum { LEVEL_SHIFT = 29 }; // A key is its level above the hash of its cell.

static int32_t cell_shift(const zm_world *world, uint32_t level) {
    return world->stage->terrain.shift + 2 + 2 * (int32_t)level;
}

static uint32_t key_of_cell(uint32_t level, int32_t column, int32_t row) {
    uint32_t hash = ((uint32_t)column + (uint32_t)row * 0x9e3779b1u) * 0x85ebca77u;
    return level << LEVEL_SHIFT | (hash ^ hash >> 15) % (1u << LEVEL_SHIFT);
}

static uint32_t key_of(const zm_world *world, zm_box box) {
    uint32_t level = 0;
    while (level + 1 < ZM_INDEX_LEVELS && zm_max(box.w, box.h) > 1 << cell_shift(world, level))
        level++;
    return key_of_cell(level, box.x >> cell_shift(world, level), box.y >> cell_shift(world, level));
}

// Links are slots plus one.
static uint32_t *bucket_of(const zm_world *world, uint32_t key) {
    return &world->buckets[key & (world->state->bucket_count - 1)];
}

static void link_entity(zm_world *world, zm_entity *entity) {
    uint32_t *bucket = bucket_of(world, entity->bucket);
    entity->next = *bucket;
    *bucket = entity->handle.slot + 1;
}

static void double_buckets(zm_world *world) {
    uint32_t old_count = world->state->bucket_count;
    memset(world->buckets + old_count, 0, old_count * sizeof(uint32_t));
    world->state->bucket_count *= 2;
    for (uint32_t i = 0; i < old_count; i++) {
        uint32_t link = world->buckets[i];
        world->buckets[i] = 0;
        while (link) {
            zm_entity *entity = zm_world_slot(world, link - 1);
            link = entity->next;
            link_entity(world, entity);
        }
    }
}

static void count(zm_world_state *state, const zm_entity *entity, uint32_t change) {
    state->indexed_count += change;
    state->level_counts[entity->bucket >> LEVEL_SHIFT] += change;
    state->blocker_count += entity->surface & ZM_BLOCKING ? change : 0;
}

void zm_index_add(zm_world *world, zm_entity *entity) {
    if (!entity->surface)
        return;
    zm_world_state *state = world->state;
    if (state->indexed_count >= state->bucket_count && state->bucket_count < world->bucket_capacity)
        double_buckets(world);
    entity->bucket = key_of(world, entity->box);
    link_entity(world, entity);
    count(state, entity, 1);
}

void zm_index_remove(zm_world *world, zm_entity *entity) {
    if (!entity->surface)
        return;
    uint32_t *link = bucket_of(world, entity->bucket);
    while (*link != entity->handle.slot + 1)
        link = &zm_world_slot(world, *link - 1)->next;
    *link = entity->next;
    count(world->state, entity, ~0u);
    entity->surface = 0;
}

void zm_index_refresh(zm_world *world, zm_entity *entity) {
    if (entity->surface && key_of(world, entity->box) != entity->bucket)
        zm_entity_set_surface(world, entity, entity->surface);
}

typedef struct search {
    const zm_world *world;
    zm_box box;
    uint32_t flags;
    zm_entity_visitor *visitor;
    void *context;
} search;

// Only entities whose keys match under the mask: a bucket serves other cells too.
static void visit_bucket(const search *s, uint32_t link, uint32_t key, uint32_t mask) {
    while (link) {
        zm_entity *entity = zm_world_slot(s->world, link - 1);
        link = entity->next;
        if (!((entity->bucket ^ key) & mask) && (entity->surface & s->flags) &&
            zm_box_overlaps(entity->box, s->box))
            s->visitor(s->context, entity);
    }
}

static void visit_level(const search *s, uint32_t level) {
    int32_t shift = cell_shift(s->world, level);
    zm_point first = {(s->box.x >> shift) - 1, (s->box.y >> shift) - 1};
    zm_point last = {(s->box.x + s->box.w - 1) >> shift, (s->box.y + s->box.h - 1) >> shift};
    uint32_t bucket_count = s->world->state->bucket_count;
    if ((int64_t)(last.x - first.x + 1) * (last.y - first.y + 1) > bucket_count) {
        for (uint32_t i = 0; i < bucket_count; i++)
            visit_bucket(s, s->world->buckets[i], level << LEVEL_SHIFT, ~0u << LEVEL_SHIFT);
        return;
    }
    for (int32_t row = first.y; row <= last.y; row++) {
        for (int32_t column = first.x; column <= last.x; column++) {
            uint32_t key = key_of_cell(level, column, row);
            visit_bucket(s, *bucket_of(s->world, key), key, ~0u);
        }
    }
}

void zm_index_visit(const zm_world *world, zm_box box, uint32_t flags, zm_entity_visitor *visitor,
                    void *context) {
    if (world->state->indexed_count == 0 || zm_box_is_empty(box))
        return;
    search s = {world, box, flags, visitor, context};
    for (uint32_t level = 0; level < ZM_INDEX_LEVELS; level++)
        if (world->state->level_counts[level] > 0)
            visit_level(&s, level);
}
