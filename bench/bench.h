// The benchmarks. docs/performance.md has the method.
#ifndef BENCH_H
#define BENCH_H

#include "zenmai/zenmai.h"

typedef struct result {
    double ours, theirs;  // Nanoseconds for one of whatever the row counts.
    const char *mismatch; // Set if the two did not do the same work.
    const char *skipped;  // Why it could not be run.
} result;

typedef struct row {
    const char *name, *peer;
    double target; // The ratio to reach. 0 where none is set.
    result (*measure)(int size);
    int size;
    const char *unit; // NULL for nanoseconds.
} row;

// Something to time. `prepare` may be NULL, and is not timed.
typedef struct contender {
    void (*prepare)(void *context);
    void (*run)(void *context);
    void *context;
} contender;

// Runs the two in turn, several times, and gives each one's best CPU time divided by `count`.
result race(contender ours, contender theirs, int rounds, double count);

// A level being played with the whole kit, as a game's is. It owns the level.
typedef struct match {
    zm_level *level;
    zm_stage *stage;
    zm_world *world;
    zm_snapshot warm;
    int ticks; // That a timed run lasts.
} match;

// `own` may be NULL.
match match_create(zm_level *level, const zm_type *own, int ticks);
// `settings` are as for --set, and end with NULL. They may be NULL.
match match_with(zm_level *level, const zm_type *own, const char *const *settings);
void match_destroy(match *m);

// Runs some ticks, and keeps the state from which each timed run starts.
void match_warm_up(match *m, int ticks);
contender match_contender(match *m);

// A level of 16 px cells that has only a floor.
zm_level *open_level(int width, int height);

zm_image *make_disc(int size);

// Runs a program, and returns whether it succeeded. The command ends with NULL.
bool run_command(const char *const *command);

// Exits if something that the benchmark needs is NULL.
void *need(void *pointer);

result measure_walkers(int count);
result measure_slope_walkers(int count);
result measure_bitmask_walkers(int count);
result measure_polygon_walkers(int count);
result measure_platforms(int count);
result measure_turning_platforms(int count);
result measure_carving(int radius);
result measure_fighters(int count);
result measure_walker_enemies(int count);
result measure_lua_walkers(int count);
result measure_bullets(int count);
result measure_curving_bullets(int count);
result measure_danmaku_frame(int count);
result measure_emitter(int count);
result measure_bulletml(int copies);
result measure_startup(int rounds);
result measure_reload(int frames);
result measure_rewind_memory(int megabytes);
result measure_snapshot(int count);
result measure_sprites(int size);
result measure_tinted_sprites(int size);
result measure_additive_sprites(int size);
result measure_scaled_sprites(int size);
result measure_rotated_sprites(int size);
result measure_tile_loading(int side);
result measure_object_loading(int count);
result measure_ldtk_loading(int rooms);

#endif
