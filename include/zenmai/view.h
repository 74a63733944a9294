// Pictures of a world. A view only reads it, so nothing here can change the game.
#ifndef ZENMAI_VIEW_H
#define ZENMAI_VIEW_H

#include "zenmai/text.h"
#include "zenmai/world.h"

typedef struct zm_view zm_view;

// The world must outlive the view. NULL if memory ran out.
zm_view *zm_view_create(const zm_world *world);
void zm_view_destroy(zm_view *view);

// How a player wants things shown.
typedef struct zm_view_options {
    float shake, flash; // Multiply the world's own.
    zm_font *font;      // NULL for the built-in one.
    // Gives the words to show for those that a type draws. May be NULL.
    const char *(*translate)(const void *context, const char *text);
    const void *context;
} zm_view_options;

void zm_view_set_options(zm_view *view, zm_view_options options);

// Call it after every step. It notes where things have moved, and turns events into particles.
// If the world is not one tick on from the last call, as after a restore, it starts afresh.
void zm_view_observe(zm_view *view);

// Adds what the camera sees to a list, `alpha` of the way from the tick before to the last one.
// Render the list at the same `scale`, before the view draws again: above 1, things move in steps
// finer than a map pixel.
void zm_view_draw(zm_view *view, zm_draw_list *list, float alpha, float scale);

// An icon at its own size, at the origin. It has no image if the icon is none.
zm_quad zm_view_icon(zm_view *view, zm_icon icon);

// The whole map, as its editor frames it. The caller owns the image.
zm_image *zm_view_render_map(zm_view *view, bool with_objects, zm_report *report);

#endif
