// LDtk's entities, and the fields of entities and levels.
#include <math.h>
#include <string.h>

#include "base/name.h"
#include "formats/ldtk.h"

zm_map_object *zm_ldtk_add_object(zm_ldtk_reader *reader, zm_map_layer *layer, const cJSON *json,
                                  zm_box box, zm_cell cell) {
    zm_map_object *object = ZM_PUSH(&reader->map->arena, layer->objects);
    if (object)
        *object = (zm_map_object){.name = "",
                                  .class_name = "",
                                  .origin = zm_json_origin(reader->json, json),
                                  .shape = box.w || box.h ? ZM_SHAPE_RECTANGLE : ZM_SHAPE_POINT,
                                  .position = {(float)box.x, (float)box.y},
                                  .size = {(float)box.w, (float)box.h},
                                  .opacity = 1,
                                  .visible = true,
                                  .cell = cell};
    return object;
}

typedef struct field_reader {
    zm_ldtk_reader *reader;
    zm_map_layer *layer;
    zm_properties properties;
    const cJSON *field;
    const char *type;
    int32_t last_marker; // Of this field, among the layer's objects; or -1.
} field_reader;

static void add(field_reader *f, zm_properties *list, const char *name, zm_property_type type,
                const char *text) {
    zm_arena *arena = &f->reader->map->arena;
    text = text ? zm_arena_string(arena, text) : NULL;
    if (name && text)
        (void)ZM_APPEND(arena, *list,
                        (zm_property){name, type, text, zm_json_origin(f->reader->json, f->field)});
}

// A point becomes a marker in the middle of its cell. Those of an array lead each to the next.
static void add_point(field_reader *f, const char *name, const cJSON *point) {
    zm_ldtk_reader *reader = f->reader;
    int32_t size = f->layer->cell_size.x;
    int32_t most = ZM_MAX_COORDINATE / size;
    zm_box box = {zm_json_int(reader->json, point, "cx", NAN, -most, most) * size + size / 2,
                  zm_json_int(reader->json, point, "cy", NAN, -most, most) * size + size / 2};
    zm_map_object *marker = zm_ldtk_add_object(reader, f->layer, point, box, 0);
    if (!marker)
        return;
    marker->id = ++reader->last_id;
    marker->class_name = "none";
    const char *id = zm_arena_format(&reader->scratch, "%d", marker->id);
    add(f, &f->properties, name, ZM_PROPERTY_OBJECT, id);
    if (f->last_marker >= 0)
        add(f, &f->layer->objects.items[f->last_marker].properties, "to", ZM_PROPERTY_OBJECT, id);
    f->last_marker = f->layer->objects.count - 1;
}

static zm_property_type type_of(const field_reader *f, const cJSON *value) {
    if (cJSON_IsNumber(value))
        return strncmp(f->type, "Int", 3) == 0 ? ZM_PROPERTY_INT : ZM_PROPERTY_FLOAT;
    if (strncmp(f->type, "Color", 5) == 0)
        return ZM_PROPERTY_COLOR;
    if (strncmp(f->type, "FilePath", 8) == 0)
        return ZM_PROPERTY_FILE;
    return cJSON_IsBool(value) ? ZM_PROPERTY_BOOL : ZM_PROPERTY_STRING;
}

static void add_scalar(field_reader *f, const char *name, const cJSON *value) {
    zm_arena *scratch = &f->reader->scratch;
    zm_property_type type = type_of(f, value);
    const char *text = zm_json_spell(scratch, value);
    // Files are looked for beside the file that names them, but LDtk means beside the project.
    if (text && type == ZM_PROPERTY_FILE && *text && *text != '/' && text[1] != ':')
        text = zm_arena_format(scratch, "%s%s", f->reader->to_project, text);
    add(f, &f->properties, name, type, text);
}

static void add_value(field_reader *f, const char *name, const cJSON *value) {
    if (!name || !value || cJSON_IsNull(value) || cJSON_IsArray(value))
        return;
    if (!cJSON_IsObject(value))
        add_scalar(f, name, value);
    else if (zm_json_member(value, "entityIid"))
        add(f, &f->properties, name, ZM_PROPERTY_OBJECT, zm_json_text(value, "entityIid", ""));
    else if (zm_json_member(value, "cx"))
        add_point(f, name, value);
    else
        for (const cJSON *part = value->child; part; part = part->next)
            add_scalar(f, zm_arena_format(&f->reader->map->arena, "%s.%.99s", name, part->string),
                       part);
}

