// A view's insides.
#ifndef ZM_VIEW_VIEW_H
#define ZM_VIEW_VIEW_H

#include "sim/world.h"
#include "zenmai/solid.h"
#include "zenmai/text.h"
#include "zenmai/view.h"

// Where something was after a tick.
typedef struct zm_spot {
    zm_point pixel;
    zm_vec fraction;
    float angle;
} zm_spot;

// Where it was after each of the last two ticks.
typedef struct zm_track {
    zm_spot before, now;
    uint32_t identity; // When this changes, the two have nothing to do with each other.
} zm_track;

typedef struct zm_visible {
    const zm_entity *entity;
    uint64_t depth;
} zm_visible;

// A room's layers. Those of different rooms are drawn together by their height above its ground,
// so that a body which crosses over is not hidden by the next room's floor.
typedef struct zm_layer_stack {
    zm_map_room room;
    int32_t ground; // Entities and painted terrain are drawn no lower than this layer.
} zm_layer_stack;

typedef struct zm_ground_painter zm_ground_painter;

struct zm_view {
    const zm_world *world;
    const zm_stage *stage;
    const zm_level *level;
    zm_arena arena;

    uint32_t tick; // Of the world, when it was last observed.
    zm_track camera;
    zm_track *tracks[ZM_MAX_KINDS]; // By kind and slot.

    zm_image **built_in; // By skin: its picture, once that has been needed.
    bool out_of_memory;
    zm_particles *particles;
    zm_font *font;
    zm_view_options options;
    zm_ground_painter *painter;
    zm_intern fitted;          // Pictures made to fit shapes. See fitted.c.
    zm_intern bullet_pictures; // See bullets.h.
    zm_arena bullet_arena;
    int64_t bullet_pixels;
    zm_image *floor; // Under a map that is seen from above and has no art.

    ZM_LIST(zm_layer_stack) stacks;          // By room. A plain map has one.
    ZM_LIST(const zm_layer_stack *) in_view; // Those of the current shot.
    int32_t top;                             // A height above every layer.
    const zm_map_object ***object_order;     // By layer.
    ZM_LIST(zm_visible) visible;
};

// One picture of the world.
typedef struct zm_shot {
    zm_view *view;
    zm_draw_list *list;
    zm_exact camera;
    zm_point size;
    float alpha, scale;
    double seconds;
    bool in_play; // Otherwise it is the map as its editor shows it: no parallax, markers in sight.
    bool with_objects;
} zm_shot;

// A length that is a whole number of target pixels. The bias keeps a value that hovers on a half
// from flickering.
static inline double zm_shot_snap(const zm_shot *shot, double length) {
    return zm_round(length * shot->scale + 1.0 / 1024) / (double)shot->scale;
}

// Where a track is at the shot's moment.
zm_exact zm_shot_locate(const zm_shot *shot, const zm_track *track);

// The map pixels that a shot covers.
zm_box zm_shot_box(const zm_shot *shot, zm_exact camera);

void zm_shot_draw(const zm_shot *shot);
void zm_shot_layer(const zm_shot *shot, int32_t index);

// A tile's quad, showing the frame that its animation has reached.
zm_quad zm_shot_animate(const zm_shot *shot, const zm_map_tile *tile, zm_quad quad);

// Lists the entities in view in drawing order; then draws those of one height, from the front of
// the list, and returns where the rest start.
void zm_shot_gather_entities(const zm_shot *shot);
int32_t zm_shot_entities(const zm_shot *shot, int32_t first, int32_t height);

void zm_shot_entity(const zm_shot *shot, const zm_entity *entity);

// A skin's picture. NULL if it has none.
const zm_image *zm_view_image(zm_view *view, int32_t number);

static inline const zm_placing *zm_view_placing(const zm_view *view, const zm_entity *entity) {
    return entity->placing >= 0 ? &view->stage->placings.items[entity->placing] : NULL;
}

// The entity as a solid that can turn, or NULL.
static inline const zm_solid *zm_view_solid(const zm_view *view, const zm_entity *entity) {
    return zm_entity_type(view->world, entity)->placement == ZM_PLACE_SOLID
               ? (const zm_solid *)entity
               : NULL;
}

// A frame of an entity's sprite, repeated to fill its shape in a box of this size. NULL if memory
// ran out.
const zm_image *zm_view_fitted(zm_view *view, const zm_entity *entity, zm_box frame, zm_point size);
void zm_view_forget_fitted(zm_view *view);

// Draws a quad of terrain, but for what has been carved out of it.
void zm_shot_carved(const zm_shot *shot, zm_quad quad);

// Cuts the quads from `first` on to a box in the picture, by whole pixels of their sources.
void zm_clip_quads(zm_draw_list *list, int32_t first, zm_vec corner, zm_vec size);

// The tile to show in a cell whose neighbours may have been taken away.
zm_cell zm_view_retile(const zm_view *view, int32_t layer, zm_point at, zm_cell cell);

static inline bool zm_is_removable(const zm_stage *stage, int32_t class_number) {
    const zm_type *type = zm_stage_type_of(stage, class_number);
    return type && (type->surface & ZM_REMOVABLE);
}

// Paints terrain that has no art of its own: what goes behind entities, or what goes in front.
zm_ground_painter *zm_ground_painter_create(void);
void zm_ground_painter_destroy(zm_ground_painter *painter);
void zm_shot_bare_terrain(const zm_shot *shot, bool in_front);

static inline zm_font *zm_view_font(const zm_view *view) {
    return view->options.font ? view->options.font : view->font;
}

// In the player's language. It lasts until the next call.
static inline const char *zm_view_words(const zm_view *view, const char *text) {
    return view->options.translate ? view->options.translate(view->options.context, text) : text;
}

#endif
