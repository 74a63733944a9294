// Copying and hashing the live parts of a world's state.
#include <stdlib.h>
#include <string.h>

#include "sim/world.h"

enum { ALIGNMENT = 64 };

typedef struct part {
    void *bytes;
    size_t size;
} part;

// Part 0 holds the sizes of the others, so a restore can take them in order.
static part live_part(const zm_world *world, int32_t index) {
    if (index == 0)
        return (part){world->state, world->state_size};
    if (index == 1)
        return (part){world->buckets, world->state->bucket_count * sizeof(uint32_t)};
    int32_t kind = index - 2;
    return (part){world->pools[kind],
                  world->state->pools[kind].used * world->stage->kinds.items[kind].size};
}

static int32_t part_count(const zm_world *world) {
    return world->stage->kinds.count + 2;
}

static size_t padded(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

// Parts lie on cache lines here as they do in the world.
static char *first_byte(const zm_snapshot *snapshot) {
    return (char *)snapshot->bytes + (ALIGNMENT - (uintptr_t)snapshot->bytes % ALIGNMENT);
}

bool zm_world_snapshot(const zm_world *world, zm_snapshot *snapshot) {
    size_t size = 0;
    for (int32_t i = 0; i < part_count(world); i++)
        size += padded(live_part(world, i).size);
    if (size > snapshot->capacity) {
        void *bytes = malloc(size + ALIGNMENT);
        if (!bytes)
            return false;
        free(snapshot->bytes);
        snapshot->bytes = bytes;
        snapshot->capacity = size;
    }
    snapshot->size = size;
    snapshot->stage = world->stage;
    char *at = first_byte(snapshot);
    for (int32_t i = 0; i < part_count(world); i++) {
        part live = live_part(world, i);
        if (live.size > 0)
            memcpy(at, live.bytes, live.size);
        at += padded(live.size);
    }
    return true;
}

bool zm_world_restore(zm_world *world, const zm_snapshot *snapshot) {
    if (snapshot->stage != world->stage)
        return false;
    const char *at = first_byte(snapshot);
    for (int32_t i = 0; i < part_count(world); i++) {
        part live = live_part(world, i);
        if (live.size > 0)
            memcpy(live.bytes, at, live.size);
        at += padded(live.size);
    }
    world->event_count = 0;
    return true;
}

void zm_snapshot_free(zm_snapshot *snapshot) {
    free(snapshot->bytes);
    *snapshot = (zm_snapshot){0};
}

uint64_t zm_world_hash(const zm_world *world) {
    uint64_t hash = 0;
    for (int32_t i = 0; i < part_count(world); i++) {
        part live = live_part(world, i);
        if (live.size > 0)
            hash = zm_hash(live.bytes, live.size, hash);
    }
    return hash;
}
