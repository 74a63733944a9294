// Bodies that are moved by others, a pixel at a time: rows that are pushed and stacks that are
// carried.
#include <stdlib.h>

#include "sim/mover.h"

enum { LONGEST_CHAIN = 256 };

static bool is_solid(const zm_entity *body) {
    return (body->surface & ZM_SOLID) != 0;
}

static uint64_t *last_shove(const zm_world *world, const zm_entity *body) {
    return &world->shoves[world->stage->kinds.items[zm_entity_kind(body)].first_slot +
                          body->handle.slot % ZM_MAX_POOL];
}

void zm_shove_begin(zm_world *world) {
    world->shove = ++world->shove_count;
}

static bool shove(zm_world *world, zm_entity *body, zm_direction direction, bool force, int depth);

static void clear_the_way(zm_world *world, zm_entity *body, zm_direction direction, bool force,
                          int depth) {
    zm_crowd ahead = zm_crowd_gather(world, zm_box_beside(body->box, direction, 1),
                                     is_solid(body) ? ZM_BODY : ZM_SOLID);
    ZM_EACH (zm_entity *, other, ahead) {
        bool presses = force && is_solid(body);
        if (((*other)->surface & ZM_BODY) && !shove(world, *other, direction, presses, depth + 1) &&
            presses && !is_solid(*other))
            zm_body_crush(world, *other);
    }
    zm_crowd_release(world, ahead);
}

// Each pixel is a shove of its own, within the one under way.
static void shove_vertically(zm_world *world, zm_entity *body, int32_t rise, int depth) {
    uint64_t outer = world->shove;
    for (int32_t i = 0; i < abs(rise); i++) {
        zm_shove_begin(world);
        shove(world, body, rise > 0 ? ZM_UP : ZM_DOWN, false, depth + 1);
    }
    world->shove = *last_shove(world, body) = outer;
}

static bool step(zm_world *world, zm_entity *body, zm_direction direction, int depth) {
    if (zm_world_sweep(world, body->box, direction, 1, zm_blockers_of(body), body) == 0)
        return false;
    zm_entity before = *body;
    zm_mover_advance(world, body, direction, 1);
    if (zm_index_may_differ(world, before.box, body->box))
        zm_index_refresh(world, body);
    if (!is_solid(body) || direction == ZM_UP)
        return true;
    zm_crowd riders = zm_crowd_gather(world, zm_box_beside(before.box, ZM_UP, 1), ZM_BODY);
    ZM_EACH (zm_entity *, rider, riders)
        if (zm_is_carried(world, &before, *rider, direction))
            shove(world, *rider, direction, false, depth + 1);
    zm_crowd_release(world, riders);
    return true;
}

static bool shove(zm_world *world, zm_entity *body, zm_direction direction, bool force, int depth) {
    if (depth > LONGEST_CHAIN || (body->flags & ZM_ENTITY_UNSEEN) || !(body->surface & ZM_BODY))
        return false;
    if (*last_shove(world, body) == world->shove)
        return true;
    *last_shove(world, body) = world->shove;
    bool follows_ground = !zm_is_vertical(direction) && zm_stage_has_gravity(world->stage);
    if (follows_ground)
        shove_vertically(world, body, zm_mover_rise(world, body, direction), depth);
    if (is_solid(body) || (world->state->group_flags[ZM_GROUP_BLOCKERS] & ZM_BODY))
        clear_the_way(world, body, direction, force, depth);
    if (!step(world, body, direction, depth))
        return false;
    if (follows_ground && zm_body_grounded(body) && !body->ground) {
        int32_t rise = world->stage->step_rise;
        int32_t drop =
            zm_world_sweep(world, body->box, ZM_DOWN, rise + 1, zm_blockers_of(body), body);
        if (drop <= rise)
            shove_vertically(world, body, -drop, depth);
        else
            body->contacts = 0;
    }
    return true;
}

bool zm_shove(zm_world *world, zm_entity *body, zm_direction direction, bool force) {
    return shove(world, body, direction, force, 0);
}

