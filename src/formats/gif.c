// Writing animated GIFs: a palette for each frame, and cgif for the rest.
#include <cgif.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/file.h"
#include "zenmai/image.h"

enum { BUCKETS = 1 << 15, PALETTE_SIZE = 255 };

// Colours that agree in their top five bits.
typedef struct bucket {
    uint32_t uses;
    zm_color color;
    uint8_t index;
} bucket;

struct zm_gif {
    FILE *file;
    CGIF *encoder;
    uint8_t *indices;
    zm_color *shown; // The frame before. What has not changed from it is left transparent.
    int32_t width, height, ticks_per_frame;
    int64_t ticks;
    bool failed;
    bucket buckets[BUCKETS];
    bucket *used[BUCKETS];
    char path[];
};

zm_gif *zm_gif_open(const char *path, int32_t ticks_per_frame, zm_report *report) {
    zm_gif *gif = calloc(1, sizeof *gif + strlen(path) + 1);
    FILE *file = gif || zm_fail_memory(report) ? zm_file_create(path, report) : NULL;
    if (!file) {
        free(gif);
        return NULL;
    }
    memcpy(gif->path, path, strlen(path) + 1);
    gif->file = file;
    gif->ticks_per_frame = ticks_per_frame;
    return gif;
}

static int write_bytes(void *file, const uint8_t *bytes, const size_t size) {
    return fwrite(bytes, 1, size, file) == size ? 0 : -1;
}

static void start(zm_gif *gif, const zm_image *first) {
    CGIF_Config config = {
        .attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
        .width = (uint16_t)first->width,
        .height = (uint16_t)first->height,
        .pWriteFn = write_bytes,
        .pContext = gif->file,
    };
    gif->width = config.width;
    gif->height = config.height;
    gif->indices = malloc((size_t)first->width * (size_t)first->height);
    gif->shown = calloc((size_t)first->width * (size_t)first->height, sizeof(zm_color));
    gif->encoder = gif->indices && gif->shown ? cgif_newgif(&config) : NULL;
}

static bucket *bucket_of(zm_gif *gif, zm_color color) {
    return &gif->buckets[(color >> 9 & 0x7c00) | (color >> 6 & 0x3e0) | (color >> 3 & 0x1f)];
}

static int by_use(const void *a, const void *b) {
    const bucket *left = *(const bucket *const *)a;
    const bucket *right = *(const bucket *const *)b;
    if (left->uses != right->uses)
        return left->uses > right->uses ? -1 : 1;
    return left < right ? -1 : 1;
}

static uint8_t nearest_entry(const uint8_t *palette, zm_color color) {
    int best = 0;
    int best_distance = INT32_MAX;
    for (int i = 0; i < PALETTE_SIZE; i++) {
        int distance = 0;
        for (int c = 0; c < 3; c++) {
            int difference = palette[i * 3 + c] - (int)(color >> (16 - 8 * c) & 255);
            distance += difference * difference;
        }
        if (distance < best_distance) {
            best = i;
            best_distance = distance;
        }
    }
    return (uint8_t)best;
}

// Keeps the most used colours, and returns the index after them, which is the transparent one.
static uint8_t choose_palette(zm_gif *gif, const zm_image *frame, uint8_t *palette) {
    size_t pixel_count = (size_t)frame->width * (size_t)frame->height;
    int count = 0;
    for (size_t i = 0; i < pixel_count; i++) {
        bucket *b = bucket_of(gif, frame->pixels[i]);
        if (b->uses++ == 0) {
            b->color = frame->pixels[i];
            gif->used[count++] = b;
        }
    }
    qsort(gif->used, (size_t)count, sizeof(bucket *), by_use);
    for (int i = 0; i < count; i++) {
        bucket *b = gif->used[i];
        for (int c = 0; c < 3 && i < PALETTE_SIZE; c++)
            palette[i * 3 + c] = (uint8_t)(b->color >> (16 - 8 * c));
        b->index = i < PALETTE_SIZE ? (uint8_t)i : nearest_entry(palette, b->color);
        b->uses = 0;
    }
    uint8_t transparent = (uint8_t)zm_min(count, PALETTE_SIZE);
    for (size_t i = 0; i < pixel_count; i++) {
        zm_color color = frame->pixels[i] | 0xff000000u;
        gif->indices[i] = color == gif->shown[i] ? transparent : bucket_of(gif, color)->index;
        gif->shown[i] = color;
    }
    return transparent;
}

void zm_gif_add(zm_gif *gif, const zm_image *frame) {
    if (gif->ticks == 0 && !gif->failed)
        start(gif, frame);
    gif->failed |= !gif->encoder || frame->width != gif->width || frame->height != gif->height;
    if (gif->failed)
        return;

    // Delays are hundredths of a second. Rounding the running time keeps the pace right.
    int64_t shown = gif->ticks * 100 / ZM_TICK_RATE;
    gif->ticks += gif->ticks_per_frame;
    uint8_t palette[(PALETTE_SIZE + 1) * 3] = {0};
    uint8_t transparent = choose_palette(gif, frame, palette);
    CGIF_FrameConfig config = {
        .pLocalPalette = palette,
        .pImageData = gif->indices,
        .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | CGIF_FRAME_ATTR_HAS_SET_TRANS,
        .delay = (uint16_t)(gif->ticks * 100 / ZM_TICK_RATE - shown),
        .numLocalPaletteEntries = (uint16_t)(transparent + 1),
        .transIndex = transparent,
    };
    gif->failed |= cgif_addframe(gif->encoder, &config) != CGIF_OK;
}

bool zm_gif_close(zm_gif *gif, zm_report *report) {
    bool encoded = gif->encoder && cgif_close(gif->encoder) == CGIF_OK && !gif->failed;
    bool ok =
        zm_file_finish(gif->file, gif->path, report) &&
        (encoded || ZM_FAIL(report, zm_in_file(gif->path), "cannot make a GIF of the frames"));
    free(gif->indices);
    free(gif->shown);
    free(gif);
    return ok;
}
