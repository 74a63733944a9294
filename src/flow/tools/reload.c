// Loading a game, and loading it again with the player where they were.
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "flow/progress.h"
#include "flow/tools/tools.h"

#include "zenmai/player.h"

static zm_game *load_watched(zm_tools *tools, const zm_game_def *def, zm_report *report) {
    zm_watch_free(&tools->watch);
    zm_report problems = {.watch = &tools->watch};
    zm_game *game = zm_game_load(def, &problems);
    zm_report_add_all(report, &problems);
    if (report)
        report->unlisted += problems.unlisted;
    zm_report_clear(&problems);
    return game;
}

zm_tools *zm_tools_open(const zm_game_def *def, zm_report *report) {
    zm_tools *tools = calloc(1, sizeof *tools);
    if (!tools) {
        zm_fail_memory(report);
        return NULL;
    }
    tools->def = *def;
    const char **texts[] = {&tools->def.stage, &tools->def.save_dir, &tools->def.save_root,
                            &tools->def.language};
    for (int i = 0; i < ZM_COUNT(texts); i++)
        *texts[i] = *texts[i] ? zm_arena_string(&tools->arena, *texts[i]) : NULL;
    tools->def.shows_failure = false;
    tools->inputs = zm_replay_create();
    if (!tools->arena.failed || zm_fail_memory(report))
        tools->game = load_watched(tools, def, report);
    if (tools->game)
        return tools;
    zm_tools_close(tools);
    return NULL;
}

void zm_tools_close(zm_tools *tools) {
    if (!tools)
        return;
    zm_history_destroy(tools->history);
    zm_replay_destroy(tools->inputs);
    zm_snapshot_free(&tools->before_arc);
    if (tools->gif)
        zm_gif_close(tools->gif, NULL);
    zm_game_destroy(tools->retired);
    zm_game_destroy(tools->game);
    zm_watch_free(&tools->watch);
    zm_report_clear(&tools->broken);
    zm_arena_free(&tools->arena);
    free(tools);
}

zm_game *zm_tools_game(const zm_tools *tools) {
    return tools->game;
}

// One that would now be deep in a wall stays at its checkpoint.
static void place_player(zm_world *world, const zm_entity *before) {
    zm_entity *player = zm_world_player(world, 0);
    if (!player || !before || (before->flags & ZM_ENTITY_DEAD))
        return;
    zm_tools_place(world, player,
                   (zm_point){before->box.x + (before->box.w - player->box.w) / 2,
                              before->box.y + before->box.h - player->box.h});
    player->velocity = before->velocity;
    player->facing = before->facing;
}

// The world is made from all that the player has now; a retry still goes back to the last save.
static bool resume_stage(zm_game *game, zm_game *old, int32_t stage) {
    cJSON *saved = cJSON_Duplicate(old->progress, true);
    cJSON_Delete(game->progress);
    game->progress = cJSON_Duplicate(saved, true);
    bool is_in_play = old->flow.places[0].scene == ZM_SCENE_STAGE;
    bool is_over = zm_game_place(old)->scene == ZM_SCENE_GAME_OVER;
    if (is_in_play && !is_over && !zm_game_failed(old, NULL))
        zm_progress_note(game->progress, old->world, true);
    zm_json_set(game->progress, "stage", cJSON_CreateString(game->stages.items[stage].name));
    zm_flow_take_up(game, stage, &old->flow);
    bool ok = saved && zm_game_run_errands(game);
    cJSON_Delete(game->progress);
    game->progress = saved;
    if (ok && is_in_play)
        place_player(game->world, zm_world_player(old->world, 0));
    if (ok && game->view)
        zm_view_observe(game->view);
    return ok;
}

static bool carry_over(zm_game *game, zm_game *old) {
    game->flow.tick = game->flow.changed_tick = old->flow.tick;
    game->flow.held = old->flow.held;
    game->flow.preferences = old->flow.preferences;
    game->is_for_pad = old->is_for_pad;
    memcpy(game->key_names, old->key_names, sizeof game->key_names);
    zm_game_take_warnings(old, &game->warnings);
    int32_t stage = zm_stage_named(game, zm_game_current(old)->name);
    if (stage < 0 || old->failure.count > 0)
        return true;
    game->flow.slot = old->flow.slot;
    game->flow.played_ticks = old->flow.played_ticks;
    return resume_stage(game, old, stage);
}

bool zm_tools_reload(zm_tools *tools, zm_report *report) {
    if (!zm_watch_has_changed(&tools->watch))
        return false;
    zm_report_clear(&tools->broken);
    zm_game *game = load_watched(tools, &tools->def, &tools->broken);
    zm_report_add_all(report, &tools->broken);
    if (!game || !carry_over(game, tools->game)) {
        if (game)
            zm_fail_memory(&tools->broken);
        zm_game_destroy(game);
        return false;
    }
    zm_tools_tell(tools, "Reloaded. %s",
                  tools->broken.count > 0 ? zm_failure_words(&tools->broken).text : "");
    zm_report_clear(&tools->broken);
    zm_tools_leave_course(tools);
    zm_history_destroy(tools->history);
    tools->history = NULL;
    tools->inspected = (zm_handle){0};
    zm_tuning_renew(tools);
    zm_game_destroy(tools->retired);
    tools->retired = tools->game;
    tools->retired->save_dir = NULL; // Its settings are stale from here on.
    tools->game = game;
    return true;
}
