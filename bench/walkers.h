// The walkers scene, which both engines play.
#ifndef BENCH_WALKERS_H
#define BENCH_WALKERS_H

#include "bench.h"

enum {
    MAP_WIDTH = 1024,
    MAP_HEIGHT = 256,
    TILE = 16,
    BODY_WIDTH = 12,
    BODY_HEIGHT = 14,
    WALK_SPEED = 90,
    GRAVITY = 900,
    FALL_SPEED = 480,
    JUMP_SPEED = 330,
    JUMP_PERIOD = 90,
    WARM_UP_TICKS = 60,
    TIMED_TICKS = 180,
    HILL_POINTS = 3,
};

typedef struct tally {
    long turns, jumps;
} tally;

// A mismatch, or NULL.
const char *compare_tallies(tally ours, tally theirs);

// What the hills are made of, if there are any. The peer always has polygons.
typedef enum hills { NO_HILLS, SLOPE_TILES, BITMASK, POLYGONS } hills;

typedef struct scene {
    int count;
    hills hilly;
    bool are_enemies; // The kit's walkers, which do not jump.
} scene;

static inline bool is_solid(int x, int y) {
    return x == 0 || x == MAP_WIDTH - 1 || y == 0 || y % 16 == 15 ||
           (x % 32 == 0 && y % 16 >= 11) || (y % 16 == 12 && x % 16 >= 6 && x % 16 <= 10);
}

// Hills a tile high, at 45 degrees and at 1:2 in turn, cover three quarters of every floor.
static inline int hill_count(scene s) {
    return s.hilly ? MAP_WIDTH / 4 * (MAP_HEIGHT / 16) : 0;
}

// A hill's feet are sunk into the floor, or Chipmunk's boxes would catch on them.
static inline void hill_points(int hill, zm_vec points[HILL_POINTS]) {
    int column = hill % (MAP_WIDTH / 4);
    int storey = hill / (MAP_WIDTH / 4);
    zm_vec peak = {(float)(column * 4 + 2) * TILE, (float)(storey * 16 + 14) * TILE};
    float run = column % 2 ? 3 * TILE : 1.5f * TILE;
    points[0] = (zm_vec){peak.x - run, peak.y + 1.5f * TILE};
    points[1] = peak;
    points[2] = (zm_vec){peak.x + run, peak.y + 1.5f * TILE};
}

// The top-left corner of a body. Among hills it starts a tile higher, clear of them.
static inline zm_point start_of(scene s, int i) {
    int k = i / 16 * 37 % 960;
    return (zm_point){(k / 30 * 32 + 1 + k % 30) * TILE + 2,
                      (i % 16 * 16 + 14 - (s.hilly != NO_HILLS)) * TILE + 1};
}

static inline int first_facing(int i) {
    return i / 16 % 2 ? -1 : 1;
}

typedef struct map_files {
    char map[32], picture[40];
} map_files;

// The caller removes the files.
map_files write_walkers_map(scene s);
zm_level *walkers_level(scene s);

typedef struct peer_walkers peer_walkers;

peer_walkers *peer_walkers_create(scene s);
void peer_walkers_destroy(peer_walkers *peer);

// Starts afresh and warms up; runs the timed ticks; and says what happened in them.
void peer_walkers_prepare(void *context);
void peer_walkers_run(void *peer);
tally peer_walkers_tally(const peer_walkers *peer);

#endif
