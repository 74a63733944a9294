// Rules that belong to a whole stage, and keep their state in memory of their own, as scripts do.
#ifndef ZENMAI_EXTENSION_H
#define ZENMAI_EXTENSION_H

#include "zenmai/type.h"

// Its memory is copied by snapshots and undo, but is not hashed. It may hold pointers into itself,
// so a snapshot of such a world can be restored to that world alone.
typedef struct zm_extension {
    size_t memory; // The most bytes that it uses in one world.
    const void *context;
    // Before any entity spawns. `data` is that of the zm_world_def.
    void (*create)(zm_world *world, const void *context, const char *data);
    void (*begin)(zm_world *world);  // After the map's have.
    void (*update)(zm_world *world); // After all entities, on each tick.
} zm_extension;

// Zeroed at first. NULL if the stage has no extension, and in the trial world of plan.h.
void *zm_world_memory(const zm_world *world);

// Says how many of its first bytes are in use.
void zm_world_use_memory(zm_world *world, size_t size);

#endif
