// The flow from stage to stage.
#include "flow/game.h"

#include <string.h>

#include "base/fail.h"
#include "base/intern.h"
#include "zenmai/pattern.h"

enum { CLEAR_TICKS = 3 * ZM_TICK_RATE };

static void begin_scene(zm_game *game, zm_scene scene) {
    game->flow.scene = (int32_t)scene;
    game->flow.scene_tick = game->flow.tick;
}

static void advance(zm_game *game, const zm_input *inputs, int input_count) {
    zm_flow *flow = &game->flow;
    flow->tick++;
    if (zm_game_failed(game, NULL))
        return;
    if (flow->scene == ZM_SCENE_STAGE) {
        zm_world_step(zm_game_current(game)->world, inputs, input_count);
        if (zm_world_is_cleared(zm_game_current(game)->world))
            begin_scene(game, ZM_SCENE_CLEAR);
    } else if (flow->tick - flow->scene_tick < CLEAR_TICKS) {
        zm_world_step(zm_game_current(game)->world, NULL, 0);
    } else {
        flow->stage = (flow->stage + 1) % game->stages.count;
        zm_world_restore(zm_game_current(game)->world, &zm_game_current(game)->start);
        begin_scene(game, ZM_SCENE_STAGE);
    }
}

static void note_losses(zm_game *game) {
    int count;
    const zm_event *events = zm_world_events(zm_game_world(game), &count);
    zm_origin origin = zm_in_file(zm_game_current(game)->path);
    for (const zm_event *event = events; event < events + count; event++) {
        if (event->entity.generation)
            continue;
        if (strcmp(event->name, "pool_full") == 0 && event->type)
            zm_report_add(&game->warnings, ZM_WARNING, origin,
                          "there was no room for another %s, so it was not spawned; raise the "
                          "setting %s.spare",
                          event->type->name, event->type->name);
        if (strcmp(event->name, "terrain_full") == 0)
            zm_report_add(&game->warnings, ZM_WARNING, origin,
                          "the terrain has been added to in too many cells, and changes no more");
        if (strcmp(event->name, "bullets_full") == 0)
            zm_report_add(&game->warnings, ZM_WARNING, origin,
                          "the bullet limit of %d was reached, so some were not fired; raise the "
                          "setting bullets.limit",
                          zm_stage_config(zm_game_current(game)->stage)->bullets.limit);
        if (strcmp(event->name, "bad_pattern") == 0)
            zm_report_add(
                &game->warnings, ZM_WARNING, origin,
                "a pattern or a look that was set during play has a mistake, so it fired nothing");
        if (strcmp(event->name, "pattern_runaway") == 0)
            zm_report_add(game->is_preview ? &game->failure : &game->warnings,
                          game->is_preview ? ZM_ERROR : ZM_WARNING,
                          zm_pattern_runaway(zm_game_world(game)),
                          "the pattern was stopped here, as it repeats or recurses without "
                          "waiting, or its calls never return");
        if (strcmp(event->name, "hits_lost") == 0)
            zm_report_add(&game->warnings, ZM_WARNING, origin,
                          "too many attacks were hitting at once, and some did no damage");
        if (strcmp(event->name, "events_lost") == 0)
            zm_report_add(&game->warnings, ZM_WARNING, origin,
                          "a tick had more than %d events, and the rest were lost", count);
    }
}

void zm_game_take_warnings(zm_game *game, zm_report *report) {
    zm_report_add_all(report, &game->warnings);
    zm_report_clear(&game->warnings);
}

static void observe(zm_game *game) {
    if (zm_game_current(game)->view && !zm_game_failed(game, NULL))
        zm_view_observe(zm_game_current(game)->view);
}

void zm_game_step(zm_game *game, const zm_input *inputs, int input_count) {
    advance(game, inputs, input_count);
    note_losses(game);
    observe(game);
}

static uint64_t hash_with_events(const zm_game *game) {
    uint64_t hash = zm_game_hash(game);
    int count;
    const zm_event *events = zm_world_events(zm_game_world(game), &count);
    for (int i = 0; i < count; i++)
        hash = zm_hash(events[i].name, strlen(events[i].name),
                       zm_hash(&events[i].entity, sizeof(zm_handle), hash));
    return hash;
}

bool zm_game_step_checked(zm_game *game, const zm_input *inputs, int input_count,
                          zm_report *report) {
    zm_flow flow = game->flow;
    zm_game_stage *stage = zm_game_current(game);
    if (!zm_world_snapshot(stage->world, &game->before_tick))
        return zm_fail_memory(report);
    advance(game, inputs, input_count);
    uint64_t first = hash_with_events(game);

    game->flow = flow;
    zm_world_restore(stage->world, &game->before_tick);
    zm_game_step(game, inputs, input_count);
    return hash_with_events(game) == first ||
           ZM_FAIL(report, zm_in_file(stage->path),
                   "tick %lld came out differently when it was repeated from a snapshot; something "
                   "keeps state outside the world",
                   (long long)game->flow.tick);
}

bool zm_game_failed(const zm_game *game, zm_report *report) {
    zm_report_add_all(report, &game->failure);
    return game->failure.count > 0 || zm_script_failed(zm_game_world(game), report);
}

const char *zm_game_take_output(zm_game *game) {
    return zm_script_take_output(zm_game_current(game)->world);
}

int64_t zm_game_tick(const zm_game *game) {
    return game->flow.tick;
}

const char *zm_game_scene(const zm_game *game) {
    // The tick that reaches the goal still belongs to the stage.
    return game->flow.scene == ZM_SCENE_CLEAR && game->flow.tick > game->flow.scene_tick ? "clear"
                                                                                         : "stage";
}

bool zm_game_is_over(const zm_game *game) {
    return game->is_lone_map && game->flow.scene == ZM_SCENE_CLEAR;
}

const zm_world *zm_game_world(const zm_game *game) {
    return zm_game_current(game)->world;
}

const char *zm_game_title(const zm_game *game) {
    const char *title = zm_stage_config(zm_game_current(game)->stage)->game.title;
    return *title ? title : game->title;
}

uint64_t zm_game_hash(const zm_game *game) {
    return zm_hash(&game->flow, sizeof game->flow, zm_world_hash(zm_game_world(game)));
}
