// Loading what lies around the stages, and checking every name now and not an hour into play.
#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/name.h"
#include "base/path.h"
#include "flow/menu.h"
#include "formats/image.h"
#include "zenmai/plan.h"

zm_setting_list zm_take_section(zm_game *game, zm_settings *settings, const char *section) {
    zm_setting_list taken = {0};
    int32_t kept = 0;
    ZM_EACH (const zm_setting, setting, settings->entries) {
        if (!zm_name_equal(setting->section, section)) {
            settings->entries.items[kept++] = *setting;
            continue;
        }
        zm_setting copy = {section,
                           zm_arena_string(&game->arena, setting->key),
                           zm_arena_string(&game->arena, setting->value),
                           {game->ini, setting->origin.line},
                           setting->source};
        if (!game->arena.failed)
            (void)ZM_APPEND(&game->arena, taken, copy);
    }
    settings->entries.count = kept;
    return taken;
}

bool zm_front_take(zm_game *game, zm_settings *settings, zm_report *report) {
    bool ok = true;
    zm_setting_list sounds = zm_take_section(game, settings, "sounds");
    ZM_EACH (const zm_setting, line, sounds)
        ok &= zm_track_load(game, &game->sounds, line, report);
    zm_setting_list music = zm_take_section(game, settings, "music");
    ZM_EACH (const zm_setting, line, music)
        ok &= zm_track_load(game, &game->music, line, report);
    game->credits = zm_take_section(game, settings, "credits");
    game->logos = zm_take_section(game, settings, "logos");
    ZM_EACH (const zm_setting, logo, game->logos)
        ok &= zm_picture_add(game, logo->value, logo->origin, report);
    ZM_EACH (const zm_setting, setting, settings->entries)
        if (zm_name_equal(setting->section, "flow") || zm_name_equal(setting->section, "theme"))
            (void)ZM_APPEND(&game->arena, game->origins,
                            (zm_setting){"",
                                         zm_arena_string(&game->arena, setting->key),
                                         "",
                                         {game->ini, setting->origin.line}});
    return ok;
}

// Of a key of [flow] or [theme].
static zm_origin origin_of(const zm_game *game, const char *key) {
    zm_origin origin = zm_in_file(game->ini);
    ZM_EACH (const zm_setting, setting, game->origins)
        origin = setting->key && zm_name_equal(setting->key, key) ? setting->origin : origin;
    return origin;
}

static bool check_step(zm_game *game, const zm_cutscene *cutscene, const zm_cutscene_step *step,
                       zm_report *report) {
    zm_origin origin = {cutscene->file, cutscene->line};
    bool ok = zm_picture_add(game, step->picture, origin, report);
    ok &= zm_picture_add(game, step->portrait, origin, report);
    if (*step->sound && !zm_sound_is_known(game, step->sound))
        ok = ZM_FAIL(
            report, origin,
            "the cutscene \"%s\" has the sound \"%s\", which is neither in [sounds] nor built in",
            cutscene->name, step->sound);
    if (*step->music && !zm_track_named(game->music, step->music) &&
        strcmp(step->music, "none") != 0)
        ok = ZM_FAIL(report, origin,
                     "the cutscene \"%s\" has the music \"%s\", which is not in [music]",
                     cutscene->name, step->music);
    bool is_like_key =
        strchr(step->say, '.') && strchr(step->say, '.')[1] &&
        strspn(step->say, "abcdefghijklmnopqrstuvwxyz0123456789_-.") == strlen(step->say) &&
        !strstr(step->say, "..");
    if (is_like_key &&
        zm_words_find(&game->words, game->words.languages.items[game->words.usual].code,
                      step->say) == step->say)
        zm_report_add(report, ZM_WARNING, origin,
                      "the cutscene \"%s\" says \"%s\", which is in no string file", cutscene->name,
                      step->say);
    return ok;
}

static const char *nearest_name(const zm_game *game, const char *name, const char *built_in,
                                char found[ZM_ITEM_NAME]) {
    zm_nearest nearest = zm_nearest_to(name);
    char items[16][ZM_ITEM_NAME];
    for (int i = 0; i < ZM_COUNT(items) && zm_list_item(built_in, i, items[i]); i++)
        zm_nearest_offer(&nearest, items[i]);
    ZM_EACH (const zm_cutscene, cutscene, game->cutscenes)
        zm_nearest_offer(&nearest, cutscene->name);
    snprintf(found, ZM_ITEM_NAME, "%s", nearest.best ? nearest.best : "none");
    return found;
}

