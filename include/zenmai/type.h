// Types: what a class in a map stands for. The built-in ones are declared just like a game's own.
#ifndef ZENMAI_TYPE_H
#define ZENMAI_TYPE_H

#include "zenmai/field.h"
#include "zenmai/particles.h"
#include "zenmai/sprite.h"
#include "zenmai/surface.h"

typedef struct zm_world zm_world;
typedef struct zm_entity zm_entity;
typedef struct zm_state zm_state;

typedef enum zm_placement {
    // An entity of its own size. It stands on a point, or on the middle of an object's bottom edge.
    ZM_PLACE_BODY,
    // An entity that takes its object's box.
    ZM_PLACE_AREA,
    // No entity: the tile or shape becomes terrain, pixel for pixel.
    ZM_PLACE_TERRAIN,
} zm_placement;

// How an entity looks in one frame. It comes filled in, with the animation of its state's name.
typedef struct zm_pose {
    const char *animation;
    double seconds; // Into the animation.
    zm_vec offset;  // Pixels.
    zm_vec scale;   // About the foot.
    zm_color tint;  // 0 hides it.
    bool mirrored;
} zm_pose;

// Particles thrown out when an entity emits an event.
typedef struct zm_effect {
    const char *event;
    float height; // Where they start: 0 at the entity's foot, 1 at its top.
    zm_burst burst;
} zm_effect;

#define ZM_EFFECTS(array) .effects = (array), .effect_count = ZM_COUNT(array)

// Callbacks may be NULL. Those that take a world that is not const run inside a tick: they keep all
// their state in entities, and use no clock, file, malloc or maths but zenmai/maths.h and sqrtf.
typedef struct zm_type {
    const char *name; // Its class in maps, and its section in game.ini.
    const char *help; // One sentence.
    zm_placement placement;

    // The struct that holds its fields and state, with no pointers in it. An entity's starts with a
    // zm_entity. 0 means just that.
    size_t size;
    zm_fields fields;

    int32_t width, height; // For 16 px tiles. An area placed as a point has this size too.
    uint32_t surface;      // What it is to others: flags from surface.h.
    uint32_t flags;        // The ZM_ENTITY_ flags that its entities start with.
    bool hero;             // A level that has none gets one, on open ground.
    int32_t spare;         // Room for this many more than the level places. 0 means 256.

    const zm_state *states; // Its state machine, if it has one. Entities start in the first.
    int state_count;

    // After the fields are set and the box is placed.
    void (*spawn)(zm_world *world, zm_entity *self);
    // Once a tick, from the tick after it spawned.
    void (*update)(zm_world *world, zm_entity *self);
    // On each tick that an entity with ZM_ENTITY_TOUCHES overlaps it or passes through it.
    void (*touch)(zm_world *world, zm_entity *self, zm_entity *visitor);
    // After it has lost health and survived, and when it dies. With no `die`, it is removed.
    void (*hurt)(zm_world *world, zm_entity *self);
    void (*die)(zm_world *world, zm_entity *self);

    // For terrain: flags that depend on its fields, and its touch callback.
    uint32_t (*terrain_surface)(const void *fields);
    void (*terrain_touch)(zm_world *world, const void *fields, zm_entity *visitor);

    // An entity's sprite stands on its foot. Terrain that has no art is filled with it.
    zm_sprite sprite;
    void (*pose)(const zm_world *world, const zm_entity *self, zm_pose *pose);
    const zm_effect *effects;
    int effect_count;
} zm_type;

// Entities update in the order of their types in the list.
typedef struct zm_types {
    const zm_type *const *items;
    int count;
} zm_types;

#endif
