// Copying and hashing the live parts of a world's state.
#include <stdlib.h>
#include <string.h>

#include "sim/bullets/store.h"
#include "terrain/edits.h"

int32_t zm_world_part_count(const zm_world *world) {
    return world->stage->kinds.count + 8 + ZM_UNHASHED_PARTS;
}

zm_part zm_world_part(const zm_world *world, int32_t index) {
    const zm_world_state *state = world->state;
    const zm_edits *edits = &world->terrain.edits;
    int32_t kinds = world->stage->kinds.count;
    if (index == 0)
        return (zm_part){world->state, world->state_size};
    if (index <= kinds)
        return (zm_part){world->pools[index - 1],
                         state->pools[index - 1].used * world->stage->kinds.items[index - 1].size};
    switch (index - kinds) {
    case 1:
        return (zm_part){world->buckets, state->bucket_count * sizeof(uint32_t)};
    case 2:
        return (zm_part){edits->buckets, state->edits.buckets * sizeof(uint32_t)};
    case 3:
        return (zm_part){edits->records, state->edits.cells * zm_edit_size(&world->terrain)};
    case 4:
        return (zm_part){world->hit_records, state->hit_record_count * sizeof(zm_hit_record)};
    case 5:
        return (zm_part){world->bullets->groups, (size_t)state->bullets.groups * sizeof(zm_group)};
    case 6:
        return (zm_part){world->bullets->pages, (size_t)state->bullets.pages * sizeof(zm_page)};
    case 7:
        return (zm_part){world->bullets->data, (size_t)state->bullets.pages * ZM_PAGE_SIZE};
    case 8:
        return (zm_part){(void *)&world->sizes, sizeof world->sizes};
    case 9:
        return (zm_part){world->memory, (size_t)world->sizes.memory};
    case 10:
        return (zm_part){world->mark, world->sizes.mark * sizeof(uint64_t)};
    default:
        return (zm_part){world->journal, world->sizes.journal * sizeof(uint64_t)};
    }
}

// Parts lie on cache lines here as they do in the world.
static char *first_byte(const zm_snapshot *snapshot) {
    return (char *)snapshot->bytes + (ZM_ALIGNMENT - (uintptr_t)snapshot->bytes % ZM_ALIGNMENT);
}

bool zm_world_snapshot(const zm_world *world, zm_snapshot *snapshot) {
    size_t size = 0;
    for (int32_t i = 0; i < zm_world_part_count(world); i++)
        size += zm_aligned(zm_world_part(world, i).size);
    if (size > snapshot->capacity) {
        void *bytes = malloc(size + ZM_ALIGNMENT);
        if (!bytes)
            return false;
        free(snapshot->bytes);
        snapshot->bytes = bytes;
        snapshot->capacity = size;
    }
    snapshot->size = size;
    snapshot->stage = world->stage;
    snapshot->memory = world->memory;
    char *at = first_byte(snapshot);
    for (int32_t i = 0; i < zm_world_part_count(world); i++) {
        zm_part live = zm_world_part(world, i);
        if (live.size > 0)
            memcpy(at, live.bytes, live.size);
        at += zm_aligned(live.size);
    }
    return true;
}

bool zm_world_restore(zm_world *world, const zm_snapshot *snapshot) {
    if (snapshot->stage != world->stage || snapshot->memory != world->memory)
        return false;
    const char *at = first_byte(snapshot);
    for (int32_t i = 0; i < zm_world_part_count(world); i++) {
        zm_part live = zm_world_part(world, i);
        if (live.size > 0)
            memcpy(live.bytes, at, live.size);
        at += zm_aligned(live.size);
    }
    world->event_count = world->bullets->ended.count = 0;
    return true;
}

void zm_snapshot_free(zm_snapshot *snapshot) {
    free(snapshot->bytes);
    *snapshot = (zm_snapshot){0};
}

uint64_t zm_world_hash(const zm_world *world) {
    uint64_t hash = 0;
    for (int32_t i = 0; i < zm_world_part_count(world) - ZM_UNHASHED_PARTS; i++) {
        zm_part live = zm_world_part(world, i);
        if (live.size > 0)
            hash = zm_hash(live.bytes, live.size, hash);
    }
    return hash;
}
