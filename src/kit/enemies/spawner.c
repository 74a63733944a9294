#include "zenmai/enemy.h"
#include "zenmai/kit.h"
#include "zenmai/state.h"
#include "zenmai/world.h"

typedef struct spawner {
    zm_enemy enemy;
    zm_class spawns;
    float interval;
    int32_t most, total;
    int32_t made;
    zm_handle children[32];
} spawner;

static const zm_field fields[] = {
    ZM_CLASS(spawner, spawns, "What it lets out. By default, walkers."),
    ZM_FLOAT(spawner, interval, 3, 0, 3600, ZM_SECONDS, "The time between them."),
    ZM_INT(spawner, most, 3, 1, 32, ZM_NO_UNIT, "How many may be about at once."),
    ZM_INT(spawner, total, 0, 0, ZM_FAR, ZM_NO_UNIT, "How many it has in all. 0 is no end."),
};

static const zm_default defaults[] = {{"hp", 5},         {"damage", 0},    {"stompable", false},
                                      {"knock_back", 0}, {"stun_time", 0}, {"gravity_scale", 0},
                                      {"width", 16},     {"height", 18}};

enum { IDLE, OPEN };
enum { OPEN_TICKS = 24 };

static void brood(zm_world *world, zm_entity *self) {
    spawner *s = (spawner *)self;
    int32_t interval = zm_ticks(s->interval);
    int32_t opening = zm_min(OPEN_TICKS, interval / 2);
    zm_handle *place = NULL;
    for (int32_t i = 0; i < s->most && i < ZM_COUNT(s->children); i++)
        place = zm_entity_get(world, s->children[i]) ? place : &s->children[i];
    zm_enemy_move(world, &s->enemy, (zm_vec){0, 0});
    if (!place || (s->total > 0 && s->made >= s->total) ||
        (int64_t)zm_state_age(world, self) < (self->state == IDLE ? interval - opening : opening))
        return;
    zm_state_set(world, self, self->state == IDLE ? OPEN : IDLE);
    const zm_type *type = zm_stage_class(zm_world_stage(world), s->spawns);
    zm_entity *child = self->state == IDLE
                           ? zm_enemy_spawn(world, &s->enemy, type ? type : &zm_walker_type)
                           : NULL;
    if (!child)
        return;
    *place = child->handle;
    s->made++;
    zm_world_emit(world, "spawn", self, 0);
}

static const zm_state states[] = {
    [IDLE] = {"idle", .update = brood},
    [OPEN] = {"open", .update = brood},
};

static const zm_animation animations[] = {
    {"idle", 0, 2, 2, true},
    {"open", 1, 4, 10, false},
    {"hurt", 2, 2, 16, false},
    {"dead", 3, 4, 10, false},
};

const zm_type zm_spawner_type = {
    .name = "spawner",
    .help = "Lets out other things, until it is destroyed.",
    .base = &zm_enemy_type,
    ZM_DEFAULTS(defaults),
    .size = sizeof(spawner),
    .fields = ZM_FIELDS(fields),
    ZM_STATES(states),
    .sprite = {.art = "spawner.png",
               .frame_width = 24,
               .frame_height = 24,
               ZM_ANIMATIONS(animations)},
};
