#include "draw/raster.h"

#include <math.h>

#include "draw/pixels.h"

#ifndef ZM_RASTER
#define ZM_RASTER zm_raster_baseline
#endif

// Wide quads are drawn in strips, so that a row's pixels fit on the stack.
enum { STRIP = 1024 };

typedef struct job {
    const zm_quad *quad;
    zm_image *target;
    zm_color tint; // Premultiplied.
    zm_color row[STRIP + LANES];
} job;

static zm_color *pixel_at(const zm_image *image, int32_t x, int32_t y) {
    return image->pixels + (size_t)y * (size_t)image->width + (size_t)x;
}

static const zm_color *tinted(job *j, const zm_color *source, int32_t count) {
    if (j->tint == ZM_WHITE)
        return source;
    pixels tint = (pixels){0} + j->tint;
    for (int32_t x = 0; x < count; x += LANES)
        store(j->row + x, multiply(load(source + x), tint));
    return j->row;
}

static void put_row(const job *j, const zm_color *source, int32_t x, int32_t y, int32_t count) {
    zm_color *target = pixel_at(j->target, x, y);
    if (j->quad->blend == ZM_BLEND_ADD)
        blend_row(target, source, count, ZM_BLEND_ADD);
    else if (j->quad->blend == ZM_BLEND_MULTIPLY)
        blend_row(target, source, count, ZM_BLEND_MULTIPLY);
    else
        blend_row(target, source, count, ZM_BLEND_ALPHA);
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
    int32_t columns[STRIP];
    for (int32_t x = 0; x < strip.w && !in_order; x++)
        columns[x] = sample(across, across_step, strip.x - place.x + x);

    const zm_color *fetched = NULL;
    const zm_color *row = NULL;
    for (int32_t y = strip.y; y < strip.y + strip.h; y++) {
        const zm_color *line = source + sample(down, down_step, y - place.y);
        if (line != fetched) {
            for (int32_t x = 0; x < strip.w && !in_order; x++)
                j->row[x] = line[columns[x]];
            row = tinted(j, in_order ? line + (strip.x - place.x) : j->row, strip.w);
            fetched = line;
        }
        put_row(j, row, strip.x, y, strip.w);
    }
}

// A turned quad, in target pixels.
typedef struct frame {
    double x, y, w, h; // Its centre and size.
    double sine, cosine;
} frame;

static void turn_strip(job *j, const frame *f, zm_box strip) {
    static const zm_color white = ZM_WHITE;
    const zm_quad *quad = j->quad;
    const zm_color *source =
        quad->image ? pixel_at(quad->image, quad->source.x, quad->source.y) : &white;
    axis across = quad->image ? axis_of(quad, false) : (axis){1, 0, 0};
    axis down = quad->image ? axis_of(quad, true) : (axis){1, 0, 0};
    const double one = 65536;
    double u_scale = across.texels / f->w * one;
    double v_scale = down.texels / f->h * one;
    int64_t du = (int64_t)(f->cosine * u_scale);
    int64_t dv = (int64_t)(-f->sine * v_scale);

    for (int32_t y = strip.y; y < strip.y + strip.h; y++) {
        double dx = strip.x + 0.5 - f->x;
        double dy = y + 0.5 - f->y;
        int64_t u = (int64_t)((dx * f->cosine + dy * f->sine + f->w / 2) * u_scale);
        int64_t v = (int64_t)((dy * f->cosine - dx * f->sine + f->h / 2) * v_scale);
        for (int32_t x = 0; x < strip.w; x++, u += du, v += dv) {
            uint64_t column = (uint64_t)u >> 16;
            uint64_t line = (uint64_t)v >> 16;
            bool inside = column < (uint64_t)across.texels && line < (uint64_t)down.texels;
            j->row[x] = inside ? source[across.first + (int32_t)column * across.stride +
                                        down.first + (int32_t)line * down.stride]
                               : 0;
        }
        put_row(j, tinted(j, j->row, strip.w), strip.x, y, strip.w);
    }
}

