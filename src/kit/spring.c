#include <math.h>

#include "zenmai/body.h"
#include "zenmai/ease.h"
#include "zenmai/kit.h"
#include "zenmai/plan.h"
#include "zenmai/player.h"
#include "zenmai/world.h"

// The share of its height by which it can be pressed, and the least share of its top speed at which
// a body goes through it, so that none hangs at the turn.
static const float travel = 0.75f;
static const float least_pace = 0.4f;

enum { WOBBLE_TICKS = 24 };

typedef struct spring {
    zm_entity entity;
    float height;
    int32_t pressed; // Pixels.
    uint32_t released_tick;
} spring;

static const zm_field fields[] = {
    ZM_FLOAT(spring, height, 56, 0, 100000, ZM_PIXELS,
             "How far above its top it throws a body. With jump held it pushes twice as hard, "
             "which doubles that."),
};

// A force in proportion to depth gives this speed at that depth.
static float pace_at(float depth, float deepest) {
    return fmaxf(least_pace, sqrtf(fmaxf(0, 1 - depth * depth / (deepest * deepest))));
}

static void release(zm_world *world, spring *s, zm_entity *body, float speed, float pull) {
    s->released_tick = zm_world_tick(world);
    // The spring beside this one may have thrown it already.
    if (body->velocity.y <= -speed + pull / 2)
        return;
    zm_body_launch(world, body, (zm_vec){body->velocity.x, -speed});
    zm_world_emit(world, "spring", body, speed);
}

static float gravity_on(const zm_world *world, const zm_entity *body) {
    const zm_field *scale = zm_fields_find(zm_entity_type(world, body)->fields, "gravity_scale");
    return zm_stage_config(zm_world_stage(world))->world.gravity *
           (scale ? (float)zm_field_get(scale, body) : 1);
}

static void push(zm_world *world, zm_entity *body, void *context) {
    spring *s = context;
    zm_box zone = s->entity.box;
    const zm_player *player = zm_player_from(world, body);

    bool held = player && (zm_world_input(world, player->number).buttons & ZM_BUTTON_JUMP);
    float height = s->height * (held ? 2.0f : 1.0f);
    float depth = (float)(body->box.y + body->box.h - zone.y);
    float deepest = floorf((float)zone.h * travel) + 1;
    float ahead = body->velocity.y * ZM_DT;
    if (depth + fmaxf(0, ahead - deepest) <= 0 || depth > (float)zone.h)
        return;
    float gravity = player ? player->gravity : gravity_on(world, body);
    if (gravity <= 0)
        return;
    s->pressed = zm_max(s->pressed, (int32_t)depth);
    // Gravity takes a tick's worth off whatever speed is set here before the body moves.
    float pull = gravity * ZM_DT;
    float full = sqrtf(2 * gravity * (height + fmaxf(0, depth))) + pull / 2;
    float speed = sqrtf(2 * gravity * height) * pace_at(depth, deepest);
    zm_box next = zm_box_offset(
        body->box, (int32_t)nearbyintf(body->remainder.x + body->velocity.x * ZM_DT), 0);
    bool leaving = depth > 0 && !zm_world_find(world, next, &zm_spring_type).type;
    if (body->velocity.y >= 0 && depth < deepest - 1 && !zm_body_grounded(body) && !leaving) {
        float sinking = depth > 0 ? fminf(speed, fmaxf(body->velocity.y, speed * least_pace))
                                  : body->velocity.y;
        zm_body_launch(
            world, body,
            (zm_vec){body->velocity.x, fminf(sinking, (deepest - depth) * ZM_TICK_RATE - pull)});
    } else if (leaving || depth <= fmaxf(1, (full - pull) * ZM_DT - 0.5f)) {
        release(world, s, body, full, pull);
    } else {
        // It stays inside for one more tick, so that it is always seen off.
        zm_body_launch(
            world, body,
            (zm_vec){body->velocity.x, -fminf(speed, (depth - 1) * ZM_TICK_RATE) - pull});
    }
}

static void update(zm_world *world, zm_entity *self) {
    spring *s = (spring *)self;
    s->pressed = 0;
    // It looks well above itself, for a body so fast that it would pass through in a tick.
    if (zm_stage_has_gravity(zm_world_stage(world)))
        zm_world_each(
            world,
            zm_box_union(self->box,
                         zm_box_beside(self->box, ZM_UP,
                                       12 * zm_stage_config(zm_world_stage(world))->world.unit)),
            ZM_BODY, push, s);
}

static void check(zm_plan *plan, zm_world *world, zm_entity *self) {
    (void)world;
    if (self->flags & ZM_ENTITY_SHAPED)
        zm_plan_warn(plan, "is turned or shaped, but springs always throw straight up");
}

static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    const spring *s = (const spring *)self;
    pose->seconds = 0;
    pose->progress = (float)s->pressed / ((float)self->box.h * travel + 1);
    float age = (float)(zm_world_tick(world) - s->released_tick) / WOBBLE_TICKS;
    if (s->released_tick && !s->pressed)
        pose->scale.y = 1.4f - 0.4f * zm_ease(ZM_EASE_OUT_ELASTIC, age);
}

static const zm_animation animations[] = {{"press", 0, 5, 1, false}};

const zm_type zm_spring_type = {
    .name = "spring",
    .help = "A soft zone that pushes harder the deeper a body sinks in, and always throws it out. "
            "It needs no floor.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(spring),
    .fields = ZM_FIELDS(fields),
    .surface = ZM_MARK,
    .check = check,
    .update = update,
    .sprite = {.art = "spring.png",
               .frame_width = 16,
               .frame_height = 16,
               ZM_ANIMATIONS(animations),
               .fit = ZM_FIT_STRETCH},
    .pose = pose,
};
