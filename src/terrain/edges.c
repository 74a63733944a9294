// The edges of one-way shapes.
#include "terrain/stencil.h"

// How far to look for the next step in an edge: along it, and then up or down.
enum { LONGEST_TREAD = 32, HIGHEST_STEP = 4 };

// A shape as seen by something that moves in `direction`: "up" is back the way it came.
typedef struct facing {
    const zm_stencil *stencil;
    zm_direction direction;
} facing;

static bool is_inside(facing shape, zm_point from, int32_t along, int32_t up) {
    zm_box pixel = zm_box_moved((zm_box){from.x, from.y, 1, 1}, shape.direction, -up);
    pixel = zm_box_moved(pixel, zm_is_vertical(shape.direction) ? ZM_RIGHT : ZM_DOWN, along);
    return zm_stencil_span_from(shape.stencil, pixel.x, pixel.y).start <= pixel.x;
}

// Follows an edge to its next step: 1 if that goes up, -1 if down, 0 if there is none.
static int next_step(facing shape, zm_point from, int sign) {
    for (int32_t along = sign; along * sign <= LONGEST_TREAD; along += sign) {
        if (is_inside(shape, from, along, 0) && !is_inside(shape, from, along, 1))
            continue;
        for (int32_t height = 1; height <= HIGHEST_STEP; height++) {
            if (is_inside(shape, from, along, height))
                return 1;
            if (is_inside(shape, from, along, -height))
                return -1;
        }
        break;
    }
    return 0;
}

static void add_pixel(zm_arena *arena, facing shape, zm_point at, zm_spans lists[ZM_SLANT_COUNT]) {
    int rise = next_step(shape, at, 1) - next_step(shape, at, -1);
    zm_slant slant = rise > 0 ? ZM_RISES_FORWARD : ZM_RISES_BACK;
    (void)ZM_APPEND(arena, lists[rise ? slant : ZM_LEVEL], (zm_span){at.y, at.x, at.x + 1});
}

static void add_span_edges(zm_arena *arena, facing shape, zm_span span,
                           zm_spans lists[ZM_SLANT_COUNT]) {
    if (!zm_is_vertical(shape.direction)) {
        int32_t x = shape.direction == ZM_RIGHT ? span.start : span.end - 1;
        add_pixel(arena, shape, (zm_point){x, span.y}, lists);
        return;
    }
    int32_t row_before = span.y - zm_direction_sign(shape.direction);
    for (int32_t x = span.start; x < span.end;) {
        zm_span cover = zm_stencil_span_from(shape.stencil, x, row_before);
        if (cover.start <= x)
            x = cover.end;
        else
            add_pixel(arena, shape, (zm_point){x++, span.y}, lists);
    }
}

void zm_stencil_edges(zm_arena *arena, const zm_stencil *stencil, zm_direction direction,
                      zm_stencil edges[ZM_SLANT_COUNT]) {
    zm_spans lists[ZM_SLANT_COUNT] = {{0}};
    ZM_EACH (const zm_span, span, stencil->spans)
        add_span_edges(arena, (facing){stencil, direction}, *span, lists);
    for (int slant = 0; slant < ZM_SLANT_COUNT; slant++)
        edges[slant] = zm_stencil_of_spans(lists[slant]);
    if (stencil->spans.count == 0)
        edges[ZM_LEVEL].bounds = zm_box_rim(stencil->bounds, zm_opposite(direction), 1);
}
