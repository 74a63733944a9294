#include "zenmai/enemy.h"
#include "zenmai/kit.h"
#include "zenmai/state.h"

typedef struct turret {
    zm_enemy enemy;
    float interval;
    bool aims;
} turret;

static const zm_field fields[] = {
    ZM_FLOAT(turret, interval, 2, 0.05, 3600, ZM_SECONDS, "The time between shots."),
    ZM_BOOL(turret, aims, true, "Whether it fires at the player, or else straight ahead."),
};

static const zm_default defaults[] = {{"hp", 3},        {"speed", 120}, {"knock_back", 0},
                                      {"stun_time", 0}, {"width", 14},  {"height", 14}};

enum { IDLE, CHARGE, SHOOT };

static void count_down(zm_world *world, zm_entity *self) {
    turret *t = (turret *)self;
    zm_enemy_move(world, &t->enemy, (zm_vec){0, 0});
    // The warning and the recoil are part of the interval.
    int32_t whole = zm_ticks(t->interval);
    int32_t part = zm_min(whole / 3, ZM_TICK_RATE / 2);
    if ((int64_t)zm_state_age(world, self) < (self->state == IDLE ? whole - 2 * part : part))
        return;
    if (t->aims && self->state != SHOOT)
        zm_enemy_face(world, &t->enemy);
    zm_state_set(world, self, (self->state + 1) % 3);
    zm_projectile *shot =
        self->state == SHOOT
            ? zm_enemy_fire(world, &t->enemy, &zm_pellet_type,
                            t->aims ? zm_enemy_offset(world, &t->enemy) : (zm_vec){self->facing, 0})
            : NULL;
    if (shot)
        shot->speed = t->enemy.speed;
}

static const zm_state states[] = {
    [IDLE] = {"idle", .update = count_down},
    [CHARGE] = {"charge", .update = count_down},
    [SHOOT] = {"shoot", .update = count_down},
};

static const zm_animation animations[] = {
    {"idle", 0, 2, 3, true},   {"charge", 1, 3, 7, false}, {"shoot", 2, 3, 12, false},
    {"hurt", 3, 2, 16, false}, {"dead", 4, 4, 10, false},
};

const zm_type zm_turret_type = {
    .name = "turret",
    .help = "Stays put, and fires a `pellet` now and then. Its `speed` is that of its shots.",
    .base = &zm_enemy_type,
    ZM_DEFAULTS(defaults),
    .size = sizeof(turret),
    .fields = ZM_FIELDS(fields),
    ZM_STATES(states),
    .sprite = {.art = "turret.png",
               .frame_width = 24,
               .frame_height = 24,
               ZM_ANIMATIONS(animations)},
};
