#include "zenmai/maths.h"

zm_color zm_color_multiply(zm_color a, zm_color b) {
    zm_color product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

zm_color zm_color_fade(zm_color color, float opacity) {
    zm_color alpha = (zm_color)zm_round(zm_clamp(opacity, 0, 1) * (float)(color >> 24));
    return alpha << 24 | (color & 0xffffff);
}

zm_color zm_color_premultiply(zm_color color) {
    return zm_color_multiply(color, 0xff000000u | (color >> 24) * 0x010101u);
}
