#include "zenmai/sprite.h"

#include <string.h>

zm_box zm_sprite_frame(const zm_sprite *sprite, const char *animation, double seconds) {
    zm_box frame = {0, 0, sprite->frame_width, sprite->frame_height};
    if (sprite->animation_count == 0)
        return frame;
    const zm_animation *playing = &sprite->animations[0];
    for (int i = 0; animation && i < sprite->animation_count; i++)
        if (strcmp(sprite->animations[i].name, animation) == 0)
            playing = &sprite->animations[i];

    // The nudge keeps a time that is exactly on a frame's start from falling just short of it.
    int32_t index = zm_max(0, zm_round(seconds * playing->frames_per_second - 0.4999));
    int32_t count = zm_max(1, playing->frame_count);
    frame.x = (playing->loops ? index % count : zm_min(index, count - 1)) * frame.w;
    frame.y = playing->row * frame.h;
    return frame;
}
