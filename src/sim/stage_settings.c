// Giving fields their values: from game.ini, the map's properties, --set, and things' properties.
#include <stdio.h>
#include <string.h>

#include "base/field.h"
#include "sim/stage.h"

// A struct that text can be written to through its table.
typedef struct target {
    zm_fields fields;
    void *owner;
} target;

// A section has one table. A type has its own and that of its look.
typedef struct section {
    const char *name; // NULL if there is no such section.
    target targets[2];
    zm_kind *kind;
    zm_values *values;
} section;

static section section_of_kind(zm_kind *kind, zm_values *values) {
    return (section){kind->type->name,
                     {{kind->type->fields, values->data}, {zm_look_fields(), &values->look}},
                     kind,
                     values};
}

// Notes a change to a section's look, and takes `animation.NAME` for one. False if that is not the
// key.
static bool note_look(zm_staging *staging, const section *in, const zm_field *field,
                      zm_setting setting) {
    zm_look *look = in->targets[1].owner;
    const char *dot = strchr(setting.key, '.');
    zm_name word = zm_name_fold(setting.key);
    bool defines =
        !field && dot &&
        (strncmp(word.text, "animation.", 10) == 0 || strncmp(word.text, "animations.", 11) == 0);
    bool is_look = field && field >= zm_look_fields().items &&
                   field < zm_look_fields().items + zm_look_fields().count;
    if (!look || !(defines || is_look))
        return false;

    look->changed = true;
    look->is_from_map |= setting.source == ZM_FROM_MAP;
    if (!look->origin.file || (field && field->offset == offsetof(zm_look, sprite)))
        look->origin = setting.origin;
    if (defines)
        look->animations = zm_arena_copy(
            &staging->scratch,
            &(zm_look_animation){dot + 1, setting.value, setting.origin, look->animations},
            sizeof(zm_look_animation));
    return defines;
}

static section section_named(zm_stage *stage, const char *name) {
    for (int i = 0; zm_config_section(i); i++) {
        const zm_section *known = zm_config_section(i);
        if (zm_name_equal(known->name, name))
            return (section){
                known->name, {{known->fields, (char *)&stage->config + known->offset}}, NULL};
    }
    int32_t number = zm_class_named(stage->classes.names, name);
    for (int32_t i = 0; i < stage->kinds.count && number < 0; i++)
        number = zm_name_equal(stage->kinds.items[i].type->name, name) ? i : number;
    if (number < 0)
        return (section){0};
    return section_of_kind(&stage->kinds.items[number], &stage->kinds.items[number].settings);
}

static const zm_field *field_named(const section *in, const char *name, void **owner) {
    for (int i = 0; i < ZM_COUNT(in->targets); i++) {
        const zm_field *field = zm_fields_find(in->targets[i].fields, name);
        *owner = in->targets[i].owner;
        if (field)
            return field;
    }
    return NULL;
}

static zm_nearest nearest_field(const section *in, const char *name) {
    zm_nearest nearest = zm_nearest_to(name);
    for (int i = 0; i < ZM_COUNT(in->targets); i++)
        zm_fields_offer(in->targets[i].fields, &nearest);
    return nearest;
}

static zm_nearest nearest_section(const zm_stage *stage, const char *name) {
    zm_nearest nearest = zm_class_nearest(stage->classes.names, name);
    for (int i = 0; zm_config_section(i); i++)
        zm_nearest_offer(&nearest, zm_config_section(i)->name);
    static const char *const lists[] = {"alias", "stages", "extras", "sounds",
                                        "music", "logos",  "credits"};
    for (int i = 0; i < ZM_COUNT(lists); i++)
        zm_nearest_offer(&nearest, lists[i]);
    return nearest;
}

bool zm_setting_is_alias(const zm_setting *setting) {
    return zm_name_equal(setting->section, "alias") || zm_name_equal(setting->section, "aliases");
}

// A map may have been made for another engine, so its mistakes never stop the game.
static zm_severity severity_of(zm_staging *staging, const zm_setting *setting, bool unknown_key) {
    if (setting->source != ZM_FROM_OVERRIDE && unknown_key)
        return ZM_WARNING;
    if (setting->source == ZM_FROM_MAP)
        return ZM_FLAW;
    staging->failed = true;
    return ZM_ERROR;
}

