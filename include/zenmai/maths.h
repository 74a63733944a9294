// Geometry, and maths that gives the same bits on every target. The C library's sin and atan2 do
// not, so code that runs inside a tick uses these. Angles are degrees, clockwise; y points down.
#ifndef ZENMAI_MATHS_H
#define ZENMAI_MATHS_H

#include <stdbool.h>
#include <stdint.h>

#define ZM_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { ZM_TICK_RATE = 60 };

// The length of a tick in seconds.
#define ZM_DT (1.0f / (float)ZM_TICK_RATE)

typedef struct zm_vec {
    float x, y;
} zm_vec;

typedef struct zm_point {
    int32_t x, y;
} zm_point;

// The whole pixels from (x, y) up to, but not including, (x + w, y + h).
typedef struct zm_box {
    int32_t x, y, w, h;
} zm_box;

// 0xAARRGGBB.
typedef uint32_t zm_color;

#define ZM_WHITE 0xffffffffu

// Multiplies two colours, as a tint does.
zm_color zm_color_multiply(zm_color a, zm_color b);

// Multiplies a colour's alpha by an opacity from 0 to 1.
zm_color zm_color_fade(zm_color color, float opacity);

// Multiplies red, green and blue by alpha, as images store them.
zm_color zm_color_premultiply(zm_color color);

typedef enum zm_direction { ZM_RIGHT, ZM_DOWN, ZM_LEFT, ZM_UP } zm_direction;

// Exact at multiples of 90 degrees.
float zm_sin(float degrees);
float zm_cos(float degrees);
// Both at once, as a vector of length 1.
zm_vec zm_heading(float degrees);

// The heading of (x, y), from -180 to 180.
float zm_atan2(float y, float x);

// Two to the power of x.
float zm_exp2(float x);

zm_vec zm_vec_rotate(zm_vec v, float degrees);

// A duration as the nearest whole number of ticks.
int32_t zm_ticks(float seconds);

// The nearest whole number, halves going up, so that it commutes with whole offsets.
int32_t zm_round(double x);

static inline int32_t zm_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t zm_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline float zm_clamp(float x, float low, float high) {
    float above_low = x > low ? x : low;
    return above_low < high ? above_low : high;
}

// Division that rounds down, whatever the sign of `a`.
static inline int32_t zm_divide_down(int32_t a, int32_t b) {
    return a / b - (a % b < 0);
}

// -1, 0 or 1.
static inline int zm_sign(float x) {
    return (x > 0) - (x < 0);
}

static inline float zm_lerp(float from, float to, float t) {
    return from + (to - from) * t;
}

// Moves a value towards a target by at most `step`.
static inline float zm_approach(float value, float target, float step) {
    return zm_clamp(target, value - step, value + step);
}

static inline zm_direction zm_opposite(zm_direction direction) {
    return (zm_direction)(direction ^ 2);
}

static inline bool zm_is_vertical(zm_direction direction) {
    return (direction & 1) != 0;
}

// 1 for right and down, -1 for left and up.
static inline int zm_direction_sign(zm_direction direction) {
    return 1 - (int)(direction & 2);
}

static inline bool zm_box_overlaps(zm_box a, zm_box b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline bool zm_box_encloses(zm_box outer, zm_box inner) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}

static inline bool zm_box_is_empty(zm_box box) {
    return box.w <= 0 || box.h <= 0;
}

static inline zm_box zm_box_offset(zm_box box, int32_t dx, int32_t dy) {
    return (zm_box){box.x + dx, box.y + dy, box.w, box.h};
}

static inline zm_box zm_box_moved(zm_box box, zm_direction direction, int32_t distance) {
    int32_t delta = distance * zm_direction_sign(direction);
    return zm_is_vertical(direction) ? zm_box_offset(box, 0, delta) : zm_box_offset(box, delta, 0);
}

static inline zm_box zm_box_grown(zm_box box, int32_t margin) {
    return (zm_box){box.x - margin, box.y - margin, box.w + 2 * margin, box.h + 2 * margin};
}

// The strip, `depth` pixels deep, that lies just beyond one side of a box.
static inline zm_box zm_box_beside(zm_box box, zm_direction side, int32_t depth) {
    switch (side) {
    case ZM_RIGHT:
        return (zm_box){box.x + box.w, box.y, depth, box.h};
    case ZM_DOWN:
        return (zm_box){box.x, box.y + box.h, box.w, depth};
    case ZM_LEFT:
        return (zm_box){box.x - depth, box.y, depth, box.h};
    default:
        return (zm_box){box.x, box.y - depth, box.w, depth};
    }
}

// The strip, at most `depth` pixels deep, that lies just inside one side of a box.
static inline zm_box zm_box_rim(zm_box box, zm_direction side, int32_t depth) {
    depth = zm_min(depth, zm_is_vertical(side) ? box.h : box.w);
    return zm_box_moved(zm_box_beside(box, side, depth), side, -depth);
}

// The gap between a box and another that lies in a direction from it.
static inline int32_t zm_box_gap(zm_box box, zm_box other, zm_direction direction) {
    switch (direction) {
    case ZM_RIGHT:
        return other.x - (box.x + box.w);
    case ZM_DOWN:
        return other.y - (box.y + box.h);
    case ZM_LEFT:
        return box.x - (other.x + other.w);
    default:
        return box.y - (other.y + other.h);
    }
}

static inline zm_box zm_box_intersection(zm_box a, zm_box b) {
    int32_t x = zm_max(a.x, b.x);
    int32_t y = zm_max(a.y, b.y);
    return (zm_box){x, y, zm_min(a.x + a.w, b.x + b.w) - x, zm_min(a.y + a.h, b.y + b.h) - y};
}

// The smallest box around both. An empty box adds nothing.
static inline zm_box zm_box_union(zm_box a, zm_box b) {
    if (zm_box_is_empty(a) || zm_box_is_empty(b))
        return zm_box_is_empty(a) ? b : a;
    int32_t x = zm_min(a.x, b.x);
    int32_t y = zm_min(a.y, b.y);
    return (zm_box){x, y, zm_max(a.x + a.w, b.x + b.w) - x, zm_max(a.y + a.h, b.y + b.h) - y};
}

// The middle of a box's bottom edge.
static inline zm_point zm_box_foot(zm_box box) {
    return (zm_point){box.x + box.w / 2, box.y + box.h};
}

static inline zm_point zm_box_center(zm_box box) {
    return (zm_point){box.x + box.w / 2, box.y + box.h / 2};
}

static inline zm_box zm_box_of_pixel(zm_point point) {
    return (zm_box){point.x, point.y, 1, 1};
}

static inline bool zm_box_contains(zm_box box, zm_point point) {
    return zm_box_overlaps(box, zm_box_of_pixel(point));
}

// The exact middle, which may lie between pixels.
static inline zm_vec zm_box_middle(zm_box box) {
    return (zm_vec){(float)box.x + (float)box.w / 2, (float)box.y + (float)box.h / 2};
}

// A box of the given size that stands on a point.
static inline zm_box zm_box_standing(zm_point foot, int32_t w, int32_t h) {
    return (zm_box){foot.x - w / 2, foot.y - h, w, h};
}

#endif
