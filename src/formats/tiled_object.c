// Objects and their templates.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/tiled.h"

typedef struct object_template {
    const zm_node *object;
    zm_tiled_gids gids;
} object_template;

static const void *load_template(zm_tiled_reader *reader, const zm_node *naming, const char *path) {
    (void)naming;
    const zm_node *root = zm_tiled_open(reader, path, "template");
    object_template loaded = {zm_node_child(root, "object"), zm_tiled_tilesets(reader, root)};
    if (root && !loaded.object)
        zm_tiled_fail(reader, root, "the template has no object");
    return zm_tiled_ok(reader) ? zm_arena_copy(&reader->scratch, &loaded, sizeof loaded) : NULL;
}

// An object says only what differs from its template.
typedef struct instance {
    const zm_node *own, *inherited;
} instance;

static const zm_node *holder(instance object, const char *attribute) {
    return !object.inherited || zm_node_attribute(object.own, attribute) ? object.own
                                                                         : object.inherited;
}

static const char *read_coordinate(const char *at, float *value) {
    char *end;
    double number = strtod(at, &end);
    if (end == at || !(fabs(number) <= ZM_MAX_COORDINATE))
        return NULL;
    *value = (float)number;
    return end;
}

static void read_points(zm_tiled_reader *reader, const zm_node *node, zm_map_object *object) {
    const char *at = zm_node_string(node, "points", "");
    size_t count = 0;
    for (const char *comma = strchr(at, ','); comma; comma = strchr(comma + 1, ','))
        count++;
    zm_vec *points = ZM_NEW(&reader->map->arena, zm_vec, count);
    for (size_t i = 0; points && at && i < count; i++) {
        at = read_coordinate(at, &points[i].x);
        at = at && *at == ',' ? read_coordinate(at + 1, &points[i].y) : NULL;
    }
    if (!at || at[strspn(at, " \t\r\n")])
        zm_tiled_fail(reader, node, "the %s's points are not pairs of numbers within %d pixels",
                      node->name, ZM_MAX_COORDINATE);
    object->points = points;
    object->point_count = (int32_t)count;
}

static zm_align align_of(const char *name) {
    if (strcmp(name, "right") == 0 || strcmp(name, "bottom") == 0)
        return ZM_ALIGN_END;
    return strcmp(name, "center") == 0 ? ZM_ALIGN_CENTER : ZM_ALIGN_START;
}

static const zm_map_text *read_text(zm_tiled_reader *reader, const zm_node *node) {
    zm_map_text text = {
        .text = zm_arena_string(&reader->map->arena, zm_node_text(node)),
        .color = zm_tiled_color(reader, node, "color", 0xff000000u),
        .size = (float)zm_tiled_number(reader, node, "pixelsize", 16, 0, 10000),
        .wraps = zm_tiled_flag(reader, node, "wrap", false),
        .horizontal = align_of(zm_node_string(node, "halign", "")),
        .vertical = align_of(zm_node_string(node, "valign", "")),
    };
    return zm_arena_copy(&reader->map->arena, &text, sizeof text);
}

// False if the node does not say.
static bool read_shape(zm_tiled_reader *reader, const zm_node *node, zm_map_object *object) {
    static const char *const names[] = {
        [ZM_SHAPE_RECTANGLE] = "text",  [ZM_SHAPE_POINT] = "point",
        [ZM_SHAPE_ELLIPSE] = "ellipse", [ZM_SHAPE_CAPSULE] = "capsule",
        [ZM_SHAPE_POLYGON] = "polygon", [ZM_SHAPE_POLYLINE] = "polyline"};
    for (int shape = 0; shape < ZM_COUNT(names); shape++) {
        const zm_node *child = zm_node_child(node, names[shape]);
        if (!child)
            continue;
        object->shape = (zm_shape)shape;
        if (shape == ZM_SHAPE_RECTANGLE)
            object->text = read_text(reader, child);
        if (shape == ZM_SHAPE_POLYGON || shape == ZM_SHAPE_POLYLINE)
            read_points(reader, child, object);
        return true;
    }
    return false;
}

static void read_tile(zm_tiled_reader *reader, const zm_node *node, zm_tiled_gids gids,
                      zm_map_object *object) {
    uint32_t gid = (uint32_t)zm_tiled_number(reader, node, "gid", 0, 0, UINT32_MAX);
    object->cell = zm_tiled_cell(reader, gids, gid, node, NULL);
    if (!object->cell)
        return;
    const zm_map_tile *tile = &reader->map->tiles.items[zm_cell_tile(object->cell)];
    if (object->size.x == 0)
        object->size.x = (float)tile->source.w;
    if (object->size.y == 0)
        object->size.y = (float)tile->source.h;
    object->corner.x = -tile->tileset->anchor.x * object->size.x;
    object->corner.y = -tile->tileset->anchor.y * object->size.y;
}

static void read_object(zm_tiled_reader *reader, const zm_node *node, zm_map_object *object) {
    const object_template *base = NULL;
    if (*zm_node_string(node, "template", ""))
        base = zm_tiled_linked(reader, node, "template", "template", 0, load_template);
    instance from = {node, base ? base->object : NULL};

    object->origin = node->origin;
    object->id = zm_tiled_int(reader, node, "id", 0, 0, INT32_MAX);
    object->name = zm_tiled_string(reader, holder(from, "name"), "name");
    object->class_name = zm_tiled_class(reader, node);
    if (!*object->class_name)
        object->class_name = zm_tiled_class(reader, from.inherited);
    object->position.x = zm_tiled_pixels(reader, node, "x");
    object->position.y = zm_tiled_pixels(reader, node, "y");
    object->size.x = zm_tiled_pixels(reader, holder(from, "width"), "width");
    object->size.y = zm_tiled_pixels(reader, holder(from, "height"), "height");
    object->rotation =
        (float)zm_tiled_number(reader, holder(from, "rotation"), "rotation", 0, -1e9, 1e9);
    object->opacity = (float)zm_tiled_number(reader, holder(from, "opacity"), "opacity", 1, 0, 1);
    object->visible = zm_tiled_flag(reader, holder(from, "visible"), "visible", true);
    if (!read_shape(reader, node, object))
        read_shape(reader, from.inherited, object);

    const zm_node *tiled = holder(from, "gid");
    read_tile(reader, tiled, base && tiled != node ? base->gids : reader->gids, object);
    // Before Tiled had points, a click with the rectangle tool made one.
    if (object->shape == ZM_SHAPE_RECTANGLE && object->size.x == 0 && object->size.y == 0)
        object->shape = ZM_SHAPE_POINT;

    zm_tiled_properties(reader, from.inherited, &object->properties);
    zm_tiled_properties(reader, node, &object->properties);
}

zm_map_objects zm_tiled_objects(zm_tiled_reader *reader, const zm_node *group) {
    zm_map_objects objects = {0};
    ZM_EACH_CHILD (node, group, "object")
        objects.capacity++;
    objects.items = ZM_NEW(&reader->map->arena, zm_map_object, objects.capacity);
    ZM_EACH_CHILD (node, group, "object")
        if (objects.items && zm_tiled_ok(reader))
            read_object(reader, node, &objects.items[objects.count++]);
    return objects;
}
