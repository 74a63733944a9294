// Plays the game that the command line names, with one type added to the built-in ones.
#ifndef EXAMPLES_PLAY_H
#define EXAMPLES_PLAY_H

#include <stdio.h>
#include <stdlib.h>

#include <zenmai/zenmai.h>

static inline int play(const zm_type *own, int argc, char **argv) {
    zm_game_def def = {argc > 1 ? argv[1] : ".", .own_types = {&own, 1}, .pictures = true};
    zm_play_def session = {.last_tick = argc > 2 ? strtol(argv[2], NULL, 10) : 0};
    zm_report report = {0};
    zm_game *game = zm_game_load(&def, &report);
    bool ok = game && zm_window_play(game, &session, &report);

    for (int i = 0; i < report.count; i++)
        fprintf(stderr, "%s\n", report.problems[i].message);
    zm_report_clear(&report);
    zm_game_destroy(game);
    return !ok;
}

#endif
