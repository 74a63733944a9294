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

// All ones in the first `count` lanes.
KERNEL pixels first_lanes(int32_t count) {
    static const zm_color window[16] = {~0u, ~0u, ~0u, ~0u, ~0u, ~0u, ~0u, ~0u};
    return load(window + 8 - count);
}

// Multiplies blue and red by `low`, and green and alpha by `high`, where 255 is one.
KERNEL pixels scale_channels(pixels color, pairs low, pairs high) {
    pairs blue_red = ((pairs)color & 255) * low + 128;
    pairs green_alpha = ((pairs)color >> 8) * high + 128;
    blue_red = (blue_red + (blue_red >> 8)) >> 8;
    green_alpha = (green_alpha + (green_alpha >> 8)) & 0xff00;
    return (pixels)(blue_red | green_alpha);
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

KERNEL pixels add_saturated(pixels a, pixels b) {
    channels sum = (channels)a + (channels)b;
    return (pixels)(sum | (channels)(sum < (channels)a));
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

// Reads and writes whole vectors, so up to LANES - 1 pixels past the end of each row.
KERNEL void blend_row(zm_color *target, const zm_color *source, int32_t count, zm_blend mode) {
    int32_t x = 0;
    for (; x + LANES <= count; x += LANES)
        store(target + x, blend(load(source + x), load(target + x), mode));
    if (x < count)
        store(target + x, blend(load(source + x) & first_lanes(count - x), load(target + x), mode));
}

#endif
