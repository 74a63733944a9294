// The names by which things in a map refer to each other, and by which messages refer to them.
#include <stdio.h>
#include <string.h>

#include "base/field.h"
#include "base/parse.h"
#include "base/path.h"
#include "sim/stage.h"

typedef struct named {
    uint64_t hash;
    int32_t layer, index;
} named;

// Each map of a world numbers its own objects, and may use the same names as the next.
enum { ANY_ROOM = -1 };

static uint64_t hash_name(const char *name, int32_t room) {
    return zm_hash(name, strlen(name), (uint64_t)room * 2);
}

static uint64_t hash_id(double id, int32_t room) {
    return zm_hash(&id, sizeof id, (uint64_t)room * 2 + 1);
}

static void add_name(zm_staging *staging, named entry) {
    int32_t known = staging->objects.count;
    if (zm_intern_add(&staging->objects, &staging->scratch, &entry.hash) == known)
        *(named *)zm_intern_record(&staging->objects, known) = entry;
}

// Most maps have no links, so this waits for the first.
static void list_objects(zm_staging *staging) {
    const zm_level *level = staging->stage->level;
    staging->objects = (zm_intern){.key_size = sizeof(uint64_t), .record_size = sizeof(named)};
    staging->stage->links =
        (zm_intern){.key_size = sizeof(void *), .record_size = sizeof(zm_linked)};
    for (int32_t layer = 0; layer < level->layers.count; layer++) {
        int32_t room = level->layers.items[layer].room;
        zm_map_objects objects = level->layers.items[layer].objects;
        for (int32_t i = 0; i < objects.count; i++) {
            const zm_map_object *object = &objects.items[i];
            add_name(staging, (named){hash_id(object->id, room), layer, i});
            add_name(staging, (named){hash_name(object->name, room), layer, i});
            add_name(staging, (named){hash_name(object->name, ANY_ROOM), layer, i});
            if (object->key)
                add_name(staging, (named){hash_name(object->key, ANY_ROOM), layer, i});
        }
    }
}

zm_link zm_staging_link(zm_staging *staging, const char *text) {
    zm_stage *stage = staging->stage;
    double id = 0;
    bool is_id = zm_parse_number(text, &id);
    if (!*text || (is_id && id == 0))
        return 0;
    if (!staging->objects.key_size)
        list_objects(staging);
    int32_t room = staging->layer >= 0 && zm_stage_has_rooms(stage)
                       ? stage->level->layers.items[staging->layer].room
                       : 0;
    uint64_t tries[] = {hash_id(id, room), hash_name(text, room), hash_name(text, ANY_ROOM)};
    int32_t found = -1;
    for (int i = is_id ? 0 : 1; i < ZM_COUNT(tries) && found < 0; i++)
        found = zm_intern_find(&staging->objects, &tries[i]);
    if (found < 0)
        return -1;
    const named *entry = zm_intern_record(&staging->objects, found);
    const zm_map_object *object =
        &stage->level->layers.items[entry->layer].objects.items[entry->index];
    int32_t number = zm_intern_add(&stage->links, &stage->arena, (const void *)&object);
    if (number >= 0)
        ((zm_linked *)zm_intern_record(&stage->links, number))->layer = entry->layer;
    return number + 1;
}

static zm_channel channel_named(zm_staging *staging, const char *text) {
    zm_stage *stage = staging->stage;
    zm_name name = zm_name_fold(text);
    if (!*name.text)
        return 0;
    staging->channels.key_size = staging->channels.record_size = sizeof name;
    zm_channel channel = zm_intern_add(&staging->channels, &staging->scratch, &name) + 1;
    if (channel == stage->channels.count)
        (void)ZM_APPEND(&stage->arena, stage->channels, zm_arena_string(&stage->arena, text));
    return channel;
}

void zm_staging_pass_on(zm_staging *staging, zm_report *problems, bool is_from_map) {
    for (const zm_problem *p = problems->problems; p && p < problems->problems + problems->count;
         p++)
        zm_report_add(staging->report,
                      p->severity == ZM_ERROR && is_from_map ? ZM_FLAW : p->severity, p->origin,
                      "%s", p->message);
    zm_report_clear(problems);
}

// The name by which the stage knows a BulletML file: as it was given, unless another has that.
static const char *pattern_file_named(zm_staging *staging, zm_setting setting) {
    zm_stage *stage = staging->stage;
    zm_report problems = {.watch = staging->report ? staging->report->watch : NULL};
    zm_pattern_file file = {
        zm_arena_string(&stage->arena, setting.value),
        zm_path_find(&stage->arena, setting.value, setting.origin, "pattern", &problems)};
    ZM_EACH (const zm_pattern_file, known, stage->pattern_files) {
        if (file.path && strcmp(known->path, file.path) == 0 &&
            strcmp(zm_path_name(known->name), zm_path_name(setting.value)) == 0 &&
            (strcmp(known->name, setting.value) == 0 || *known->name == '#')) {
            zm_report_clear(&problems);
            return known->name;
        }
        if (strcmp(known->name, setting.value) == 0)
            file.name =
                zm_arena_format(&stage->arena, "#%d/%s", stage->pattern_files.count, setting.value);
    }
    file.program =
        file.path && file.name ? zm_bulletml_load(&stage->arena, file.path, &problems) : NULL;
    zm_staging_pass_on(staging, &problems, setting.source == ZM_FROM_MAP);
    return file.program && ZM_APPEND(&stage->arena, stage->pattern_files, file) ? file.name : NULL;
}

