#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sim/mover.h"
#include "terrain/edits.h"

// A byte for each of the cells from `first` to `last` of the eight in a word.
static inline uint64_t bytes_between(uint32_t first, uint32_t last) {
    return 0x0101010101010101u >> 8 * (7 - (last - first)) << 8 * first;
}

static inline uint64_t eight_cells(const uint8_t *summary) {
    uint64_t cells;
    memcpy(&cells, summary, sizeof cells);
    return cells;
}

__attribute__((noinline)) static bool is_undisturbed(zm_world *world, zm_box way) {
    bool blocked = zm_edits_reach(&world->terrain, way) || zm_index_look_around(world, way);
    zm_index_forget(world);
    return !blocked;
}

// Most moves are a short one over a flat floor or through open air, which a few words of the
// terrain's summary can confirm. The result is exactly what the mover would give. Returns false if
// they cannot.
static inline bool move_in_the_open(zm_world *world, zm_entity *body, zm_point delta) {
    const zm_terrain *terrain = &world->terrain;
    zm_box box = body->box;
    bool walks = zm_body_grounded(body) && body->velocity.y >= 0 && delta.y >= 0;
    int32_t fall = walks ? 0 : delta.y;
    int32_t reach = delta.x ? delta.x : zm_sign(body->velocity.x);
    int32_t left = box.x + zm_min(reach, 0);
    int32_t right = box.x + box.w - 1 + zm_max(reach, 0);
    int32_t top = box.y + zm_min(fall, 0);
    int32_t under = box.y + box.h + zm_max(fall, 0);
    zm_box room = world->stage->fast_room;
    if (((left - room.x) | (room.x + room.w - 1 - right) | (top - room.y) |
         (room.y + room.h - 1 - under) | (box.w - abs(delta.x))) < 0)
        return false;

    int32_t shift = terrain->shift;
    int32_t column = left >> shift;
    uint32_t span = (uint32_t)((right >> shift) - column);
    if (span > 7)
        return false;
    const uint8_t *row = zm_terrain_summary(terrain, column, top >> shift);
    const uint8_t *feet = zm_terrain_summary(terrain, column, (under - 1) >> shift);
    uint64_t way = eight_cells(row) | eight_cells(feet);
    for (row += terrain->cells_across; row < feet; row += terrain->cells_across)
        way |= eight_cells(row);
    int32_t end = box.x + delta.x;
    uint64_t below = eight_cells(zm_terrain_summary(terrain, column, under >> shift));
    uint64_t soles = bytes_between((uint32_t)((end >> shift) - column),
                                   (uint32_t)(((end + box.w - 1) >> shift) - column));
    way |= below / ZM_CELL_FOOTING;
    if ((way & bytes_between(0, span) * ZM_CELL_BLOCKS) ||
        (walks ? !(below & soles * ZM_CELL_FULL) : below & soles * ZM_CELL_BLOCKS))
        return false;

    if ((zm_world_has_blockers(world) | world->state->edits.cells) &&
        !is_undisturbed(world, (zm_box){left, top, right - left + 1, under - top + 1}))
        return false;
    body->box.x = end;
    body->box.y = box.y + fall;
    body->contacts = walks ? 1 << ZM_DOWN : 0;
    if (walks)
        body->velocity.y = body->remainder.y = 0;
    if (body != world->updating)
        zm_index_refresh(world, body);
    return true;
}

static float sane_speed(float speed) {
    return isnan(speed) ? 0 : zm_clamp(speed, -ZM_MAX_SPEED, ZM_MAX_SPEED);
}

// To the nearest whole number, halves to even, so that a mirrored move is the same. A float this
// large has no bits left for a fraction.
static inline float nearest_whole(float value) {
    const float large = 12582912;
    return value + large - large;
}

static int32_t heading_of(int32_t delta, float speed) {
    return delta ? (delta > 0) - (delta < 0) : zm_sign(speed);
}

