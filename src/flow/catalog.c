#include "flow/catalog.h"

#include "base/fail.h"
#include "base/path.h"
#include "formats/map.h"
#include "zenmai/kit.h"

// In cells: so large that the view is not cut down to fit it.
enum { BLANK_SIDE = 64, USUAL_CELL = 16 };

static const char *first_map(zm_arena *arena, const zm_settings *settings, const char *ini) {
    ZM_EACH (const zm_setting, line, settings->entries)
        if (zm_name_equal(line->section, "stages"))
            return zm_map_find(arena, line->value, line->origin, "stage", NULL);
    const char *folder = zm_path_folder(arena, ini);
    zm_names names = folder ? zm_path_list(arena, folder) : (zm_names){0};
    ZM_EACH (const char *, name, names)
        if (zm_path_has_extension(*name, ".tmx") || zm_path_has_extension(*name, ".tmj"))
            return zm_arena_format(arena, "%s%s", folder, *name);
    return NULL;
}

static zm_level *blank_level(const char *map, zm_report *report) {
    static const uint8_t cells[BLANK_SIDE * BLANK_SIDE] = {0};
    zm_level *model = map ? zm_level_load(map, NULL) : NULL;
    int32_t cell = model ? model->cell_size.y : USUAL_CELL;
    zm_level_destroy(model);
    return zm_level_from_grid(&(zm_grid){BLANK_SIDE, BLANK_SIDE, cell, cells, {NULL}}, report);
}

static bool make_stage(zm_catalog *catalog, const zm_settings *settings, zm_report *report) {
    const zm_script *script = catalog->script;
    zm_stage_def def = {zm_kit_types(), script ? zm_script_types(script) : (zm_types){0}, settings,
                        script ? zm_script_extension(script) : NULL};
    zm_report problems = {0};
    catalog->stage = zm_stage_create(catalog->level, &def, &problems);
    // Errors only: a stage warns of sections that are the flow's, such as [stages].
    for (int i = 0; i < problems.count; i++)
        if (problems.problems[i].severity == ZM_ERROR)
            zm_report_add(report, ZM_ERROR, problems.problems[i].origin, "%s",
                          problems.problems[i].message);
    zm_report_clear(&problems);
    return catalog->stage != NULL;
}

bool zm_catalog_load(zm_catalog *catalog, const char *ini, zm_report *report) {
    *catalog = (zm_catalog){0};
    zm_settings *settings = zm_settings_create();
    if (!settings)
        return zm_fail_memory(report);
    zm_arena arena = {0};
    const char *script = zm_path_find(&arena, "main.lua", zm_in_file(ini), "script", NULL);
    if (script)
        catalog->script = zm_script_load(script, (zm_types){0}, settings, report);
    if ((catalog->script || !script) && zm_settings_load(settings, ini, report))
        catalog->level = blank_level(first_map(&arena, settings, ini), report);
    bool ok = catalog->level && make_stage(catalog, settings, report);
    zm_arena_free(&arena);
    zm_settings_destroy(settings);
    return ok;
}

void zm_catalog_free(zm_catalog *catalog) {
    zm_stage_destroy(catalog->stage);
    zm_level_destroy(catalog->level);
    zm_script_destroy(catalog->script);
}
