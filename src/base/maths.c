#include "zenmai/maths.h"

#include <math.h>

// Only operations that IEEE 754 rounds exactly are used here: + - * /, floor, fmod and ldexp.

static const double radians_per_degree = 0.017453292519943295;

zm_vec zm_heading(float degrees) {
    static const zm_vec quarters[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    double turn = fabsf(degrees) < 3600 ? degrees : fmod(degrees, 360);
    if (isnan(turn))
        return (zm_vec){NAN, NAN};
    // Within 45 degrees of a quarter turn, where the series are good to 1e-10.
    int32_t quarter = (int32_t)(turn * (1.0 / 90) + 40.5);
    double x = (turn - (quarter - 40) * 90) * radians_per_degree;
    double x2 = x * x;
    double x4 = x2 * x2;
    float sine = (float)(x * (1 - x2 * (1.0 / 6) +
                              x4 * (1.0 / 120 - x2 * (1.0 / 5040) +
                                    x4 * (1.0 / 362880 - x2 * (1.0 / 39916800)))));
    float cosine =
        (float)(1 - x2 * 0.5 +
                x4 * (1.0 / 24 - x2 * (1.0 / 720) + x4 * (1.0 / 40320 - x2 * (1.0 / 3628800))));
    zm_vec axis = quarters[quarter % 4];
    return (zm_vec){axis.x * cosine - axis.y * sine, axis.y * cosine + axis.x * sine};
}

float zm_sin(float degrees) {
    return zm_heading(degrees).y;
}

float zm_cos(float degrees) {
    return zm_heading(degrees).x;
}

// For a ratio from 0 to 1.
static double arctangent(double ratio) {
    // Measuring from 45 degrees keeps the series' argument small.
    bool upper = ratio > 0.41421356;
    double x = upper ? (ratio - 1) / (ratio + 1) : ratio;
    double sum = 0;
    for (int n = 19; n >= 1; n -= 2)
        sum = 1.0 / n - sum * x * x;
    return (upper ? 45 : 0) + x * sum / radians_per_degree;
}

float zm_atan2(float y, float x) {
    double across = fabs((double)x);
    double down = fabs((double)y);
    if (across == 0 && down == 0)
        return 0;
    double angle = down <= across ? arctangent(down / across) : 90 - arctangent(across / down);
    if (x < 0)
        angle = 180 - angle;
    return (float)(y < 0 ? -angle : angle);
}

float zm_exp2(float x) {
    double limited = zm_clamp(x, -160, 127);
    double whole = floor(limited);
    double power = (limited - whole) * 0.6931471805599453;
    double sum = 1;
    for (int n = 11; n >= 1; n--)
        sum = 1 + sum * power / n;
    return (float)ldexp(sum, (int)whole);
}

zm_vec zm_vec_rotate(zm_vec v, float degrees) {
    if (degrees == 0)
        return v;
    zm_vec way = zm_heading(degrees);
    return (zm_vec){v.x * way.x - v.y * way.y, v.x * way.y + v.y * way.x};
}

int32_t zm_ticks(float seconds) {
    return zm_round((double)seconds * ZM_TICK_RATE);
}

int32_t zm_round(double x) {
    // Small enough that two results can be added or subtracted.
    const int32_t limit = 1 << 29;
    if (!(fabs(x) < limit))
        return limit * zm_sign((float)x);
    double raised = x + 0.5;
    int32_t whole = (int32_t)raised;
    return whole - (whole > raised);
}