static void report_unknown_section(zm_staging *staging, const zm_setting *setting) {
    zm_nearest nearest = nearest_section(staging->stage, setting->section);
    if (setting->source == ZM_FROM_MAP && !zm_nearest_is_slip(&nearest))
        return;
    zm_severity severity = severity_of(staging, setting, true);
    if (*setting->section)
        zm_report_add(staging->report, severity, setting->origin,
                      "unknown section \"%s\"; the nearest is \"%s\"", setting->section,
                      nearest.best);
    else
        zm_report_add(staging->report, severity, setting->origin,
                      "\"%s\" needs a [section] line above it", setting->key);
}

static bool assign(zm_staging *staging, const section *in, const zm_field *field, void *owner,
                   zm_setting setting) {
    bool takes_ranges = in->kind && in->kind->type->takes_ranges && owner == in->values->data;
    zm_range range = {field, .earlier = takes_ranges ? in->values->ranges : NULL};
    if (takes_ranges && zm_range_parse(&range, setting.value))
        zm_field_set(field, owner, range.low);
    else if (zm_staging_parse(staging, field, owner, setting))
        range.low = range.high = zm_field_get(field, owner);
    else
        return false;
    // A plain value is listed too, as it may override a range.
    if (range.low < range.high || (range.earlier && field->type <= ZM_FIELD_FLOAT))
        in->values->ranges = zm_arena_copy(&staging->stage->arena, &range, sizeof range);
    return true;
}

static void apply(zm_staging *staging, const zm_setting *setting) {
    section in = section_named(staging->stage, setting->section);
    void *owner;
    const zm_field *field = field_named(&in, setting->key, &owner);
    if (note_look(staging, &in, field, *setting))
        return;
    if (!in.name) {
        report_unknown_section(staging, setting);
    } else if (!field) {
        const char *nearest = nearest_field(&in, setting->key).best;
        zm_report_add(staging->report, severity_of(staging, setting, true), setting->origin,
                      "unknown setting \"%s.%s\"; %s%s%s", in.name, setting->key,
                      nearest ? "the nearest is \"" : "that class has none", nearest ? nearest : "",
                      nearest ? "\"" : "");
    } else if (!assign(staging, &in, field, owner, *setting)) {
        zm_report_add(staging->report, severity_of(staging, setting, false), setting->origin,
                      "%s.%s is \"%s\", but must be %s", in.name, field->name, setting->value,
                      zm_field_expectation(field).text);
    } else if (in.kind && setting->source == ZM_FROM_OVERRIDE) {
        (void)ZM_APPEND(&staging->stage->arena, in.kind->overridden, field);
    }
}

static bool is_built_on(const zm_kind *kind, const char *name) {
    const zm_type *base = kind->declared->base;
    while (base && !zm_name_equal(base->name, name))
        base = base->base;
    return base != NULL;
}

// A base that is not itself a class, such as `enemy`, stands for every class that is built on it.
static bool is_shared(zm_stage *stage, const zm_setting *setting) {
    ZM_EACH (const zm_kind, kind, stage->kinds)
        if (is_built_on(kind, setting->section))
            return !section_named(stage, setting->section).name;
    return false;
}

static void apply_shared(zm_staging *staging, zm_setting setting) {
    const char *base = setting.section;
    int problems = staging->report ? staging->report->count : 0;
    ZM_EACH (const zm_kind, kind, staging->stage->kinds) {
        setting.section = kind->type->name;
        if (is_built_on(kind, base) && (!staging->report || staging->report->count == problems))
            apply(staging, &setting);
    }
}

