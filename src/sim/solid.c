// Moving solids. Near a body one goes a pixel at a time, so nothing is skipped or ever left inside
// it.
#include "zenmai/solid.h"

#include <math.h>
#include <stdlib.h>

#include "sim/mover.h"

static const float radians_a_degree = 0.017453293f;

static float within_half_turn(float degrees) {
    return degrees - 360 * floorf(degrees / 360 + 0.5f);
}

static void translate(zm_world *world, zm_solid *solid, int32_t dx, int32_t dy) {
    zm_box before = solid->entity.box;
    solid->upright = zm_box_offset(solid->upright, dx, dy);
    solid->entity.box = zm_box_offset(before, dx, dy);
    if (zm_index_may_differ(world, before, solid->entity.box))
        zm_index_refresh(world, &solid->entity);
}

static void set_angle(zm_world *world, zm_solid *solid, float angle) {
    if (angle == solid->angle)
        return;
    solid->angle = angle;
    solid->turn = (zm_vec){zm_cos(angle), zm_sin(angle)};
    solid->entity.flags |= ZM_ENTITY_SHAPED;
    solid->entity.box = zm_shape_bounds(world, &solid->entity);
    zm_index_refresh(world, &solid->entity);
}

void zm_solid_place(zm_world *world, zm_solid *solid, zm_point position, float angle) {
    translate(world, solid, position.x - solid->upright.x, position.y - solid->upright.y);
    set_angle(world, solid, isfinite(angle) ? within_half_turn(angle) : solid->angle);
    solid->entity.teleports++;
}

// Takes the shortest way out of a solid that is unseen. False if none is within reach.
static bool escape(zm_world *world, const zm_entity *solid, zm_entity *body, int32_t reach) {
    static const zm_direction ways[] = {ZM_UP, ZM_LEFT, ZM_RIGHT, ZM_DOWN};
    for (int32_t distance = 1; distance <= reach; distance++)
        for (int i = 0; i < ZM_COUNT(ways); i++)
            if (!zm_entity_overlaps(world, solid, zm_box_moved(body->box, ways[i], distance)) &&
                zm_world_sweep(world, body->box, ways[i], distance, zm_blockers_of(body), body) ==
                    distance)
                return zm_body_shift(world, body, ways[i], distance, zm_blockers_of(body)) > 0;
    return false;
}

static void expel(zm_world *world, zm_entity *body, void *context) {
    const zm_entity *solid = context;
    if (zm_entity_overlaps(world, solid, body->box) &&
        !escape(world, solid, body, world->stage->config.world.nudge))
        zm_body_crush(world, body);
}

// Bodies go first, and do not see the solid, so that the far side of a hollow does not stop them.
// A neighbour that moves before or after it may be holding its riders up to `gap` pixels above it.
static void step(zm_world *world, zm_solid *solid, zm_direction direction, int32_t gap) {
    zm_entity *self = &solid->entity;
    zm_box around = zm_box_grown(self->box, 1);
    zm_crowd near = zm_crowd_gather(
        world, (zm_box){around.x, around.y - gap, around.w, around.h + gap}, ZM_BODY);
    bool is_solid = self->surface & ZM_SOLID;
    self->flags |= ZM_ENTITY_UNSEEN;
    zm_shove_begin(world);
    ZM_EACH (zm_entity *, body, near) {
        bool pushed =
            is_solid && zm_entity_overlaps(world, self, zm_box_moved((*body)->box, direction, -1));
        if (pushed || zm_is_carried(world, self, *body, direction))
            zm_shove(world, *body, direction, pushed);
    }
    zm_box moved = zm_box_moved((zm_box){0}, direction, 1);
    translate(world, solid, moved.x, moved.y);
    if (is_solid && near.count > 0)
        zm_world_each(world, self->box, ZM_BODY, expel, self);
    self->flags &= (uint16_t)~ZM_ENTITY_UNSEEN;
    zm_crowd_release(world, near);
}

static bool has_body_in(zm_world *world, zm_box box) {
    zm_crowd crowd = zm_crowd_gather(world, box, ZM_BODY);
    zm_crowd_release(world, crowd);
    return crowd.count > 0;
}

static void travel(zm_world *world, zm_solid *solid, zm_point delta) {
    zm_box box = solid->entity.box;
    int32_t across = abs(delta.x);
    int32_t steps = across + abs(delta.y);
    if (steps > 1 &&
        !has_body_in(world,
                     zm_box_grown(zm_box_union(box, zm_box_offset(box, delta.x, delta.y)), 1))) {
        translate(world, solid, delta.x, delta.y);
        return;
    }
    zm_direction ways[2] = {delta.y > 0 ? ZM_DOWN : ZM_UP, delta.x > 0 ? ZM_RIGHT : ZM_LEFT};
    for (int64_t i = 0; i < steps; i++)
        step(world, solid, ways[(i + 1) * across / steps > i * across / steps], abs(delta.y));
}

static void shove_alone(zm_world *world, zm_entity *body, zm_direction direction, bool force) {
    zm_shove_begin(world);
    zm_shove(world, body, direction, force);
}

