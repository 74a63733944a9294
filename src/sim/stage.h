// A stage's insides, and the steps that make one.
#ifndef ZM_SIM_STAGE_H
#define ZM_SIM_STAGE_H

#include "base/field.h"
#include "formats/bulletml.h"
#include "formats/settings.h"
#include "formats/sheet.h"
#include "level/classes.h"
#include "level/geometry.h"
#include "terrain/terrain.h"
#include "zenmai/entity.h"
#include "zenmai/stage.h"

// Far past any map, and far short of overflow.
enum { ZM_WORLD_EDGE = 1 << 24 };

// A handle's slot has its kind above its place in the pool.
enum { ZM_MAX_KINDS = 255, ZM_SLOT_BITS = 24, ZM_MAX_POOL = 1 << ZM_SLOT_BITS };

enum { ZM_LOOK_AUTO, ZM_LOOK_TILE, ZM_LOOK_BUILT_IN };

// An `animation.NAME` setting or property.
typedef struct zm_look_animation {
    const char *name, *text;
    zm_origin origin;
    const struct zm_look_animation *earlier;
} zm_look_animation;

// Fields that every type has, and that stay out of the world's state.
typedef struct zm_look {
    char sprite[512], sprite_layers[128], animation[64];
    int32_t frame_width, frame_height;
    float sprite_scale, sprite_x, sprite_y;
    int32_t sprite_faces, sprite_fit;
    int32_t art, spare;

    zm_origin origin; // Of `sprite`.
    bool is_from_map, changed;
    const zm_look_animation *animations;
} zm_look;

// What a look comes to.
typedef struct zm_skin {
    uint64_t hash;
    zm_sheet *sheet;
    const zm_sprite *own; // If the sheet is the type's own art, which has the image.
    zm_fit_to fit;
    int32_t border;
    float scale;
    zm_vec offset;
    bool faces_left;
    const char *animation; // That it always plays, or NULL.
} zm_skin;

enum { ZM_NO_SKIN = -1 };

zm_fields zm_look_fields(void);

// The values of a type's fields.
typedef struct zm_values {
    void *data;             // The type's own struct.
    const zm_range *ranges; // The latest first.
    zm_look look;
    int32_t skin;
    bool flawed; // One of them could not be used.
} zm_values;

// A type as one stage uses it. Its number is its class number.
typedef struct zm_kind {
    const zm_type *type;     // With its bases folded in.
    const zm_type *declared; // As the game gave it.
    size_t size;
    int32_t skin;
    zm_values settings;
    ZM_LIST(const zm_field *) overridden; // By --set, which things' own properties cannot undo.
    uint32_t capacity;                    // Of its pool. Terrain has none.
    uint32_t first_slot;                  // Counting through all the pools.
} zm_kind;

// An entity that the level starts with.
typedef struct zm_placing {
    int32_t kind, skin;
    const void *data;
    const zm_range *ranges;
    zm_box box;
    zm_thing thing;
    const zm_vec *points; // Its shape, from the box's corner, unless it fills the box.
    int32_t point_count;
    zm_handle handle; // That it gets in every world.
    bool mirrored, inert;
    bool prepared; // `data` is the whole entity, as the plan left it.
    bool dropped;
    bool shows_tile;
    zm_quad tile; // Where its tile is while its box is `box`.
} zm_placing;

// What terrain is made of.
typedef struct zm_material {
    uint64_t hash;
    int32_t kind, skin;
    const void *data;
    zm_box block; // One of the blocks that it breaks into, and that its sprite fills.
    bool from_object;
} zm_material;

// An object that a link names.
typedef struct zm_linked {
    const zm_map_object *object;
    int32_t layer;
    zm_handle entity;
} zm_linked;

typedef struct zm_waypoint {
    zm_vec at;
    double distance; // Along its path.
} zm_waypoint;

typedef struct zm_pattern_file {
    const char *name, *path; // As fields have it, and on disk.
    const zm_bulletml *program;
} zm_pattern_file;

// Of the BulletML file's name that a pattern starts with. 0 if it has none.
size_t zm_pattern_file_length(const char *text);

// Finds rooms by where they are. A room's air is itself and the sky just above it.
typedef struct zm_room_link {
    const zm_map_room *room;
    int32_t earlier; // In the same square, plus one.
} zm_room_link;

typedef struct zm_room_index {
    int32_t side, sky;
    zm_intern squares;
    ZM_LIST(zm_room_link) links;
} zm_room_index;

struct zm_stage {
    zm_arena arena;
    const zm_level *level;
    const zm_extension *extension;
    zm_config config;
    float scale;
    zm_box bounds;
    int32_t abyss;                 // No body above this has fallen out.
    const zm_map_room *start_room; // NULL in a plain map.
    zm_room_index rooms;
    bool has_set_background;     // Which the rooms' own colours then give way to.
    zm_box room;                 // Where bodies can be: its sides are walls.
    zm_box fast_room;            // The part of it that the terrain's summary covers.
    int32_t step_run, step_rise; // A body walks up this much in this far.
    ZM_LIST(zm_kind) kinds;
    zm_classes classes;
    ZM_LIST(zm_placing) placings;
    zm_intern materials;
    zm_terrain terrain;

