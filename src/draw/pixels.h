// Blending several pixels at once, in the compiler's vector extensions, so that one source serves
// SSE2, AVX2, NEON and wasm. The arithmetic is exact, so all of them give the same picture.
#ifndef ZM_DRAW_PIXELS_H
#define ZM_DRAW_PIXELS_H

#include <string.h>

#include "zenmai/draw.h"

#ifdef __AVX2__
#define LANES 8
#define EACH_ALPHA 1, 1, 3, 3, 5, 5, 7, 7, 9, 9, 11, 11, 13, 13, 15, 15
#else
#define LANES 4
#define EACH_ALPHA 1, 1, 3, 3, 5, 5, 7, 7
#endif

#define KERNEL static inline __attribute__((always_inline))

typedef uint32_t pixels __attribute__((vector_size(LANES * 4)));
typedef int32_t integers __attribute__((vector_size(LANES * 4)));
typedef float floats __attribute__((vector_size(LANES * 4)));
typedef uint16_t pairs __attribute__((vector_size(LANES * 4)));
typedef uint8_t channels __attribute__((vector_size(LANES * 4)));

KERNEL pixels load(const zm_color *from) {
    pixels loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

KERNEL void store(zm_color *to, pixels value) {
    memcpy(to, &value, sizeof value);
}

KERNEL pixels gather(const zm_color *from, integers offsets) {
    pixels gathered = {0};
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++)
        gathered[i] = from[offsets[i]];
    return gathered;
}

// All ones in the first `count` lanes.
KERNEL pixels first_lanes(int32_t count) {
    static const zm_color window[16] = {~0u, ~0u, ~0u, ~0u, ~0u, ~0u, ~0u, ~0u};
    return load(window + 8 - count);
}

// Divides by 255, to the nearest. Compilers know the loop as one multiply-high instruction.
KERNEL pairs over_255(pairs product) {
    uint16_t values[LANES * 2];
    product += 128;
    memcpy(values, &product, sizeof values);
    for (int i = 0; i < LANES * 2; i++)
        values[i] = (uint16_t)((uint32_t)values[i] * 257u >> 16);
    memcpy(&product, values, sizeof values);
    return product;
}

// Multiplies blue and red by `low`, and green and alpha by `high`, where 255 is one.
KERNEL pixels scale_channels(pixels color, pairs low, pairs high) {
    return (pixels)(over_255(((pairs)color & 255) * low) | over_255(((pairs)color >> 8) * high)
                                                               << 8);
}

KERNEL pixels multiply(pixels a, pixels b) {
    return scale_channels(a, (pairs)b & 255, (pairs)b >> 8);
}

// The part of `under` that shows through `over`.
KERNEL pixels uncovered(pixels under, pixels over) {
    pairs gaps = (pairs)~over >> 8;
    pairs gap = __builtin_shufflevector(gaps, gaps, EACH_ALPHA);
    return scale_channels(under, gap, gap);
}

// Compilers know this loop as a byte-wise minimum.
KERNEL pixels add_saturated(pixels a, pixels b) {
    channels room = (channels)~a;
    channels added = (channels)b;
    uint8_t limits[LANES * 4];
    uint8_t values[LANES * 4];
    memcpy(limits, &room, sizeof limits);
    memcpy(values, &added, sizeof values);
    for (int i = 0; i < LANES * 4; i++)
        values[i] = values[i] < limits[i] ? values[i] : limits[i];
    memcpy(&added, values, sizeof values);
    return a + (pixels)added;
}

// In every mode a transparent source leaves the target as it is.
KERNEL pixels blend(pixels source, pixels target, zm_blend mode) {
    if (mode == ZM_BLEND_ADD)
        return add_saturated(source, target);
    if (mode == ZM_BLEND_MULTIPLY)
        return add_saturated(add_saturated(multiply(source, target), uncovered(source, target)),
                             uncovered(target, source));
    return source + uncovered(target, source);
}

// Reads and writes whole vectors, so up to LANES - 1 pixels past the end of each row. `tint` may
// be NULL.
KERNEL void blend_row(zm_color *target, const zm_color *source, int32_t count, zm_blend mode,
                      const pixels *tint) {
    int32_t x = 0;
    for (; x + LANES <= count; x += LANES) {
        pixels color = tint ? multiply(load(source + x), *tint) : load(source + x);
        store(target + x, blend(color, load(target + x), mode));
    }
    if (x < count) {
        pixels color = tint ? multiply(load(source + x), *tint) : load(source + x);
        store(target + x, blend(color & first_lanes(count - x), load(target + x), mode));
    }
}

#endif
