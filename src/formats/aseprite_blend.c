// Aseprite's layer modes, which are mostly those of the W3C's Compositing and Blending.
#include <math.h>

#include "formats/aseprite.h"

enum {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    DODGE,
    BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE
};

static double mix_channel(double b, double s, int32_t mode) {
    switch (mode) {
    case MULTIPLY:
        return b * s;
    case SCREEN:
        return b + s - b * s;
    case OVERLAY:
        return mix_channel(s, b, HARD_LIGHT);
    case DARKEN:
        return fmin(b, s);
    case LIGHTEN:
        return fmax(b, s);
    case DODGE:
        return mix_channel(b, 1 - s, DIVIDE);
    case BURN:
        return 1 - mix_channel(1 - b, s, DIVIDE);
    case HARD_LIGHT:
        return s < 0.5 ? 2 * b * s : mix_channel(b, 2 * s - 1, SCREEN);
    case SOFT_LIGHT:
        return s <= 0.5
                   ? b - (1 - 2 * s) * b * (1 - b)
                   : b + (2 * s - 1) * ((b <= 0.25 ? ((16 * b - 12) * b + 4) * b : sqrt(b)) - b);
    case DIFFERENCE:
        return fabs(b - s);
    case EXCLUSION:
        return b + s - 2 * b * s;
    case ADDITION:
        return fmin(1, b + s);
    case SUBTRACT:
        return fmax(0, b - s);
    case DIVIDE:
        return b >= s ? b > 0 : b / s;
    default:
        return s;
    }
}

typedef struct rgb {
    double of[3];
} rgb;

static double luminosity(rgb c) {
    return 0.3 * c.of[0] + 0.59 * c.of[1] + 0.11 * c.of[2];
}

static double lowest(rgb c) {
    return fmin(c.of[0], fmin(c.of[1], c.of[2]));
}

static double highest(rgb c) {
    return fmax(c.of[0], fmax(c.of[1], c.of[2]));
}

static rgb with_luminosity(rgb c, rgb of) {
    double wanted = luminosity(of);
    double change = wanted - luminosity(c);
    double low = lowest(c) + change;
    double high = highest(c) + change;
    double squeeze = (low < 0 ? wanted / (wanted - low) : 1) *
                     (high > 1 && high > wanted ? (1 - wanted) / (high - wanted) : 1);
    for (int i = 0; i < 3; i++)
        c.of[i] = wanted + (c.of[i] + change - wanted) * squeeze;
    return c;
}

// Where channels are equal, Aseprite takes one of them for two of lowest, middle and highest, and
// leaves another as it was. Artists have seen that result, so it is the right one here.
static rgb with_saturation(rgb c, rgb of) {
    const double *v = c.of;
    int low = v[0] < fmin(v[1], v[2]) ? 0 : 2 - (v[1] < v[2]);
    int high = v[0] > fmax(v[1], v[2]) ? 0 : 2 - (v[1] > v[2]);
    int middle = v[1] > v[2] ? (v[2] > v[0] ? 2 : 0) : 1;
    if (v[0] > v[1])
        middle = v[1] > v[2] ? 1 : (v[0] > v[2] ? 2 : 0);
    double range = v[high] - v[low];
    double wanted = highest(of) - lowest(of);
    c.of[middle] = range > 0 ? (v[middle] - v[low]) * wanted / range : 0;
    c.of[high] = range > 0 ? wanted : 0;
    c.of[low] = 0;
    return c;
}

static rgb mix(rgb below, rgb above, int32_t mode) {
    if (mode == HUE || mode == COLOR)
        return with_luminosity(mode == HUE ? with_saturation(above, below) : above, below);
    if (mode == SATURATION || mode == LUMINOSITY)
        return mode == SATURATION ? with_luminosity(with_saturation(below, above), below)
                                  : with_luminosity(below, above);
    for (int i = 0; i < 3; i++)
        above.of[i] = mix_channel(below.of[i], above.of[i], mode);
    return above;
}

static rgb rgb_of(zm_color color) {
    return (rgb){{(color >> 16 & 255) / 255.0, (color >> 8 & 255) / 255.0, (color & 255) / 255.0}};
}

zm_color zm_ase_blend(zm_color below, zm_color above, int32_t mode, int32_t opacity) {
    zm_color alpha = ((above >> 24) * (zm_color)opacity + 127) / 255;
    if (below >> 24 == 0 || (alpha == 255 && mode == NORMAL))
        return alpha << 24 | (above & 0xffffff);
    double cover = alpha / 255.0;
    double ground = (below >> 24) / 255.0;
    double total = cover + ground - cover * ground;
    // How much of the mode shows, against plain painting, depends on what there is to blend with.
    double strength = 1 - (1 - ground) * (1 - ground * cover);
    rgb b = rgb_of(below);
    rgb s = rgb_of(above);
    rgb mixed = mix(b, s, mode);
    zm_color result = (zm_color)zm_round(total * 255);
    for (int i = 0; i < 3; i++) {
        double painted = s.of[i] + (mixed.of[i] - s.of[i]) * strength;
        result =
            result << 8 |
            (zm_color)zm_max(
                0, zm_min(255, zm_round((b.of[i] + (painted - b.of[i]) * cover / total) * 255)));
    }
    return result;
}
