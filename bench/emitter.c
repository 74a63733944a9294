// An emitter in a walled room, through the program, beside the plain loop, which has no walls.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench.h"

enum { TICKS = 1200 };

static void run_program(void *map) {
    _Static_assert(TICKS == 1200, "the command has the count");
    need(run_command((const char *[]){ZENMAI_PROGRAM, "run", map, "--ticks", "1200", NULL}) ? map
                                                                                            : NULL);
}

result measure_emitter(int count) {
    char map[] = "/tmp/zenmai-bench-XXXXXX";
    FILE *file = need(fdopen(mkstemp(map), "w"));
    fprintf(file,
            "<map orientation='orthogonal' width='40' height='23' tilewidth='16' "
            "tileheight='16'><objectgroup>"
            "<object type='solid' x='0' y='0' width='640' height='16'/><object type='solid' x='0' "
            "y='352' width='640' height='16'/>"
            "<object type='solid' x='0' y='0' width='16' height='368'/><object type='solid' "
            "x='624' y='0' width='16' height='368'/>"
            "<object type='player' x='320' y='352'><point/><properties><property name='hp' "
            "value='1000'/></properties></object>"
            "<object type='emitter' x='320' y='120'><point/><properties><property name='count' "
            "value='%d'/>"
            "<property name='interval' value='0'/><property name='speed' "
            "value='120'/></properties></object></objectgroup></map>",
            count / 110);
    fclose(file);
    zm_game *game = need(zm_game_load(&(zm_game_def){map}, NULL));
    double bullet_ticks = 0;
    for (int i = 0; i < TICKS; i++) {
        zm_game_step(game, NULL, 0);
        bullet_ticks += zm_bullets_count(zm_game_world(game));
    }
    zm_game_destroy(game);
    result measured = race((contender){NULL, run_program, map}, (contender){NULL, run_program, map},
                           3, bullet_ticks);
    unlink(map);
    measured.theirs = measure_bullets(count).theirs;
    return measured;
}
