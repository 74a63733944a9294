// The spatial index: hashed grids of several cell sizes. An entity is in the one cell that holds
// its top-left corner, of the finest grid whose cells are as large as it is. The links are part of
// the state, so a restore has nothing to rebuild.
#include <string.h>

#include "sim/world.h"

enum { GRID_SHIFT = 27 }; // A key is its grid above the hash of its cell.

static int32_t cell_shift(const zm_world *world, uint32_t grid) {
    return world->terrain.shift + 2 + 2 * (int32_t)(grid % ZM_INDEX_LEVELS);
}

static uint32_t key_of_cell(uint32_t grid, int32_t column, int32_t row) {
    return grid << GRID_SHIFT |
           (zm_hash_cell(column, row) + grid * 0x2545f491u) % (1u << GRID_SHIFT);
}

static uint32_t key_of(const zm_world *world, const zm_entity *entity) {
    zm_box box = entity->box;
    uint32_t group = entity->surface & ZM_BODY ? ZM_GROUP_BODIES : ZM_GROUP_AREAS;
    uint32_t grid = (entity->surface & ZM_BLOCKING ? ZM_GROUP_BLOCKERS : group) * ZM_INDEX_LEVELS;
    while ((grid + 1) % ZM_INDEX_LEVELS && zm_max(box.w, box.h) > 1 << cell_shift(world, grid))
        grid++;
    return key_of_cell(grid, box.x >> cell_shift(world, grid), box.y >> cell_shift(world, grid));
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
    uint32_t grid = entity->bucket >> GRID_SHIFT;
    state->grids[grid].count += change;
    state->grids_in_use =
        (state->grids_in_use & ~(1u << grid)) | (uint32_t)(state->grids[grid].count > 0) << grid;
    state->group_flags[grid / ZM_INDEX_LEVELS] |= entity->surface;
}

static void note_size(zm_world *world, const zm_entity *entity) {
    zm_point *largest = &world->state->grids[entity->bucket >> GRID_SHIFT].largest;
    *largest = (zm_point){zm_max(largest->x, entity->box.w), zm_max(largest->y, entity->box.h)};
}

void zm_index_add(zm_world *world, zm_entity *entity) {
    if (!entity->surface)
        return;
    zm_world_state *state = world->state;
    if (2 * state->indexed_count >= state->bucket_count &&
        state->bucket_count < world->bucket_capacity)
        double_buckets(world);
    entity->bucket = key_of(world, entity);
    link_entity(world, entity);
    count(state, entity, 1);
    note_size(world, entity);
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
    uint32_t surface = entity->surface;
    if (!surface)
        return;
    if (key_of(world, entity) == entity->bucket) {
        note_size(world, entity);
        return;
    }
    zm_index_remove(world, entity);
    entity->surface = surface;
    zm_index_add(world, entity);
}

typedef struct search {
    const zm_world *world;
    zm_box box;
    uint32_t flags;
    zm_entity_visitor *visitor;
    void *context;
} search;

// Only entities whose keys match under the mask: a bucket serves other cells too.
static inline void visit_bucket(const search *s, uint32_t link, uint32_t key, uint32_t mask) {
    while (link) {
        zm_entity *entity = zm_world_slot(s->world, link - 1);
        link = entity->next;
        if (!((entity->bucket ^ key) & mask) && (entity->surface & s->flags) &&
            zm_box_overlaps(entity->box, s->box))
            s->visitor(s->context, entity);
    }
}

static void visit_grid(const search *s, uint32_t grid) {
    int32_t shift = cell_shift(s->world, grid);
    zm_point largest = s->world->state->grids[grid].largest;
    zm_point first = {(s->box.x - largest.x + 1) >> shift, (s->box.y - largest.y + 1) >> shift};
    zm_point last = {(s->box.x + s->box.w - 1) >> shift, (s->box.y + s->box.h - 1) >> shift};
    uint32_t bucket_count = s->world->state->bucket_count;
    if ((int64_t)(last.x - first.x + 1) * (last.y - first.y + 1) > bucket_count) {
        for (uint32_t i = 0; i < bucket_count; i++)
            visit_bucket(s, s->world->buckets[i], grid << GRID_SHIFT, ~0u << GRID_SHIFT);
        return;
    }
    for (int32_t row = first.y; row <= last.y; row++) {
        for (int32_t column = first.x; column <= last.x; column++) {
            uint32_t key = key_of_cell(grid, column, row);
            visit_bucket(s, *bucket_of(s->world, key), key, ~0u);
        }
    }
}

void zm_index_visit(const zm_world *world, zm_box box, uint32_t flags, zm_entity_visitor *visitor,
                    void *context) {
    const zm_nearby *nearby = &world->nearby;
    if (zm_box_is_empty(box))
        return;
    if (nearby->box.w && !(flags & ~(uint32_t)ZM_BLOCKING) && zm_box_encloses(nearby->box, box)) {
        for (int32_t i = 0; i < nearby->count; i++)
            if ((nearby->items[i]->surface & flags) && zm_box_overlaps(nearby->items[i]->box, box))
                visitor(context, nearby->items[i]);
        return;
    }
    search s = {world, box, flags, visitor, context};
    for (uint32_t left = world->state->grids_in_use; left; left &= left - 1) {
        uint32_t grid = (uint32_t)__builtin_ctz(left);
        if (world->state->group_flags[grid / ZM_INDEX_LEVELS] & flags)
            visit_grid(&s, grid);
    }
}

static void add_nearby(void *context, zm_entity *entity) {
    zm_nearby *nearby = context;
    if (nearby->count < ZM_COUNT(nearby->items))
        nearby->items[nearby->count] = entity;
    nearby->count++;
}

bool zm_index_look_around(zm_world *world, zm_box box) {
    zm_nearby *nearby = &world->nearby;
    nearby->count = 0;
    zm_index_visit(world, box, ZM_BLOCKING, add_nearby, nearby);
    if (nearby->count <= ZM_COUNT(nearby->items))
        nearby->box = box;
    return nearby->count > 0;
}

static void add_to_crowd(void *context, zm_entity *entity) {
    zm_world *world = context;
    if (world->crowd_count < world->crowd_capacity)
        world->crowds[world->crowd_count++] = entity;
}

zm_crowd zm_crowd_gather(zm_world *world, zm_box box, uint32_t flags) {
    int32_t first = world->crowd_count;
    zm_index_visit(world, box, flags, add_to_crowd, world);
    return (zm_crowd){world->crowds + first, world->crowd_count - first};
}

void zm_crowd_release(zm_world *world, zm_crowd crowd) {
    world->crowd_count -= crowd.count;
}