// Returns the first link among the field's values, or NULL.
static const zm_property *add_field(field_reader *f) {
    const char *name = zm_ldtk_string(f->reader, f->field, "__identifier");
    if (strlen(name) > 1000) {
        zm_json_fail(f->reader->json, f->field, "a field's name is past the limit of 1,000 bytes");
        return NULL;
    }
    const cJSON *value = zm_json_member(f->field, "__value");
    f->type = zm_json_text(f->field, "__type", "");
    f->type += strncmp(f->type, "Array<", 6) == 0 ? 6 : 0;
    f->last_marker = -1;
    int32_t first = f->properties.count;
    bool is_array = value && cJSON_IsArray(value);
    int index = 0;
    for (const cJSON *item = is_array ? value->child : NULL; item; item = item->next)
        add_value(f, zm_arena_format(&f->reader->map->arena, "%s.%d", name, index++), item);
    add_value(f, name, value);
    if (first == f->properties.count || f->properties.items[first].type != ZM_PROPERTY_OBJECT)
        return NULL;
    // An array of links is itself a link, to where it starts.
    if (is_array)
        add(f, &f->properties, name, ZM_PROPERTY_OBJECT, f->properties.items[first].text);
    return &f->properties.items[first];
}

zm_properties zm_ldtk_fields(zm_ldtk_reader *reader, const cJSON *owner, zm_map_layer *layer) {
    field_reader f = {reader, layer};
    const char *only_link = NULL;
    const cJSON *its_field = NULL;
    int links = 0;
    bool has_to = false;
    ZM_EACH_OBJECT (field, reader->json, owner, "fieldInstances") {
        f.field = field;
        const zm_property *link = add_field(&f);
        bool is_to = zm_name_equal(zm_json_text(field, "__identifier", ""), "to");
        if (link && (is_to || !has_to)) {
            only_link = link->text;
            its_field = field;
            links++;
        }
        links = is_to ? link != NULL : links;
        has_to |= is_to;
    }
    // LDtk users call it "destination", "target" or "path"; and LDtk may capitalise it.
    f.field = its_field;
    if (links == 1 && !zm_properties_find(f.properties, "to"))
        add(&f, &f.properties, "to", ZM_PROPERTY_OBJECT, only_link);
    return f.properties;
}

static int32_t length_of(zm_ldtk_reader *reader, const cJSON *entity, const cJSON *definition,
                         const char *key, int32_t fallback) {
    fallback = zm_json_int(reader->project, definition, key, fallback, 0, ZM_MAX_COORDINATE);
    return zm_json_int(reader->json, entity, key, fallback, 0, ZM_MAX_COORDINATE);
}

static zm_vec pivot_of(zm_ldtk_reader *reader, const cJSON *entity, const cJSON *definition) {
    float pivot[] = {(float)zm_json_number(reader->project, definition, "pivotX", 0, -99, 99),
                     (float)zm_json_number(reader->project, definition, "pivotY", 0, -99, 99)};
    if (zm_json_member(entity, "__pivot"))
        zm_json_numbers(reader->json, entity, "__pivot", pivot, 2, 99);
    return (zm_vec){pivot[0], pivot[1]};
}

static void read_entity(zm_ldtk_reader *reader, const cJSON *entity, zm_map_layer *layer) {
    const cJSON *definition = zm_ldtk_definition(reader, ZM_LDTK_ENTITY, entity, "defUid");
    float at[2];
    zm_json_numbers(reader->json, entity, "px", at, 2, ZM_MAX_COORDINATE);
    zm_vec pivot = pivot_of(reader, entity, definition);
    zm_box box = {.w = length_of(reader, entity, definition, "width", layer->cell_size.x),
                  .h = length_of(reader, entity, definition, "height", layer->cell_size.y)};
    box.x = zm_round(at[0] - (double)pivot.x * box.w);
    box.y = zm_round(at[1] - (double)pivot.y * box.h);
    if (!zm_box_encloses(zm_box_grown((zm_box){0}, ZM_MAX_COORDINATE), box))
        zm_json_fail(reader->json, entity, "the entity lies past the limit of %d pixels",
                     ZM_MAX_COORDINATE);
    zm_properties properties = zm_ldtk_fields(reader, entity, layer);
    zm_map_object *object = zm_ldtk_add_object(reader, layer, entity, box, 0);
    if (!object || !zm_ldtk_ok(reader))
        return;
    object->class_name = zm_ldtk_string(reader, entity, "__identifier");
    object->key = zm_ldtk_string(reader, entity, "iid");
    object->properties = properties;
    ZM_EACH (const zm_property, property, properties)
        if (property->type == ZM_PROPERTY_STRING && zm_name_equal(property->name, "name"))
            object->name = property->text;
    zm_ldtk_picture(reader, entity, definition, pivot, object);
}

void zm_ldtk_entities(zm_ldtk_reader *reader, const cJSON *instance, zm_map_layer *layer) {
    ZM_EACH_OBJECT (entity, reader->json, instance, "entityInstances")
        read_entity(reader, entity, layer);
}
