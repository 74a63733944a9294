#include "sim/stage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "level/art.h"
#include "zenmai/camera.h"
#include "zenmai/player.h"
#include "zenmai/solid.h"

enum {

    OUTSKIRTS = 64, // Tiles of terrain that are kept around the map.
    HEADROOM = 6,   // Tiles of sky above the highest thing in an infinite map.
};

// What is wrong with a type, or NULL.
static const char *fault_of(const zm_type *type, size_t size) {
    if (!type->name)
        return "a name";
    if (type->placement != ZM_PLACE_TERRAIN && size < sizeof(zm_entity))
        return "a struct that starts with a zm_entity";
    if (type->placement == ZM_PLACE_SOLID && size < sizeof(zm_solid))
        return "a struct that starts with a zm_solid";
    if (type->role == ZM_ROLE_PLAYER && size < sizeof(zm_player))
        return "a struct that starts with a zm_player";
    if ((type->surface & ZM_CAMERA_ZONE) && size < sizeof(zm_camera_zone))
        return "a struct that starts with a zm_camera_zone";
    for (int i = 0; i < type->fields.count; i++)
        if (type->fields.items[i].offset >= size)
            return "its `size` set to that of the struct which holds its fields";
    return type->spare < 0 || type->state_count > UINT8_MAX
               ? "a `spare` of 0 or more, and at most 255 states"
               : NULL;
}

static void add_kind(zm_staging *staging, const zm_type *declared) {
    zm_stage *stage = staging->stage;
    const zm_type *type = zm_type_resolve(&stage->arena, declared);
    if (!type)
        return;
    size_t size =
        type->size || type->placement == ZM_PLACE_TERRAIN ? type->size : sizeof(zm_entity);
    const char *fault =
        stage->kinds.count < ZM_MAX_KINDS ? fault_of(type, size) : "to be one of at most 255";
    if (fault) {
        staging->failed = true;
        ZM_FAIL(staging->report, zm_in_file(NULL), "the type \"%s\" needs %s",
                type->name ? type->name : "", fault);
        return;
    }
    zm_kind kind = {.type = type, .declared = declared, .size = size};
    ZM_EACH (zm_kind, earlier, stage->kinds) {
        if (zm_name_equal(earlier->type->name, type->name)) {
            *earlier = kind;
            return;
        }
    }
    if (!type->internal)
        zm_class_name_add(&stage->arena, &stage->classes.names, type->name, stage->kinds.count);
    (void)ZM_APPEND(&stage->arena, stage->kinds, kind);
}

static void add_kinds(zm_staging *staging, const zm_stage_def *def) {
    zm_stage *stage = staging->stage;
    zm_class_names *names = &stage->classes.names;
    zm_class_name_add(&stage->arena, names, "none", ZM_CLASS_NONE);
    for (int i = 0; i < def->types.count; i++)
        add_kind(staging, def->types.items[i]);
    stage->classes.solid = zm_class_named(*names, "solid");
    zm_class_name_add(&stage->arena, names, "collision", stage->classes.solid);
    zm_class_name_add(&stage->arena, names, "wall", stage->classes.solid);
    for (int i = 0; i < def->own_types.count; i++)
        add_kind(staging, def->own_types.items[i]);
}

// The box around everything that has a class, and whether a start lies outside the map.
static zm_box things_box(const zm_stage *stage, bool *start_outside) {
    const zm_level *level = stage->level;
    zm_box all = {0};
    for (int32_t i = 0; i < level->layers.count; i++) {
        const zm_map_layer *layer = &level->layers.items[i];
        zm_point offset = zm_layer_offset(layer);
        zm_point size = level->cell_size;
        zm_box used = layer->used;
        if (level->infinite)
            all = zm_box_union(all, (zm_box){used.x * size.x + offset.x, used.y * size.y + offset.y,
                                             used.w * size.x, used.h * size.y});
        for (int32_t j = 0; j < layer->objects.count; j++) {
            const zm_type *type = zm_stage_type_of(stage, stage->classes.of_objects[i][j]);
            if (!type)
                continue;
            zm_box box = zm_object_box(layer, &layer->objects.items[j]);
            all = zm_box_union(all, box);
            *start_outside |=
                type->hero && !zm_box_overlaps(zm_box_grown(box, 1), zm_level_box(level));
        }
    }
    return all;
}

static void measure(zm_stage *stage) {
    int32_t unit = stage->config.world.unit;
    bool start_outside = false;
    zm_box things = things_box(stage, &start_outside);
    stage->bounds = zm_level_box(stage->level);
    if ((stage->level->infinite || start_outside) && !zm_box_is_empty(things))
        stage->bounds = zm_box_union(
            zm_box_union(stage->bounds, things),
            zm_box_beside(things, ZM_UP, zm_stage_has_gravity(stage) ? HEADROOM * unit : 0));

    bool walled = stage->config.world.edges == ZM_EDGES_WALL;
    stage->room = zm_box_grown((zm_box){0}, ZM_WORLD_EDGE);
    if (walled && zm_stage_has_gravity(stage))
        stage->room = (zm_box){stage->bounds.x, stage->room.y, stage->bounds.w, stage->room.h};
    else if (walled)
        stage->room = stage->bounds;
    else if (!zm_stage_has_gravity(stage))
        stage->config.camera.limits = false;
    stage->terrain.extent = zm_box_grown(
        walled ? stage->bounds : zm_box_union(stage->bounds, things), OUTSKIRTS * unit);

    zm_stage_index_rooms(stage);

    float slope = stage->config.world.max_slope;
    stage->step_run = zm_max(2, unit / 8);
    // The allowance lets 63 stand for a rise of 2 in 1.
    stage->step_rise = (int32_t)((float)stage->step_run * (zm_sin(slope) / zm_cos(slope) + 0.04f));
}