bool zm_staging_parse(zm_staging *staging, const zm_field *field, void *owner, zm_setting setting) {
    const char *text = setting.value;
    size_t length = field->unit == ZM_BULLET_PATTERN ? zm_pattern_file_length(text) : 0;
    if (length > 0) {
        setting.value = zm_arena_format(&staging->scratch, "%.*s", (int)length, text);
        const char *name = setting.value ? pattern_file_named(staging, setting) : NULL;
        if (!name || !(text = zm_arena_format(&staging->scratch, "%s%s", name, text + length)))
            return false;
    }
    // Tiled saves a colour that has been unset as an empty one.
    if (field->type == ZM_FIELD_COLOR && !*text)
        return true;
    if (field->type == ZM_FIELD_LINK)
        return zm_field_set(field, owner, zm_staging_link(staging, text));
    if (field->type == ZM_FIELD_CHANNEL)
        return zm_field_set(field, owner, channel_named(staging, text));
    if (field->type == ZM_FIELD_CLASS) {
        int32_t number =
            *text ? zm_class_named(staging->stage->classes.names, text) : ZM_CLASS_NONE;
        const zm_type *type = zm_stage_type_of(staging->stage, number);
        return (number == ZM_CLASS_NONE ||
                (type && type->placement != ZM_PLACE_TERRAIN && !type->hero)) &&
               zm_field_set(field, owner, type ? number + 1 : 0);
    }
    return zm_field_parse(field, owner, text);
}

static int32_t *class_of(const zm_stage *stage, int32_t layer, const zm_map_object *object) {
    return &stage->classes
                .of_objects[layer][object - stage->level->layers.items[layer].objects.items];
}

// A point or line that marks a way may be named "target", or share its platform's layer. That gives
// it no class; but a point on a layer of warps is a warp.
static void take_for_marker(zm_stage *stage, int32_t linker, const zm_linked *target) {
    const zm_map_object *object = target->object;
    int32_t *number = class_of(stage, target->layer, object);
    const zm_type *type = zm_stage_type_of(stage, *number);
    bool is_peer = type && *number == linker && type->placement != ZM_PLACE_SOLID &&
                   object->shape == ZM_SHAPE_POINT;
    if (type && !is_peer && !*object->class_name && object->shape != ZM_SHAPE_RECTANGLE)
        *number = ZM_CLASS_NONE;
}

void zm_staging_find_markers(zm_staging *staging) {
    zm_stage *stage = staging->stage;
    ZM_EACH (const zm_map_layer, layer, stage->level->layers) {
        staging->layer = (int32_t)(layer - stage->level->layers.items);
        ZM_EACH (const zm_map_object, object, layer->objects) {
            const zm_property *to = zm_properties_find(object->properties, "to");
            zm_link link = to ? zm_staging_link(staging, to->text) : 0;
            if (link > 0)
                take_for_marker(stage, *class_of(stage, staging->layer, object),
                                zm_intern_record(&stage->links, link - 1));
        }
    }
}

zm_origin zm_thing_origin(const zm_level *level, zm_thing thing) {
    if (thing.object)
        return thing.object->origin;
    return thing.layer >= 0 ? level->layers.items[thing.layer].origin : level->origin;
}

void zm_staging_complain(zm_staging *staging, zm_severity severity, int32_t number, zm_thing thing,
                         const char *message) {
    const zm_stage *stage = staging->stage;
    char name[128] = "";
    zm_point cell = thing.cell;
    zm_map_room room = {0};
    if (thing.layer >= 0 && stage->level->rooms.count > 0)
        room = zm_layer_room(stage->level, &stage->level->layers.items[thing.layer]);
    if (thing.object) {
        zm_box box = zm_object_box(&stage->level->layers.items[thing.layer], thing.object);
        cell = zm_stage_cell_number(
            stage, zm_box_center(zm_box_offset(box, -room.place.x, -room.place.y)));
        int length = *thing.object->name
                         ? snprintf(name, sizeof name, " \"%.100s\"", thing.object->name)
                         : 0;
        if (thing.object->id)
            snprintf(name + length, sizeof name - (size_t)length, " (object %d)", thing.object->id);
    }
    zm_report_add(staging->report, severity, zm_thing_origin(stage->level, thing),
                  "the %s%s at cell %d,%d%s%s %s", zm_stage_type_of(stage, number)->name, name,
                  cell.x, cell.y, room.name ? " of " : "", room.name ? room.name : "", message);
}
