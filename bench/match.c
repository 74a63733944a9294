#include <stdlib.h>
#include <string.h>

#include "bench.h"

match match_with(zm_level *level, const zm_type *own, const char *const *settings) {
    zm_settings *all = need(zm_settings_create());
    for (; settings && *settings; settings++)
        zm_settings_set(all, *settings, NULL);
    match m = {level, need(zm_stage_create(
                          level, &(zm_stage_def){zm_kit_types(), {&own, own != NULL}, all}, NULL))};
    m.world = need(zm_world_create(m.stage, 0));
    zm_settings_destroy(all);
    return m;
}

match match_create(zm_level *level, const zm_type *own, int ticks) {
    match m = match_with(level, own, NULL);
    m.ticks = ticks;
    return m;
}

void match_destroy(match *m) {
    zm_snapshot_free(&m->warm);
    zm_world_destroy(m->world);
    zm_stage_destroy(m->stage);
    zm_level_destroy(m->level);
}

void match_warm_up(match *m, int ticks) {
    for (int i = 0; i < ticks; i++)
        zm_world_step(m->world, NULL, 0);
    zm_world_snapshot(m->world, &m->warm);
}

static void prepare(void *context) {
    match *m = context;
    zm_world_restore(m->world, &m->warm);
}

static void run(void *context) {
    const match *m = context;
    for (int i = 0; i < m->ticks; i++)
        zm_world_step(m->world, NULL, 0);
}

contender match_contender(match *m) {
    return (contender){prepare, run, m};
}

zm_level *open_level(int width, int height) {
    uint8_t *cells = need(calloc((size_t)width, (size_t)height));
    memset(cells + width * (height - 1), 1, (size_t)width);
    zm_level *level =
        zm_level_from_grid(&(zm_grid){width, height, 16, cells, {[1] = "solid"}}, NULL);
    free(cells);
    return need(level);
}
