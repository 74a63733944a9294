// The kit's own walker, through the program, with its start and its loading counted.

#include <stdlib.h>

#include <unistd.h>

#include "walkers.h"

enum { ROUNDS_OF_TICKS = 10 };

static const char *const settings[] = {"walker.speed=90", "walker.height=14", "walker.damage=0"};

typedef struct program_run {
    char *map;
    bool ok;
} program_run;

static void run_program(void *context) {
    program_run *run = context;
    _Static_assert(ROUNDS_OF_TICKS * TIMED_TICKS == 1800, "the command has the count");
    run->ok = run_command((const char *[]){ZENMAI_PROGRAM, "run", run->map, "--ticks", "1800",
                                           "--set", settings[0], "--set", settings[1], "--set",
                                           settings[2], NULL});
}

// The same game in this process, which can count what its walkers do.
static long count_turns(const char *map, int count) {
    zm_game *game = need(zm_game_load(&(zm_game_def){map, settings, ZM_COUNT(settings)}, NULL));
    int8_t *facings = need(calloc((size_t)count, 1));
    long turns = 0;
    for (int tick = 0; tick < WARM_UP_TICKS + TIMED_TICKS; tick++) {
        zm_game_step(game, NULL, 0);
        int i = 0;
        for (const zm_entity *e = NULL;
             (e = zm_entity_next(zm_game_world(game), &zm_walker_type, e)); i++) {
            turns += tick >= WARM_UP_TICKS && facings[i] != e->facing;
            facings[i] = e->facing;
        }
    }
    free(facings);
    zm_game_destroy(game);
    return turns;
}

result measure_walker_enemies(int count) {
    scene s = {count, NO_HILLS, .are_enemies = true};
    map_files files = write_walkers_map(s);
    program_run run = {files.map};
    peer_walkers *peer = peer_walkers_create(s);
    result measured = race((contender){NULL, run_program, &run},
                           (contender){peer_walkers_prepare, peer_walkers_run, peer}, 3,
                           (double)count * TIMED_TICKS);
    measured.ours /= ROUNDS_OF_TICKS;
    long turns = count_turns(files.map, count);
    if (!run.ok || labs(turns - peer_walkers_tally(peer).turns) * 5 > turns)
        measured.mismatch =
            "the program failed, or the counts of turns differ by more than a fifth";
    peer_walkers_destroy(peer);
    unlink(files.map);
    return measured;
}
