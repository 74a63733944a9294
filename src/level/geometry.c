#include "level/geometry.h"

#include <math.h>

// The tile stretched over a box whose top-left corner is the origin.
static zm_quad fitted(const zm_map_tile *tile, zm_vec size, uint8_t flips) {
    const zm_map_tileset *tileset = tile->tileset;
    zm_vec own = {(float)zm_max(1, tile->source.w), (float)zm_max(1, tile->source.h)};
    zm_vec scale = {size.x / own.x, size.y / own.y};
    zm_vec drawn = size;
    if (tileset->keeps_aspect) {
        scale.x = scale.y = fminf(scale.x, scale.y);
        drawn = (zm_vec){own.x * scale.x, own.y * scale.y};
    }
    zm_vec centre = {size.x / 2 + (float)tileset->offset.x * scale.x,
                     size.y / 2 + (float)tileset->offset.y * scale.y};
    if (flips & ZM_FLIP_DIAGONAL) {
        // Turned on its side, it keeps its bottom-left corner.
        float slip = (size.y - size.x) / 2;
        centre = (zm_vec){centre.x + slip, centre.y + slip};
        drawn = (zm_vec){drawn.y, drawn.x};
    }
    zm_quad quad =
        zm_quad_of(tile->image, tile->source, centre.x - drawn.x / 2, centre.y - drawn.y / 2);
    quad.w = drawn.x;
    quad.h = drawn.y;
    quad.flips = flips;
    return quad;
}

zm_quad zm_cell_quad(const zm_map_layer *layer, const zm_map_tile *tile, uint8_t flips) {
    zm_point size =
        tile->tileset->fits_grid ? layer->cell_size : (zm_point){tile->source.w, tile->source.h};
    zm_quad quad = fitted(tile, (zm_vec){(float)size.x, (float)size.y}, flips);
    quad.y += (float)(layer->cell_size.y - size.y);
    return quad;
}

static zm_vec object_point(const zm_map_object *object, zm_vec local) {
    zm_vec turned = zm_vec_rotate(local, object->rotation);
    return (zm_vec){object->position.x + turned.x, object->position.y + turned.y};
}

zm_quad zm_object_quad(const zm_map_object *object, const zm_map_tile *tile) {
    zm_box picture = object->picture;
    zm_vec size = picture.w ? (zm_vec){(float)picture.w, (float)picture.h} : object->size;
    zm_quad quad = fitted(tile, size, zm_cell_flips(object->cell));
    quad.x += (float)picture.x;
    quad.y += (float)picture.y;
    zm_vec centre = object_point(object, (zm_vec){object->corner.x + quad.x + quad.w / 2,
                                                  object->corner.y + quad.y + quad.h / 2});
    quad.x = centre.x - quad.w / 2;
    quad.y = centre.y - quad.h / 2;
    quad.rotation = object->rotation;
    return quad;
}

// Takes a point in a tile's own pixels to where the quad shows it.
static zm_vec place_on_quad(const zm_quad *quad, zm_vec point) {
    zm_vec size = {(float)zm_max(1, quad->source.w), (float)zm_max(1, quad->source.h)};
    zm_vec from_centre = {point.x - size.x / 2, point.y - size.y / 2};
    if (quad->flips & ZM_FLIP_DIAGONAL) {
        from_centre = (zm_vec){from_centre.y, from_centre.x};
        size = (zm_vec){size.y, size.x};
    }
    from_centre.x *= (quad->flips & ZM_FLIP_X ? -quad->w : quad->w) / size.x;
    from_centre.y *= (quad->flips & ZM_FLIP_Y ? -quad->h : quad->h) / size.y;
    from_centre = zm_vec_rotate(from_centre, quad->rotation);
    return (zm_vec){quad->x + quad->w / 2 + from_centre.x, quad->y + quad->h / 2 + from_centre.y};
}

// Rectangles, ellipses and capsules are all boxes with more or less rounded corners.
static zm_vec corner_radius(const zm_map_object *object) {
    zm_vec half = {object->size.x / 2, object->size.y / 2};
    if (object->shape == ZM_SHAPE_CAPSULE)
        return (zm_vec){fminf(half.x, half.y), fminf(half.x, half.y)};
    return object->shape == ZM_SHAPE_ELLIPSE ? half : (zm_vec){0, 0};
}

static void round_box(const zm_map_object *object, int32_t steps, zm_vec *points) {
    zm_vec radius = corner_radius(object);
    for (int corner = 0; corner < 4; corner++) {
        zm_vec centre = {corner == 0 || corner == 3 ? object->size.x - radius.x : radius.x,
                         corner < 2 ? object->size.y - radius.y : radius.y};
        for (int32_t i = 0; i <= steps; i++) {
            float angle = 90 * ((float)corner + (float)i / (float)zm_max(1, steps));
            zm_vec arm = steps ? zm_vec_rotate((zm_vec){1, 0}, angle) : (zm_vec){0, 0};
            *points++ =
                object_point(object, (zm_vec){object->corner.x + centre.x + radius.x * arm.x,
                                              object->corner.y + centre.y + radius.y * arm.y});
        }
    }
}

static bool has_points(const zm_map_object *object) {
    return object->shape == ZM_SHAPE_POLYGON || object->shape == ZM_SHAPE_POLYLINE;
}

