#include "zenmai/ease.h"

#include "zenmai/maths.h"

// Four arcs of one parabola's shape, each a quarter as high as the one before.
static float bounce_out(float t) {
    static const struct {
        float end, middle, depth;
    } arcs[] = {{1, 0, 1}, {2, 1.5f, 0.25f}, {2.5f, 2.25f, 0.0625f}, {2.75f, 2.625f, 0.015625f}};
    float x = t * 2.75f;
    int i = 0;
    while (i < ZM_COUNT(arcs) - 1 && x > arcs[i].end)
        i++;
    return (x - arcs[i].middle) * (x - arcs[i].middle) + 1 - arcs[i].depth;
}

static float ease_in(zm_easing curve, float t) {
    switch (curve) {
    case ZM_EASE_IN_SINE:
        return 1 - zm_cos(t * 90);
    case ZM_EASE_IN_QUAD:
        return t * t;
    case ZM_EASE_IN_CUBIC:
        return t * t * t;
    case ZM_EASE_IN_EXPO:
        return zm_exp2(10 * t - 10);
    case ZM_EASE_IN_BACK:
        return t * t * (2.70158f * t - 1.70158f); // Backs up by a tenth.
    case ZM_EASE_IN_ELASTIC:
        return zm_exp2(10 * t - 10) * zm_cos((1 - t) * 1200);
    case ZM_EASE_IN_BOUNCE:
        return 1 - bounce_out(1 - t);
    default:
        return t;
    }
}

float zm_ease(zm_easing easing, float t) {
    if (!(t > 0 && t < 1) || easing == ZM_EASE_LINEAR)
        return zm_clamp(t, 0, 1);
    int form = ((int)easing - 1) % 3;
    zm_easing curve = (zm_easing)((int)easing - form);
    if (form == 0)
        return ease_in(curve, t);
    if (form == 1)
        return 1 - ease_in(curve, 1 - t);
    return t < 0.5f ? ease_in(curve, 2 * t) / 2 : 1 - ease_in(curve, 2 - 2 * t) / 2;
}
