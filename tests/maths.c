// Deterministic maths, easing and random numbers.
#include <math.h>

#include "support/test.h"

static const double radians = 3.14159265358979323846 / 180;

TEST(maths_agrees_with_the_c_library) {
    zm_random random = {1};
    for (int i = 0; i < 20000; i++) {
        float a = zm_random_float(&random, -2000, 2000);
        float b = zm_random_float(&random, -2000, 2000);
        assert_between(zm_sin(a) - sin(a * radians), -1e-7, 1e-7);
        assert_between(zm_cos(a) - cos(a * radians), -1e-7, 1e-7);
        assert_between(zm_atan2(a, b) - atan2((double)a, b) / radians, -2e-5, 2e-5);
        assert_between(zm_exp2(a / 100) / exp2((double)(a / 100)), 1 - 1e-7, 1 + 1e-7);
        assert_int_equal(zm_round(a), (int32_t)floor(a + 0.5));
    }
}

TEST(right_angles_are_exact) {
    for (int quarter = -8; quarter <= 8; quarter++) {
        float expected = (float[]){0, 1, 0, -1}[quarter & 3];
        assert_true(zm_sin((float)quarter * 90) == expected);
        assert_true(zm_cos((float)quarter * 90 - 90) == expected);
    }
}

TEST(easings_run_from_0_to_1_without_a_break) {
    for (zm_easing easing = ZM_EASE_LINEAR; easing < ZM_EASING_COUNT; easing++) {
        assert_true(zm_ease(easing, -1) == 0 && zm_ease(easing, 1) == 1 &&
                    zm_ease(easing, NAN) == 0);
        for (int i = 0; i < 1000; i++)
            assert_between(zm_ease(easing, (float)(i + 1) / 1000) -
                               zm_ease(easing, (float)i / 1000),
                           -0.02, 0.02);
    }
    assert_between(zm_ease(ZM_EASE_IN_QUAD, 0.5f), 0.25, 0.25);
    assert_between(zm_ease(ZM_EASE_OUT_CUBIC, 0.5f), 0.875, 0.875);
    assert_between(zm_ease(ZM_EASE_IN_OUT_SINE, 0.25f), 0.1464, 0.1465);
    assert_between(zm_ease(ZM_EASE_OUT_BACK, 0.58f), 1.09, 1.11);
    assert_between(zm_ease(ZM_EASE_OUT_BOUNCE, 0.5f), 0.7656, 0.7657);
}

TEST(random_numbers_cover_their_range_evenly) {
    zm_random random = {0};
    // SplitMix64's published first output for the seed 0 is e220a8397b1dcdaf.
    assert_int_equal(zm_random_bits(&random), 0xe220a839u);
    int counts[5] = {0};
    for (int i = 0; i < 50000; i++)
        counts[zm_random_int(&random, -2, 2) + 2]++;
    for (int i = 0; i < 5; i++)
        assert_between(counts[i], 9600, 10400);
}

int main(void) {
    RUN_TESTS(CASE(maths_agrees_with_the_c_library), CASE(right_angles_are_exact),
              CASE(easings_run_from_0_to_1_without_a_break),
              CASE(random_numbers_cover_their_range_evenly));
}