static void add_aliases(zm_staging *staging) {
    zm_stage *stage = staging->stage;
    // Aliases name real classes, not each other, so two names can be swapped.
    zm_class_names real = stage->classes.names;
    ZM_EACH (const zm_setting, setting, staging->settings.entries) {
        if (!zm_setting_is_alias(setting))
            continue;
        int32_t number = zm_class_named(real, setting->value);
        const char *spelling = zm_arena_string(&stage->arena, setting->key);
        if (number == ZM_CLASS_UNKNOWN) {
            const char *nearest = zm_class_nearest(real, setting->value).best;
            zm_report_add(staging->report, severity_of(staging, setting, false), setting->origin,
                          "alias.%s is the unknown class \"%s\"; the nearest is \"%s\"",
                          setting->key, setting->value, nearest ? nearest : "none");
        } else if (spelling) {
            zm_class_name_add(&stage->arena, &stage->classes.names, spelling, number);
        }
    }
}

static void add_given(zm_staging *staging, const zm_settings *given, zm_setting_source source) {
    for (int32_t i = 0; given && i < given->entries.count; i++)
        if (given->entries.items[i].source == source)
            zm_settings_add(&staging->settings, given->entries.items[i]);
}

static void warn_of_missing_section(zm_staging *staging, const zm_property *property) {
    const zm_type *player = zm_stage_type(staging->stage, "player");
    const zm_field *field = player ? zm_fields_find(player->fields, property->name) : NULL;
    if (field)
        zm_report_add(staging->report, ZM_WARNING, property->origin,
                      "the map's property \"%s\" does nothing; the setting is named player%c%s",
                      property->name, staging->stage->level->is_ldtk ? '_' : '.', field->name);
}

// Whether a setting is one that exists, or a slip for one.
static bool is_meant(zm_stage *stage, const zm_setting *setting) {
    if (zm_setting_is_alias(setting))
        return true;
    section in = section_named(stage, setting->section);
    ZM_EACH (zm_kind, kind, stage->kinds)
        if (!in.name && is_built_on(kind, setting->section))
            in = section_of_kind(kind, &kind->settings);
    zm_nearest nearest = nearest_field(&in, setting->key);
    return nearest.best && (nearest.distance == 0 || zm_nearest_is_slip(&nearest));
}

// LDtk allows no dot in a name, so player_dash and playerDash stand for player.dash.
static bool add_undotted(zm_staging *staging, zm_setting setting) {
    const char *name = setting.key;
    char head[64];
    for (int i = zm_min((int)strlen(name), sizeof head) - 1; i > 0; i--) {
        if (name[i] != '_' && !(name[i] >= 'A' && name[i] <= 'Z' && name[i - 1] >= 'a'))
            continue;
        snprintf(head, sizeof head, "%.*s", i, name);
        setting.section = head;
        setting.key = name + i + (name[i] == '_');
        if (*setting.key && is_meant(staging->stage, &setting))
            return zm_settings_add(&staging->settings, setting);
    }
    return false;
}

void zm_staging_gather_settings(zm_staging *staging, const zm_settings *given) {
    const zm_stage *stage = staging->stage;
    add_given(staging, given, ZM_FROM_FILE);
    zm_properties own =
        stage->start_room ? stage->start_room->properties : stage->level->properties;
    ZM_EACH (const zm_property, property, own) {
        zm_setting setting = {"", property->name, property->text, property->origin, ZM_FROM_MAP};
        if (strchr(property->name, '.'))
            zm_settings_add(&staging->settings, setting);
        else if (!add_undotted(staging, setting))
            warn_of_missing_section(staging, property);
    }
    add_given(staging, given, ZM_FROM_OVERRIDE);
}

static void reset_kind(zm_stage *stage, zm_kind *kind) {
    kind->settings.data = zm_arena_alloc(&stage->arena, 1, kind->size);
    if (!kind->settings.data)
        return;
    const zm_type *type = kind->type;
    if (type->placement != ZM_PLACE_TERRAIN) {
        zm_entity *entity = kind->settings.data;
        entity->box.w =
            zm_max(1, zm_round((type->width ? type->width : 16) * (double)stage->scale));
        entity->box.h =
            zm_max(1, zm_round((type->height ? type->height : 16) * (double)stage->scale));
        entity->hp = 1;
    }
    zm_fields_reset(type->fields, kind->settings.data, stage->scale);
    zm_fields_reset(zm_look_fields(), &kind->settings.look, 1);
}

