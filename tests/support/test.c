#include "test.h"

#include <sys/wait.h>
#include <unistd.h>

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line) {
    if (value >= low && value <= high)
        return;
    print_error("%s is %g, not from %g to %g\n", what, value, low, high);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part))
        return;
    print_error("\"%s\" is not in:\n%s\n", part, text);
    _fail(file, line);
}

int enter_scratch_folder(void **state) {
    // Played games keep their saves in the scratch folder.
    setenv("XDG_DATA_HOME", ".", true);
    (void)state;
    char path[] = "/tmp/zenmai-test-XXXXXX";
    return !mkdtemp(path) || chdir(path) != 0;
}

int leave_scratch_folder(void **state) {
    (void)state;
    return system("case $PWD in */zenmai-test-*) rm -r \"$PWD\" ;; esac");
}

void *present(const void *pointer) {
    assert_non_null(pointer);
    if (!pointer)
        abort();
    return (void *)pointer;
}

void write_file(const char *path, const char *format, ...) {
    FILE *file = present(fopen(path, "wb"));
    va_list arguments;
    va_start(arguments, format);
    vfprintf(file, format, arguments);
    va_end(arguments);
    assert_int_equal(fclose(file), 0);
}

zm_color color_at(int x, int y) {
    return 0xff000080u | (zm_color)x << 16 | (zm_color)y << 8;
}

void write_coded_image(const char *path, int width, int height) {
    zm_image *image = present(zm_image_create(width, height));
    for (int i = 0; i < width * height; i++)
        image->pixels[i] = color_at(i % width, i / width);
    assert_true(zm_image_save(image, path, NULL));
    zm_image_destroy(image);
}

zm_color pixel_of(const zm_image *image, int x, int y) {
    assert_true(x >= 0 && y >= 0 && x < image->width && y < image->height);
    return image->pixels[y * image->width + x];
}

int image_difference(const zm_image *a, const zm_image *b) {
    if (a->width != b->width || a->height != b->height)
        return 256;
    int worst = 0;
    for (int i = 0; i < a->width * a->height; i++)
        for (int shift = 0; shift < 32 && a->pixels[i] != b->pixels[i]; shift += 8)
            worst = zm_max(worst, abs((int)(a->pixels[i] >> shift & 255) -
                                      (int)(b->pixels[i] >> shift & 255)));
    return worst;
}

static void read_end(const char *path, char *text, long size) {
    FILE *file = present(fopen(path, "rb"));
    if (fseek(file, 1 - size, SEEK_END) != 0)
        rewind(file);
    text[fread(text, 1, (size_t)size - 1, file)] = '\0';
    fclose(file);
}

outcome shell(const char *format, ...) {
    char command[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    // A sanitizer's own exit status would be 1, which is also the program's for bad input.
    write_file(".command",
               "export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99\nzenmai() { '%s' \"$@\"; "
               "}\n%s\n",
               ZENMAI_PROGRAM, command);
    int status = system("sh .command >.out 2>.err </dev/null");
    outcome result = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1};
    read_end(".out", result.out, sizeof result.out);
    read_end(".err", result.err, sizeof result.err);
    return result;
}

zm_image *rendered(const char *arguments) {
    outcome result = shell("zenmai render %s -o rendered.png", arguments);
    if (result.status != 0)
        fail_msg("%s", result.err);
    return present(zm_image_load("rendered.png", NULL));
}
