#include "draw/raster.h"

#include <math.h>
#include <stddef.h>

#include "draw/pixels.h"

#ifndef ZM_RASTER
#define ZM_RASTER zm_raster_baseline
#endif

// Wide quads are drawn in strips, so that a row's pixels fit on the stack.
enum { STRIP = 1024, FAR = 1 << 28 };

typedef struct job {
    const zm_quad *quad;
    zm_image *target;
    zm_color tint; // Premultiplied.
    zm_color row[STRIP + LANES];
} job;

static zm_color *pixel_at(const zm_image *image, int32_t x, int32_t y) {
    return image->pixels + (size_t)y * (size_t)image->width + (size_t)x;
}

KERNEL const zm_color *tinted(job *j, const zm_color *source, int32_t count) {
    if (j->tint == ZM_WHITE)
        return source;
    pixels tint = (pixels){0} + j->tint;
    for (int32_t x = 0; x < count; x += LANES)
        store(j->row + x, multiply(load(source + x), tint));
    return j->row;
}

KERNEL void put_row(const job *j, const zm_color *source, int32_t x, int32_t y, int32_t count) {
    zm_color *target = pixel_at(j->target, x, y);
    if (j->quad->blend == ZM_BLEND_ADD)
        blend_row(target, source, count, ZM_BLEND_ADD, NULL);
    else if (j->quad->blend == ZM_BLEND_MULTIPLY)
        blend_row(target, source, count, ZM_BLEND_MULTIPLY, NULL);
    else
        blend_row(target, source, count, ZM_BLEND_ALPHA, NULL);
}

static void fill_strip(job *j, zm_box strip) {
    for (int32_t x = 0; x < strip.w; x += LANES)
        store(j->row + x, (pixels){0} + j->tint);
    bool covers = j->tint >> 24 == 255 && j->quad->blend == ZM_BLEND_ALPHA;
    for (int32_t y = strip.y; y < strip.y + strip.h; y++) {
        if (covers)
            memcpy(pixel_at(j->target, strip.x, y), j->row, (size_t)strip.w * sizeof(zm_color));
        else
            put_row(j, j->row, strip.x, y, strip.w);
    }
}

// How one axis of a quad runs through its image.
typedef struct axis {
    int32_t texels;
    int32_t first, stride; // As offsets from the source's top-left pixel.
} axis;

static axis axis_of(const zm_quad *quad, bool vertical) {
    bool down_image = vertical != ((quad->flips & ZM_FLIP_DIAGONAL) != 0);
    axis a = {down_image ? quad->source.h : quad->source.w, 0, down_image ? quad->image->width : 1};
    if (quad->flips & (vertical ? ZM_FLIP_Y : ZM_FLIP_X)) {
        a.first = (a.texels - 1) * a.stride;
        a.stride = -a.stride;
    }
    return a;
}

// 32.32 fixed point.
static uint64_t texels_per_pixel(axis a, int32_t pixel_count) {
    return ((uint64_t)a.texels << 32) / (uint64_t)pixel_count;
}

// The texel under a pixel's centre.
static int32_t sample(axis a, uint64_t step, int32_t pixel) {
    return a.first + (int32_t)((step * (uint64_t)pixel + step / 2) >> 32) * a.stride;
}

static void stretch_strip(job *j, zm_box place, zm_box strip) {
    const zm_color *source = pixel_at(j->quad->image, j->quad->source.x, j->quad->source.y);
    axis across = axis_of(j->quad, false);
    axis down = axis_of(j->quad, true);
    uint64_t across_step = texels_per_pixel(across, place.w);
    uint64_t down_step = texels_per_pixel(down, place.h);
    bool in_order = across.stride == 1 && across.texels == place.w;
    int32_t columns[STRIP + LANES];
    for (int32_t x = 0; x < strip.w && !in_order; x++)
        columns[x] = sample(across, across_step, strip.x - place.x + x);
    memset(columns + strip.w, 0, sizeof(integers));

    const zm_color *fetched = NULL;
    const zm_color *row = NULL;
    for (int32_t y = strip.y; y < strip.y + strip.h; y++) {
        const zm_color *line = source + sample(down, down_step, y - place.y);
        if (line != fetched) {
            for (int32_t x = 0; x < strip.w && !in_order; x += LANES)
                store(j->row + x, gather(line, (integers)load((const zm_color *)columns + x)));
            row = tinted(j, in_order ? line + (strip.x - place.x) : j->row, strip.w);
            fetched = line;
        }
        put_row(j, row, strip.x, y, strip.w);
    }
}

