// A world's insides.
#ifndef ZM_SIM_WORLD_H
#define ZM_SIM_WORLD_H

#include "sim/stage.h"
#include "zenmai/body.h"
#include "zenmai/pattern.h"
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
    zm_handle zone;
    zm_box lock; // An arena, or empty.
    zm_box pen;  // Where an arena or a scrolling view lets players be. Otherwise empty.
    float lead;
    float shake;
    int32_t shake_ticks, shake_left;
    uint32_t cuts; // Counts snaps, so that drawing knows not to smooth them.
    uint32_t wants_snap;
    zm_point carried; // How far a view that carries things last scrolled.
    uint16_t scrolls;
    uint16_t crossing; // Ticks for which the glide to a new room is still gathering speed.
    int32_t room;      // The one that it keeps to, plus one; or 0.
} zm_camera;

enum { ZM_INDEX_LEVELS = 8 };

// Each has grids of its own, so that a sweep never wades through a crowd.
enum { ZM_GROUP_BLOCKERS, ZM_GROUP_BODIES, ZM_GROUP_AREAS, ZM_GROUP_COUNT };

typedef struct zm_index_grid {
    uint32_t count;
    zm_point largest;     // Of the boxes that it has ever held.
    zm_point first, last; // Around the cells that it has used since it was last empty.
} zm_index_grid;

// How a swing stands with one victim. Links are numbers plus one.
typedef struct zm_hit_record {
    uint32_t swing, last_tick;
    int32_t count;
    uint32_t ready_tick;
    uint32_t next;
} zm_hit_record;

typedef struct zm_signals {
    int32_t now, before;
} zm_signals;

typedef struct zm_pool {
    uint32_t used;      // Slots that have ever held an entity.
    uint32_t free_slot; // The latest to be freed, plus one.
} zm_pool;

typedef struct zm_bullet_counts {
    int32_t alive, pages, groups;
    uint32_t full_tick, serial;
    zm_point source; // Where some were last fired.
    uint32_t unused;
} zm_bullet_counts;

typedef struct zm_bullet_store zm_bullet_store;

// The start of the state block. It is hashed and copied as bytes, so it has no padding.
typedef struct zm_world_state {
    zm_random random;
    zm_camera camera;
    uint32_t tick;
    uint16_t cleared, protects;
    zm_input inputs[ZM_MAX_PLAYERS];
    uint32_t pressed[ZM_MAX_PLAYERS];
    uint32_t unheard[ZM_MAX_PLAYERS]; // Pressed during hit-stop.
    zm_handle players[ZM_MAX_PLAYERS];
    uint32_t indexed_count, bucket_count;
    zm_index_grid grids[ZM_GROUP_COUNT * ZM_INDEX_LEVELS];
    uint32_t grids_in_use;                // A bit for each.
    uint32_t group_flags[ZM_GROUP_COUNT]; // Of all that has ever been in the group.
    zm_handle gauge;
    uint32_t swings, hit_record_count, free_hit_record;
    uint32_t has_filled; // Whether ground has ever been added.
    zm_bullet_counts bullets;
    zm_edit_counts edits;
    zm_pool pools[]; // One for each kind. Then come each channel's signals.
} zm_world_state;

// Of the parts that are copied but not hashed, as they may hold addresses.
typedef struct zm_world_sizes {
    uint32_t mark, journal; // In words. See undo.c.
    uint64_t memory;
} zm_world_sizes;

// A terrain material, or else an entity.
typedef struct zm_touch {
    int32_t surface;
    zm_handle entity;
    zm_handle visitor;
} zm_touch;

enum { ZM_MAX_TOUCHES = 256, ZM_JOURNAL_WORDS = 1 << 19 };

// The blockers around a body while it moves, which saves each of its queries a search.
typedef struct zm_nearby {
    zm_box box; // Empty if there is no such list.
    int32_t count;
    zm_entity *items[8];
} zm_nearby;

struct zm_world {
    const zm_stage *stage;

    zm_terrain terrain;

    // One pointer-free block: the state, the index's buckets, each kind's pool, the terrain's
    // edits, the records of hits, the bullets and what undo keeps.
    zm_world_state *state;
    size_t state_size;
    zm_signals *signals;
    uint32_t *buckets;
    uint32_t bucket_capacity;
    char *pools[ZM_MAX_KINDS];
    zm_hit_record *hit_records;
    uint32_t hit_record_capacity;
    zm_bullet_store *bullets;
    uint64_t *mark, *journal; // NULL if there is no undo.
    void *memory;             // The extension's.
    zm_world_sizes sizes;
    void *block;

    // What follows lasts for a tick at most.
    zm_event *events;
    int event_count, event_capacity;
    const zm_entity *updating;
    zm_touch touches[ZM_MAX_TOUCHES];
    int touch_count;
    bool undoing;
    zm_entity **crowds; // A stack of lists.
    int32_t crowd_count, crowd_capacity;
    uint64_t *shoves; // By slot: the last shove that moved it.
    uint64_t shove, shove_count;
    zm_nearby nearby;
};