static bool check_list(const zm_game *game, const char *key, const char *list, zm_origin origin,
                       zm_report *report) {
    static const char screens[] = "logo, title, cutscene, intro, clear, ending, credits, none";
    bool is_menu = strstr(key, "_menu") != NULL;
    bool ok = true;
    char item[ZM_ITEM_NAME];
    char other[ZM_ITEM_NAME];
    for (int i = 0; zm_list_item(list, i, item); i++) {
        if (is_menu ? !zm_flow_knows(game, item)
                    : zm_choice_index(screens, item) < 0 && zm_cutscene_named(game, item) < 0)
            ok = ZM_FAIL(report, origin,
                         "flow.%s has \"%s\", which is no %s or cutscene; the nearest is \"%s\"",
                         key, item, is_menu ? "menu item, stage" : "screen",
                         nearest_name(game, item, is_menu ? zm_flow_actions : screens, other));
        if (!is_menu && zm_name_equal(item, "title") && zm_list_item(list, i + 1, other))
            zm_report_add(report, ZM_WARNING, origin,
                          "flow.%s has \"%s\" after the title, where it is never shown", key,
                          other);
    }
    return ok;
}

static bool check_lists(const zm_game *game, zm_report *report) {
    static const char *const keys[] = {"opening",    "before_stage", "after_stage",   "ending",
                                       "title_menu", "pause_menu",   "game_over_menu"};
    bool ok = true;
    for (int key = 0; key < ZM_COUNT(keys); key++)
        ok &= check_list(game, keys[key],
                         key > ZM_ENDING
                             ? zm_menu_items(game, (zm_scene)(ZM_SCENE_TITLE + key - ZM_ENDING - 1))
                             : zm_sequence_of(game, (zm_sequence)key),
                         origin_of(game, keys[key]), report);
    // A map may have sequences of its own.
    ZM_EACH (const zm_game_stage, stage, game->stages)
        for (zm_sequence key = ZM_BEFORE_STAGE; stage->stage && key <= ZM_AFTER_STAGE; key++) {
            const zm_flow_settings *own = &zm_stage_config(stage->stage)->flow;
            const char *list = key == ZM_BEFORE_STAGE ? own->before_stage : own->after_stage;
            if (strcmp(list, zm_sequence_of(game, key)) != 0)
                ok &= check_list(game, keys[key], list, zm_in_file(stage->path), report);
        }
    return ok;
}

void zm_front_check_world(const zm_game *game, const zm_world *world, zm_report *report) {
    for (const zm_entity *e = NULL; (e = zm_entity_next(world, NULL, e));) {
        zm_fields fields = zm_entity_type(world, e)->fields;
        for (const zm_field *f = fields.items; f && f < fields.items + fields.count; f++) {
            const char *name = (const char *)e + f->offset;
            if (f->unit != ZM_CUTSCENE_NAME || !*name || zm_cutscene_named(game, name) >= 0)
                continue;
            zm_phrase message;
            char nearest[ZM_ITEM_NAME];
            snprintf(message.text, sizeof message.text,
                     "has the unknown cutscene \"%s\"; the nearest is \"%s\"", name,
                     nearest_name(game, name, "", nearest));
            zm_entity_complain(world, e, ZM_FLAW, message.text, report);
        }
    }
}

static bool load_looks(zm_game *game, const zm_game_def *def, zm_report *report) {
    const zm_config *config = zm_game_config(game);
    const zm_theme_settings *theme = &config->theme;
    bool ok = zm_words_load(&game->words, game->is_lone_map ? NULL : game->ini,
                            config->game.language, def->language, theme->font_size, report);
    const char *font = *theme->font ? zm_path_find(&game->arena, theme->font,
                                                   origin_of(game, "font"), "font", report)
                                    : NULL;
    game->words.font = font ? zm_font_load(font, theme->font_size, report) : zm_font_create();
    ok &= game->words.font && (font || !*theme->font);
    ok &= zm_picture_add(game, theme->title_picture, origin_of(game, "title_picture"), report);
    ok &= zm_picture_add(game, theme->title_logo, origin_of(game, "title_logo"), report);
    if (def->pictures) {
        game->icons = zm_image_built_in("hud.png");
        game->logo = zm_image_built_in("logo.png");
    }
    game->arena.failed |=
        (!font && !game->words.font) || (def->pictures && (!game->icons || !game->logo));
    return ok;
}

bool zm_front_finish(zm_game *game, const zm_game_def *def, zm_report *report) {
    if (!load_looks(game, def, report))
        return false;
    bool ok = check_lists(game, report);
    ZM_EACH (const zm_cutscene, cutscene, game->cutscenes)
        for (int i = 0; i < cutscene->step_count; i++)
            ok &= check_step(game, cutscene, &cutscene->steps[i], report);
    for (int32_t i = 0; def->checks_all && i < game->pictures.count; i++)
        ok &= zm_picture_named(game, game->pictures.items[i].name, game->pictures.items[i].from,
                               report) != NULL;
    if (def->checks_all)
        zm_words_check(&game->words, report);
    return ok;
}
