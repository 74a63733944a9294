// Field tables as Tiled's custom types.
#include <stdlib.h>
#include <string.h>

#include "cli/project/project.h"
#include "formats/json.h"

#define CLASS_ENUM "zenmai.class"

typedef struct describer {
    zm_arena *arena;
    const zm_stage *stage;
    cJSON *types;
} describer;

static cJSON *add_object(describer *d, cJSON *list, const char *name, const char *type) {
    cJSON *object = cJSON_CreateObject();
    d->arena->failed |= !cJSON_AddStringToObject(object, "name", name) ||
                        !cJSON_AddStringToObject(object, "type", type);
    if (cJSON_AddItemToArray(list, object))
        return object;
    cJSON_Delete(object);
    d->arena->failed = true;
    return NULL;
}

// Gives its list of values, or NULL if it is there already.
static cJSON *add_enum(describer *d, const char *name) {
    for (const cJSON *type = d->types->child; type; type = type->next)
        if (!name || strcmp(zm_json_text(type, "name", ""), name) == 0)
            return NULL;
    cJSON *type = add_object(d, d->types, name, "enum");
    // A choice's number would change its meaning if the list did.
    cJSON_AddStringToObject(type, "storageType", "string");
    cJSON_AddFalseToObject(type, "valuesAsFlags");
    return cJSON_AddArrayToObject(type, "values");
}

// Gives its list of members.
static cJSON *add_class(describer *d, const char *name, const char *const *uses, int use_count) {
    cJSON *type = add_object(d, d->types, name, "class");
    if (!type)
        return NULL;
    cJSON_AddStringToObject(type, "color", zm_arena_format(d->arena, "#%08x", class_color(name)));
    cJSON_AddItemToObject(type, "useAs", cJSON_CreateStringArray(uses, use_count));
    return cJSON_AddArrayToObject(type, "members");
}

static const char *choice_enum(describer *d, const char *owner, const zm_field *field) {
    const char *name = zm_arena_format(d->arena, "%s.%s", owner, field->name);
    cJSON *values = add_enum(d, name);
    int index = 0;
    for (const char *at = field->choices; values && at; at = strchr(at + 1, ','))
        cJSON_AddItemToArray(values, cJSON_CreateString(zm_field_spell(field, index++).text));
    return name;
}

static const char *class_enum(describer *d) {
    cJSON *values = add_enum(d, CLASS_ENUM);
    if (values)
        cJSON_AddItemToArray(values, cJSON_CreateString("none"));
    ZM_EACH (const zm_kind, kind, d->stage->kinds)
        if (values && !kind->type->internal && !kind->type->hero &&
            kind->type->placement != ZM_PLACE_TERRAIN)
            cJSON_AddItemToArray(values, cJSON_CreateString(kind->type->name));
    return CLASS_ENUM;
}

static const char *tiled_type_of(const zm_field *field) {
    switch (field->type) {
    case ZM_FIELD_BOOL:
        return "bool";
    case ZM_FIELD_INT:
        return "int";
    case ZM_FIELD_FLOAT:
        return "float";
    case ZM_FIELD_COLOR:
        return "color";
    case ZM_FIELD_LINK:
        return "object";
    default:
        return field == zm_fields_find(zm_look_fields(), "sprite") ? "file" : "string";
    }
}

static cJSON *value_of(const zm_stage *stage, const zm_field *field, const void *data) {
    double number = zm_field_get(field, data);
    switch (field->type) {
    case ZM_FIELD_BOOL:
        return cJSON_CreateBool(number != 0);
    case ZM_FIELD_INT:
    case ZM_FIELD_LINK:
        return cJSON_CreateNumber(number);
    case ZM_FIELD_FLOAT: // By way of its spelling, or 0.1 would show as 0.100000001.
        return cJSON_CreateNumber(strtod(zm_field_spell(field, number).text, NULL));
    case ZM_FIELD_TEXT:
        return cJSON_CreateString((const char *)data + field->offset);
    case ZM_FIELD_CHANNEL:
        return cJSON_CreateString(stage->channels.items[(int32_t)number]);
    case ZM_FIELD_CLASS:
        return cJSON_CreateString(number > 0 ? zm_stage_class(stage, (zm_class)number)->name
                                             : "none");
    default:
        return cJSON_CreateString(zm_field_spell(field, number).text);
    }
}

