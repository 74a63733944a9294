// Entities that do not fill their boxes. Their pixels are worked out a row at a time when asked
// for, by the rule that terrain uses, so a world stores only where they are.
#include <math.h>

#include "sim/world.h"
#include "zenmai/solid.h"

typedef struct silhouette {
    zm_point origin; // The points are relative to it, so that a move changes none of the pixels.
    int32_t count;
    zm_vec points[ZM_MAX_MOVING_POINTS];
} silhouette;

static void trace(const zm_world *world, const zm_entity *entity, silhouette *shape) {
    const zm_solid *solid = zm_entity_type(world, entity)->placement == ZM_PLACE_SOLID
                                ? (const zm_solid *)entity
                                : NULL;
    zm_box box = entity->box;
    if (solid)
        box = solid->upright;
    zm_vec size = {(float)box.w, (float)box.h};
    const zm_vec corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    const zm_placing *placing =
        entity->placing >= 0 ? &world->stage->placings.items[entity->placing] : NULL;
    const zm_vec *points = placing && placing->points ? placing->points : corners;
    shape->origin = (zm_point){box.x, box.y};
    shape->count = points == corners ? ZM_COUNT(corners) : placing->point_count;
    for (int32_t i = 0; i < shape->count; i++) {
        zm_vec arm = {points[i].x - size.x / 2, points[i].y - size.y / 2};
        shape->points[i] = points[i];
        if (solid && solid->angle != 0)
            shape->points[i] =
                (zm_vec){size.x / 2 + (arm.x * solid->turn.x - arm.y * solid->turn.y),
                         size.y / 2 + (arm.x * solid->turn.y + arm.y * solid->turn.x)};
    }
}

// The box around its pixels in one row of an area.
static zm_box pixels_in(const silhouette *shape, zm_box area, int32_t y) {
    int32_t x = area.x - shape->origin.x;
    zm_span span = zm_polygon_within(shape->points, shape->count,
                                     (zm_span){y - shape->origin.y, x, x + area.w});
    return (zm_box){span.start + shape->origin.x, y, span.end - span.start, 1};
}

// Drops the rows of an area that are wholly above or below the shape, with a margin for rounding.
static zm_box narrowed(const silhouette *shape, zm_box area) {
    float left = (float)(area.x - shape->origin.x);
    float right = left + (float)area.w;
    float top = INFINITY;
    float bottom = -INFINITY;
    for (int32_t i = 0, before = shape->count - 1; i < shape->count; before = i++) {
        zm_vec a = shape->points[before];
        zm_vec b = shape->points[i];
        if ((a.x < left && b.x < left) || (a.x > right && b.x > right))
            continue;
        float slope = a.x == b.x ? 0 : (b.y - a.y) / (b.x - a.x);
        const float ys[] = {a.y + (zm_clamp(a.x, left, right) - a.x) * slope,
                            b.y + (zm_clamp(b.x, left, right) - b.x) * slope};
        for (int j = 0; j < 2; j++) {
            top = ys[j] < top ? ys[j] : top;
            bottom = ys[j] > bottom ? ys[j] : bottom;
        }
    }
    if (top > bottom)
        return (zm_box){0};
    int32_t first = zm_round(top - 0.25);
    return zm_box_intersection(
        area, (zm_box){area.x, shape->origin.y + first, area.w, zm_round(bottom + 0.25) - first});
}

int32_t zm_shape_sweep(const zm_world *world, const zm_entity *shaped, zm_box box,
                       zm_direction direction, int32_t distance) {
    zm_box area = zm_box_intersection(zm_box_beside(box, direction, distance), shaped->box);
    if (zm_box_is_empty(area))
        return distance;
    silhouette shape;
    trace(world, shaped, &shape);
    area = narrowed(&shape, area);
    for (int32_t i = 0; i < area.h && distance > 0; i++) {
        zm_box met =
            pixels_in(&shape, area, direction == ZM_UP ? area.y + area.h - 1 - i : area.y + i);
        if (met.w <= 0)
            continue;
        distance = zm_min(distance, zm_box_gap(box, met, direction));
        if (zm_is_vertical(direction))
            break;
    }
    return distance;
}

bool zm_entity_overlaps(const zm_world *world, const zm_entity *entity, zm_box box) {
    if (!(entity->flags & ZM_ENTITY_SHAPED))
        return zm_box_overlaps(entity->box, box);
    return zm_shape_sweep(world, entity, zm_box_beside(box, ZM_DOWN, 1), ZM_UP, box.h) < box.h;
}

zm_box zm_shape_bounds(const zm_world *world, const zm_entity *shaped) {
    silhouette shape;
    trace(world, shaped, &shape);
    return zm_box_offset(zm_points_box(shape.points, shape.count), shape.origin.x, shape.origin.y);
}
