// Finding a game's files and loading them.
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/name.h"
#include "base/path.h"
#include "base/watch.h"
#include "flow/game.h"
#include "formats/bulletml.h"
#include "formats/map.h"
#include "formats/settings.h"
#include "zenmai/kit.h"

static bool add_stage(zm_game *game, const char *name, const char *path) {
    return name && path &&
           ZM_APPEND(&game->arena, game->stages, (zm_game_stage){.name = name, .path = path});
}

// Takes a section of stages out of the settings. A name that --set gives again keeps its place.
static bool take_listed_stages(zm_game *game, zm_settings *settings, const char *section,
                               zm_report *report) {
    bool ok = true;
    zm_setting_list lines = zm_take_section(game, settings, section);
    ZM_EACH (const zm_setting, line, lines) {
        const char *path = zm_map_find(&game->arena, line->value, line->origin, "stage", report);
        int32_t same = zm_stage_named(game, line->key);
        if (same >= 0 && line->source == ZM_FROM_FILE)
            ok = ZM_FAIL(report, line->origin, "there is a stage named \"%s\" already", line->key);
        else if (same >= 0 && path)
            game->stages.items[same].path = path;
        else if (add_stage(game, line->key, path))
            game->stages.items[game->stages.count - 1].is_extra = strcmp(section, "extras") == 0;
        else
            ok = false;
    }
    return ok;
}

static bool add_maps_beside(zm_game *game, const char *ini, zm_report *report) {
    const char *folder = zm_path_folder(&game->arena, ini);
    zm_names names = folder ? zm_path_list(&game->arena, folder) : (zm_names){0};
    ZM_EACH (const char *, name, names)
        if (zm_path_has_extension(*name, ".tmx") || zm_path_has_extension(*name, ".tmj") ||
            zm_path_has_extension(*name, ".ldtk"))
            add_stage(game, zm_path_stem(&game->arena, *name),
                      zm_arena_format(&game->arena, "%s%s", folder, *name));
    return game->stages.count > 0 ||
           ZM_FAIL(report, zm_in_file(ini),
                   "the game has no stages: list them under [stages], as in first = level.tmx");
}

static bool add_overrides(zm_settings *settings, const zm_game_def *def, zm_report *report) {
    bool ok = true;
    for (int i = 0; i < def->override_count; i++)
        ok &= zm_settings_set(settings, def->overrides[i], report);
    return ok;
}

static const char *script_beside(zm_game *game, const char *ini) {
    return zm_path_find(&game->arena, "main.lua", zm_in_file(ini), "script", NULL);
}

static bool load_script(zm_game *game, const char *ini, const zm_game_def *def,
                        zm_settings *settings, zm_report *report) {
    const char *path = script_beside(game, ini);
    zm_watch_note(
        report, zm_arena_format(&game->arena, "%.*smain.lua", (int)(zm_path_name(ini) - ini), ini));
    if (path)
        game->script = zm_script_load(path, def->own_types, settings, report);
    return game->script || !path;
}

static void add_built_stages(zm_game *game, const char *ini) {
    const char *name;
    zm_level *level;
    for (int i = 0; game->script && (level = zm_script_take_level(game->script, i, &name)); i++)
        if (!ZM_APPEND(&game->arena, game->stages,
                       (zm_game_stage){name, script_beside(game, ini), level}))
            zm_level_destroy(level);
}

static bool add_all_stages(zm_game *game, zm_settings *settings, const char *ini,
                           zm_report *report) {
    bool ok = take_listed_stages(game, settings, "stages", report);
    add_built_stages(game, ini);
    ok = ok && (game->stages.count > 0 || add_maps_beside(game, ini, report));
    return take_listed_stages(game, settings, "extras", report) && ok;
}