// A turned quad, in target pixels.
typedef struct frame {
    double x, y; // Its centre.
    float w, h, sine, cosine;
} frame;

// Narrows a run of pixels to about those where `start + x * step` is from 0 to `end`.
static void narrow(int32_t run[2], float start, float step, float end) {
    if (fabsf(step) < 0.01f)
        return;
    float to_zero = -start / step;
    float to_end = (end - start) / step;
    run[0] = zm_max(run[0], (int32_t)zm_clamp(step > 0 ? to_zero : to_end, 0, STRIP));
    run[1] = zm_min(run[1], (int32_t)zm_clamp(step > 0 ? to_end : to_zero, -2, STRIP) + 2);
}

static void turn_strip(job *j, const frame *f, zm_box strip) {
    static const zm_color white = ZM_WHITE;
    static const float counting[] = {0, 1, 2, 3, 4, 5, 6, 7};
    const zm_quad *quad = j->quad;
    const zm_color *source =
        quad->image ? pixel_at(quad->image, quad->source.x, quad->source.y) : &white;
    axis across = quad->image ? axis_of(quad, false) : (axis){1, 0, 0};
    axis down = quad->image ? axis_of(quad, true) : (axis){1, 0, 0};
    zm_vec size = {(float)across.texels, (float)down.texels};
    zm_vec zoom = {size.x / f->w, size.y / f->h};
    zm_vec step = {f->cosine * zoom.x, -f->sine * zoom.y};
    floats lanes;
    memcpy(&lanes, counting, sizeof lanes);

    for (int32_t y = strip.y; y < strip.y + strip.h; y++) {
        zm_vec arm = {(float)(strip.x + 0.5 - f->x), (float)(y + 0.5 - f->y)};
        zm_vec start = {(arm.x * f->cosine + arm.y * f->sine + f->w / 2) * zoom.x,
                        (arm.y * f->cosine - arm.x * f->sine + f->h / 2) * zoom.y};
        int32_t run[2] = {0, strip.w};
        narrow(run, start.x, step.x, size.x);
        narrow(run, start.y, step.y, size.y);
        for (int32_t x = run[0]; x < run[1]; x += LANES) {
            floats u = start.x + (lanes + (float)x) * step.x;
            floats v = start.y + (lanes + (float)x) * step.y;
            integers inside = (u >= 0) & (u < size.x) & (v >= 0) & (v < size.y);
            integers offsets =
                across.first + down.first +
                __builtin_convertvector((floats)((integers)u & inside), integers) * across.stride +
                __builtin_convertvector((floats)((integers)v & inside), integers) * down.stride;
            store(j->row + x - run[0], gather(source, offsets) & (pixels)inside);
        }
        if (run[0] < run[1])
            put_row(j, tinted(j, j->row, run[1] - run[0]), strip.x + run[0], y, run[1] - run[0]);
    }
}

static zm_box turned_bounds(frame *f, const zm_quad *quad, zm_box place) {
    *f = (frame){place.x + place.w / 2.0, place.y + place.h / 2.0, (float)place.w,
                 (float)place.h,          zm_sin(quad->rotation),  zm_cos(quad->rotation)};
    int32_t w = zm_round(fabsf(f->w * f->cosine) + fabsf(f->h * f->sine)) + 4;
    int32_t h = zm_round(fabsf(f->w * f->sine) + fabsf(f->h * f->cosine)) + 4;
    return (zm_box){zm_round(f->x) - w / 2, zm_round(f->y) - h / 2, w, h};
}