    zm_intern skins;
    int32_t hurt_margin;            // No hurt box reaches further than this from its entity's box.
    zm_intern links;                // Of zm_linked. A link is its number plus one.
    ZM_LIST(const char *) channels; // Their names.
    ZM_LIST(zm_waypoint) waypoints;
    ZM_LIST(zm_pattern_file) pattern_files;
};

static inline bool zm_stage_has_rooms(const zm_stage *stage) {
    return stage->level->rooms.count > 1;
}

void zm_stage_index_rooms(zm_stage *stage);

// The room at a point; else one whose air it is in; else `current`, which also wins any tie.
const zm_map_room *zm_stage_room_at(const zm_stage *stage, zm_point point,
                                    const zm_map_room *current);

// Whether a body that is below the abyss has fallen out of the map.
bool zm_stage_has_lost(const zm_stage *stage, zm_box box);

// Gives the walls that close the rooms' edges, wherever those lead to no other room.
typedef void zm_wall_visitor(void *context, zm_box wall);
void zm_stage_outer_walls(const zm_stage *stage, zm_wall_visitor *visit, void *context);

static inline const zm_material *zm_stage_material(const zm_stage *stage, int32_t surface) {
    return zm_intern_record(&stage->materials, surface);
}

static inline const zm_type *zm_stage_type_of(const zm_stage *stage, int32_t class_number) {
    return class_number >= 0 ? stage->kinds.items[class_number].type : NULL;
}

// NULL for ZM_NO_SKIN.
static inline const zm_skin *zm_stage_skin(const zm_stage *stage, int32_t number) {
    return number >= 0 ? zm_intern_record(&stage->skins, number) : NULL;
}

// The frame that a skin shows in a pose.
int32_t zm_skin_frame(const zm_skin *skin, const zm_pose *pose);

// Where a box in one of a skin's frames goes, from the corner of a box of this size.
typedef struct zm_spread {
    zm_vec corner, size;
} zm_spread;

zm_spread zm_skin_place(const zm_skin *skin, int32_t frame, zm_spread part, zm_vec box_size,
                        const zm_pose *pose);

// A stage while it is being made.
typedef struct zm_staging {
    zm_stage *stage;
    zm_report *report;
    zm_settings settings; // The caller's and the map's together.
    zm_arena scratch;
    zm_intern objects, channels; // By the hashes of their names.
    int32_t layer;               // Of the thing whose links are being read.
    bool failed;
} zm_staging;

// In the order in which they run.
void zm_staging_choose_room(zm_staging *staging, const zm_settings *given);
void zm_staging_gather_settings(zm_staging *staging, const zm_settings *given);
void zm_staging_apply_settings(zm_staging *staging);
void zm_staging_find_markers(zm_staging *staging);
void zm_staging_lay_terrain(zm_staging *staging);
void zm_staging_place_entities(zm_staging *staging);
void zm_staging_plan(zm_staging *staging);

bool zm_setting_is_alias(const zm_setting *setting);

// A kind's settings, overridden by a thing's properties. `data` is NULL if memory ran out.
zm_values zm_staging_values(zm_staging *staging, int32_t number, zm_thing thing);

// The number of a look's skin, loading its file if that is new.
int32_t zm_staging_skin(zm_staging *staging, int32_t kind, const zm_look *look);

// A type with its bases folded in. NULL if memory ran out.
const zm_type *zm_type_resolve(zm_arena *arena, const zm_type *type);

// Reads a field of any type. False, with no change, if it cannot take the text.
bool zm_staging_parse(zm_staging *staging, const zm_field *field, void *owner, zm_setting setting);
// Adds what went wrong in a file that was named. A map's mistakes never stop the game, so they are
// flaws.
void zm_staging_pass_on(zm_staging *staging, zm_report *problems, bool is_from_map);

// The link to the object with this id or name, in the room of `layer` if it has one. 0 for no text
// or the id 0, and -1 if there is none.
zm_link zm_staging_link(zm_staging *staging, const char *text);

// Adds a problem that starts by naming a thing: "the warp "a" at cell 3,4".
void zm_staging_complain(zm_staging *staging, zm_severity severity, int32_t number, zm_thing thing,
                         const char *message);

// Where a thing was written.
zm_origin zm_thing_origin(const zm_level *level, zm_thing thing);

zm_stencil zm_outline_stencil(zm_arena *arena, zm_outline outline, zm_box clip);

// Moves a box to the nearest open place within `reach`. Returns how far, or -1 if there is none.
typedef bool zm_is_open(const void *context, zm_box box);
int32_t zm_find_room(zm_box *box, int32_t reach, zm_is_open *is_open, const void *context);

// The same among a stage's walls.
int32_t zm_stage_make_room(const zm_stage *stage, zm_box *box);

// Finds a body open ground. False if there is no room.
bool zm_stage_find_start(const zm_stage *stage, zm_box *box);

enum { ZM_START_REACH = 3 }; // Tiles that a start may be moved.

#endif