// An empty stage, over which the script's error is shown.
static bool add_backdrop(zm_game *game, const zm_report *report) {
    enum { WIDTH = 24, HEIGHT = 14 };
    zm_report_add_all(&game->failure, report);
    game->is_lone_map = true;
    uint8_t cells[WIDTH * HEIGHT] = {[WIDTH * (HEIGHT - 1) - 1] = 1, [WIDTH * HEIGHT - 1] = 2};
    zm_level *level =
        zm_level_from_grid(&(zm_grid){WIDTH, HEIGHT, 16, cells, {NULL, "player", "solid"}}, NULL);
    if (level && game->failure.count > 0 &&
        ZM_APPEND(&game->arena, game->stages, (zm_game_stage){"", "", level}))
        return true;
    zm_level_destroy(level);
    return false;
}

static bool add_preview(zm_game *game, zm_settings *settings, zm_report *report) {
    game->stages.items->level = zm_preview_level(game->stages.items->path, settings, report);
    game->stages.count = game->stages.items->level != NULL;
    return game->stages.count > 0;
}

static bool find_stages(zm_game *game, const zm_game_def *def, zm_settings *settings,
                        zm_report *report) {
    const char *target =
        strcmp(def->target, "-") == 0
            ? "-"
            : zm_map_find(&game->arena, def->target, (zm_origin){0}, "game or map", report);
    if (!target)
        return false;
    bool is_folder = zm_path_is_folder(target);
    game->is_lone_map = !is_folder && !zm_path_has_extension(target, ".ini");
    if (game->is_lone_map) {
        game->ini = target;
        game->title = zm_path_stem(&game->arena, target);
        game->is_preview = zm_is_bulletml_file(target);
        return add_stage(game, game->title, target) &&
               (!game->is_preview || add_preview(game, settings, report)) &&
               add_overrides(settings, def, report);
    }

    const char *ini = target;
    if (is_folder) {
        int length = (int)strlen(target);
        while (length > 0 && target[length - 1] == '/')
            length--;
        const char *inside = zm_arena_format(&game->arena, "%.*s/", length, target);
        game->title = zm_arena_format(&game->arena, "%.*s", length, target);
        ini = inside ? zm_path_find(&game->arena, "game.ini", zm_in_file(inside),
                                    "game's settings file", report)
                     : NULL;
    }
    game->title =
        game->title && *zm_path_name(game->title) != '.' ? zm_path_name(game->title) : "Zenmai";
    game->ini = ini;
    // First, so that game.ini's settings override the script's.
    if (ini && !load_script(game, ini, def, settings, report))
        return def->shows_failure && add_backdrop(game, report);
    return ini && zm_settings_load(settings, ini, report) && add_overrides(settings, def, report) &&
           add_all_stages(game, settings, ini, report);
}

// A world is made and dropped again, for what only that can show.
static bool load_stage(const zm_game *game, zm_game_stage *entry, const zm_game_def *def,
                       const zm_settings *settings, zm_report *report) {
    const zm_script *script = game->script;
    entry->level = entry->level ? entry->level : zm_level_load(entry->path, report);
    zm_stage_def parts = {zm_kit_types(), script ? zm_script_types(script) : def->own_types,
                          settings, script ? zm_script_extension(script) : NULL};
    if (entry->level)
        entry->stage = zm_stage_create(entry->level, &parts, report);
    if (!entry->stage || game->is_lone_map)
        return entry->stage != NULL;
    zm_world *world = zm_world_create(entry->stage, def->seed);
    if (!world)
        return zm_fail_memory(report);
    zm_script_check(world, report);
    zm_front_check_world(game, world, report);
    bool ok = def->shows_failure || !zm_script_failed(world, report);
    zm_world_destroy(world);
    return ok;
}

