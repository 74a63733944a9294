#include "formats/image.h"

#include <stb/stb_image.h>
#include <stdlib.h>

#include "base/fail.h"
#include "base/file.h"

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

zm_image *zm_image_decode(const void *bytes, size_t size, zm_origin origin, zm_report *report) {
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
        ZM_FAIL(report, origin,
                "the image is damaged, cut off, or not a PNG, JPEG, BMP, GIF or TGA");
        return NULL;
    }
    zm_image *image = zm_image_create(width, height);
    for (size_t i = 0; image && i < (size_t)width * (size_t)height; i++) {
        const stbi_uc *in = rgba + i * 4;
        zm_color color =
            (zm_color)in[3] << 24 | (zm_color)in[0] << 16 | (zm_color)in[1] << 8 | in[2];
        if (in[3])
            image->pixels[i] = in[3] == 255 ? color : zm_color_premultiply(color);
    }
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
