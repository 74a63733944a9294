// What a body stands on.
#include "sim/mover.h"
#include "zenmai/solid.h"

enum { GROUND = ZM_SOLID | ZM_STOPS_DOWN, TALLEST_STACK = 256 };

// Where a body stands on two things, the one under its middle counts.
static zm_box soles_of(const zm_world *world, const zm_entity *body, zm_hit *ground) {
    zm_box soles = zm_box_beside(body->box, ZM_DOWN, 1);
    zm_box middle = {soles.x + (soles.w - 1) / 2, soles.y, 2 - soles.w % 2, 1};
    *ground = zm_world_overlap(world, middle, GROUND, body);
    if (ground->type)
        return middle;
    *ground = zm_world_overlap(world, soles, GROUND, body);
    return soles;
}

void zm_ground_find(const zm_world *world, zm_entity *body) {
    zm_hit ground = {0};
    if (zm_body_grounded(body) && zm_world_has_blockers(world))
        soles_of(world, body, &ground);
    body->ground = ground.entity ? ground.entity->handle.slot + 1 : 0;
}

zm_entity *zm_body_ground(const zm_world *world, const zm_entity *body) {
    zm_entity *ground =
        body->ground && zm_body_grounded(body) ? zm_world_slot(world, body->ground - 1) : NULL;
    return ground && (ground->surface & GROUND) ? ground : NULL;
}

zm_footing zm_ground_footing(const zm_world *world, const zm_entity *body) {
    bool side_view = zm_stage_has_gravity(world->stage);
    zm_hit ground = {0};
    if ((world->terrain.all_flags & ZM_FOOTING) && (!side_view || zm_body_grounded(body))) {
        zm_box soles =
            side_view ? soles_of(world, body, &ground) : zm_box_of_pixel(zm_box_center(body->box));
        ground = zm_world_overlap(world, soles, ZM_FOOTING, body);
    }
    if (!ground.type || !ground.type->terrain_footing)
        return (zm_footing){1, {0, 0}};
    zm_footing footing = ground.type->terrain_footing(ground.fields);
    footing.velocity.y = side_view ? 0 : footing.velocity.y;
    return footing;
}

zm_footing zm_body_footing(const zm_world *world, const zm_entity *body) {
    zm_footing footing = zm_ground_footing(world, body);
    const zm_entity *ground = zm_body_ground(world, body);
    for (int i = 0; ground && i < TALLEST_STACK; i++, ground = zm_body_ground(world, ground)) {
        zm_vec belt = zm_ground_footing(world, ground).velocity;
        footing.velocity.x += ground->velocity.x + belt.x;
        footing.velocity.y += ground->velocity.y;
    }
    return footing;
}

bool zm_solid_supports(const zm_world *world, const zm_entity *solid, const zm_entity *body) {
    return (solid->surface & GROUND) &&
           zm_entity_overlaps(world, solid, zm_box_beside(body->box, ZM_DOWN, 1)) &&
           !zm_entity_overlaps(world, solid, zm_box_rim(body->box, ZM_DOWN, 1));
}

// Every support takes a body down with it, since it goes only as far as the others allow. Just
// one takes it sideways.
bool zm_is_carried(const zm_world *world, const zm_entity *solid, const zm_entity *body,
                   zm_direction direction) {
    bool rides = zm_body_grounded(body) && body->velocity.y >= 0;
    if (!zm_is_vertical(direction))
        return rides && body->ground == solid->handle.slot + 1;
    return (rides || direction == ZM_UP) && zm_stage_has_gravity(world->stage) &&
           zm_solid_supports(world, solid, body);
}

bool zm_body_faces_danger(const zm_world *world, const zm_entity *body, zm_direction direction) {
    const zm_terrain *terrain = &world->terrain;
    zm_box ahead = zm_box_beside(body->box, direction, 1);
    if ((terrain->all_flags & ZM_TOUCHABLE) &&
        zm_terrain_overlap(terrain, zm_box_beside(body->box, direction, 3), ZM_TOUCHABLE))
        return true;
    zm_point below = {ahead.x, ahead.y + ahead.h};
    if (!zm_terrain_is_edited(terrain) && zm_box_contains(world->stage->fast_room, below) &&
        (*zm_terrain_summary(terrain, below.x >> terrain->shift, below.y >> terrain->shift) &
         ZM_CELL_FULL))
        return false;
    // Going down a slope, its leading corner is as far above the ground as the slope drops beneath
    // it.
    int32_t rise = world->stage->step_rise;
    int32_t depth = zm_max(rise, (body->box.w + 1) * rise / world->stage->step_run) + 1;
    int32_t drop = zm_world_sweep(world, zm_box_offset(ahead, 0, -rise), ZM_DOWN, depth + rise,
                                  ZM_BLOCKING, body) -
                   rise;
    if (drop <= rise || drop >= depth)
        return drop >= depth;
    // A slope is part of the way down under its middle too, where a ledge is all or nothing.
    zm_box middle = {zm_box_foot(body->box).x, ahead.y, 1, ahead.h};
    return drop - zm_world_sweep(world, middle, ZM_DOWN, depth, ZM_BLOCKING, body) >
           (body->box.w / 2 + 1) * rise / world->stage->step_run;
}
