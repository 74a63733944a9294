// Attributes and properties.
#include <stdarg.h>
#include <string.h>

#include "base/parse.h"
#include "formats/tiled.h"

bool zm_tiled_ok(const zm_tiled_reader *reader) {
    return !reader->failed && !reader->scratch.failed && !reader->map->arena.failed;
}

bool zm_tiled_fail(zm_tiled_reader *reader, const zm_node *node, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (zm_tiled_ok(reader))
        zm_report_add(reader->report, ZM_ERROR, node->origin, "%s", message);
    reader->failed = true;
    return false;
}

double zm_tiled_number(zm_tiled_reader *reader, const zm_node *node, const char *name,
                       double fallback, double min, double max) {
    const zm_attribute *attribute = zm_node_attribute(node, name);
    if (!attribute || (attribute->text && !*attribute->text))
        return fallback;
    double value = attribute->number;
    if (attribute->text && !zm_parse_number(attribute->text, &value))
        zm_tiled_fail(reader, node, "the %s's %s is \"%.80s\", which is not a number", node->name,
                      name, attribute->text);
    else if (value < min || value > max)
        zm_tiled_fail(reader, node, "the %s's %s is %.10g, but must be from %.10g to %.10g",
                      node->name, name, value, min, max);
    else
        return value;
    return fallback;
}

int32_t zm_tiled_int(zm_tiled_reader *reader, const zm_node *node, const char *name,
                     int32_t fallback, int32_t min, int32_t max) {
    return (int32_t)zm_tiled_number(reader, node, name, fallback, min, max);
}

float zm_tiled_pixels(zm_tiled_reader *reader, const zm_node *node, const char *name) {
    return (float)zm_tiled_number(reader, node, name, 0, -ZM_MAX_COORDINATE, ZM_MAX_COORDINATE);
}

bool zm_tiled_flag(zm_tiled_reader *reader, const zm_node *node, const char *name, bool fallback) {
    bool value;
    if (zm_parse_bool(zm_node_string(node, name, "?"), &value))
        return value;
    return zm_tiled_number(reader, node, name, fallback, 0, 1) != 0;
}

zm_color zm_tiled_color(zm_tiled_reader *reader, const zm_node *node, const char *name,
                        zm_color fallback) {
    const char *text = zm_node_string(node, name, "");
    if (*text && !zm_parse_color(text, &fallback))
        zm_report_add(reader->report, ZM_WARNING, node->origin,
                      "the %s's %s is \"%.80s\", which is not a colour", node->name, name, text);
    return fallback;
}

static const char *keep(zm_tiled_reader *reader, const char *text) {
    const char *copy = *text ? zm_arena_string(&reader->map->arena, text) : NULL;
    return copy ? copy : "";
}

const char *zm_tiled_string(zm_tiled_reader *reader, const zm_node *node, const char *name) {
    return keep(reader, zm_node_string(node, name, ""));
}

const char *zm_tiled_class(zm_tiled_reader *reader, const zm_node *node) {
    return zm_tiled_string(reader, node, *zm_node_string(node, "class", "") ? "class" : "type");
}

static zm_property_type property_type(const char *name) {
    static const char *const names[] = {"string", "int",  "float", "bool",
                                        "color",  "file", "object"};
    for (int i = 0; i < ZM_COUNT(names); i++)
        if (strcmp(name, names[i]) == 0)
            return (zm_property_type)i;
    return ZM_PROPERTY_STRING;
}

static void add_members(zm_tiled_reader *reader, const zm_node *node, const char *outer,
                        zm_properties *properties);

static void add_property(zm_tiled_reader *reader, const zm_node *node, const char *name,
                         zm_properties *properties) {
    const char *type = zm_node_string(node, "type", "");
    zm_arena *arena = &reader->map->arena;
    if (!name)
        return;
    if (strlen(name) > 1000) {
        zm_tiled_fail(reader, node, "a property's name is past the limit of 1,000 bytes");
    } else if (strcmp(type, "class") == 0) {
        add_members(reader, node, name, properties);
    } else if (strcmp(type, "list") == 0) {
        int index = 0;
        ZM_EACH_CHILD (item, node, "item")
            add_property(reader, item, zm_arena_format(arena, "%s.%d", name, index++), properties);
    } else {
        // A string of several lines is the element's text.
        const char *text = keep(reader, zm_node_string(node, "value", zm_node_text(node)));
        (void)ZM_APPEND(arena, *properties,
                        (zm_property){name, property_type(type), text, node->origin});
    }
}

static void add_members(zm_tiled_reader *reader, const zm_node *node, const char *outer,
                        zm_properties *properties) {
    ZM_EACH_CHILD (list, node, "properties") {
        ZM_EACH_CHILD (member, list, "property") {
            const char *name = zm_tiled_string(reader, member, "name");
            if (outer)
                name = zm_arena_format(&reader->map->arena, "%s.%s", outer, name);
            add_property(reader, member, name, properties);
        }
    }
}

void zm_tiled_properties(zm_tiled_reader *reader, const zm_node *node, zm_properties *properties) {
    add_members(reader, node, NULL, properties);
}
