// Keeping a room's pictures inside it.
#include <math.h>

#include "view/view.h"

// One axis of a quad, and the axis of its source that it shows.
typedef struct axis {
    float *at, *size;
    int32_t *source, *count;
    bool flipped;
} axis;

// False if nothing is left.
static bool clip(axis a, float from, float length) {
    float before = from - *a.at;
    float after = *a.at + *a.size - from - length;
    if (before >= *a.size || after >= *a.size || *a.count <= 0)
        return false;
    if (before <= 0 && after <= 0)
        return true;
    float step = *a.size / (float)*a.count;
    int32_t head = (int32_t)(fmaxf(0, before) / step + 0.001f);
    int32_t tail = (int32_t)(fmaxf(0, after) / step + 0.001f);
    *a.source += a.flipped ? tail : head;
    *a.count -= head + tail;
    *a.at += (float)head * step;
    *a.size = (float)*a.count * step;
    return *a.count > 0;
}

void zm_clip_quads(zm_draw_list *list, int32_t first, zm_vec corner, zm_vec size) {
    int32_t kept = first;
    for (int32_t i = first; i < list->count; i++) {
        zm_quad quad = list->quads[i];
        zm_box *s = &quad.source;
        bool turned = quad.flips & ZM_FLIP_DIAGONAL;
        axis across = {&quad.x, &quad.w, turned ? &s->y : &s->x, turned ? &s->h : &s->w,
                       quad.flips & ZM_FLIP_X};
        axis down = {&quad.y, &quad.h, turned ? &s->x : &s->y, turned ? &s->w : &s->h,
                     quad.flips & ZM_FLIP_Y};
        if (quad.rotation != 0 || (clip(across, corner.x, size.x) && clip(down, corner.y, size.y)))
            list->quads[kept++] = quad;
    }
    list->count = kept;
}
