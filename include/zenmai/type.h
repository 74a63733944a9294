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
typedef struct zm_stage zm_stage;
typedef struct zm_plan zm_plan;
typedef struct zm_blow zm_blow;
typedef struct zm_canvas zm_canvas;

typedef enum zm_placement {
    // An entity of its own size. It stands on a point, or on the middle of an object's bottom edge.
    ZM_PLACE_BODY,
    // An entity that takes its object's shape.
    ZM_PLACE_AREA,
    // An area that can move and turn. Its struct starts with a zm_solid. See solid.h.
    ZM_PLACE_SOLID,
    // No entity: the tile or shape becomes terrain, pixel for pixel.
    ZM_PLACE_TERRAIN,
} zm_placement;

// How a map's tiles and objects are shared out among areas.
typedef enum zm_grouping {
    ZM_AS_PLACED,
    ZM_JOIN_TILES,  // A rectangle of painted tiles is one entity.
    ZM_SPLIT_CELLS, // An object is one entity for each cell that it covers.
} zm_grouping;

// What a body is to switches and the like. The struct of a player starts with a zm_player.
typedef enum zm_role {
    ZM_ROLE_OTHER,
    ZM_ROLE_PLAYER,
    ZM_ROLE_ENEMY,
    ZM_ROLE_CRATE,
    ZM_ROLE_SHOT,
    ZM_ROLE_BULLET, // It has no entities: its animations are looks for bullets.
} zm_role;

// What the ground does to a body that is on it.
typedef struct zm_footing {
    float grip;      // 1 is ordinary ground.
    zm_vec velocity; // At which it carries the body.
} zm_footing;

// How an entity looks in one frame. It comes filled in, with the animation of its state's name.
typedef struct zm_pose {
    const char *animation;
    double seconds; // Into the animation.
    float progress; // If above 0, in place of that: the share of it that has played.
    zm_vec offset;  // Pixels.
    zm_vec scale;   // About the foot.
    float rotation; // About the middle of the picture.
    zm_color tint;  // 0 hides it.
    float flash;    // From 0 to 1: how far it is lit up towards white.
    bool mirrored;
} zm_pose;

// Particles thrown out when an entity emits an event.
typedef struct zm_effect {
    const char *event;
    float height; // Where they start: 0 at the entity's foot, 1 at its top.
    zm_burst burst;
} zm_effect;

#define ZM_EFFECTS(array) .effects = (array), .effect_count = ZM_COUNT(array)

typedef struct zm_default {
    const char *name;
    double value;
} zm_default;

#define ZM_DEFAULTS(array) .defaults = (array), .default_count = ZM_COUNT(array)

// Callbacks may be NULL. Those that take a world that is not const run inside a tick: they keep all
// their state in entities, and use no clock, file, malloc or maths but zenmai/maths.h and sqrtf.
typedef struct zm_type {
    const char *name; // Its class in maps, and its section in game.ini.
    const char *help; // One sentence.

    // A type to build on, whose struct starts this one's. Its fields, states and effects come
    // before this one's own, and whatever else is left unset here is taken from it.
    const struct zm_type *base;
    const zm_default *defaults; // Other defaults for the base's fields.
    int default_count;

    zm_placement placement;

    // The struct that holds its fields and state, with no pointers in it. An entity's starts with a
    // zm_entity. 0 means just that.
    size_t size;
    zm_fields fields;

    int32_t width, height; // For 16 px tiles. An area placed as a point has this size too.
    uint32_t surface;      // What it is to others: flags from surface.h.
    uint32_t flags;        // The ZM_ENTITY_ flags that its entities start with.
    uint32_t layers;       // Of its entities' hurt boxes. See combat.h.
    zm_role role;
    zm_grouping grouping;
    bool hero;         // A level that has none gets one, on open ground.
    bool internal;     // Only code spawns it: maps cannot name it.
    bool takes_ranges; // Its numbers may be given as "2..10", which is drawn anew for each entity.
    bool drawn_anywhere; // Its `draw` reaches far from its box, so it is called off screen too.
    bool stays_gone;     // A save notes that one of the map's has been removed.
    bool plays_any_animation; // So none that it is given is warned of as unknown.
    int32_t spare;            // Room for this many more than the level places. 0 means 256.

    const zm_state *states; // Its state machine, if it has one. Entities start in the first.
    int state_count;

    // Once, while the stage is made, for each thing in the map. See plan.h.
    void (*prepare)(zm_plan *plan, zm_world *world, zm_entity *self);
    void (*check)(zm_plan *plan, zm_world *world, zm_entity *self);
    // After the fields are set and the box is placed.
    void (*spawn)(zm_world *world, zm_entity *self);
    // Once a tick, from the tick after it spawned. With none, its state machine is run.
    void (*update)(zm_world *world, zm_entity *self);
    // On each tick that an entity with ZM_ENTITY_TOUCHES overlaps it or passes through it.
    void (*touch)(zm_world *world, zm_entity *self, zm_entity *visitor);
    // After it has lost health and survived, and when it dies. With no `die`, it is removed.
    void (*hurt)(zm_world *world, zm_entity *self, const zm_blow *blow);
    void (*die)(zm_world *world, zm_entity *self);
    // After zm_body_launch has given it a velocity.
    void (*launched)(zm_world *world, zm_entity *self);

    // For saves. A thing of the map for which `remember` gave something other than 0 is given that
    // again by `recall`, after it has spawned.
    int32_t (*remember)(const zm_world *world, const zm_entity *self);
    void (*recall)(zm_world *world, zm_entity *self, int32_t value);

    // For terrain. Its flags are `surface` together with what `terrain_surface` returns.
    uint32_t (*terrain_surface)(const zm_stage *stage, const void *fields);
    void (*terrain_touch)(zm_world *world, const struct zm_type *type, const void *fields,
                          zm_entity *visitor);
    zm_footing (*terrain_footing)(const void *fields);
    void (*terrain_pose)(const void *fields, zm_pose *pose); // Its seconds and mirroring are used.

    // Terrain that has no art is filled with its sprite, whose animation "top" is for the top row.
    zm_sprite sprite;
    void (*pose)(const zm_world *world, const zm_entity *self, zm_pose *pose);
    // Draws it in place of its sprite. See canvas.h.
    void (*draw)(zm_canvas *canvas, const zm_world *world, const zm_entity *self, zm_pose pose);
    const zm_effect *effects;
    int effect_count;

    const void *context; // For callbacks that serve several types. It is not inherited.
} zm_type;

// Whether a type is another, replaces it or is built on it.
bool zm_type_is(const zm_type *type, const zm_type *wanted);

// Entities update in the order of their types in the list.
typedef struct zm_types {
    const zm_type *const *items;
    int count;
} zm_types;

#endif
