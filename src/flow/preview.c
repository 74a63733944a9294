// The stage in which a lone BulletML file is shown.

#include "flow/game.h"
#include "formats/bulletml.h"
#include "formats/settings.h"

enum { CELL = 20, SHORT_SIDE = 15, LONG_SIDE = 20 };

zm_level *zm_preview_level(const char *path, zm_settings *settings, zm_report *report) {
    static const char *const usual[][2] = {
        {"world.mode", "top_down"},          {"world.unit", "16"},      {"view.floor", "false"},
        {"view.background", "#14122b"},      {"view.hud", "false"},     {"player.hp", "100000"},
        {"player.knock_back", "0"},          {"player.gun", "false"},   {"player.sword", "false"},
        {"emitter.waits_for_clear", "true"}, {"emitter.interval", "1"},
    };
    zm_arena arena = {0};
    const zm_bulletml *program = zm_bulletml_load(&arena, path, report);
    bool is_wide = program && program->is_horizontal;
    zm_arena_free(&arena);
    if (!program)
        return NULL;
    for (int i = 0; i < ZM_COUNT(usual); i++)
        zm_settings_add(settings, (zm_setting){"", usual[i][0], usual[i][1]});
    zm_settings_add(settings, (zm_setting){"emitter", "pattern", path});
    zm_settings_add(settings, (zm_setting){"view", "width", is_wide ? "400" : "300"});
    zm_settings_add(settings, (zm_setting){"view", "height", is_wide ? "300" : "400"});

    uint8_t cells[SHORT_SIDE * LONG_SIDE] = {0};
    zm_level *level = zm_level_from_grid(
        &(zm_grid){is_wide ? LONG_SIDE : SHORT_SIDE, is_wide ? SHORT_SIDE : LONG_SIDE, CELL, cells},
        report);
    zm_object_def emitter = {"emitter", "emitter", ZM_SHAPE_POINT, is_wide ? 300 : 150,
                             is_wide ? 150 : 100};
    zm_object_def player = {"player", NULL, ZM_SHAPE_POINT, is_wide ? 50 : 150,
                            is_wide ? 157 : 357};
    if (level && zm_level_add_object(level, &emitter, report) &&
        zm_level_add_object(level, &player, report))
        return level;
    zm_level_destroy(level);
    return NULL;
}
