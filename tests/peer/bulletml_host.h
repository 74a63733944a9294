// One BulletML file played by libbulletml and by Zenmai, in the same 300x400 arena, for tests and
// benchmarks to compare.
#ifndef TEST_PEER_BULLETML_HOST_H
#define TEST_PEER_BULLETML_HOST_H

#include "zenmai/zenmai.h"

typedef struct host host;

// It plays some copies of the pattern, one starting on each tick, and never starts them again.
host *host_open(const char *path, double rank, int copies);
void host_restart(host *h);
void host_step(host *h);
// Returns how many there are. `bullets` may be NULL.
int32_t host_bullets(const host *h, zm_bullet *bullets, int32_t most);
void host_close(host *h);

// Horizontal patterns are turned to play downwards, as libbulletml turns them. Nothing is hit.
typedef struct arena {
    zm_level *level;
    zm_stage *stage;
    zm_world *world;
} arena;

arena arena_open(const char *path, double rank, zm_report *report);
// Adds a copy of the pattern.
void arena_add(arena *a);
void arena_close(arena *a);

#endif
