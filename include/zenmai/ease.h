// Easing curves, the same on every target.
#ifndef ZENMAI_EASE_H
#define ZENMAI_EASE_H

// Linear, then each curve three times: easing in, out, and both.
typedef enum zm_easing {
    ZM_EASE_LINEAR,
    ZM_EASE_IN_SINE,
    ZM_EASE_OUT_SINE,
    ZM_EASE_IN_OUT_SINE,
    ZM_EASE_IN_QUAD,
    ZM_EASE_OUT_QUAD,
    ZM_EASE_IN_OUT_QUAD,
    ZM_EASE_IN_CUBIC,
    ZM_EASE_OUT_CUBIC,
    ZM_EASE_IN_OUT_CUBIC,
    ZM_EASE_IN_EXPO,
    ZM_EASE_OUT_EXPO,
    ZM_EASE_IN_OUT_EXPO,
    ZM_EASE_IN_BACK,
    ZM_EASE_OUT_BACK,
    ZM_EASE_IN_OUT_BACK,
    ZM_EASE_IN_ELASTIC,
    ZM_EASE_OUT_ELASTIC,
    ZM_EASE_IN_OUT_ELASTIC,
    ZM_EASE_IN_BOUNCE,
    ZM_EASE_OUT_BOUNCE,
    ZM_EASE_IN_OUT_BOUNCE,
    ZM_EASING_COUNT
} zm_easing;

// Their names, for a ZM_CHOICE field.
#define ZM_EASING_NAMES                                                                            \
    "linear, in_sine, out_sine, in_out_sine, in_quad, out_quad, in_out_quad, in_cubic, "           \
    "out_cubic, "                                                                                  \
    "in_out_cubic, in_expo, out_expo, in_out_expo, in_back, out_back, in_out_back, in_elastic, "   \
    "out_elastic, in_out_elastic, in_bounce, out_bounce, in_out_bounce"

// Progress along a curve: exactly 0 for t <= 0 and exactly 1 for t >= 1. Back and elastic
// overshoot in between.
float zm_ease(zm_easing easing, float t);

#endif
