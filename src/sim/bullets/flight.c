#include "sim/bullets/flight.h"

#include <string.h>

#ifdef __SSE2__
#include <immintrin.h>
#endif

#ifndef ZM_FLY
#define ZM_FLY zm_fly_baseline
#define LANES 4
#endif

#define KERNEL static inline __attribute__((always_inline))

typedef float floats __attribute__((vector_size(LANES * 4), may_alias));
typedef int32_t masks __attribute__((vector_size(LANES * 4)));

#define AT(column) (*(floats *)(void *)(lanes + (column)*ZM_BLOCK))

// Compilers know each of these loops as one instruction.
#define LANEWISE(name, expression)                                                                 \
    KERNEL floats name(floats first, floats second) {                                              \
        float a[LANES];                                                                            \
        float b[LANES];                                                                            \
        memcpy(a, &first, sizeof a);                                                               \
        memcpy(b, &second, sizeof b);                                                              \
        for (int i = 0; i < LANES; i++)                                                            \
            a[i] = (expression);                                                                   \
        memcpy(&first, a, sizeof a);                                                               \
        return first;                                                                              \
    }

LANEWISE(lesser, a[i] < b[i] ? a[i] : b[i])
LANEWISE(greater, a[i] > b[i] ? a[i] : b[i])
LANEWISE(root_of_sum, __builtin_sqrtf(a[i] + b[i]))

KERNEL floats choose(masks condition, floats yes, floats no) {
    return (floats)(((masks)yes & condition) | ((masks)no & ~condition));
}

// A bit for each lane's sign.
KERNEL uint32_t signs_of(masks value) {
#if LANES == 16
    return _mm512_movepi32_mask((__m512i)value);
#elif LANES == 8
    return (uint32_t)_mm256_movemask_ps((__m256)value);
#elif LANES == 4 && defined(__SSE2__)
    return (uint32_t)_mm_movemask_ps((__m128)value);
#else
    uint32_t signs = 0;
    for (int i = 0; i < LANES; i++)
        signs |= (uint32_t)(value[i] < 0) << i;
    return signs;
#endif
}

typedef struct pair {
    floats x, y;
} pair;

KERNEL pair turned(pair v, floats cosine, floats sine) {
    return (pair){v.x * cosine - v.y * sine, v.x * sine + v.y * cosine};
}

KERNEL pair choose_pair(masks condition, pair yes, pair no) {
    return (pair){choose(condition, yes.x, no.x), choose(condition, yes.y, no.y)};
}

KERNEL pair homed(const zm_flight *flight, float *lanes, pair way) {
    pair to = {flight->lures[0].x - AT(ZM_X), flight->lures[0].y - AT(ZM_Y)};
    for (int i = 1; i < flight->lure_count; i++) {
        pair other = {flight->lures[i].x - AT(ZM_X), flight->lures[i].y - AT(ZM_Y)};
        to = choose_pair(other.x * other.x + other.y * other.y < to.x * to.x + to.y * to.y, other,
                         to);
    }
    floats distance = root_of_sum(to.x * to.x, to.y * to.y);
    floats divisor = greater(distance, (floats){0} + 1);
    to = (pair){to.x / divisor, to.y / divisor};
    floats sine = choose(way.x * to.y - way.y * to.x < 0, -AT(ZM_HOME_SIN), AT(ZM_HOME_SIN));
    pair wanted = choose_pair(way.x * to.x + way.y * to.y >= AT(ZM_HOME_COS), to,
                              turned(way, AT(ZM_HOME_COS), sine));
    return choose_pair((AT(ZM_HOME_SIN) > 0) & (distance > 1), wanted, way);
}

KERNEL floats paced(float *lanes) {
    floats pace = AT(ZM_PACE) + AT(ZM_GAIN);
    return choose(AT(ZM_GAIN) < 0, greater(pace, AT(ZM_PACE_LIMIT)),
                  lesser(pace, AT(ZM_PACE_LIMIT)));
}

KERNEL void curve(float *lanes) {
    pair way = turned((pair){AT(ZM_WAY_X), AT(ZM_WAY_Y)}, AT(ZM_TURN_COS), AT(ZM_TURN_SIN));
    floats pace = paced(lanes);
    AT(ZM_WAY_X) = way.x;
    AT(ZM_WAY_Y) = way.y;
    AT(ZM_PACE) = pace;
    AT(ZM_STEP_X) = way.x * pace;
    AT(ZM_STEP_Y) = way.y * pace;
}