static bool choose_stage(zm_game *game, const zm_game_def *def, zm_report *report) {
    zm_nearest nearest = zm_nearest_to(def->stage);
    bool is_lone_world = game->is_lone_map && zm_level_file_has_rooms(game->stages.items->path);
    for (int32_t i = 0; i < game->stages.count && !is_lone_world; i++) {
        const zm_game_stage *stage = &game->stages.items[i];
        const char *stem = zm_path_stem(&game->arena, stage->path);
        if (zm_name_equal(stage->name, def->stage) || (stem && zm_name_equal(stem, def->stage))) {
            game->flow.stage = i;
            return true;
        }
        zm_nearest_offer(&nearest, stage->name);
    }
    // Else it may be a room of a stage.
    ZM_EACH (zm_game_stage, stage, game->stages) {
        if (stage->level || !zm_level_file_has_rooms(stage->path))
            continue;
        game->flow.stage = (int32_t)(stage - game->stages.items);
        stage->level = zm_level_load_at(stage->path, def->stage, is_lone_world ? report : NULL);
        if (stage->level || is_lone_world) {
            game->stages.count -= !stage->level;
            return stage->level != NULL;
        }
    }
    return ZM_FAIL(report, zm_in_file(def->target),
                   "there is no stage \"%s\"; the nearest is \"%s\"", def->stage, nearest.best);
}

static void add_cutscenes(zm_game *game, zm_cutscenes cutscenes) {
    for (int i = 0; i < cutscenes.count; i++)
        (void)ZM_APPEND(&game->arena, game->cutscenes, cutscenes.items[i]);
}

static bool load(zm_game *game, const zm_game_def *def, zm_settings *settings, zm_report *report) {
    game->seed = def->seed;
    game->has_pictures = def->pictures;
    bool ok = find_stages(game, def, settings, report) &&
              (!def->stage || game->failure.count > 0 || choose_stage(game, def, report));
    add_cutscenes(game, def->cutscenes);
    if (game->script)
        add_cutscenes(game, zm_script_cutscenes(game->script));
    // All of them even after a failure, so that one check lists everything.
    ok &= zm_front_take(game, settings, report);
    ZM_EACH (zm_game_stage, stage, game->stages)
        ok &= load_stage(game, stage, def, settings, report);
    if (game->stages.count > 0 && game->stages.items[0].stage && zm_game_current(game)->stage)
        ok &= zm_front_finish(game, def, report);
    if (!ok || game->arena.failed)
        return game->arena.failed ? zm_fail_memory(report) : false;
    zm_saves_open(game, def, report);
    zm_flow_start(game, def->stage || game->is_lone_map ? game->flow.stage : -1);
    if (!zm_game_run_errands(game))
        return zm_fail_memory(report);
    if (game->is_lone_map)
        zm_front_check_world(game, game->world, report);
    return true;
}

zm_game *zm_game_load(const zm_game_def *def, zm_report *report) {
    zm_game *game = calloc(1, sizeof *game);
    zm_settings *settings = zm_settings_create();
    bool ok = game && settings ? load(game, def, settings, report) : zm_fail_memory(report);
    zm_settings_destroy(settings);
    if (!ok)
        zm_game_destroy(game);
    return ok ? game : NULL;
}

void zm_game_destroy(zm_game *game) {
    if (!game)
        return;
    zm_saves_close(game);
    zm_view_destroy(game->view);
    zm_world_destroy(game->world);
    ZM_EACH (zm_game_stage, stage, game->stages) {
        zm_stage_destroy(stage->stage);
        zm_level_destroy(stage->level);
    }
    ZM_EACH (zm_track_entry, entry, game->sounds)
        zm_sound_destroy(entry->music.sound);
    ZM_EACH (zm_track_entry, entry, game->music)
        zm_sound_destroy(entry->music.sound);
    ZM_EACH (zm_picture_entry, entry, game->pictures)
        zm_image_destroy(entry->image);
    zm_snapshot_free(&game->before_tick);
    zm_report_clear(&game->warnings);
    zm_report_clear(&game->failure);
    zm_script_destroy(game->script);
    zm_words_free(&game->words);
    zm_image_destroy(game->logo);
    zm_image_destroy(game->icons);
    zm_arena_free(&game->arena);
    free(game);
}
