#include <math.h>

#include "zenmai/body.h"
#include "zenmai/grid.h"
#include "zenmai/kit.h"
#include "zenmai/plan.h"
#include "zenmai/world.h"

// For 16 px tiles, in px/s: its top speeds down through air and water, and the least that bounces.
enum { FALL_SPEED = 400, SINK_SPEED = 40, BOUNCE_SPEED = 60 };

// The speed that the ground takes from it in a second.
static const float friction = 900;

typedef struct crate {
    zm_entity entity;
    float gravity_scale, bounce;
    zm_point home;
    zm_stride stride;
} crate;

static const zm_field fields[] = {
    {"mass", ZM_OFFSET(zm_entity, mass, float), ZM_FIELD_FLOAT, ZM_NO_UNIT, 1, 0, ZM_FAR, NULL,
     "A heavier crate is slower to push. 0 cannot be pushed by the player."},
    ZM_FLOAT(crate, gravity_scale, 1, 0, 100, ZM_NO_UNIT, "Multiplies world.gravity."),
    ZM_FLOAT(crate, bounce, 0, 0, 1, ZM_NO_UNIT,
             "The share of its speed that it keeps when it hits something."),
    {"width", ZM_OFFSET(zm_entity, box.w, int32_t), ZM_FIELD_INT, ZM_PIXELS, 16, 1, 4096, NULL,
     "The width of its box."},
    {"height", ZM_OFFSET(zm_entity, box.h, int32_t), ZM_FIELD_INT, ZM_PIXELS, 16, 1, 4096, NULL,
     "The height of its box."},
};

static void prepare(zm_plan *plan, zm_world *world, zm_entity *self) {
    (void)world;
    (void)self;
    zm_plan_announce(plan, "crate", 0);
}

static void spawn(zm_world *world, zm_entity *self) {
    (void)world;
    ((crate *)self)->home = (zm_point){self->box.x, self->box.y};
    self->immune_until = UINT32_MAX;
}

static bool is_on_grid(const zm_world *world) {
    return zm_stage_config(zm_world_stage(world))->world.mode == ZM_MODE_GRID;
}

// On a grid, a launch is a push to the next cell.
static void launched(zm_world *world, zm_entity *self) {
    crate *c = (crate *)self;
    if (!is_on_grid(world) || c->stride.ticks_left > 0)
        return;
    zm_direction way =
        (zm_direction)(zm_round(zm_atan2(self->velocity.y, self->velocity.x) / 90) & 3);
    zm_stride_begin(world, self, &c->stride, way,
                    zm_stage_config(zm_world_stage(world))->grid.step_time);
    zm_stride_advance(world, self, &c->stride);
}

static void move_on_grid(zm_world *world, crate *c) {
    zm_entity *self = &c->entity;
    const zm_grid_settings *rules = &zm_stage_config(zm_world_stage(world))->grid;
    if (c->stride.ticks_left == 0 && c->gravity_scale > 0 && zm_grid_falls(world, self, false))
        zm_stride_begin(world, self, &c->stride, ZM_DOWN, rules->fall_time);
    zm_stride_advance(world, self, &c->stride);
}

static void move_freely(zm_world *world, crate *c) {
    zm_entity *self = &c->entity;
    const zm_stage *stage = zm_world_stage(world);
    float scale = zm_stage_scale(stage);
    bool falls = zm_stage_has_gravity(stage);
    bool was_grounded = zm_body_grounded(self);
    float drag = (was_grounded || !falls) && (self->velocity.x != 0 || self->velocity.y != 0)
                     ? friction * scale * ZM_DT * zm_body_footing(world, self).grip
                     : 0;
    self->velocity.x = zm_approach(self->velocity.x, 0, drag);
    if (falls) {
        bool is_wet =
            !was_grounded &&
            zm_world_overlap(world, zm_box_of_pixel(zm_box_center(self->box)), ZM_WATER, NULL).type;
        self->velocity.y =
            zm_approach(self->velocity.y, (is_wet ? SINK_SPEED : FALL_SPEED) * scale,
                        zm_stage_config(stage)->world.gravity * c->gravity_scale * ZM_DT);
    } else {
        self->velocity.y = zm_approach(self->velocity.y, 0, drag);
    }
    zm_vec speed = self->velocity;
    zm_body_move(world, self);
    if (self->velocity.x == 0 && fabsf(speed.x) * c->bounce > BOUNCE_SPEED * scale)
        self->velocity.x = -speed.x * c->bounce;
    if (self->velocity.y == 0 && fabsf(speed.y) * c->bounce > BOUNCE_SPEED * scale)
        self->velocity.y = -speed.y * c->bounce;
    if (falls && !was_grounded && zm_body_grounded(self) && speed.y > BOUNCE_SPEED * scale)
        zm_world_emit(world, "land", self, speed.y);
}

// A lost crate comes back, so that no puzzle is left without it.
static void return_home(zm_world *world, crate *c) {
    zm_entity *self = &c->entity;
    zm_body_teleport(world, self, c->home);
    if (!zm_body_make_room(world, self, 0))
        return;
    zm_entity_revive(world, self);
    zm_world_emit(world, "return", self, 0);
}

static void update(zm_world *world, zm_entity *self) {
    crate *c = (crate *)self;
    if (!(self->flags & ZM_ENTITY_DEAD))
        (is_on_grid(world) ? move_on_grid : move_freely)(world, c);
    else if (zm_world_tick(world) - self->state_tick >= ZM_TICK_RATE)
        return_home(world, c);
}

static void die(zm_world *world, zm_entity *self) {
    self->velocity = (zm_vec){0, 0};
    self->state_tick = zm_world_tick(world);
    ((crate *)self)->stride = (zm_stride){{0}};
}

static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    // On a target it glows.
    if (zm_world_find(world, zm_box_of_pixel(zm_box_center(self->box)), &zm_target_type).type)
        pose->tint = 0xffb8ffa0;
    if (self->flags & ZM_ENTITY_DEAD)
        pose->tint = 0;
}

static const zm_effect effects[] = {
    {"land",
     0,
     {.count = 5,
      .look = ZM_PARTICLE_DUST,
      .color = 0xd0f4e6d0,
      .heading = -90,
      .spread = 200,
      .speed = 60,
      .drag = 6,
      .seconds = 0.35f}},
    {"die",
     0.5f,
     {.count = 12,
      .look = ZM_PARTICLE_DOT,
      .color = 0xffc87a52,
      .heading = -90,
      .spread = 260,
      .speed = 170,
      .gravity = 700,
      .seconds = 0.55f}},
    {"return",
     0.5f,
     {.count = 8,
      .look = ZM_PARTICLE_SPARKLE,
      .color = 0xfff4e6d0,
      .spread = 360,
      .speed = 70,
      .drag = 4,
      .seconds = 0.4f}},
};

const zm_type zm_crate_type = {
    .name = "crate",
    .help = "A solid box that can be pushed, stacked and ridden. If it is crushed or lost, it "
            "returns to its place after a second.",
    .placement = ZM_PLACE_BODY,
    .size = sizeof(crate),
    .fields = ZM_FIELDS(fields),
    .surface = ZM_SOLID,
    .flags = ZM_ENTITY_TOUCHES,
    .role = ZM_ROLE_CRATE,
    .prepare = prepare,
    .spawn = spawn,
    .update = update,
    .die = die,
    .launched = launched,
    .sprite = {.art = "crate.png", .frame_width = 16, .frame_height = 16, .fit = ZM_FIT_STRETCH},
    .pose = pose,
    ZM_EFFECTS(effects),
};