static void add_member(describer *d, cJSON *members, const char *owner, const zm_field *field,
                       const void *data) {
    cJSON *member = add_object(d, members, field->name, tiled_type_of(field));
    if (field->type == ZM_FIELD_CHOICE)
        cJSON_AddStringToObject(member, "propertyType", choice_enum(d, owner, field));
    if (field->type == ZM_FIELD_CLASS)
        cJSON_AddStringToObject(member, "propertyType", class_enum(d));
    d->arena->failed |=
        !member || !cJSON_AddItemToObject(member, "value", value_of(d->stage, field, data));
}

// Types that inherit a choice share its enum.
static const char *declarer_of(const zm_type *type, const zm_field *field) {
    while (type->base && !zm_fields_find(type->fields, field->name))
        type = type->base;
    return type->name;
}

static void describe_kind(describer *d, const zm_kind *kind) {
    static const char *const uses[] = {"property", "layer", "object", "tile"};
    cJSON *members = add_class(d, kind->type->name, uses, ZM_COUNT(uses));
    zm_fields own = kind->type->fields;
    for (int i = 0; i < own.count; i++) {
        const zm_field *field = &own.items[i];
        const zm_range *range = kind->settings.ranges;
        while (range && range->field != field)
            range = range->earlier;
        if (range && range->low < range->high)
            cJSON_AddStringToObject(
                add_object(d, members, field->name, "string"), "value",
                zm_arena_format(d->arena, "%.7g..%.7g", range->low, range->high));
        else
            add_member(d, members, declarer_of(kind->declared, field), field, kind->settings.data);
    }
    for (int i = 0; i < zm_look_fields().count; i++) {
        const zm_field *field = &zm_look_fields().items[i];
        // `spare` means nothing on one thing.
        if (field->offset != offsetof(zm_look, spare) && !zm_fields_find(own, field->name))
            add_member(d, members, "zenmai", field, &kind->settings.look);
    }
}

static void add_nested(describer *d, cJSON *members, const char *name, const char *class_name) {
    cJSON *member = add_object(d, members, name, "class");
    cJSON_AddStringToObject(member, "propertyType", class_name);
    cJSON_AddObjectToObject(member, "value");
}

// A member `hp` of a map's member `player` is read as the setting player.hp.
static void describe_settings(describer *d) {
    cJSON *sections = add_class(d, "zenmai.map", (const char *const[]){"map"}, 1);
    add_nested(d, sections, "player", "player");
    for (int i = 0; zm_config_section(i); i++) {
        const zm_section *section = zm_config_section(i);
        if (strcmp(section->name, "game") == 0 || strcmp(section->name, "theme") == 0)
            continue; // They belong to the whole game.
        const char *name = zm_arena_format(d->arena, "zenmai.%s", section->name);
        cJSON *members = add_class(d, name, (const char *const[]){"property"}, 1);
        for (int j = 0; j < section->fields.count; j++)
            add_member(d, members, section->name, &section->fields.items[j],
                       (const char *)&d->stage->config + section->offset);
        add_nested(d, sections, section->name, name);
    }
}

cJSON *describe_types(zm_arena *arena, const zm_stage *stage) {
    describer d = {arena, stage, cJSON_CreateArray()};
    arena->failed |= !d.types;
    if (!d.types)
        return NULL;
    ZM_EACH (const zm_kind, kind, stage->kinds)
        if (!kind->type->internal)
            describe_kind(&d, kind);
    describe_settings(&d);
    return d.types;
}
