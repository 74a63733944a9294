#include "terrain/stencil.h"

#include <math.h>
#include <stdlib.h>

static int compare_spans(const void *a, const void *b) {
    const zm_span *left = a;
    const zm_span *right = b;
    return left->y != right->y ? left->y - right->y : left->start - right->start;
}

zm_stencil zm_stencil_of_spans(zm_spans spans) {
    zm_stencil stencil = {.spans = {spans.items, 0, spans.capacity}};
    if (spans.items)
        qsort(spans.items, (size_t)spans.count, sizeof(zm_span), compare_spans);
    zm_span *last = NULL;
    ZM_EACH (const zm_span, span, spans) {
        zm_span next = *span;
        stencil.bounds =
            zm_box_union(stencil.bounds, (zm_box){next.start, next.y, next.end - next.start, 1});
        if (last && last->y == next.y && last->end >= next.start) {
            last->end = zm_max(last->end, next.end);
        } else {
            last = &spans.items[stencil.spans.count++];
            *last = next;
        }
    }
    return stencil;
}

zm_span zm_stencil_span_from(const zm_stencil *stencil, int32_t x, int32_t y) {
    const zm_span none = {y, INT32_MAX / 2, INT32_MAX / 2};
    zm_box all = stencil->bounds;
    if (stencil->spans.count == 0)
        return y >= all.y && y < all.y + all.h && x < all.x + all.w
                   ? (zm_span){y, all.x, all.x + all.w}
                   : none;
    const zm_span *spans = stencil->spans.items;
    int32_t low = 0;
    for (int32_t high = stencil->spans.count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (spans[middle].y < y || (spans[middle].y == y && spans[middle].end <= x))
            low = middle + 1;
        else
            high = middle;
    }
    return low < stencil->spans.count && spans[low].y == y ? spans[low] : none;
}

// The first pixel whose centre is at or after a coordinate, and the last at or before it. Taking
// ties both ways makes a mirrored shape get mirrored pixels.
static int32_t pixel_from(double at) {
    return -zm_round(-at);
}

static int32_t pixel_until(double at) {
    return zm_round(at) - 1;
}

// Where a segment is at a row's centre. Multiplying first keeps whole-number shapes exact.
static double x_at_row(zm_vec a, zm_vec b, int32_t y) {
    return a.x + (y + 0.5 - a.y) * ((double)b.x - a.x) / ((double)b.y - a.y);
}

// The rows whose centres a segment crosses.
static zm_span rows_of(zm_vec a, zm_vec b, int32_t first, int32_t count) {
    return (zm_span){0, zm_max(first, pixel_from(fminf(a.y, b.y))),
                     zm_min(first + count, pixel_from(fmaxf(a.y, b.y)))};
}

static void add_span(zm_arena *arena, zm_spans *spans, zm_span span, zm_box clip) {
    zm_box kept = zm_box_intersection((zm_box){span.start, span.y, span.end - span.start, 1}, clip);
    if (!zm_box_is_empty(kept))
        (void)ZM_APPEND(arena, *spans, (zm_span){kept.y, kept.x, kept.x + kept.w});
}

typedef struct crossing {
    int32_t y;
    double x;
} crossing;

static int compare_crossings(const void *a, const void *b) {
    const crossing *left = a;
    const crossing *right = b;
    return left->y != right->y ? left->y - right->y : (left->x > right->x) - (left->x < right->x);
}

zm_stencil zm_stencil_of_polygon(zm_arena *arena, const zm_vec *points, int32_t count,
                                 zm_box clip) {
    ZM_LIST(crossing) crossings = {0};
    for (int32_t i = 0; i < count; i++) {
        zm_vec a = points[i];
        zm_vec b = points[(i + 1) % count];
        zm_span rows = rows_of(a, b, clip.y, clip.h);
        for (int32_t y = rows.start; y < rows.end && !arena->failed; y++)
            (void)ZM_APPEND(arena, crossings, (crossing){y, x_at_row(a, b, y)});
    }
    zm_spans spans = {0};
    if (crossings.items)
        qsort(crossings.items, (size_t)crossings.count, sizeof(crossing), compare_crossings);
    for (int32_t i = 0; crossings.items && i + 1 < crossings.count; i += 2) {
        const crossing *pair = &crossings.items[i];
        add_span(arena, &spans,
                 (zm_span){pair->y, pixel_from(pair[0].x), pixel_until(pair[1].x) + 1}, clip);
    }
    // One too thin to hold a pixel's centre still stops things.
    return spans.count ? zm_stencil_of_spans(spans)
                       : zm_stencil_of_line(arena, points, count, clip);
}

zm_span zm_polygon_within(const zm_vec *points, int32_t count, zm_span range) {
    double xs[ZM_MAX_MOVING_POINTS];
    int32_t found = 0;
    double centre = range.y + 0.5;
    for (int32_t i = 0, before = count - 1; i < count; before = i++) {
        if ((points[before].y <= centre) == (points[i].y <= centre))
            continue;
        double x = x_at_row(points[before], points[i], range.y);
        int32_t place = found++;
        for (; place > 0 && xs[place - 1] > x; place--)
            xs[place] = xs[place - 1];
        xs[place] = x;
    }
    zm_span hull = {range.y, range.end, range.start};
    for (int32_t i = 0; i + 1 < found; i += 2) {
        int32_t start = zm_max(range.start, pixel_from(xs[i]));
        int32_t end = zm_min(range.end, pixel_until(xs[i + 1]) + 1);
        if (start < end)
            hull = (zm_span){range.y, zm_min(hull.start, start), end};
    }
    return hull;
}

zm_stencil zm_stencil_of_line(zm_arena *arena, const zm_vec *points, int32_t count, zm_box clip) {
    zm_spans spans = {0};
    for (int32_t i = 0; i + 1 < count && !arena->failed; i++) {
        zm_vec a = points[i];
        zm_vec b = points[i + 1];
        bool falls = (b.x - a.x) * (b.y - a.y) > 0;
        zm_span rows = rows_of(a, b, clip.y, clip.h);
        for (int32_t y = rows.start; y < rows.end; y++) {
            int32_t x = falls ? pixel_until(x_at_row(a, b, y)) : pixel_from(x_at_row(a, b, y));
            add_span(arena, &spans, (zm_span){y, x, x + 1}, clip);
        }
        zm_vec turned_a = {a.y, a.x};
        zm_vec turned_b = {b.y, b.x};
        zm_span columns = rows_of(turned_a, turned_b, clip.x, clip.w);
        for (int32_t x = columns.start; x < columns.end; x++)
            add_span(arena, &spans,
                     (zm_span){pixel_from(x_at_row(turned_a, turned_b, x)), x, x + 1}, clip);
    }
    return zm_stencil_of_spans(spans);
}
