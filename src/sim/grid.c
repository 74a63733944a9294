#include "zenmai/grid.h"

#include <stdlib.h>

#include "sim/mover.h"

static int32_t length_of(zm_box cell, zm_direction direction) {
    return zm_is_vertical(direction) ? cell.h : cell.w;
}

// By its feet, so that a body taller than a cell has one too.
zm_box zm_grid_cell(const zm_world *world, const zm_entity *body) {
    zm_point foot = zm_box_foot(body->box);
    return zm_stage_cell(world->stage,
                         (zm_point){foot.x, foot.y - (world->stage->level->cell_size.y + 1) / 2});
}

zm_box zm_grid_neighbor(const zm_world *world, const zm_entity *body, zm_direction direction) {
    zm_box cell = zm_grid_cell(world, body);
    return zm_box_moved(cell, direction, length_of(cell, direction));
}

bool zm_grid_is_open(const zm_world *world, const zm_entity *body, zm_direction direction,
                     bool climbs) {
    zm_box next = zm_grid_neighbor(world, body, direction);
    uint32_t blockers = zm_blockers_of(body);
    if (climbs && direction == ZM_DOWN && zm_terrain_overlap(&world->terrain, next, ZM_LADDER))
        blockers &= ~(uint32_t)ZM_ONE_WAY;
    int32_t length = length_of(next, direction);
    return zm_world_sweep(world, body->box, direction, length, blockers, body) == length;
}

void zm_stride_begin(const zm_world *world, zm_entity *body, zm_stride *stride,
                     zm_direction direction, float seconds) {
    zm_box to = zm_box_standing(zm_box_foot(zm_grid_neighbor(world, body, direction)), body->box.w,
                                body->box.h);
    *stride = (zm_stride){
        {body->box.x, body->box.y}, {to.x, to.y}, (int32_t)direction, zm_max(1, zm_ticks(seconds))};
}

// One-way edges were judged when the step began. Returns false if it was stopped.
static bool close_in(zm_world *world, zm_entity *body, zm_direction forward, int32_t left,
                     int32_t ticks) {
    int32_t pixels = (abs(left) + ticks / 2) / ticks;
    return zm_body_shift(world, body, left > 0 ? forward : zm_opposite(forward), pixels,
                         zm_blockers_of(body) & ~(uint32_t)ZM_ONE_WAY) == pixels;
}

void zm_stride_advance(zm_world *world, zm_entity *body, zm_stride *stride) {
    zm_box before = body->box;
    int32_t ticks = stride->ticks_left;
    if (ticks > 0) {
        stride->ticks_left--;
        if (!close_in(world, body, ZM_RIGHT, stride->to.x - body->box.x, ticks) ||
            !close_in(world, body, ZM_DOWN, stride->to.y - body->box.y, ticks)) {
            bool going_back = stride->to.x == stride->from.x && stride->to.y == stride->from.y;
            stride->to = stride->from;
            stride->ticks_left = going_back ? 0 : ticks;
        }
    }
    body->velocity = (zm_vec){(float)(body->box.x - before.x) * ZM_TICK_RATE,
                              (float)(body->box.y - before.y) * ZM_TICK_RATE};
    if (stride->ticks_left == 0) {
        *stride = (zm_stride){{0}};
        body->velocity = (zm_vec){0, 0};
    }
}

bool zm_grid_falls(const zm_world *world, const zm_entity *body, bool climbs) {
    zm_box middle = zm_box_of_pixel(zm_box_center(zm_grid_cell(world, body)));
    return zm_stage_has_gravity(world->stage) &&
           !(climbs && zm_terrain_overlap(&world->terrain, middle, ZM_LADDER)) &&
           zm_grid_is_open(world, body, ZM_DOWN, false);
}

// A ladder goes up to its top edge, which a rope lacks.
static bool can_step(const zm_world *world, const zm_entity *body, zm_direction way) {
    if (zm_grid_falls(world, body, true))
        return way == ZM_DOWN;
    zm_box cell = zm_grid_cell(world, body);
    if (way == ZM_UP && zm_stage_has_gravity(world->stage) &&
        !zm_terrain_overlap(&world->terrain, cell, ZM_JOINED))
        return false;
    return zm_grid_is_open(world, body, way, true);
}

int zm_grid_way_to(const zm_world *world, const zm_entity *body, zm_point goal) {
    enum { REACH = 16, SIDE = 2 * REACH + 1 };
    zm_box cell = zm_grid_cell(world, body);
    zm_point own = zm_stage_cell_number(world->stage, zm_box_center(cell));
    zm_point wanted = zm_stage_cell_number(world->stage, goal);
    wanted = (zm_point){wanted.x - own.x + REACH, wanted.y - own.y + REACH};
    int8_t first_steps[SIDE * SIDE] = {[REACH * SIDE + REACH] =
                                           -1}; // Plus one; 0 is not yet reached.
    int16_t queue[SIDE * SIDE] = {REACH * SIDE + REACH};
    int best = -1;
    int32_t nearest = INT32_MAX;
    zm_entity ghost = *body;
    for (int done = 0, count = 1; done < count && nearest > 0; done++) {
        zm_box at = {queue[done] % SIDE, queue[done] / SIDE, 1, 1};
        int32_t distance = abs(at.x - wanted.x) + abs(at.y - wanted.y);
        best = distance < nearest ? zm_max(-1, first_steps[queue[done]] - 1) : best;
        nearest = zm_min(nearest, distance);
        ghost.box = zm_box_offset(body->box, (at.x - REACH) * cell.w, (at.y - REACH) * cell.h);
        for (zm_direction way = ZM_RIGHT; way <= ZM_UP; way++) {
            zm_box next = zm_box_moved(at, way, 1);
            if (!zm_box_overlaps(next, (zm_box){0, 0, SIDE, SIDE}) ||
                first_steps[next.y * SIDE + next.x] || !can_step(world, &ghost, way))
                continue;
            first_steps[next.y * SIDE + next.x] =
                (int8_t)(done ? first_steps[queue[done]] : (int)way + 1);
            queue[count++] = (int16_t)(next.y * SIDE + next.x);
        }
    }
    return best;
}
