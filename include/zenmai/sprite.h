// Sprite sheets and their animations.
#ifndef ZENMAI_SPRITE_H
#define ZENMAI_SPRITE_H

#include "zenmai/image.h"

// A run of frames along one row of a sheet.
typedef struct zm_animation {
    const char *name;
    int32_t row, frame_count;
    float frames_per_second;
    bool loops; // Otherwise it stays on its last frame.
} zm_animation;

// How a picture is put on an entity's box.
typedef enum zm_fit_to {
    ZM_FIT_FOOT, // It stands on the middle of the bottom edge.
    ZM_FIT_CENTER,
    ZM_FIT_STRETCH,
    ZM_FIT_REPEAT, // It repeats to fill the shape, inside a frame of its outer `border` pixels.
} zm_fit_to;

// A type's own art, which its `sprite` setting replaces: a sheet cut by a grid. Sizes are for 16 px
// tiles, and scale with world.unit.
typedef struct zm_sprite {
    const char *art;       // The name of a built-in picture, such as "coin.png".
    const zm_image *image; // Or an image of your own.
    int32_t frame_width, frame_height;
    const zm_animation *animations;
    int animation_count;
    zm_fit_to fit;
    int32_t border;
    bool in_front; // For terrain: it is drawn over entities, as water is.
} zm_sprite;

#define ZM_ANIMATIONS(array) .animations = (array), .animation_count = ZM_COUNT(array)

// Frames, animations and slices, from a file.
typedef struct zm_sheet zm_sheet;

typedef struct zm_sheet_def {
    int32_t frame_width, frame_height; // Cut a plain image by a grid. 0 is all of it.
    const char
        *layers; // Of an .aseprite file: names with commas between. NULL or "" is the visible ones.
} zm_sheet_def;

// Reads an .aseprite or .ase file, Aseprite's JSON in either form, or a plain image. `def` may be
// NULL.
zm_sheet *zm_sheet_load(const char *path, const zm_sheet_def *def, zm_report *report);
void zm_sheet_destroy(zm_sheet *sheet);

// Defines an animation from text such as "0-3 7 fps=12 once". docs/sprites.md has the form.
bool zm_sheet_define(zm_sheet *sheet, const char *name, const char *text, zm_origin origin,
                     zm_report *report);

int32_t zm_sheet_frame_count(const zm_sheet *sheet);

// The frame that an animation shows after some seconds. If the sheet has none of that name it takes
// the nearest in meaning, then "idle", then its first.
int32_t zm_sheet_frame_at(const zm_sheet *sheet, const char *animation, double seconds);

// A copy of a frame, untrimmed. The caller owns it. NULL if there is no such frame, or memory ran
// out.
zm_image *zm_sheet_picture(const zm_sheet *sheet, int32_t number);

typedef struct zm_slice {
    zm_box box;    // In the frame. Empty where the slice is absent.
    zm_vec anchor; // Its pivot, or else its middle.
} zm_slice;

zm_slice zm_sheet_slice(const zm_sheet *sheet, const char *name, int32_t frame);

#endif
