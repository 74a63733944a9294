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

// A sheet cut by a grid. Sizes are for 16 px tiles, and scale with world.unit.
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

// The part of the sheet that an animation shows after some seconds. An unknown or NULL name means
// the first animation.
zm_box zm_sprite_frame(const zm_sprite *sprite, const char *animation, double seconds);

#endif
