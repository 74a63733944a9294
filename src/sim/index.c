// The spatial index: hashed grids of several cell sizes. An entity is in the one cell that holds
// its top-left corner, of the finest grid whose cells are as large as it is. The links are part of
// the state, so a restore has nothing to rebuild.
#include <string.h>

#include "sim/world.h"

enum { GRID_SHIFT = 27 }; // A key is its grid above the hash of its cell.

static int32_t cell_shift(const zm_world *world, uint32_t grid) {
    return world->terrain.shift + 2 + 2 * (int32_t)(grid % ZM_INDEX_LEVELS);
}

// Rows are so far apart that, for every count of buckets from 2^6 to 2^20, cells that share a
// bucket are at least three quarters of its square root apart. A crowd then shares few.
enum { ROW_STRIDE = 743307 };

static uint32_t key_of_cell(uint32_t grid, int32_t column, int32_t row) {
    return grid << GRID_SHIFT |
           ((uint32_t)column + (uint32_t)row * ROW_STRIDE + grid * 0x2545f491u) %
               (1u << GRID_SHIFT);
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

// Widens what its grid must search to take it in.
static void note_extent(zm_world *world, const zm_entity *entity) {
    zm_index_grid *grid = &world->state->grids[entity->bucket >> GRID_SHIFT];
    int32_t shift = cell_shift(world, entity->bucket >> GRID_SHIFT);
    zm_point cell = {entity->box.x >> shift, entity->box.y >> shift};
    grid->largest =
        (zm_point){zm_max(grid->largest.x, entity->box.w), zm_max(grid->largest.y, entity->box.h)};
    if (grid->count == 1)
        grid->first = grid->last = cell;
    grid->first = (zm_point){zm_min(grid->first.x, cell.x), zm_min(grid->first.y, cell.y)};
    grid->last = (zm_point){zm_max(grid->last.x, cell.x), zm_max(grid->last.y, cell.y)};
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
    note_extent(world, entity);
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
        note_extent(world, entity); // Two distant cells may have one key.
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

// One branch for the whole test: its parts are each a toss-up, and together seldom true.
static inline void offer(const search *s, zm_entity *entity, bool is_in_cell) {
    zm_box a = entity->box;
    zm_box b = s->box;
    int32_t overlaps =
        (a.x - b.x - b.w) & (b.x - a.x - a.w) & (a.y - b.y - b.h) & (b.y - a.y - a.h);
    if ((overlaps & -(int32_t)is_in_cell) < 0 && (entity->surface & s->flags))
        s->visitor(s->context, entity);
}

// Two by two cells, as far as the last. Their chains take turns in one loop, so that their loads
// overlap and only the loop's end is hard to predict.
static inline void visit_cells(const search *s, uint32_t grid, zm_point first, zm_point last) {
    struct {
        uint32_t link, key;
    } queue[4];
    uint32_t end = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        zm_point cell = {first.x + i % 2, first.y + i / 2};
        uint32_t key = key_of_cell(grid, cell.x, cell.y);
        uint32_t link = *bucket_of(s->world, key);
        queue[end].link = link;
        queue[end].key = key;
        end += (link != 0) & (cell.x <= last.x) & (cell.y <= last.y);
    }
    for (uint32_t turn = 0; turn != end; turn++) {
        zm_entity *entity = zm_world_slot(s->world, queue[turn % 4].link - 1);
        uint32_t key = queue[turn % 4].key;
        queue[end % 4].link = entity->next;
        queue[end % 4].key = key;
        end += entity->next != 0;
        offer(s, entity, entity->bucket == key); // A bucket serves other cells too.
    }
}

static void visit_all_cells(const search *s, uint32_t grid) {
    for (uint32_t i = 0; i < s->world->state->bucket_count; i++) {
        for (uint32_t link = s->world->buckets[i]; link;) {
            zm_entity *entity = zm_world_slot(s->world, link - 1);
            link = entity->next;
            offer(s, entity, entity->bucket >> GRID_SHIFT == grid);
        }
    }
}

static void visit_grid(const search *s, uint32_t grid) {
    int32_t shift = cell_shift(s->world, grid);
    const zm_index_grid *used = &s->world->state->grids[grid];
    zm_point first = {zm_max(used->first.x, (s->box.x - used->largest.x + 1) >> shift),
                      zm_max(used->first.y, (s->box.y - used->largest.y + 1) >> shift)};
    zm_point last = {zm_min(used->last.x, (s->box.x + s->box.w - 1) >> shift),
                     zm_min(used->last.y, (s->box.y + s->box.h - 1) >> shift)};
    if ((first.x > last.x) | (first.y > last.y))
        return;
    if ((int64_t)(last.x - first.x + 1) * (last.y - first.y + 1) > s->world->state->bucket_count) {
        visit_all_cells(s, grid);
        return;
    }
    for (int32_t row = first.y; row <= last.y; row += 2)
        for (int32_t column = first.x; column <= last.x; column += 2)
            visit_cells(s, grid, (zm_point){column, row}, last);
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
