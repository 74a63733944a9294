#include <math.h>
#include <stdlib.h>

#include "sim/mover.h"

// Most moves are a short one over a flat floor or through open air, which the words of six cells
// can confirm. The result is exactly what the mover would give. Returns false if they cannot.
static inline bool move_in_the_open(const zm_stage *stage, zm_entity *body, zm_point delta,
                                    zm_point heading) {
    const zm_terrain *terrain = &stage->terrain;
    zm_box box = body->box;
    bool walks = zm_body_grounded(body) && heading.y >= 0;
    int32_t reach = delta.x ? delta.x : heading.x;
    int32_t fall = walks ? 0 : delta.y;
    zm_box way = {box.x + zm_min(reach, 0), box.y + zm_min(fall, 0), box.w + abs(reach),
                  box.h + abs(fall)};

    zm_box room = stage->fast_room;
    if (way.x < room.x || way.x + way.w > room.x + room.w || way.y < room.y ||
        way.y + way.h >= room.y + room.h)
        return false;
    uint32_t x = (uint32_t)(way.x - terrain->extent.x);
    uint32_t y = (uint32_t)(way.y - terrain->extent.y);
    uint32_t left = x >> terrain->shift;
    uint32_t right = (x + (uint32_t)way.w - 1) >> terrain->shift;
    uint32_t top = y >> terrain->shift;
    uint32_t feet = (y + (uint32_t)way.h - 1) >> terrain->shift;
    uint32_t under = (y + (uint32_t)way.h) >> terrain->shift;
    if (right - left > 1 || feet - top > 1 || abs(delta.x) > box.w)
        return false;
    if ((zm_terrain_cell(terrain, left, top) | zm_terrain_cell(terrain, right, top) |
         zm_terrain_cell(terrain, left, feet) | zm_terrain_cell(terrain, right, feet)) &
        ZM_CELL_BLOCKS)
        return false;

    uint32_t end = (uint32_t)(box.x + delta.x - terrain->extent.x);
    uint32_t below = zm_terrain_cell(terrain, end >> terrain->shift, under) |
                     zm_terrain_cell(terrain, (end + (uint32_t)box.w - 1) >> terrain->shift, under);
    if (walks ? !(below & ZM_CELL_FULL) : below & ZM_CELL_BLOCKS)
        return false;
    body->box.x = box.x + delta.x;
    body->box.y = box.y + fall;
    body->contacts = walks ? 1 << ZM_DOWN : 0;
    if (walks)
        body->velocity.y = body->remainder.y = 0;
    return true;
}

static float sane_speed(float speed) {
    return isnan(speed) ? 0 : zm_clamp(speed, -ZM_MAX_SPEED, ZM_MAX_SPEED);
}

// Takes the whole pixels out of a tick's travel.
static inline int32_t whole_pixels(float speed, float *remainder) {
    float travel = *remainder + speed * ZM_DT;
    int32_t whole = (int32_t)lrintf(travel);
    *remainder = travel - (float)whole;
    return whole;
}

// Rounding can leave a pixel to move when the velocity has stopped or turned.
static inline int32_t heading_of(int32_t delta, float speed) {
    return delta ? (delta > 0) - (delta < 0) : zm_sign(speed);
}

void zm_body_move(zm_world *world, zm_entity *body) {
    if (!(fabsf(body->velocity.x) + fabsf(body->velocity.y) <= ZM_MAX_SPEED))
        body->velocity = (zm_vec){sane_speed(body->velocity.x), sane_speed(body->velocity.y)};
    zm_point delta = {whole_pixels(body->velocity.x, &body->remainder.x),
                      whole_pixels(body->velocity.y, &body->remainder.y)};
    zm_point heading = {heading_of(delta.x, body->velocity.x),
                        heading_of(delta.y, body->velocity.y)};
    bool is_plain =
        !(body->flags & ZM_ENTITY_TOUCHES) && !body->surface && !world->state->blocker_count;
    if (is_plain && move_in_the_open(world->stage, body, delta, heading))
        return;
    zm_mover_move(world, body, delta, heading);
    zm_index_refresh(world, body);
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
