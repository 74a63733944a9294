// A world's insides.
#ifndef ZM_SIM_WORLD_H
#define ZM_SIM_WORLD_H

#include "sim/stage.h"
#include "zenmai/body.h"
#include "zenmai/world.h"

typedef struct zm_exact {
    double x, y;
} zm_exact;

typedef struct zm_camera {
    zm_exact position; // The view's top-left corner.
    zm_exact anchor;   // What the target drags about, within the margins.
    zm_point pixel;    // `position` in whole pixels, kept in step with the target's box.
    zm_point offset;   // The target's box, from `pixel`.
    zm_handle target;
    float lead;
    float shake;
    int32_t shake_ticks, shake_left;
    uint32_t cuts; // Counts snaps, so that drawing knows not to smooth them.
    uint32_t wants_snap;
} zm_camera;

enum { ZM_INDEX_LEVELS = 8 };

typedef struct zm_pool {
    uint32_t used;      // Slots that have ever held an entity.
    uint32_t free_slot; // The latest to be freed, plus one.
} zm_pool;

// The start of the state block. It is hashed and copied as bytes, so it has no padding.
typedef struct zm_world_state {
    zm_random random;
    zm_camera camera;
    uint32_t tick;
    uint32_t cleared;
    zm_input inputs[ZM_MAX_PLAYERS];
    uint32_t pressed[ZM_MAX_PLAYERS];
    zm_handle players[ZM_MAX_PLAYERS];
    uint32_t blocker_count; // Entities that stop bodies.
    uint32_t indexed_count, bucket_count;
    uint32_t level_counts[ZM_INDEX_LEVELS];
    uint32_t unused;
    zm_pool pools[]; // One for each kind.
} zm_world_state;

// A terrain material, or else an entity.
typedef struct zm_touch {
    int32_t surface;
    zm_handle entity;
} zm_touch;

enum { ZM_MAX_TOUCHES = 256 };

struct zm_world {
    const zm_stage *stage;

    // One pointer-free block: the state, the index's buckets, then each kind's pool.
    zm_world_state *state;
    size_t state_size;
    uint32_t *buckets;
    uint32_t bucket_capacity;
    char *pools[ZM_MAX_KINDS];
    void *block;

    // What follows lasts for a tick at most.
    zm_event *events;
    int event_count, event_capacity;
    const zm_entity *updating;
    zm_touch touches[ZM_MAX_TOUCHES];
    int touch_count;
};

static inline int32_t zm_entity_kind(const zm_entity *entity) {
    return (int32_t)(entity->handle.slot >> ZM_SLOT_BITS);
}

static inline zm_entity *zm_world_slot(const zm_world *world, uint32_t slot) {
    uint32_t kind = slot >> ZM_SLOT_BITS;
    size_t size = world->stage->kinds.items[kind].size;
    return (zm_entity *)(void *)(world->pools[kind] + (slot % ZM_MAX_POOL) * size);
}

// Adds one of the stage's own entities.
void zm_entity_place(zm_world *world, int32_t placing);

// Marks a body as grounded if it is.
void zm_body_settle(zm_world *world, zm_entity *body);

// The spatial index holds the entities that have a surface.
void zm_index_add(zm_world *world, zm_entity *entity);
void zm_index_remove(zm_world *world, zm_entity *entity);
void zm_index_refresh(zm_world *world, zm_entity *entity);

// Gets each entity in the box that has one of the flags, in no meaningful order.
typedef void zm_entity_visitor(void *context, zm_entity *entity);
void zm_index_visit(const zm_world *world, zm_box box, uint32_t flags, zm_entity_visitor *visitor,
                    void *context);

// Notes what the entity that is updating passes through, and afterwards runs the callbacks.
void zm_touch_note(zm_world *world, zm_box box);
void zm_touch_deliver(zm_world *world, zm_entity *visitor);

void zm_camera_update(zm_world *world);

#endif
