// A new enemy: it hangs from the ceiling, drops on a player who passes beneath, and climbs back.
// Usage: own_enemy GAME [TICKS], with objects of the class `spider` in its maps, as in room.tmx.
#include <math.h>

#include "play.h"

enum { HANG, DROP, CLIMB };

typedef struct spider {
    zm_enemy enemy;
    float drop_speed;
} spider;

static const zm_field fields[] = {
    ZM_FLOAT(spider, drop_speed, 220, 0, 1000, ZM_SPEED, "How fast it drops."),
};

static const zm_default defaults[] = {{"hp", 2}, {"gravity_scale", 0}, {"knock_back", 0}};

static void hang(zm_world *world, zm_entity *self) {
    zm_vec player = zm_enemy_offset(world, (zm_enemy *)self);
    if (fabsf(player.x) < 24 && player.y > 0)
        zm_state_set(world, self, DROP);
}

static void travel(zm_world *world, zm_entity *self) {
    spider *s = (spider *)self;
    bool drops = self->state == DROP;
    zm_enemy_move(world, &s->enemy, (zm_vec){0, drops ? s->drop_speed : -s->enemy.speed});
    if (zm_body_blocked(self, drops ? ZM_DOWN : ZM_UP))
        zm_state_set(world, self, drops ? CLIMB : HANG);
}

static const zm_state states[] = {
    [HANG] = {"hang", .update = hang},
    [DROP] = {"drop", .update = travel},
    [CLIMB] = {"climb", .update = travel},
};

static const zm_type spider_type = {
    .name = "spider",
    .base = &zm_enemy_type,
    ZM_DEFAULTS(defaults),
    .size = sizeof(spider),
    .fields = ZM_FIELDS(fields),
    ZM_STATES(states),
};

int main(int argc, char **argv) {
    return play(&spider_type, argc, argv);
}