KERNEL void steer(const zm_flight *flight, float *lanes) {
    const floats zero = {0};
    AT(ZM_WAIT) = greater(AT(ZM_WAIT) - 1, zero);
    masks waits = AT(ZM_WAIT) > 0;
    pair before = {AT(ZM_WAY_X), AT(ZM_WAY_Y)};
    pair way = turned(flight->lure_count ? homed(flight, lanes, before) : before, AT(ZM_TURN_COS),
                      AT(ZM_TURN_SIN));
    way = choose_pair(waits, before, way);
    floats pace = paced(lanes);
    // Stopping short of the smallest floats, which are slow on some processors.
    floats excess = pace - AT(ZM_LEAST_PACE);
    pace -= choose(excess > 1e-6f, excess * AT(ZM_DRAG), zero);
    pair phase = {AT(ZM_WAVE_X), AT(ZM_WAVE_Y)};
    pair wave = choose_pair(waits, phase, turned(phase, AT(ZM_WAVE_COS), AT(ZM_WAVE_SIN)));
    floats fall = choose(waits, zero, AT(ZM_FALL) + AT(ZM_PULL));
    pair step = turned((pair){pace, wave.y - phase.y}, way.x, way.y);

    AT(ZM_WAY_X) = way.x;
    AT(ZM_WAY_Y) = way.y;
    AT(ZM_PACE) = choose(waits, AT(ZM_PACE), pace);
    AT(ZM_WAVE_X) = wave.x;
    AT(ZM_WAVE_Y) = wave.y;
    AT(ZM_FALL) = fall;
    AT(ZM_STEP_X) = choose(waits, zero, step.x);
    AT(ZM_STEP_Y) = choose(waits, zero, step.y + fall);
}

KERNEL int32_t fly(const zm_flight *flight, zm_motion motion, int32_t columns, float *block,
                   int32_t count, zm_flags *flags, const float *next) {
    const zm_rect safe = flight->safe;
    const zm_rect hot = flight->hot;
    const zm_vec drift = flight->drift;
    uint16_t all[ZM_PAGE_BLOCKS];
    uint16_t hot_ones[ZM_PAGE_BLOCKS];
    for (int32_t i = 0; i < count; i++, block += columns * ZM_BLOCK, next += columns * ZM_BLOCK) {
        // The processor's own guess at what comes next stops at the end of a page.
#pragma GCC unroll 32
        for (int32_t column = 0; column < columns; column++)
            __builtin_prefetch(next + column * ZM_BLOCK);
        uint32_t flagged = 0;
        uint32_t are_hot = 0;
#pragma GCC unroll 2
        for (int lane = 0; lane < ZM_BLOCK; lane += LANES) {
            float *lanes = block + lane;
            if (motion == ZM_CURVING)
                curve(lanes);
            if (motion == ZM_STEERED)
                steer(flight, lanes);
            pair from = {AT(ZM_X) + drift.x, AT(ZM_Y) + drift.y};
            pair to = {from.x + AT(ZM_STEP_X), from.y + AT(ZM_STEP_Y)};
            AT(ZM_X) = to.x;
            AT(ZM_Y) = to.y;
            pair low = {lesser(from.x, to.x), lesser(from.y, to.y)};
            pair high = {greater(from.x, to.x), greater(from.y, to.y)};
            masks leaves = (masks)(low.x - safe.left) | (masks)(safe.right - high.x) |
                           (masks)(low.y - safe.top) | (masks)(safe.bottom - high.y);
            masks meets = (masks)(hot.left - high.x) & (masks)(low.x - hot.right) &
                          (masks)(hot.top - high.y) & (masks)(low.y - hot.bottom);
            flagged |= signs_of(leaves | meets) << lane;
            are_hot |= signs_of(meets) << lane;
        }
        all[i] = (uint16_t)flagged;
        hot_ones[i] = (uint16_t)are_hot;
    }
    int32_t listed = 0;
    for (int32_t i = 0; i < count; i++) {
        flags[listed] = (zm_flags){all[i], hot_ones[i], i};
        listed += all[i] != 0;
    }
    return listed;
}

int32_t ZM_FLY(const zm_flight *flight, float *blocks, int32_t count, zm_flags *flags,
               const float *next) {
    if (flight->motion == ZM_STRAIGHT)
        return fly(flight, ZM_STRAIGHT, ZM_STRAIGHT_COLUMNS, blocks, count, flags, next);
    if (flight->motion == ZM_CURVING)
        return fly(flight, ZM_CURVING, ZM_CURVING_COLUMNS, blocks, count, flags, next);
    return fly(flight, ZM_STEERED, ZM_STEERED_COLUMNS, blocks, count, flags, next);
}