static void shove_each(zm_world *world, zm_crowd crowd, zm_direction direction, int32_t distance,
                       const zm_entity *carrier) {
    for (int32_t i = 0; i < distance && crowd.count > 0; i++) {
        zm_shove_begin(world);
        ZM_EACH (zm_entity *, body, crowd)
            if (direction == ZM_UP ||
                (zm_body_grounded(*body) &&
                 (direction == ZM_DOWN || (*body)->ground == carrier->handle.slot + 1)))
                zm_shove(world, *body, direction, false);
    }
}

void zm_move_with_riders(zm_world *world, zm_entity *body, zm_point delta, zm_point heading) {
    zm_box start = body->box;
    zm_crowd riders = zm_crowd_gather(world, zm_box_beside(start, ZM_UP, 1), ZM_BODY);
    ZM_EACH (zm_entity *, rider, riders)
        (*rider)->flags |= ZM_ENTITY_UNSEEN;
    zm_mover_move(world, body, delta, heading);
    ZM_EACH (zm_entity *, rider, riders)
        (*rider)->flags &= (uint16_t)~ZM_ENTITY_UNSEEN;

    zm_box end = body->box;
    body->box = start;
    shove_each(world, riders, ZM_UP, start.y - end.y, body);
    if (riders.count > 0 && zm_world_overlap(world, end, ZM_BODY, body).type) {
        // What it carries is stuck under a ceiling.
        end = start;
        body->velocity.y = body->remainder.y = 0;
    }
    body->box = end;
    zm_index_refresh(world, body);
    shove_each(world, riders, end.x > start.x ? ZM_RIGHT : ZM_LEFT, abs(end.x - start.x), body);
    shove_each(world, riders, ZM_DOWN, end.y - start.y, body);
    zm_crowd_release(world, riders);
}

// With gravity, one that is falling is left to fall, so that it drops into a gap just its size.
static bool is_pushable(const zm_world *world, const zm_entity *body) {
    return body && (body->surface & ZM_BODY) && body->mass > 0 &&
           (zm_body_grounded(body) || body->velocity.y == 0 || !zm_stage_has_gravity(world->stage));
}

// Up a slope a box rests on its far corner, which can lift it clear of the pusher's head.
static bool is_in_reach(const zm_world *world, const zm_entity *pusher, const zm_entity *body) {
    zm_point foot = zm_box_foot(body->box);
    return foot.y > pusher->box.y ||
           !zm_world_overlap(world, zm_box_of_pixel(foot), ZM_BLOCKING, body).type;
}

static zm_entity *pushable_beside(zm_world *world, const zm_entity *body, zm_direction direction) {
    zm_entity *found = NULL;
    int32_t arms = zm_stage_has_gravity(world->stage) ? body->box.h / 2 : 0;
    zm_box reach = {body->box.x, body->box.y - arms, body->box.w, body->box.h + arms};
    zm_crowd crowd = zm_crowd_gather(world, zm_box_beside(reach, direction, 1), ZM_SOLID);
    ZM_EACH (zm_entity *, other, crowd)
        if (is_pushable(world, *other) && zm_box_gap(body->box, (*other)->box, direction) == 0 &&
            (!arms || is_in_reach(world, body, *other)) &&
            (!found || (*other)->box.y > found->box.y))
            found = *other;
    zm_crowd_release(world, crowd);
    return found;
}

float zm_body_load(zm_world *world, const zm_entity *body, zm_direction direction) {
    float mass = 0;
    for (int i = 0; i < LONGEST_CHAIN && (body = pushable_beside(world, body, direction)); i++)
        mass += body->mass;
    return mass;
}

void zm_body_push(zm_world *world, zm_entity *pusher, zm_direction direction, int32_t distance) {
    zm_entity front = *pusher;
    for (zm_entity *first; distance-- > 0 && (first = pushable_beside(world, &front, direction));) {
        zm_shove_begin(world);
        *last_shove(world, pusher) = world->shove;
        bool stood = zm_body_grounded(first) && zm_stage_has_gravity(world->stage);
        zm_shove(world, first, direction, false);
        distance = stood && !zm_body_grounded(first) ? 0 : distance;
        clear_the_way(world, &front, direction, false, 0);
        front.box = zm_box_moved(front.box, direction, 1);
    }
}
