// Pictures in memory.
#ifndef ZENMAI_IMAGE_H
#define ZENMAI_IMAGE_H

#include "zenmai/maths.h"
#include "zenmai/report.h"

// Rows of premultiplied pixels, top first. Only the functions below make images: they leave room
// past the last pixel for the rasteriser's widest store.
typedef struct zm_image {
    int32_t width, height;
    zm_color *pixels;
} zm_image;

enum { ZM_MAX_IMAGE_PIXELS = 1 << 28 };

// A transparent image. NULL if it is too large or memory ran out.
zm_image *zm_image_create(int32_t width, int32_t height);

// Reads a PNG, JPEG, BMP, GIF or TGA file, or the first frame of an Aseprite file.
zm_image *zm_image_load(const char *path, zm_report *report);

// Writes a PNG file. The path "-" is standard output.
bool zm_image_save(const zm_image *image, const char *path, zm_report *report);

void zm_image_destroy(zm_image *image);

// Writes an animated GIF, a frame at a time.
typedef struct zm_gif zm_gif;

// `ticks_per_frame` sets its pace. The path "-" is standard output.
zm_gif *zm_gif_open(const char *path, int32_t ticks_per_frame, zm_report *report);

// Every frame has the size of the first. Colours past 255 are replaced by their nearest.
void zm_gif_add(zm_gif *gif, const zm_image *frame);

// Finishes the file and frees the writer. False if any step of writing it failed.
bool zm_gif_close(zm_gif *gif, zm_report *report);

#endif