__attribute__((noinline)) static void draw_any(job *j, const zm_quad *quad, zm_box place) {
    if (zm_box_is_empty(place))
        return;
    bool turned = quad->rotation != 0 && isfinite(quad->rotation);
    frame f = {0};
    zm_box shown = zm_box_intersection(turned ? turned_bounds(&f, quad, place) : place,
                                       (zm_box){0, 0, j->target->width, j->target->height});
    j->quad = quad;
    j->tint = zm_color_premultiply(quad->tint);
    for (int32_t x = 0; x < shown.w && shown.h > 0 && j->tint; x += STRIP) {
        zm_box strip = {shown.x + x, shown.y, zm_min(STRIP, shown.w - x), shown.h};
        if (turned)
            turn_strip(j, &f, strip);
        else if (quad->image)
            stretch_strip(j, place, strip);
        else
            fill_strip(j, strip);
    }
}

// A quad that is neither stretched, turned nor flipped, cut to the target.
typedef struct blit {
    zm_color *to;
    const zm_color *from;
    int32_t from_pitch, width, height;
    zm_color tint;
    zm_blend mode;
} blit;

KERNEL void blend_rows(const blit *b, size_t to_pitch, int32_t width, zm_blend mode,
                       const pixels *tint) {
    zm_color *to = b->to;
    const zm_color *from = b->from;
    size_t from_pitch = (size_t)b->from_pitch;
    for (int32_t rows = b->height; rows > 0; rows--, to += to_pitch, from += from_pitch)
        blend_row(to, from, width, mode, tint);
}

// The usual widths of bullets and tiles get loops with no count in them.
KERNEL void blend_block(const blit *b, size_t to_pitch, zm_blend mode, const pixels *tint) {
    if (b->width == 8)
        blend_rows(b, to_pitch, 8, mode, tint);
    else if (b->width == 16)
        blend_rows(b, to_pitch, 16, mode, tint);
    else
        blend_rows(b, to_pitch, b->width, mode, tint);
}

__attribute__((noinline)) static void run_blits(const blit *b, const blit *end, size_t to_pitch) {
    for (; b < end; b++) {
        pixels tint = (pixels){0} + b->tint;
        if (b->tint == ZM_WHITE && b->mode == ZM_BLEND_ALPHA)
            blend_block(b, to_pitch, ZM_BLEND_ALPHA, NULL);
        else if (b->tint == ZM_WHITE)
            blend_block(b, to_pitch, ZM_BLEND_ADD, NULL);
        else if (b->mode == ZM_BLEND_ALPHA)
            blend_block(b, to_pitch, ZM_BLEND_ALPHA, &tint);
        else
            blend_block(b, to_pitch, ZM_BLEND_ADD, &tint);
    }
}

KERNEL zm_color premultiplied(zm_color tint) {
    pairs alpha = (pairs){0} + (uint16_t)(tint >> 24);
    return tint >> 24 == 255 ? tint : scale_channels((pixels){tint | 0xff000000u}, alpha, alpha)[0];
}

// The nearest whole number, for a length below FAR. Moved to where all is positive, truncating
// rounds down.
KERNEL int32_t nearest(double length) {
    return (int32_t)(length + (FAR + 0.5)) - FAR;
}

// All but the position. Compared as bytes, which at worst tells equal quads apart.
KERNEL bool looks_like(const zm_quad *a, const zm_quad *b) {
    const size_t after = offsetof(zm_quad, w);
    return memcmp(a, b, offsetof(zm_quad, x)) == 0 &&
           memcmp((const char *)a + after, (const char *)b + after,
                  offsetof(zm_quad, blend) + 1 - after) == 0;
}

// Working out a batch before drawing it lets the processor overlap one sprite with the next.
typedef struct batch {
    blit items[32];
    int32_t count;
} batch;

KERNEL void flush(batch *b, const zm_image *target) {
    run_blits(b->items, b->items + b->count, (size_t)target->width);
    b->count = 0;
}