__attribute__((noinline)) static void move_anywhere(zm_world *world, zm_entity *body,
                                                    zm_point delta) {
    if (world->terrain.all_flags & ZM_FOOTING) {
        zm_vec carried = zm_ground_footing(world, body).velocity;
        delta = (zm_point){delta.x + zm_world_pixels(world, carried.x),
                           delta.y + zm_world_pixels(world, carried.y)};
    }
    zm_point heading = {heading_of(delta.x, body->velocity.x),
                        heading_of(delta.y, body->velocity.y)};
    zm_box before = body->box;
    if (!zm_stage_has_gravity(world->stage))
        zm_mover_glide(world, body, delta, heading);
    else if (body->surface & ZM_SOLID)
        zm_move_with_riders(world, body, delta, heading);
    else
        zm_mover_move(world, body, delta, heading);
    if (zm_index_may_differ(world, before, body->box))
        zm_index_refresh(world, body);
}

void zm_body_move(zm_world *world, zm_entity *body) {
    if (!(fabsf(body->velocity.x) + fabsf(body->velocity.y) <= ZM_MAX_SPEED))
        body->velocity = (zm_vec){sane_speed(body->velocity.x), sane_speed(body->velocity.y)};
    zm_vec travel = {body->remainder.x + body->velocity.x * ZM_DT,
                     body->remainder.y + body->velocity.y * ZM_DT};
    zm_vec whole = {nearest_whole(travel.x), nearest_whole(travel.y)};
    body->remainder = (zm_vec){travel.x - whole.x, travel.y - whole.y};
    zm_point delta = {(int32_t)whole.x, (int32_t)whole.y};
    bool is_plain = !((body->flags & (ZM_ENTITY_TOUCHES | ZM_ENTITY_PENNED)) | body->ground |
                      (body->surface & ZM_BLOCKING));
    if (!is_plain || !move_in_the_open(world, body, delta))
        move_anywhere(world, body, delta);
}

int32_t zm_body_shift(zm_world *world, zm_entity *body, zm_direction direction, int32_t distance,
                      uint32_t blockers) {
    int32_t open = zm_world_sweep(world, body->box, direction, distance, blockers, body);
    zm_mover_advance(world, body, direction, open);
    zm_index_refresh(world, body);
    if (open > 0)
        zm_body_settle(world, body);
    return open;
}

void zm_body_teleport(zm_world *world, zm_entity *body, zm_point position) {
    body->box.x = position.x;
    body->box.y = position.y;
    body->remainder = (zm_vec){0, 0};
    body->teleports++;
    zm_index_refresh(world, body);
    zm_body_settle(world, body);
    if (zm_entity_get(world, world->state->camera.target) == body)
        world->state->camera.wants_snap = true;
}

bool zm_body_set_height(zm_world *world, zm_entity *body, int32_t height) {
    int32_t growth = height - body->box.h;
    if (height < 1 ||
        (growth > 0 && zm_world_sweep(world, body->box, ZM_UP, growth, ZM_BLOCKING, body) < growth))
        return false;
    body->box.y -= growth;
    body->box.h = height;
    zm_index_refresh(world, body);
    return true;
}

typedef struct lodger {
    const zm_world *world;
    const zm_entity *body;
} lodger;

static bool has_room_for(const void *context, zm_box box) {
    const lodger *l = context;

    uint32_t own = l->body->surface | zm_entity_type(l->world, l->body)->surface;
    return zm_box_encloses(l->world->stage->room, box) &&
           !zm_world_overlap(l->world, box, ZM_SOLID | (own & ZM_SOLID ? ZM_BODY : 0), l->body)
                .type;
}

bool zm_body_make_room(zm_world *world, zm_entity *body, int32_t reach) {
    zm_box box = body->box;
    int32_t moved = zm_find_room(&box, reach, has_room_for, &(lodger){world, body});
    if (moved > 0)
        zm_body_teleport(world, body, (zm_point){box.x, box.y});
    return moved >= 0;
}

void zm_body_set_ghost(zm_world *world, zm_entity *body, bool ghost) {
    body->flags = (uint16_t)((body->flags & ~ZM_ENTITY_GHOST) | (ghost ? ZM_ENTITY_GHOST : 0));
    zm_entity_resurface(world, body);
}

void zm_body_launch(zm_world *world, zm_entity *body, zm_vec velocity) {
    body->velocity = velocity;
    body->remainder.y = 0;
    if (velocity.y < 0)
        body->contacts = 0;
    if (zm_entity_type(world, body)->launched)
        zm_entity_type(world, body)->launched(world, body);
}