// A step of a turn moves no part of the solid by more than a pixel, but on a slope that can lift
// or drop a body by several.
static void follow_turn(zm_world *world, zm_solid *solid, const zm_solid *before, zm_entity *body) {
    zm_entity *self = &solid->entity;
    int32_t rise = world->stage->step_rise;
    bool rides = zm_is_carried(world, &before->entity, body, ZM_DOWN);
    bool lifted = !zm_entity_overlaps(world, &before->entity, zm_box_rim(body->box, ZM_DOWN, 1)) &&
                  !zm_entity_overlaps(world, self,
                                      zm_box_offset(zm_box_rim(body->box, ZM_DOWN, 1), 0, -rise));
    for (int32_t i = 0;
         lifted && i < rise && zm_entity_overlaps(world, self, zm_box_rim(body->box, ZM_DOWN, 1));
         i++)
        shove_alone(world, body, ZM_UP, false);
    if ((self->surface & ZM_SOLID) && zm_entity_overlaps(world, self, body->box) &&
        !escape(world, self, body, 2)) {
        zm_vec arm = {zm_box_middle(body->box).x - zm_box_middle(solid->upright).x,
                      zm_box_middle(body->box).y - zm_box_middle(solid->upright).y};
        zm_direction clockwise = fabsf(arm.x) > fabsf(arm.y) ? (arm.x > 0 ? ZM_DOWN : ZM_UP)
                                                             : (arm.y > 0 ? ZM_LEFT : ZM_RIGHT);
        for (int i = 0; i < 2 && zm_entity_overlaps(world, self, body->box); i++)
            shove_alone(world, body,
                        within_half_turn(solid->angle - before->angle) > 0 ? clockwise
                                                                           : zm_opposite(clockwise),
                        true);
    }
    int32_t drop = rides ? zm_shape_sweep(world, self, body->box, ZM_DOWN, rise + 1) : 0;
    for (int32_t i = 0; drop <= rise && i < drop; i++)
        shove_alone(world, body, ZM_DOWN, false);
}

static void turn_step(zm_world *world, zm_solid *solid, float angle) {
    zm_solid before = *solid;
    zm_entity *self = &solid->entity;
    set_angle(world, solid, angle);
    zm_crowd near = zm_crowd_gather(world, zm_box_grown(self->box, 2), ZM_BODY);
    self->flags |= ZM_ENTITY_UNSEEN;
    ZM_EACH (zm_entity *, body, near)
        follow_turn(world, solid, &before, *body);
    if (self->surface & ZM_SOLID)
        zm_world_each(world, self->box, ZM_BODY, expel, self);
    self->flags &= (uint16_t)~ZM_ENTITY_UNSEEN;
    zm_crowd_release(world, near);
}

typedef struct turning {
    const zm_solid *solid;
    float radians;
} turning;

// The steps have seen to its height, which leaves the sideways part of its arc.
static void carry_round(zm_world *world, zm_entity *body, void *context) {
    const turning *t = context;
    if (!zm_is_carried(world, &t->solid->entity, body, ZM_RIGHT))
        return;
    float height = zm_box_middle(t->solid->upright).y - (float)(body->box.y + body->box.h);
    int32_t pixels = zm_world_pixels(world, t->radians * height * ZM_TICK_RATE);
    for (int32_t i = 0; i < abs(pixels); i++) {
        shove_alone(world, body, pixels > 0 ? ZM_RIGHT : ZM_LEFT, false);
        int32_t drop = zm_world_sweep(world, body->box, ZM_DOWN, world->stage->step_rise + 1,
                                      ZM_BLOCKING, body);
        for (int32_t j = 0; drop <= world->stage->step_rise && j < drop; j++)
            shove_alone(world, body, ZM_DOWN, false);
    }
    zm_body_settle(world, body);
}

static void turn(zm_world *world, zm_solid *solid, float angle) {
    zm_vec size = {(float)solid->upright.w, (float)solid->upright.h};
    float radius = sqrtf(size.x * size.x + size.y * size.y) / 2;
    zm_box swept =
        zm_box_grown(zm_box_of_pixel(zm_box_center(solid->upright)), (int32_t)radius + 3);
    float start = solid->angle;
    float change = within_half_turn(angle - start);
    if (!has_body_in(world, swept)) {
        set_angle(world, solid, angle);
        return;
    }
    int32_t steps = 1 + (int32_t)(fabsf(change) * radians_a_degree * radius);
    for (int32_t i = 1; i < steps; i++)
        turn_step(world, solid, within_half_turn(start + change * (float)i / (float)steps));
    turn_step(world, solid, angle);
    zm_world_each(world, swept, ZM_BODY, carry_round, &(turning){solid, change * radians_a_degree});
}

void zm_solid_move(zm_world *world, zm_solid *solid, zm_point position, float angle) {
    zm_point delta = {position.x - solid->upright.x, position.y - solid->upright.y};
    angle = isfinite(angle) ? within_half_turn(angle) : solid->angle;
    if (!(solid->entity.surface & ZM_BLOCKING)) {
        translate(world, solid, delta.x, delta.y);
        set_angle(world, solid, angle);
        return;
    }
    travel(world, solid, delta);
    if (angle != solid->angle)
        turn(world, solid, angle);
}

bool zm_solid_has_room(zm_world *world, const zm_entity *solid, zm_point offset) {
    zm_crowd near = zm_crowd_gather(world, zm_box_offset(solid->box, offset.x, offset.y), ZM_BODY);
    bool has_room = true;
    ZM_EACH (zm_entity *, body, near)
        has_room &=
            *body == solid ||
            !zm_entity_overlaps(world, solid, zm_box_offset((*body)->box, -offset.x, -offset.y));
    zm_crowd_release(world, near);
    return has_room;
}