// `canvas` is a copy of the target, which the compiler knows not to change.
KERNEL void add_blit(batch *b, const zm_image *target, const zm_image *canvas, blit whole,
                     zm_point corner) {
    zm_box place = {corner.x, corner.y, whole.width, whole.height};
    blit *added = &b->items[b->count];
    *added = whole;
    if ((place.x | place.y | (canvas->width - place.w - place.x) |
         (canvas->height - place.h - place.y)) < 0) {
        zm_box shown = zm_box_intersection(place, (zm_box){0, 0, canvas->width, canvas->height});
        if (zm_box_is_empty(shown))
            return;
        added->from += (ptrdiff_t)(shown.y - place.y) * whole.from_pitch + (shown.x - place.x);
        added->width = shown.w;
        added->height = shown.h;
        place = shown;
    }
    added->to = pixel_at(canvas, place.x, place.y);
    if (++b->count == ZM_COUNT(b->items))
        flush(b, target);
}

KERNEL void add_stamps(batch *b, const zm_image *target, const zm_stamp *stamp,
                       const zm_quad *quad) {
    const zm_image canvas = *target;
    zm_blend mode = quad->blend == ZM_BLEND_ADD ? ZM_BLEND_ADD : ZM_BLEND_ALPHA;
    for (const zm_stamp *end = stamp + quad->stamps; stamp < end; stamp++) {
        const zm_image *image = stamp->image;
        add_blit(
            b, target, &canvas,
            (blit){NULL, image->pixels, image->width, image->width, image->height, ZM_WHITE, mode},
            stamp->corner);
    }
}

// Takes the first quad and all that follow it with the same look. Returns the one after them.
KERNEL const zm_quad *add_blits(batch *b, const zm_image *target, const zm_quad *first,
                                const zm_quad *end, double scale) {
    const zm_image canvas = *target;
    const blit whole = {NULL,
                        pixel_at(first->image, first->source.x, first->source.y),
                        first->image->width,
                        first->source.w,
                        first->source.h,
                        premultiplied(first->tint),
                        (zm_blend)first->blend};
    const float limit = (float)(FAR / 2.0 / scale);
    const zm_quad *quad = first;
    do {
        if (!(fabsf(quad->x) + fabsf(quad->y) < limit))
            continue;
        add_blit(b, target, &canvas, whole,
                 (zm_point){nearest(quad->x * scale), nearest(quad->y * scale)});
    } while (++quad < end && looks_like(quad, first));
    return quad;
}

KERNEL bool has_valid_source(const zm_quad *quad) {
    zm_box s = quad->source;
    return (s.x | s.y) >= 0 && s.w > 0 && s.h > 0 && s.w <= quad->image->width - s.x &&
           s.h <= quad->image->height - s.y;
}

// Empty if the quad is too far away for whole numbers, or NaN.
static zm_box place_of(const zm_quad *quad, double scale) {
    if (!((fabsf(quad->x) + fabsf(quad->y) + fabsf(quad->w) + fabsf(quad->h)) * scale < FAR))
        return (zm_box){0};
    zm_point corner = {nearest(quad->x * scale), nearest(quad->y * scale)};
    return (zm_box){corner.x, corner.y, nearest(((double)quad->x + quad->w) * scale) - corner.x,
                    nearest(((double)quad->y + quad->h) * scale) - corner.y};
}

KERNEL bool is_blit(const zm_quad *quad, float scale) {
    return quad->image && !quad->flips && quad->blend <= ZM_BLEND_ADD && quad->rotation == 0 &&
           quad->w * scale == (float)quad->source.w && quad->h * scale == (float)quad->source.h;
}

void ZM_RASTER(const zm_draw_list *list, zm_image *target, float scale) {
    if (list->count <= 0 || !(scale > 0))
        return;
    job j = {.target = target};
    batch blits = {.count = 0};
    const zm_quad *end = list->quads + list->count;
    const zm_stamp *stamps = list->stamps;
    for (const zm_quad *quad = list->quads; quad < end;) {
        if (quad->stamps > 0) {
            add_stamps(&blits, target, stamps, quad);
            stamps += quad++->stamps;
        } else if (quad->image && !has_valid_source(quad)) {
            quad++;
        } else if (is_blit(quad, scale)) {
            quad = add_blits(&blits, target, quad, end, scale);
        } else {
            flush(&blits, target);
            draw_any(&j, quad, place_of(quad, scale));
            quad++;
        }
    }
    flush(&blits, target);
}
