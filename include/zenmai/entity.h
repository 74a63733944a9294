// Entities: the things in a world that move or change.
#ifndef ZENMAI_ENTITY_H
#define ZENMAI_ENTITY_H

#include "zenmai/level.h"
#include "zenmai/type.h"

// Names an entity across ticks and snapshots. It goes stale when the entity is removed, and never
// names another. All zero is no entity.
typedef struct zm_handle {
    uint32_t slot;
    uint32_t generation;
} zm_handle;

// Change an entity's flags with |= and &=, as most of them are the engine's own.
enum {
    ZM_ENTITY_TOUCHES = 1 << 0, // Sets off the touch callbacks of what it meets.
    ZM_ENTITY_PENNED = 1 << 1,  // The edges of an arena or a scrolling view are walls to it.

    ZM_ENTITY_FEELS_TERRAIN = 1 << 8, // Sets off those of terrain alone, which costs far less.

    // These may be read, but not set.
    ZM_ENTITY_ALIVE = 1 << 2,
    ZM_ENTITY_DEAD = 1 << 3,   // Killed but not removed: it touches nothing and feels nothing.
    ZM_ENTITY_GHOST = 1 << 4,  // See zm_body_set_ghost.
    ZM_ENTITY_INERT = 1 << 5,  // The map has it wrong, so none of its callbacks run in play.
    ZM_ENTITY_SHAPED = 1 << 6, // It does not fill its box.
    ZM_ENTITY_UNSEEN = 1 << 7, // Sweeps pass through it while it pushes or is carried.
};

struct zm_entity {
    zm_box box;       // Outside its own update, change it with the functions of body.h.
    zm_vec velocity;  // Pixels a second.
    zm_vec remainder; // The fraction of a pixel that it has yet to move.
    uint16_t flags;
    uint8_t contacts;           // Bit 1 << direction is set if its last move was stopped that way.
    int8_t facing;              // 1 right, -1 left.
    uint16_t corner_correction; // How far it may be nudged round a corner that its head hits.
    uint8_t state;              // An index into its type's states.
    uint8_t teleports;          // Counts up, so that drawing knows not to smooth the jump.
    uint32_t state_tick;        // When it entered its state, or spawned.
    float hp, max_hp;
    uint32_t hurt_tick;    // When it was last hurt, or 0.
    uint32_t immune_until; // The first tick on which it can be hurt again.
    float mass;            // A solid body with a mass can be pushed by zm_body_push.

    // The rest is the engine's own.
    zm_handle handle;
    uint32_t surface;
    uint32_t born;
    int32_t placing; // Which of the stage's things it came from, or -1.
    uint32_t next;   // In its bucket of the spatial index, or in the list of free slots.
    uint32_t bucket;
    uint16_t layers;  // Of its hurt box.
    uint16_t stopped; // Ticks of hit-stop left.
    uint32_t hits;    // The first record, plus one, of the swings that have hit it.
    uint32_t ground;  // The slot, plus one, of the entity that it stands on.
};

// Adds an entity with its type's settings, standing on `foot`. Returns NULL if the type is not one
// of the stage's; or, with a `pool_full` event, if its pool is full. Here and below, a type that a
// game has replaced stands for its replacement. A pointer to an entity is good until it is removed
// or the world is restored.
zm_entity *zm_entity_spawn(zm_world *world, const zm_type *type, zm_point foot);
void zm_entity_remove(zm_world *world, zm_entity *entity);

// NULL if the handle is zero or stale.
zm_entity *zm_entity_get(const zm_world *world, zm_handle handle);

// The living entity after `previous` (NULL for the first) of one type, or of any if that is NULL.
zm_entity *zm_entity_next(const zm_world *world, const zm_type *type, const zm_entity *previous);

// The first living entity whose map object has exactly this name, or NULL.
zm_entity *zm_entity_find(const zm_world *world, const char *name);

const zm_type *zm_entity_type(const zm_world *world, const zm_entity *entity);

// The name of its map object, or "".
const char *zm_entity_name(const zm_world *world, const zm_entity *entity);

// Whether it was put on a point, by the map or by spawning, and not given a shape.
bool zm_entity_is_on_point(const zm_world *world, const zm_entity *entity);
// A property of its map object, tile or layer, by its exact name, declared or not. May be NULL.
const zm_property *zm_entity_property(const zm_world *world, const zm_entity *entity,
                                      const char *name);

// How it looks now.
zm_pose zm_entity_pose(const zm_world *world, const zm_entity *entity);

// Its picture now, which can be kept after it is gone, within the stage. All zero is none.
typedef struct zm_icon {
    int32_t placing, skin, frame;
} zm_icon;

zm_icon zm_entity_icon(const zm_world *world, const zm_entity *entity);

// A slice of the frame that it shows, in map pixels. False, with no change, if its sprite has no
// slice of that name.
bool zm_entity_slice(const zm_world *world, const zm_entity *entity, const char *name,
                     zm_slice *slice);

// Changes what it is to others, for instance to open a door. See surface.h.
void zm_entity_set_surface(zm_world *world, zm_entity *entity, uint32_t surface);

#endif
