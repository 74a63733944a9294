#include "zenmai/maths.h"

#include <math.h>

// Only operations that IEEE 754 rounds exactly are used here: + - * /, floor, fmod and ldexp.

static const double radians_per_degree = 0.017453292519943295;

// For -90 to 90 degrees. The series is good to 1e-11, so 90 rounds to exactly 1.
static double sine_series(double degrees) {
    double x = degrees * radians_per_degree;
    double sum = 1;
    for (int n = 14; n >= 2; n -= 2)
        sum = 1 - sum * x * x * (1.0 / (n * (n + 1)));
    return x * sum;
}

static float sine(double degrees) {
    double turn = fabs(degrees) < 360 ? degrees : fmod(degrees, 360);
    if (turn < -90)
        turn += 360;
    if (turn > 270)
        turn -= 360;
    return (float)sine_series(turn > 90 ? 180 - turn : turn);
}

float zm_sin(float degrees) {
    return sine(degrees);
}

float zm_cos(float degrees) {
    return sine((double)degrees + 90);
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
    float s = zm_sin(degrees);
    float c = zm_cos(degrees);
    return (zm_vec){v.x * c - v.y * s, v.x * s + v.y * c};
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
