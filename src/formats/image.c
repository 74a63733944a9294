#include "formats/image.h"

#include <stb/stb_image.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "formats/sheet.h"

enum { CACHE_LINE = 64 };

zm_image *zm_image_create(int32_t width, int32_t height) {
    if (width <= 0 || height <= 0 || (int64_t)width * height > ZM_MAX_IMAGE_PIXELS)
        return NULL;
    size_t count = (size_t)width * (size_t)height + ZM_IMAGE_SLACK;
    zm_image *image = calloc(1, sizeof *image + CACHE_LINE + count * sizeof(zm_color));
    if (image) {
        char *after = (char *)(image + 1);
        void *aligned = after + (CACHE_LINE - (uintptr_t)after % CACHE_LINE);
        *image = (zm_image){width, height, aligned};
    }
    return image;
}

void zm_image_destroy(zm_image *image) {
    free(image);
}

static zm_image *first_aseprite_frame(const void *bytes, size_t size, zm_origin origin,
                                      zm_report *report) {
    zm_sheet sheet = {.path = origin.file};
    bool ok = zm_aseprite_read(&sheet, (zm_bytes){(char *)bytes, size}, NULL, true, report);
    if (sheet.arena.failed)
        ok = zm_fail_memory(report);
    zm_arena_free(&sheet.arena);
    if (!ok)
        zm_image_destroy(sheet.image);
    return ok ? sheet.image : NULL;
}

static zm_color color_at(const stbi_uc *rgba) {
    uint32_t word =
        rgba[0] | (uint32_t)rgba[1] << 8 | (uint32_t)rgba[2] << 16 | (uint32_t)rgba[3] << 24;
    return (word & 0xff00ff00) | (word >> 16 & 0xff) | (word & 0xff) << 16;
}

// Most runs are all opaque, and vectorise; or all clear, and their pages are never touched.
static void convert(zm_color *restrict out, const stbi_uc *restrict rgba, size_t count) {
    enum { RUN = 16 };
    for (size_t start = 0; start < count; start += RUN) {
        zm_color run[RUN] = {0};
        size_t length = count - start < RUN ? count - start : RUN;
        stbi_uc bytes[4 * RUN] = {0};
        const stbi_uc *in =
            length == RUN ? rgba + 4 * start : memcpy(bytes, rgba + 4 * start, 4 * length);
        zm_color all = ~0u;
        zm_color any = 0;
        for (int i = 0; i < RUN; i++) {
            run[i] = color_at(in + 4 * (size_t)i);
            all &= run[i];
            any |= run[i];
        }
        if (all >> 24 == 255)
            memcpy(out + start, run, sizeof run);
        else if (any >> 24)
            for (size_t i = 0; i < length; i++)
                out[start + i] = run[i] >> 24 == 255
                                     ? run[i]
                                     : (run[i] >> 24 ? zm_color_premultiply(run[i]) : 0);
    }
}

zm_image *zm_image_decode(const void *bytes, size_t size, zm_origin origin, zm_report *report) {
    if (zm_is_aseprite(bytes, size))
        return first_aseprite_frame(bytes, size, origin, report);
    int width = 0;
    int height = 0;
    int channels;
    if (stbi_info_from_memory(bytes, (int)size, &width, &height, &channels) &&
        (int64_t)width * height > ZM_MAX_IMAGE_PIXELS) {
        ZM_FAIL(report, origin, "the image is %dx%d, past the limit of %d pixels", width, height,
                ZM_MAX_IMAGE_PIXELS);
        return NULL;
    }
    stbi_uc *rgba = stbi_load_from_memory(bytes, (int)size, &width, &height, &channels, 4);
    if (!rgba) {
        ZM_FAIL(
            report, origin,
            "the image is damaged, cut off, or not a PNG, JPEG, BMP, GIF, TGA or Aseprite file");
        return NULL;
    }
    zm_image *image = zm_image_create(width, height);
    if (image)
        convert(image->pixels, rgba, (size_t)width * (size_t)height);
    stbi_image_free(rgba);
    if (!image)
        zm_fail_memory(report);
    return image;
}

zm_image *zm_image_load(const char *path, zm_report *report) {
    zm_bytes bytes;
    if (!zm_file_read(path, &bytes, report))
        return NULL;
    zm_image *image = zm_image_decode(bytes.data, bytes.size, zm_in_file(path), report);
    free(bytes.data);
    return image;
}

zm_image *zm_image_built_in(const char *name) {
    const zm_embedded *asset = zm_asset_find(name);
    return asset ? zm_image_decode(asset->data, asset->size, zm_in_file(name), NULL) : NULL;
}

zm_point zm_image_built_in_size(const char *name) {
    const zm_embedded *asset = name ? zm_asset_find(name) : NULL;
    int width = 0;
    int height = 0;
    if (asset)
        stbi_info_from_memory(asset->data, (int)asset->size, &width, &height, NULL);
    return (zm_point){width, height};
}
