// The vector loop that moves bullets. flight.c is built once for each width, and all give the same
// bits.
#ifndef ZM_SIM_BULLETS_FLIGHT_H
#define ZM_SIM_BULLETS_FLIGHT_H

#include "zenmai/maths.h"

// A block is each of a motion's columns in turn, for this many bullets.
enum { ZM_BLOCK = 16, ZM_PAGE_BLOCKS = 64 };

typedef enum zm_motion { ZM_STRAIGHT, ZM_CURVING, ZM_STEERED } zm_motion;

// All rates are for one tick, and each angle is its cosine and sine.
enum {
    ZM_X,
    ZM_Y,
    ZM_STEP_X,
    ZM_STEP_Y,
    ZM_STRAIGHT_COLUMNS,
    ZM_WAY_X = ZM_STRAIGHT_COLUMNS,
    ZM_WAY_Y,
    ZM_PACE,
    ZM_TURN_COS,
    ZM_TURN_SIN,
    ZM_GAIN,
    ZM_PACE_LIMIT,
    ZM_CURVING_COLUMNS,
    ZM_LEAST_PACE = ZM_CURVING_COLUMNS,
    ZM_DRAG,
    ZM_HOME_COS,
    ZM_HOME_SIN,
    ZM_WAVE_X,
    ZM_WAVE_Y,
    ZM_WAVE_COS,
    ZM_WAVE_SIN,
    ZM_FALL,
    ZM_PULL,
    ZM_WAIT,
    ZM_STEERED_COLUMNS
};

typedef struct zm_rect {
    float left, top, right, bottom;
} zm_rect;

static inline zm_rect zm_rect_of(zm_box box, float margin) {
    return (zm_rect){(float)box.x - margin, (float)box.y - margin, (float)(box.x + box.w) + margin,
                     (float)(box.y + box.h) + margin};
}

// These have no branches, which would be guessed wrongly as often as not.
static inline float zm_lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float zm_greater(float a, float b) {
    return a > b ? a : b;
}

static inline zm_rect zm_rect_around(zm_vec a, zm_vec b) {
    return (zm_rect){zm_lesser(a.x, b.x), zm_lesser(a.y, b.y), zm_greater(a.x, b.x),
                     zm_greater(a.y, b.y)};
}

static inline bool zm_rect_meets(zm_rect a, zm_rect b) {
    return zm_lesser(zm_lesser(b.right - a.left, a.right - b.left),
                     zm_lesser(b.bottom - a.top, a.bottom - b.top)) > 0;
}

static inline bool zm_rect_encloses(zm_rect outer, zm_rect inner) {
    return zm_lesser(zm_lesser(inner.left - outer.left, outer.right - inner.right),
                     zm_lesser(inner.top - outer.top, outer.bottom - inner.bottom)) >= 0;
}

enum { ZM_MAX_LURES = 16 };

typedef struct zm_flight {
    zm_motion motion;
    zm_vec drift;
    zm_rect safe, hot; // A bullet is flagged if its step leaves the one, or meets the other.
    zm_vec lures[ZM_MAX_LURES]; // What bullets home in on.
    int32_t lure_count;
} zm_flight;

// The bullets of one block that need a closer look.
typedef struct zm_flags {
    uint16_t lanes, hot_lanes;
    int32_t block;
} zm_flags;

// Moves some blocks, lists those that have any flagged, and returns how many. `next` is the page
// that will be moved after this one.
typedef int32_t zm_fly(const zm_flight *flight, float *blocks, int32_t count, zm_flags *flags,
                       const float *next);
zm_fly zm_fly_scalar, zm_fly_baseline, zm_fly_avx2, zm_fly_avx512;

#endif