// Defaults that depend on the map give way to anything that the user said.
static void fit_view(zm_staging *staging) {
    zm_stage *stage = staging->stage;
    zm_view_settings *view = &stage->config.view;
    zm_view_settings fitted = *view;
    if (zm_stage_has_gravity(stage) || stage->config.world.edges == ZM_EDGES_WALL) {
        zm_point largest = {0, 0};
        ZM_EACH (const zm_map_room, room, stage->level->rooms)
            largest = (zm_point){zm_max(largest.x, room->box.w), zm_max(largest.y, room->box.h)};
        fitted.width = zm_max(16, zm_min(view->width, largest.x ? largest.x : stage->bounds.w));
        fitted.height = zm_max(16, zm_min(view->height, largest.y ? largest.y : stage->bounds.h));
    }
    fitted.background = zm_level_background(stage->level, view->background);
    ZM_EACH (const zm_setting, setting, staging->settings.entries) {
        if (!zm_name_equal(setting->section, "view"))
            continue;
        if (zm_name_equal(setting->key, "width"))
            fitted.width = view->width;
        if (zm_name_equal(setting->key, "height"))
            fitted.height = view->height;
        stage->has_set_background |= zm_name_equal(setting->key, "background");
    }
    fitted.background = stage->has_set_background ? view->background : fitted.background;
    *view = fitted;
}

static bool is_sound(const zm_staging *staging) {
    return !staging->failed && !staging->stage->arena.failed && !staging->scratch.failed &&
           !staging->settings.arena.failed;
}

static void build(zm_staging *staging, const zm_stage_def *def) {
    zm_stage *stage = staging->stage;
    (void)ZM_APPEND(&stage->arena, stage->channels, "");
    add_kinds(staging, def);
    zm_staging_choose_room(staging, def->settings);
    zm_staging_gather_settings(staging, def->settings);
    if (is_sound(staging))
        zm_staging_apply_settings(staging);
    if (!is_sound(staging) ||
        !zm_classify(&stage->arena, &stage->classes, stage->level, staging->report))
        return;
    zm_staging_find_markers(staging);
    measure(stage);
    fit_view(staging);
    zm_staging_lay_terrain(staging);
    if (stage->terrain.summary && zm_stage_has_gravity(stage))
        stage->fast_room = zm_box_intersection(stage->room, stage->terrain.extent);
    if (is_sound(staging))
        zm_staging_place_entities(staging);
    if (is_sound(staging))
        zm_staging_plan(staging);
}

zm_stage *zm_stage_create(const zm_level *level, const zm_stage_def *def, zm_report *report) {
    zm_stage *stage = calloc(1, sizeof *stage);
    if (!stage) {
        zm_fail_memory(report);
        return NULL;
    }
    stage->level = level;
    stage->extension = def->extension;
    zm_staging staging = {.stage = stage, .report = report};
    build(&staging, def);
    bool ok = is_sound(&staging) || (!staging.failed && zm_fail_memory(report));
    zm_arena_free(&staging.settings.arena);
    zm_arena_free(&staging.scratch);
    if (!ok)
        zm_stage_destroy(stage);
    return ok ? stage : NULL;
}

void zm_stage_destroy(zm_stage *stage) {
    if (!stage)
        return;
    for (int32_t i = 0; i < stage->skins.count; i++)
        zm_sheet_destroy(zm_stage_skin(stage, i)->sheet);
    zm_terrain_free(&stage->terrain);
    zm_arena_free(&stage->arena);
    free(stage);
}

const zm_config *zm_stage_config(const zm_stage *stage) {
    return &stage->config;
}

zm_box zm_stage_bounds(const zm_stage *stage) {
    return stage->bounds;
}

zm_point zm_stage_cell_number(const zm_stage *stage, zm_point point) {
    zm_point size = stage->level->cell_size;
    return (zm_point){zm_divide_down(point.x, size.x), zm_divide_down(point.y, size.y)};
}

zm_box zm_stage_cell(const zm_stage *stage, zm_point point) {
    zm_point size = stage->level->cell_size;
    zm_point cell = zm_stage_cell_number(stage, point);
    return (zm_box){cell.x * size.x, cell.y * size.y, size.x, size.y};
}

bool zm_stage_has_gravity(const zm_stage *stage) {
    int32_t mode = stage->config.world.mode;
    return mode == ZM_MODE_PLATFORM || (mode == ZM_MODE_GRID && stage->config.grid.gravity);
}

float zm_stage_scale(const zm_stage *stage) {
    return stage->scale;
}

const zm_type *zm_stage_type(const zm_stage *stage, const char *name) {
    return zm_stage_type_of(stage, zm_class_named(stage->classes.names, name));
}

const zm_type *zm_stage_class(const zm_stage *stage, zm_class number) {
    return number <= stage->kinds.count ? zm_stage_type_of(stage, number - 1) : NULL;
}
