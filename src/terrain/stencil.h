// A stencil: the exact pixels of a shape. Every kind of terrain is turned into these, which is why
// a shape plays the same whether it was made from tiles or drawn as a polygon.
#ifndef ZM_TERRAIN_STENCIL_H
#define ZM_TERRAIN_STENCIL_H

#include "base/arena.h"
#include "zenmai/maths.h"

// The pixels from `start` up to, but not including, `end`.
typedef struct zm_span {
    int32_t y, start, end;
} zm_span;

typedef ZM_LIST(zm_span) zm_spans;

// If memory runs out while one is made, it is incomplete and the arena says so.
typedef struct zm_stencil {
    zm_box bounds;
    zm_spans spans; // In reading order, none touching. With none, it is all of `bounds`.
} zm_stencil;

// Sorts and joins the spans, in place.
zm_stencil zm_stencil_of_spans(zm_spans spans);

// The pixels in `clip` whose centres are inside a polygon or on its edge, by the even-odd rule.
zm_stencil zm_stencil_of_polygon(zm_arena *arena, const zm_vec *points, int32_t count, zm_box clip);

enum { ZM_MAX_MOVING_POINTS = 256 };

// By the same rule, with no stencil: from the first to the last of a polygon's pixels within a
// span. Empty if there are none. It takes at most ZM_MAX_MOVING_POINTS.
zm_span zm_polygon_within(const zm_vec *points, int32_t count, zm_span range);

// A line one pixel thick, on the pixels that a polygon beneath it would have on top.
zm_stencil zm_stencil_of_line(zm_arena *arena, const zm_vec *points, int32_t count, zm_box clip);

// The stencil's first span in row y that ends after x. If there is none, it is empty and far right.
zm_span zm_stencil_span_from(const zm_stencil *stencil, int32_t x, int32_t y);

// An edge is level, or rises towards greater or towards lesser coordinates.
typedef enum zm_slant { ZM_LEVEL, ZM_RISES_FORWARD, ZM_RISES_BACK, ZM_SLANT_COUNT } zm_slant;

// The pixels that something moving in `direction` meets first, by their slant.
void zm_stencil_edges(zm_arena *arena, const zm_stencil *stencil, zm_direction direction,
                      zm_stencil edges[ZM_SLANT_COUNT]);

#endif
