#include "zenmai/body.h"
#include "zenmai/enemy.h"
#include "zenmai/kit.h"
#include "zenmai/state.h"

typedef struct walker {
    zm_enemy enemy;
    bool turns_at_edges;
} walker;

static const zm_field fields[] = {
    ZM_BOOL(walker, turns_at_edges, true, "Whether it also turns at ledges and hazards."),
};

static void walk(zm_world *world, zm_entity *self) {
    walker *w = (walker *)self;
    zm_direction ahead = self->facing > 0 ? ZM_RIGHT : ZM_LEFT;
    if (zm_body_blocked(self, ahead) ||
        (w->turns_at_edges && zm_body_grounded(self) && w->enemy.has_gravity &&
         zm_body_faces_danger(world, self, ahead)))
        self->facing = (int8_t)-self->facing;
    zm_enemy_move(world, &w->enemy, (zm_vec){(float)self->facing * w->enemy.speed, 0});
}

static const zm_state states[] = {
    {"walk", .update = walk},
};

static const zm_animation animations[] = {
    {"walk", 0, 6, 10, true},
    {"hurt", 1, 2, 16, false},
    {"dead", 2, 4, 10, false},
};

const zm_type zm_walker_type = {
    .name = "walker",
    .help = "Walks to and fro, turning at walls.",
    .base = &zm_enemy_type,
    .size = sizeof(walker),
    .fields = ZM_FIELDS(fields),
    ZM_STATES(states),
    .sprite = {.art = "walker.png",
               .frame_width = 24,
               .frame_height = 24,
               ZM_ANIMATIONS(animations)},
};