zm_outline zm_object_outline(zm_arena *arena, const zm_map_object *object) {
    zm_vec radius = corner_radius(object);
    int32_t steps = (int32_t)ceilf(1.2f * sqrtf(fmaxf(fabsf(radius.x), fabsf(radius.y))));
    int32_t count = has_points(object) ? object->point_count : 4 * (steps + 1);
    zm_vec *points = ZM_NEW(arena, zm_vec, count);
    if (!points)
        return (zm_outline){0};
    if (!has_points(object))
        round_box(object, steps, points);
    for (int32_t i = 0; has_points(object) && i < count; i++)
        points[i] = object_point(object, object->points[i]);
    return (zm_outline){points, count, object->shape != ZM_SHAPE_POLYLINE};
}

zm_outline zm_tile_outline(zm_arena *arena, const zm_map_object *shape, const zm_quad *quad) {
    zm_map_object whole = {
        .size = {(float)zm_max(1, quad->source.w), (float)zm_max(1, quad->source.h)}};
    zm_outline outline = zm_object_outline(arena, shape ? shape : &whole);
    for (int32_t i = 0; i < outline.count; i++)
        outline.points[i] = place_on_quad(quad, outline.points[i]);
    return outline;
}

bool zm_outline_is_upright_box(zm_outline outline) {
    if (!outline.closed || outline.count != 4)
        return false;
    const zm_vec *p = outline.points;
    return (p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x) ||
           (p[0].x == p[1].x && p[1].y == p[2].y && p[2].x == p[3].x && p[3].y == p[0].y);
}

zm_box zm_points_box(const zm_vec *points, int32_t count) {
    zm_vec low = points[0];
    zm_vec high = points[0];
    for (int32_t i = 1; i < count; i++) {
        low = (zm_vec){fminf(low.x, points[i].x), fminf(low.y, points[i].y)};
        high = (zm_vec){fmaxf(high.x, points[i].x), fmaxf(high.y, points[i].y)};
    }
    zm_point corner = {zm_round(low.x), zm_round(low.y)};
    return (zm_box){corner.x, corner.y, zm_max(1, zm_round(high.x) - corner.x),
                    zm_max(1, zm_round(high.y) - corner.y)};
}

zm_point zm_layer_offset(const zm_map_layer *layer) {
    return (zm_point){zm_round(layer->offset.x), zm_round(layer->offset.y)};
}

zm_box zm_object_box(const zm_map_layer *layer, const zm_map_object *object) {
    zm_vec points[4];
    round_box(&(zm_map_object){.position = object->position,
                               .corner = object->corner,
                               .size = object->size,
                               .rotation = object->rotation},
              0, points);
    for (int32_t i = 0; has_points(object) && i < object->point_count; i++) {
        zm_vec point = object_point(object, object->points[i]);
        points[0] = points[2] =
            i ? (zm_vec){fminf(points[0].x, point.x), fminf(points[0].y, point.y)} : point;
        points[1] = points[3] =
            i ? (zm_vec){fmaxf(points[1].x, point.x), fmaxf(points[1].y, point.y)} : point;
    }
    zm_point offset = zm_layer_offset(layer);
    return zm_box_offset(zm_points_box(points, 4), offset.x, offset.y);
}

zm_box zm_level_box(const zm_level *level) {
    if (level->rooms.count > 0)
        return level->rooms_box;
    zm_point size = level->cell_size;
    zm_box cells = level->cells;
    return (zm_box){cells.x * size.x, cells.y * size.y, cells.w * size.x, cells.h * size.y};
}

const zm_map_run *zm_layer_run_from(const zm_map_layer *layer, int32_t x, int32_t y) {
    int32_t low = 0;
    for (int32_t high = layer->runs.count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        const zm_map_run *run = &layer->runs.items[middle];
        if (run->y < y || (run->y == y && run->x + run->count <= x))
            low = middle + 1;
        else
            high = middle;
    }
    return low < layer->runs.count ? &layer->runs.items[low] : NULL;
}

zm_box zm_layer_cells_in(const zm_map_layer *layer, zm_box box) {
    zm_point offset = zm_layer_offset(layer);
    box = zm_box_offset(box, -offset.x, -offset.y);
    int32_t x = zm_divide_down(box.x, layer->cell_size.x);
    int32_t y = zm_divide_down(box.y, layer->cell_size.y);
    zm_box cells = {x, y, zm_divide_down(box.x + box.w - 1, layer->cell_size.x) - x + 1,
                    zm_divide_down(box.y + box.h - 1, layer->cell_size.y) - y + 1};
    return zm_box_intersection(cells, layer->used);
}

zm_cell zm_layer_cell_at(const zm_map_layer *layer, zm_point point) {
    zm_box at = zm_layer_cells_in(layer, zm_box_of_pixel(point));
    const zm_map_run *run = zm_box_is_empty(at) ? NULL : zm_layer_run_from(layer, at.x, at.y);
    return run && run->y == at.y && run->x <= at.x ? run->cells[at.x - run->x] : 0;
}

zm_box zm_layer_cell_box(const zm_map_layer *layer, zm_point at) {
    zm_point offset = zm_layer_offset(layer);
    zm_point size = layer->cell_size;
    return (zm_box){at.x * size.x + offset.x, at.y * size.y + offset.y, size.x, size.y};
}

zm_map_room zm_layer_room(const zm_level *level, const zm_map_layer *layer) {
    if (level->rooms.count > 0)
        return level->rooms.items[layer->room];
    return (zm_map_room){.box = zm_level_box(level), .end_layer = level->layers.count};
}
