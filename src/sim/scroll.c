// What the edges of a scrolling view do to players.
#include <stdlib.h>

#include "sim/mover.h"
#include "zenmai/camera.h"

// Brings one side of the pen in to the view's.
static zm_box closed_at(zm_box pen, zm_box view, zm_direction side) {
    zm_box edge = zm_box_beside(view, side, 0);
    return zm_box_intersection(pen, zm_is_vertical(side)
                                        ? zm_box_beside((zm_box){pen.x, edge.y, pen.w, 0},
                                                        zm_opposite(side), 4 * ZM_WORLD_EDGE)
                                        : zm_box_beside((zm_box){edge.x, pen.y, 0, pen.h},
                                                        zm_opposite(side), 4 * ZM_WORLD_EDGE));
}

static void push_inside(zm_world *world, zm_entity *player, zm_direction side) {
    zm_box wall = zm_box_beside(world->state->camera.pen, side, 1);
    for (int32_t gap = zm_box_gap(player->box, wall, side); gap < 0 && (player->surface & ZM_BODY);
         gap++) {
        zm_shove_begin(world);
        if (!zm_shove(world, player, zm_opposite(side), true)) {
            zm_body_crush(world, player);
            return;
        }
    }
}

void zm_scroll_pen(zm_world *world, zm_vec speed, zm_point at_end) {
    zm_box view = zm_camera_box(world);
    zm_box pen = world->stage->room;
    bool falls = zm_stage_has_gravity(world->stage);
    for (zm_direction side = ZM_RIGHT; side <= ZM_UP; side++) {
        bool vertical = zm_is_vertical(side);
        int heading = zm_sign(vertical ? speed.y : speed.x) * zm_direction_sign(side);
        // The leading edge opens at the end of the scroll, so that the player can go on.
        bool is_wall = heading < 0 || (heading > 0 && !(vertical ? at_end.y : at_end.x));
        if (is_wall && !(falls && vertical && (side == ZM_DOWN || heading > 0)))
            pen = closed_at(pen, view, side);
    }
    world->state->camera.pen = zm_box_is_empty(pen) ? (zm_box){0} : pen;
    for (int i = 0; i < ZM_MAX_PLAYERS && !zm_box_is_empty(pen); i++) {
        zm_entity *player = zm_world_player(world, i);
        if (!player || !(player->flags & ZM_ENTITY_PENNED) || !(player->surface & ZM_BODY))
            continue;
        zm_point carried = world->state->camera.carried;
        zm_body_shift(world, player, carried.x > 0 ? ZM_RIGHT : ZM_LEFT, abs(carried.x),
                      ZM_BLOCKING);
        zm_body_shift(world, player, carried.y > 0 ? ZM_DOWN : ZM_UP, abs(carried.y), ZM_BLOCKING);
        for (zm_direction side = ZM_RIGHT; side <= ZM_UP; side++)
            push_inside(world, player, side);
        if (falls && speed.y != 0 && player->box.y >= view.y + view.h)
            zm_entity_kill(world, player);
    }
}
