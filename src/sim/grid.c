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
