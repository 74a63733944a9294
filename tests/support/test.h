// What every test program uses: cmocka, a scratch folder, files, and the real program.
#ifndef TEST_SUPPORT_TEST_H
#define TEST_SUPPORT_TEST_H

// clang-format off
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <cmocka.h>
// clang-format on

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "zenmai/zenmai.h"

enum { SKIPPED = 77 };

#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE(name) cmocka_unit_test(name)

// Runs the tests in a scratch folder of their own.
#define RUN_TESTS(...)                                                                             \
    const struct CMUnitTest tests[] = {__VA_ARGS__};                                               \
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder)

#define assert_between(value, low, high)                                                           \
    check_between((double)(value), low, high, #value, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line);
void check_contains(const char *text, const char *part, const char *file, int line);

int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

// Fails the test if the pointer is NULL.
void *present(const void *pointer) __attribute__((returns_nonnull));

void write_file(const char *path, const char *format, ...) ZM_PRINTF(2);

// Writes a PNG in which each pixel's colour is colour_at(x, y).
void write_coded_image(const char *path, int width, int height);
zm_color color_at(int x, int y);

zm_color pixel_of(const zm_image *image, int x, int y);

// The largest difference in any channel, or 256 if the sizes differ.
int image_difference(const zm_image *a, const zm_image *b);

typedef struct outcome {
    int status;
    char out[8192], err[8192]; // As much of the end as fits.
} outcome;

// Runs a shell command, in which `zenmai` is the program under test.
outcome shell(const char *format, ...) ZM_PRINTF(1);

// The picture that `zenmai render` makes of a map, which must succeed.
zm_image *rendered(const char *arguments);

#endif
