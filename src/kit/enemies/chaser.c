#include <math.h>

#include "zenmai/body.h"
#include "zenmai/enemy.h"
#include "zenmai/kit.h"
#include "zenmai/state.h"
#include "zenmai/world.h"

typedef struct chaser {
    zm_enemy enemy;
    float sight, jump_height;
} chaser;

static const zm_field fields[] = {
    ZM_FLOAT(chaser, sight, 112, 0, ZM_FAR, ZM_PIXELS,
             "How far it sees. It gives up at twice that."),
    ZM_FLOAT(chaser, jump_height, 22, 0, 100000, ZM_PIXELS, "How high it jumps."),
};

static const zm_default defaults[] = {{"hp", 2}, {"speed", 85}};

enum { IDLE, ALERT, RUN };
enum { ALERT_TICKS = 22 };

// The share of its speed that it gains in a tick, so that it overshoots a player who jumps it.
static const float agility = 0.06f;

static bool is_within(const zm_world *world, const chaser *c, float distance) {
    zm_vec offset = zm_enemy_offset(world, &c->enemy);
    return zm_enemy_target(world, &c->enemy) &&
           offset.x * offset.x + offset.y * offset.y <= distance * distance;
}

static void watch(zm_world *world, zm_entity *self) {
    chaser *c = (chaser *)self;
    zm_enemy_move(world, &c->enemy, (zm_vec){0, 0});
    if (self->state == IDLE && is_within(world, c, c->sight)) {
        zm_enemy_face(world, &c->enemy);
        zm_state_set(world, self, ALERT);
        zm_world_emit(world, "alert", self, 0);
    } else if (self->state == ALERT && zm_state_age(world, self) >= ALERT_TICKS) {
        zm_state_set(world, self, RUN);
    }
}

// Whether there is harmless ground over the edge, no lower than the player is.
static bool can_drop(const zm_world *world, const zm_entity *self, zm_direction ahead,
                     float player_depth) {
    zm_box over = zm_box_beside(self->box, ahead, self->box.w);
    int32_t reach = zm_round(player_depth) + self->box.h;
    int32_t drop = zm_world_sweep(world, over, ZM_DOWN, reach, ZM_BLOCKING, self);
    zm_hit met = zm_world_overlap(world, (zm_box){over.x, over.y, over.w, over.h + drop},
                                  ZM_TOUCHABLE, self);
    return drop < reach && !(met.type && !met.entity);
}

static zm_vec pursuit(const zm_world *world, chaser *c) {
    zm_entity *self = &c->enemy.entity;
    zm_vec offset = zm_enemy_offset(world, &c->enemy);
    zm_vec straight = {c->enemy.speed, 0};
    if (c->enemy.mode == ZM_MODE_GRID) {
        int way =
            zm_grid_way_to(world, self, zm_box_center(zm_enemy_target(world, &c->enemy)->box));
        return way >= 0 ? zm_vec_rotate(straight, 90 * (float)way) : (zm_vec){0, 0};
    }
    zm_vec wanted = c->enemy.pull > 0 ? (zm_vec){(float)self->facing * c->enemy.speed, 0}
                                      : zm_vec_rotate(straight, zm_atan2(offset.y, offset.x));
    zm_vec speed = {zm_approach(self->velocity.x, wanted.x, c->enemy.speed * agility),
                    zm_approach(self->velocity.y, wanted.y, c->enemy.speed * agility)};
    if (c->enemy.pull <= 0 || !zm_body_grounded(self))
        return speed;
    if (zm_body_blocked(self, self->facing > 0 ? ZM_RIGHT : ZM_LEFT))
        self->velocity.y = -sqrtf(2 * c->enemy.pull * ZM_TICK_RATE * c->jump_height);
    zm_direction ahead = speed.x > 0 ? ZM_RIGHT : ZM_LEFT;
    return zm_body_faces_danger(world, self, ahead) && !can_drop(world, self, ahead, offset.y)
               ? (zm_vec){0, 0}
               : speed;
}

static void run(zm_world *world, zm_entity *self) {
    chaser *c = (chaser *)self;
    if (!is_within(world, c, 2 * c->sight)) {
        zm_state_set(world, self, IDLE);
        return;
    }
    zm_enemy_face(world, &c->enemy);
    zm_enemy_move(world, &c->enemy, pursuit(world, c));
}

static const zm_state states[] = {
    [IDLE] = {"idle", .update = watch},
    [ALERT] = {"alert", .update = watch},
    [RUN] = {"run", .update = run},
};

static const zm_animation animations[] = {
    {"idle", 0, 4, 6, true},   {"alert", 1, 2, 12, true}, {"run", 2, 6, 16, true},
    {"hurt", 3, 2, 16, false}, {"dead", 4, 4, 10, false},
};

const zm_type zm_chaser_type = {
    .name = "chaser",
    .help = "Waits until it sees the player, then runs at them. It jumps at walls and stops at "
            "pits; on a grid it finds its way by ladders.",
    .base = &zm_enemy_type,
    ZM_DEFAULTS(defaults),
    .size = sizeof(chaser),
    .fields = ZM_FIELDS(fields),
    ZM_STATES(states),
    .sprite = {.art = "chaser.png",
               .frame_width = 24,
               .frame_height = 24,
               ZM_ANIMATIONS(animations)},
};
