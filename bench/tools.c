// Reloading and rewinding the largest sample stage, each against its allowance.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <utime.h>

#include "bench.h"

#define SAMPLE ZENMAI_BENCH "/../games/platformer"
#define STAGE "waterworks"

typedef struct reloading {
    zm_tools *tools;
    char map[128];
    time_t edits;
    bool failed;
} reloading;

static void edit(void *context) {
    reloading *r = context;
    r->edits++;
    utime(r->map, &(struct utimbuf){r->edits, r->edits});
}

static void reload(void *context) {
    reloading *r = context;
    r->failed |= !zm_tools_reload(r->tools, NULL);
    zm_image_destroy(zm_game_picture(zm_tools_game(r->tools)));
}

result measure_reload(int frames) {
    char folder[] = "/tmp/zenmai-reload-XXXXXX";
    const char *contents = SAMPLE "/.";
    if (!run_command((const char *[]){"cp", "-r", contents, need(mkdtemp(folder)), NULL}))
        return (result){.skipped = "the sample could not be copied"};
    reloading r = {
        need(zm_tools_open(&(zm_game_def){folder, .stage = STAGE, .pictures = true}, NULL))};
    snprintf(r.map, sizeof r.map, "%s/stages/02-" STAGE ".tmx", folder);
    contender ours = {edit, reload, &r};
    result timed = race(ours, ours, 3, 1);
    zm_tools_close(r.tools);
    run_command((const char *[]){"rm", "-r", folder, NULL});
    return (result){fmin(timed.ours, timed.theirs), frames * 1e9 / ZM_TICK_RATE,
                    r.failed ? "an edit was missed" : NULL};
}

result measure_rewind_memory(int megabytes) {
    enum { MINUTE = 60 * ZM_TICK_RATE };
    zm_game *game = need(zm_game_load(&(zm_game_def){SAMPLE, .stage = STAGE}, NULL));
    zm_world *world = need(zm_world_create(zm_world_stage(zm_game_world(game)), 1));
    zm_history *history = need(zm_history_create(world, MINUTE, SIZE_MAX));
    uint64_t first = zm_world_hash(world);
    bool ok = true;
    for (int tick = 0; ok && tick < MINUTE; tick++) {
        zm_world_step(world, &(zm_input){ZM_BUTTON_RIGHT | (tick % 40 < 20 ? ZM_BUTTON_JUMP : 0)},
                      1);
        ok = zm_history_note_step(history);
    }
    result used = {(double)zm_history_bytes(history), megabytes * 1e6};
    if (!ok || zm_history_rewind(history, MINUTE) != MINUTE || zm_world_hash(world) != first)
        used.mismatch = "it did not go back to the start";
    zm_history_destroy(history);
    zm_world_destroy(world);
    zm_game_destroy(game);
    return used;
}