static inline bool zm_world_has_blockers(const zm_world *world) {
    return (world->state->grids_in_use & ((1 << ZM_INDEX_LEVELS) - 1)) != 0;
}

static inline int32_t zm_entity_kind(const zm_entity *entity) {
    return (int32_t)(entity->handle.slot >> ZM_SLOT_BITS);
}

static inline const zm_kind *zm_kind_of(const zm_world *world, const zm_entity *entity) {
    return &world->stage->kinds.items[zm_entity_kind(entity)];
}

static inline zm_entity *zm_world_slot(const zm_world *world, uint32_t slot) {
    uint32_t kind = slot >> ZM_SLOT_BITS;
    size_t size = world->stage->kinds.items[kind].size;
    return (zm_entity *)(void *)(world->pools[kind] + (slot % ZM_MAX_POOL) * size);
}

// A world with the stage's entities in place, before any has spawned.
zm_world *zm_world_create_unspawned(const zm_stage *stage, const zm_extension *extension);
void zm_entity_place(zm_world *world, int32_t placing);
void zm_entity_start(zm_world *world, zm_entity *entity);

int32_t zm_entity_skin(const zm_world *world, const zm_entity *entity);

// Gives it the surface that goes with its flags.
void zm_entity_resurface(zm_world *world, zm_entity *entity);

void zm_hits_forget(zm_world *world, zm_entity *entity);

// An event from no entity.
void zm_world_emit_at(zm_world *world, const char *name, const zm_type *type, zm_box box);

// Copies between buffers that are aligned alike run many times faster.
enum { ZM_ALIGNMENT = 64 };

static inline size_t zm_aligned(size_t size) {
    return (size + ZM_ALIGNMENT - 1) / ZM_ALIGNMENT * ZM_ALIGNMENT;
}

// The live bytes of the state, in parts. Each one's size is held by an earlier one.
typedef struct zm_part {
    void *bytes;
    size_t size;
} zm_part;

enum { ZM_UNDO_PARTS = 2, ZM_UNHASHED_PARTS = 2 + ZM_UNDO_PARTS }; // These come last.

int32_t zm_world_part_count(const zm_world *world);
zm_part zm_world_part(const zm_world *world, int32_t index);
void zm_undo_finish(zm_world *world);

// Marks a body as grounded if it is, and notes on what.
void zm_body_settle(zm_world *world, zm_entity *body);

// The spatial index holds the entities that have a surface.
void zm_index_add(zm_world *world, zm_entity *entity);
void zm_index_remove(zm_world *world, zm_entity *entity);
void zm_index_refresh(zm_world *world, zm_entity *entity);

// Whether an entity that had another box may now belong in another of the index's cells.
static inline bool zm_index_may_differ(const zm_world *world, zm_box before, zm_box now) {
    return (((before.x ^ now.x) | (before.y ^ now.y)) >> (world->terrain.shift + 2) |
            (before.w ^ now.w) | (before.h ^ now.h)) != 0;
}

// Gets each entity in the box that has one of the flags, in no meaningful order.
typedef void zm_entity_visitor(void *context, zm_entity *entity);
void zm_index_visit(const zm_world *world, zm_box box, uint32_t flags, zm_entity_visitor *visitor,
                    void *context);

// The same as a list, which can be gone through while the world changes. Release lists in reverse
// order.
typedef struct zm_crowd {
    zm_entity **items;
    int32_t count;
} zm_crowd;

zm_crowd zm_crowd_gather(zm_world *world, zm_box box, uint32_t flags);
void zm_crowd_release(zm_world *world, zm_crowd crowd);

// Lists the blockers in a box, none of which may move until the list is forgotten. False if there
// are none.
bool zm_index_look_around(zm_world *world, zm_box box);

static inline void zm_index_forget(zm_world *world) {
    world->nearby.box.w = 0;
}

// zm_world_sweep, leaving entities out.
int32_t zm_world_sweep_terrain(const zm_world *world, zm_box box, zm_direction direction,
                               int32_t distance, uint32_t surfaces, const zm_entity *mover);

// For an entity with ZM_ENTITY_SHAPED: how far a box can go before it meets one of its pixels; and
// the box around them.
int32_t zm_shape_sweep(const zm_world *world, const zm_entity *shaped, zm_box box,
                       zm_direction direction, int32_t distance);
zm_box zm_shape_bounds(const zm_world *world, const zm_entity *shaped);

// Notes what a body passes through during an update, and afterwards runs the callbacks.
void zm_touch_note(zm_world *world, const zm_entity *visitor, zm_box box);
void zm_touch_deliver(zm_world *world);

zm_bullet_store *zm_bullet_store_create(const zm_stage *stage, size_t entity_slots);
void zm_bullet_store_destroy(zm_bullet_store *store);
void zm_bullets_update(zm_world *world);

void zm_camera_update(zm_world *world);

// Sets the camera's pen for a view that scrolls at these speeds, and pushes players into it.
void zm_scroll_pen(zm_world *world, zm_vec speed, zm_point at_end);

#endif
