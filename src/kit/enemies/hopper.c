#include <math.h>

#include "zenmai/body.h"
#include "zenmai/enemy.h"
#include "zenmai/kit.h"
#include "zenmai/state.h"
#include "zenmai/world.h"

typedef struct hopper {
    zm_enemy enemy;
    float rest_time, jump_height, jump_weight, shoot_weight;
    zm_vec hop;
} hopper;

static const zm_field fields[] = {
    ZM_FLOAT(hopper, rest_time, 0.9, 0, 3600, ZM_SECONDS, "How long it rests."),
    ZM_FLOAT(hopper, jump_height, 36, 0, 100000, ZM_PIXELS, "How high it hops."),
    ZM_FLOAT(hopper, jump_weight, 2, 0, ZM_FAR, ZM_NO_UNIT,
             "How often it chooses to hop, against `shoot_weight`."),
    ZM_FLOAT(hopper, shoot_weight, 1, 0, ZM_FAR, ZM_NO_UNIT, "How often it chooses to shoot."),
};

static const zm_default defaults[] = {{"hp", 2}, {"speed", 70}};

enum { IDLE, CROUCH, JUMP, FALL, SHOOT };

// Where nothing falls, a hop is a dart of FLAT_HOP_TICKS.
enum { CROUCH_TICKS = 14, BLOW_TICK = 16, SHOOT_TICKS = 30, FLAT_HOP_TICKS = 30 };

static void rest(zm_world *world, zm_entity *self) {
    hopper *h = (hopper *)self;
    zm_enemy_move(world, &h->enemy, (zm_vec){0, 0});
    if ((int64_t)zm_state_age(world, self) < zm_ticks(h->rest_time) ||
        (h->enemy.pull > 0 && !zm_body_grounded(self)))
        return;
    zm_enemy_face(world, &h->enemy);
    int choice =
        zm_random_pick(zm_world_random(world), (const float[]){h->jump_weight, h->shoot_weight}, 2);
    if (choice >= 0)
        zm_state_set(world, self, choice == 0 ? CROUCH : SHOOT);
}

static void crouch(zm_world *world, zm_entity *self) {
    hopper *h = (hopper *)self;
    zm_enemy_move(world, &h->enemy, (zm_vec){0, 0});
    if (zm_state_age(world, self) < CROUCH_TICKS)
        return;
    zm_vec offset = zm_enemy_offset(world, &h->enemy);
    h->hop = h->enemy.pull > 0
                 ? (zm_vec){(float)self->facing * h->enemy.speed, 0}
                 : zm_vec_rotate((zm_vec){h->enemy.speed, 0}, zm_atan2(offset.y, offset.x));
    self->velocity.y = -sqrtf(2 * h->enemy.pull * ZM_TICK_RATE * h->jump_height);
    zm_state_set(world, self, JUMP);
    zm_world_emit(world, "jump", self, 0);
}

static void fly(zm_world *world, zm_entity *self) {
    hopper *h = (hopper *)self;
    zm_enemy_move(world, &h->enemy, h->hop);
    if (h->enemy.pull > 0 ? zm_body_grounded(self) : zm_state_age(world, self) >= FLAT_HOP_TICKS)
        zm_state_set(world, self, IDLE);
    else if (h->enemy.pull > 0 && self->velocity.y > 0)
        zm_state_set(world, self, FALL);
}

static void shoot(zm_world *world, zm_entity *self) {
    hopper *h = (hopper *)self;
    zm_enemy_move(world, &h->enemy, (zm_vec){0, 0});
    if (zm_state_age(world, self) == BLOW_TICK)
        zm_enemy_fire(world, &h->enemy, &zm_bubble_type,
                      h->enemy.has_gravity ? (zm_vec){self->facing, 0}
                                           : zm_enemy_offset(world, &h->enemy));
    if (zm_state_age(world, self) >= SHOOT_TICKS)
        zm_state_set(world, self, IDLE);
}

static const zm_state states[] = {
    [IDLE] = {"idle", .update = rest},    [CROUCH] = {"crouch", .update = crouch},
    [JUMP] = {"jump", .update = fly},     [FALL] = {"fall", .update = fly},
    [SHOOT] = {"shoot", .update = shoot},
};

static const zm_animation animations[] = {
    {"idle", 0, 4, 6, true},   {"crouch", 1, 2, 10, false}, {"jump", 2, 2, 10, false},
    {"fall", 3, 2, 10, true},  {"shoot", 4, 4, 9, false},   {"hurt", 5, 2, 16, false},
    {"dead", 6, 4, 10, false},
};

const zm_type zm_hopper_type = {
    .name = "hopper",
    .help = "Rests, then either hops at the player or blows a `bubble`.",
    .base = &zm_enemy_type,
    ZM_DEFAULTS(defaults),
    .size = sizeof(hopper),
    .fields = ZM_FIELDS(fields),
    ZM_STATES(states),
    .sprite = {.art = "hopper.png",
               .frame_width = 24,
               .frame_height = 24,
               ZM_ANIMATIONS(animations)},
};