static void reset_sections(zm_stage *stage, float scale) {
    for (int i = 0; zm_config_section(i); i++)
        zm_fields_reset(zm_config_section(i)->fields,
                        (char *)&stage->config + zm_config_section(i)->offset, scale);
}

void zm_staging_apply_settings(zm_staging *staging) {
    zm_stage *stage = staging->stage;
    // The other defaults depend on world.unit, so that is settled first.
    reset_sections(stage, (float)stage->level->cell_size.y / 16);
    ZM_EACH (const zm_setting, setting, staging->settings.entries)
        if (zm_name_equal(setting->section, "world"))
            apply(staging, setting);
    stage->scale = (float)stage->config.world.unit / 16;
    reset_sections(stage, stage->scale);
    ZM_EACH (zm_kind, kind, stage->kinds)
        reset_kind(stage, kind);
    add_aliases(staging);
    ZM_EACH (const zm_setting, setting, staging->settings.entries) {
        if (zm_setting_is_alias(setting) || stage->arena.failed)
            continue;
        if (is_shared(stage, setting))
            apply_shared(staging, *setting);
        else
            apply(staging, setting);
    }
    for (int32_t i = 0; i < stage->kinds.count; i++) {
        zm_kind *kind = &stage->kinds.items[i];
        kind->skin = zm_staging_skin(staging, i, &kind->settings.look);
        kind->settings.look.changed = false;
    }
}

static bool is_overridden(const zm_kind *kind, const zm_field *field) {
    ZM_EACH (const zm_field *const, overridden, kind->overridden)
        if (*overridden == field)
            return true;
    return false;
}

// False if the property is one of the type's but cannot be used.
static bool apply_property(zm_staging *staging, const section *in, zm_thing thing,
                           const zm_property *property) {
    // "player.hp" on the player means what it would on the map.
    const char *name = property->name;
    size_t prefix = strlen(in->name);
    name += strncmp(name, in->name, prefix) == 0 && name[prefix] == '.' ? prefix + 1 : 0;

    void *owner;
    const zm_field *field = field_named(in, name, &owner);
    zm_setting setting = {"", name, property->text, property->origin, ZM_FROM_MAP};
    if ((field && is_overridden(in->kind, field)) || note_look(staging, in, field, setting))
        return true;
    if (!field) {
        zm_nearest nearest = nearest_field(in, name);
        if (zm_nearest_is_slip(&nearest))
            zm_report_add(staging->report, ZM_WARNING, property->origin,
                          "the class %s has no property \"%s\"; the nearest is \"%s\"", in->name,
                          name, nearest.best);
        return true;
    }
    if (assign(staging, in, field, owner, setting))
        return true;
    char message[1024];
    snprintf(message, sizeof message, "has %s = \"%.200s\", which must be %s", field->name,
             property->text, zm_field_expectation(field).text);
    zm_staging_complain(staging, ZM_FLAW, (int32_t)(in->kind - staging->stage->kinds.items), thing,
                        message);
    return false;
}

zm_values zm_staging_values(zm_staging *staging, int32_t number, zm_thing thing) {
    zm_stage *stage = staging->stage;
    zm_kind *kind = &stage->kinds.items[number];
    zm_values values = kind->settings;
    staging->layer = thing.layer;
    zm_properties lists[ZM_MAX_NESTING + 4];
    int count = zm_thing_properties(stage->level, thing, lists);
    bool usable = true;
    for (int i = 0; i < count; i++) {
        if (lists[i].count > 0 && values.data == kind->settings.data)
            values.data = zm_arena_copy(&stage->arena, values.data, kind->size);
        section in = section_of_kind(kind, &values);
        for (int32_t j = 0; j < lists[i].count && values.data; j++)
            usable &= apply_property(staging, &in, thing, &lists[i].items[j]);
    }
    // Without its hero there would be no game, so that keeps the setting's value instead.
    values.skin = values.look.changed ? zm_staging_skin(staging, number, &values.look) : kind->skin;
    values.flawed = !usable && !kind->type->hero;
    return values;
}
