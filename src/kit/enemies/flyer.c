#include "zenmai/body.h"
#include "zenmai/enemy.h"
#include "zenmai/kit.h"
#include "zenmai/stage.h"
#include "zenmai/state.h"

typedef struct flyer {
    zm_enemy enemy;
    float range, wave, wave_time;
    zm_vec home;
} flyer;

static const zm_field fields[] = {
    ZM_FLOAT(flyer, range, 48, 0, ZM_FAR, ZM_PIXELS, "How far it goes to each side of its start."),
    ZM_FLOAT(flyer, wave, 10, 0, ZM_FAR, ZM_PIXELS, "How far it goes up and down."),
    ZM_FLOAT(flyer, wave_time, 1.5, 0.05, 3600, ZM_SECONDS, "How long a wave takes."),
};

static const zm_default defaults[] = {{"gravity_scale", 0}, {"height", 10}};

// Its speed back towards its wave, for each pixel that it is off.
static const float stiffness = 10;

static void remember_home(zm_world *world, zm_entity *self) {
    (void)world;
    ((flyer *)self)->home = zm_box_middle(self->box);
}

static void fly(zm_world *world, zm_entity *self) {
    flyer *f = (flyer *)self;
    zm_vec at = zm_box_middle(self->box);
    if (zm_body_blocked(self, self->facing > 0 ? ZM_RIGHT : ZM_LEFT) ||
        (f->range > 0 && (at.x - f->home.x) * (float)self->facing >= f->range))
        self->facing = (int8_t)-self->facing;
    int32_t period = zm_ticks(f->wave_time);
    float height =
        f->home.y + f->wave * zm_sin(360 * (float)(zm_state_age(world, self) % (uint32_t)period) /
                                     (float)period);
    float across =
        f->range > 0 ? (float)self->facing * f->enemy.speed : (f->home.x - at.x) * stiffness;
    zm_enemy_move(world, &f->enemy,
                  (zm_vec){across, f->enemy.mode == ZM_MODE_GRID
                                       ? 0
                                       : (height - at.y - self->remainder.y) * stiffness});
}

static const zm_state states[] = {
    {"fly", .enter = remember_home, .update = fly},
};

static const zm_animation animations[] = {
    {"fly", 0, 6, 14, true},
    {"hurt", 1, 2, 16, false},
    {"dead", 2, 4, 10, false},
};

const zm_type zm_flyer_type = {
    .name = "flyer",
    .help = "Flies to and fro in waves, turning at walls.",
    .base = &zm_enemy_type,
    ZM_DEFAULTS(defaults),
    .size = sizeof(flyer),
    .fields = ZM_FIELDS(fields),
    ZM_STATES(states),
    .sprite = {.art = "flyer.png",
               .frame_width = 24,
               .frame_height = 24,
               ZM_ANIMATIONS(animations)},
};