static zm_box turned_bounds(frame *f, const zm_quad *quad, zm_box place) {
    *f = (frame){place.x + place.w / 2.0, place.y + place.h / 2.0, place.w, place.h,
                 zm_sin(quad->rotation),  zm_cos(quad->rotation)};
    int32_t w = zm_round(fabs(f->w * f->cosine) + fabs(f->h * f->sine)) + 4;
    int32_t h = zm_round(fabs(f->w * f->sine) + fabs(f->h * f->cosine)) + 4;
    return (zm_box){zm_round(f->x) - w / 2, zm_round(f->y) - h / 2, w, h};
}

__attribute__((noinline)) static void draw_any(job *j, const zm_quad *quad, zm_box place) {
    bool turned = quad->rotation != 0 && isfinite(quad->rotation);
    frame f = {0};
    zm_box shown = zm_box_intersection(turned ? turned_bounds(&f, quad, place) : place,
                                       (zm_box){0, 0, j->target->width, j->target->height});
    j->quad = quad;
    j->tint = quad->tint >> 24 == 255 ? quad->tint : zm_color_premultiply(quad->tint);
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

KERNEL void blend_rows(zm_color *to, size_t to_pitch, const zm_color *from, size_t from_pitch,
                       int32_t width, int32_t height) {
    for (; height > 0; height--, to += to_pitch, from += from_pitch)
        blend_row(to, from, width, ZM_BLEND_ALPHA);
}

KERNEL void draw_plain(zm_image *target, const zm_quad *quad, zm_box place) {
    zm_box shown = zm_box_intersection(place, (zm_box){0, 0, target->width, target->height});
    if (zm_box_is_empty(shown))
        return;
    zm_color *to = pixel_at(target, shown.x, shown.y);
    const zm_color *from = pixel_at(quad->image, quad->source.x + shown.x - place.x,
                                    quad->source.y + shown.y - place.y);
    size_t to_pitch = (size_t)target->width;
    size_t from_pitch = (size_t)quad->image->width;
    // The usual widths of bullets and tiles get loops with no count in them.
    if (shown.w == 8)
        blend_rows(to, to_pitch, from, from_pitch, 8, shown.h);
    else if (shown.w == 16)
        blend_rows(to, to_pitch, from, from_pitch, 16, shown.h);
    else
        blend_rows(to, to_pitch, from, from_pitch, shown.w, shown.h);
}

KERNEL bool has_valid_source(const zm_quad *quad) {
    zm_box s = quad->source;
    return (s.x | s.y) >= 0 && s.w > 0 && s.h > 0 && s.w <= quad->image->width - s.x &&
           s.h <= quad->image->height - s.y;
}

// Empty if the quad is too far away for whole numbers, or NaN.
KERNEL zm_box place_of(const zm_quad *quad, double scale) {
    // Moved to where all is positive, truncating rounds down.
    const double bias = 1 << 28;
    if (!((fabsf(quad->x) + fabsf(quad->y) + fabsf(quad->w) + fabsf(quad->h)) * scale < bias))
        return (zm_box){0};
    double x = quad->x * scale + (bias + 0.5);
    double y = quad->y * scale + (bias + 0.5);
    return (zm_box){(int32_t)x - (int32_t)bias, (int32_t)y - (int32_t)bias,
                    (int32_t)(x + quad->w * scale) - (int32_t)x,
                    (int32_t)(y + quad->h * scale) - (int32_t)y};
}

void ZM_RASTER(const zm_draw_list *list, zm_image *target, float scale) {
    job j = {.target = target};
    for (int32_t i = 0; i < list->count && scale > 0; i++) {
        const zm_quad *quad = &list->quads[i];
        zm_box place = place_of(quad, scale);
        if (zm_box_is_empty(place) || (quad->image && !has_valid_source(quad)))
            continue;
        if (quad->image && place.w == quad->source.w && place.h == quad->source.h &&
            quad->tint == ZM_WHITE && quad->rotation == 0 && !quad->flips && !quad->blend)
            draw_plain(target, quad, place);
        else
            draw_any(&j, quad, place);
    }
}
