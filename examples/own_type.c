// A game with a class of its own. Usage: own_type GAME [TICKS]
#include "play.h"

typedef struct updraft {
    zm_entity entity;
    float lift;
} updraft;

static const zm_field fields[] = {
    ZM_FLOAT(updraft, lift, 200, 0, 1000, ZM_SPEED, "How fast it carries things up."),
};

static void touch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    (void)world;
    visitor->velocity.y = -((updraft *)self)->lift;
}

static const zm_type updraft_type = {
    .name = "updraft",
    .help = "Rising air.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(updraft),
    .fields = ZM_FIELDS(fields),
    .touch = touch,
};

int main(int argc, char **argv) {
    return play(&updraft_type, argc, argv);
}
