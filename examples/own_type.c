// A game with a class of its own. Usage: own_type GAME [TICKS]
#include <stdio.h>
#include <stdlib.h>

#include <zenmai/zenmai.h>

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
    const zm_type *const own[] = {&updraft_type};
    zm_game_def def = {.target = argc > 1 ? argv[1] : ".", .own_types = {own, 1}, .pictures = true};
    zm_play_def play = {.last_tick = argc > 2 ? strtol(argv[2], NULL, 10) : 0};
    zm_report report = {0};
    zm_game *game = zm_game_load(&def, &report);
    bool ok = game && zm_window_play(game, &play, &report);

    for (int i = 0; i < report.count; i++)
        fprintf(stderr, "%s\n", report.problems[i].message);
    zm_report_clear(&report);
    zm_game_destroy(game);
    return !ok;
}
