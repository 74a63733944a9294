// The draw list and its rasteriser. Everything is drawn as a textured quad, on the CPU, so a
// picture is the same on every target.
#ifndef ZENMAI_DRAW_H
#define ZENMAI_DRAW_H

#include "zenmai/image.h"

typedef enum zm_blend { ZM_BLEND_ALPHA, ZM_BLEND_ADD, ZM_BLEND_MULTIPLY } zm_blend;

// The diagonal flip swaps x and y, and applies before the other two.
enum { ZM_FLIP_DIAGONAL = 1, ZM_FLIP_Y = 2, ZM_FLIP_X = 4 };

typedef struct zm_quad {
    const zm_image *image; // NULL fills the quad with its tint. It must outlive the rendering.
    zm_box source;         // A quad whose source is not inside its image is skipped.
    float x, y, w, h;      // Where the flipped source is stretched to.
    float rotation;        // Degrees clockwise about the centre.
    zm_color tint;         // Multiplies the image. Not premultiplied.
    uint8_t flips;
    uint8_t blend;  // A zm_blend.
    int32_t stamps; // If above 0, it stands for so many of the list's stamps, and only its blend
                    // counts.
} zm_quad;

// A quad that shows part of an image unchanged.
static inline zm_quad zm_quad_of(const zm_image *image, zm_box source, float x, float y) {
    return (zm_quad){image, source, x, y, (float)source.w, (float)source.h, 0, ZM_WHITE, 0, 0};
}

// The same quad, stretched and turned so that its left edge is on one point and its right on
// another.
zm_quad zm_quad_between(zm_quad quad, zm_vec from, zm_vec to, float width);

// A whole image, pixel for pixel at any scale, with its corner on a pixel of the target. It is the
// quickest thing to draw.
typedef struct zm_stamp {
    const zm_image *image;
    zm_point corner;
} zm_stamp;

// Start from {0}, and finish with zm_draw_list_free.
typedef struct zm_draw_list {
    zm_quad *quads;
    int32_t count, capacity;
    zm_stamp *stamps;
    int32_t stamp_count, stamp_capacity;
    bool out_of_memory; // Some quads were lost.
    bool baseline_only; // Render without the wider instructions that this processor may have.
} zm_draw_list;

// Makes room for one more quad.
bool zm_draw_list_grow(zm_draw_list *list);
// Empties it, to draw afresh.
void zm_draw_list_clear(zm_draw_list *list);
void zm_draw_list_free(zm_draw_list *list);

static inline void zm_draw(zm_draw_list *list, zm_quad quad) {
    if (list->count < list->capacity || zm_draw_list_grow(list))
        list->quads[list->count++] = quad;
}

// Gives room for some stamps, or NULL; and then adds those of them that have been filled in.
zm_stamp *zm_draw_reserve_stamps(zm_draw_list *list, int32_t most);
void zm_draw_stamps(zm_draw_list *list, int32_t count, zm_blend blend);

void zm_draw_fill(zm_draw_list *list, zm_box box, zm_color color);

// Draws the quads in order onto the target, at `scale` target pixels to the unit. Edges go to the
// nearest pixel, and images are sampled without smoothing.
void zm_draw_list_render(const zm_draw_list *list, zm_image *target, float scale);

#endif
