// Pictures made to fit a shape: a frame's border follows the shape's edge, and its middle repeats.
#include <stdlib.h>

#include "view/view.h"

enum { MOST_PIXELS = 1 << 24 };

typedef struct fitted {
    const zm_vec *points;
    const zm_image *sheet;
    const zm_skin *skin;
    zm_box frame;
    zm_point size;
    zm_image *image; // Not part of the key.
} fitted;

typedef struct stretch {
    int32_t size, border; // Of the frame.
    float scale;
} stretch;

// The frame's column or row for a pixel of a run that goes from `start` up to `end`.
static int32_t texel_of(stretch s, int32_t at, int32_t start, int32_t end) {
    int32_t before = (int32_t)((float)(at - start) / s.scale);
    int32_t after = (int32_t)((float)(end - 1 - at) / s.scale);
    if (zm_min(before, after) < s.border)
        return before <= after ? before : s.size - 1 - after;
    int32_t middle = zm_max(1, s.size - 2 * s.border);
    return s.border + ((int32_t)((float)at / s.scale) + (middle - 1) * s.border) % middle;
}

// First each pixel of the shape gets its column of the frame, plus one; then its colour.
static void paint(const fitted *f, const zm_stencil *shape, int32_t border, float scale) {
    zm_color *pixels = f->image->pixels;
    for (int32_t y = 0; y < f->size.y; y++)
        for (zm_span run = zm_stencil_span_from(shape, 0, y); run.start < run.end;
             run = zm_stencil_span_from(shape, run.end, y))
            for (int32_t x = run.start; x < run.end; x++)
                pixels[y * f->size.x + x] =
                    1 +
                    (zm_color)texel_of((stretch){f->frame.w, border, scale}, x, run.start, run.end);
    for (int32_t x = 0; x < f->size.x; x++) {
        for (int32_t start = 0, end = 0; start < f->size.y; start = ++end) {
            while (end < f->size.y && pixels[end * f->size.x + x])
                end++;
            for (int32_t y = start; y < end; y++) {
                zm_color *pixel = &pixels[y * f->size.x + x];
                int32_t row =
                    f->frame.y + texel_of((stretch){f->frame.h, border, scale}, y, start, end);
                *pixel = f->sheet->pixels[row * f->sheet->width + f->frame.x + (int32_t)*pixel - 1];
            }
        }
    }
}

const zm_image *zm_view_fitted(zm_view *view, const zm_entity *entity, zm_box frame,
                               zm_point size) {
    const zm_placing *placing = zm_view_placing(view, entity);
    int32_t number = zm_entity_skin(view->world, entity);
    const zm_skin *skin = zm_stage_skin(view->stage, number);
    const zm_image *sheet = zm_view_image(view, number);
    frame = zm_box_intersection(frame, (zm_box){0, 0, sheet->width, sheet->height});
    view->fitted.key_size = offsetof(fitted, image);
    view->fitted.record_size = sizeof(fitted);
    int32_t index =
        zm_intern_add(&view->fitted, &view->arena,
                      &(fitted){placing ? placing->points : NULL, sheet, skin, frame, size});
    if (index < 0 || zm_box_is_empty(frame) || (int64_t)size.x * size.y > MOST_PIXELS)
        return NULL;
    fitted *f = zm_intern_record(&view->fitted, index);
    if (f->image)
        return f->image;
    f->image = zm_image_create(size.x, size.y);
    zm_arena arena = {0};
    zm_stencil shape = {.bounds = {0, 0, size.x, size.y}};
    if (placing && placing->points)
        shape = zm_stencil_of_polygon(&arena, placing->points, placing->point_count, shape.bounds);
    if (f->image)
        paint(f, &shape, zm_min(skin->border, (zm_min(frame.w, frame.h) - 1) / 2), skin->scale);
    zm_arena_free(&arena);
    return f->image;
}

void zm_view_forget_fitted(zm_view *view) {
    for (int32_t i = 0; i < view->fitted.count; i++)
        zm_image_destroy(((fitted *)zm_intern_record(&view->fitted, i))->image);
}
