// A game's ticks, and what can be asked of it.
#include "flow/game.h"

#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "flow/menu.h"
#include "zenmai/pattern.h"

// A stick that leans well over counts as its direction.
static void read_controls(zm_flow *flow, const zm_input *inputs, int input_count) {
    enum { LEAN = 80 };
    uint32_t held = 0;
    for (const zm_input *in = inputs; in && in < inputs + input_count; in++)
        held |= in->buttons | (in->move_x < -LEAN ? ZM_BUTTON_LEFT : 0) |
                (in->move_x > LEAN ? ZM_BUTTON_RIGHT : 0) |
                (in->move_y < -LEAN ? ZM_BUTTON_UP : 0) | (in->move_y > LEAN ? ZM_BUTTON_DOWN : 0);
    flow->pressed = held & ~flow->held;
    flow->held_ticks = held == flow->held ? flow->held_ticks % (1 << 30) + 1 : 0;
    flow->held = held;
    flow->blocked &= held;
    zm_point pointer = inputs && input_count > 0 ? (zm_point){inputs->pointer_x, inputs->pointer_y}
                                                 : (zm_point){0, 0};
    flow->pointer_moved =
        (pointer.x || pointer.y) && (pointer.x != flow->pointer.x || pointer.y != flow->pointer.y);
    flow->pointer = pointer.x || pointer.y ? pointer : flow->pointer;
}

static void advance(zm_game *game, const zm_input *inputs, int input_count) {
    zm_flow *flow = &game->flow;
    flow->tick++;
    flow->has_stepped = false;
    flow->cues[0] = flow->cues[1] = NULL;
    if (zm_game_failed(game, NULL))
        return;
    read_controls(flow, inputs, input_count);
    zm_place *place = zm_game_place(game);
    place->age += place->scene != ZM_SCENE_STAGE && place->age < INT32_MAX / 2;
    // A notice at the start waits for the logos to pass.
    if (flow->notice_ticks > 0 && place->scene != ZM_SCENE_LOGO) {
        flow->notice_ticks--;
        flow->changed_tick = flow->tick;
    }
    if (place->scene >= ZM_SCENE_TITLE)
        zm_menu_tick(game);
    else
        zm_scene_tick(game, inputs, input_count);
}

static void note_losses(zm_game *game) {
    int count;
    const zm_event *events = zm_game_events(game, &count);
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

static void finish_tick(zm_game *game) {
    note_losses(game);
    if (game->view && game->flow.has_stepped && !zm_game_failed(game, NULL))
        zm_view_observe(game->view);
    if (game->flow.errands && !zm_game_run_errands(game))
        zm_fail_memory(&game->failure);
}

void zm_game_step(zm_game *game, const zm_input *inputs, int input_count) {
    advance(game, inputs, input_count);
    finish_tick(game);
}

static uint64_t hash_with_events(const zm_game *game) {
    uint64_t hash = zm_game_hash(game);
    int count;
    const zm_event *events = zm_game_events(game, &count);
    for (int i = 0; i < count; i++)
        hash = zm_hash(events[i].name, strlen(events[i].name),
                       zm_hash(&events[i].entity, sizeof(zm_handle), hash));
    return hash;
}

bool zm_game_step_checked(zm_game *game, const zm_input *inputs, int input_count,
                          zm_report *report) {
    zm_flow flow = game->flow;
    if (!zm_world_snapshot(game->world, &game->before_tick))
        return zm_fail_memory(report);
    advance(game, inputs, input_count);
    uint64_t first = hash_with_events(game);
    game->flow = flow;
    zm_world_restore(game->world, &game->before_tick);
    advance(game, inputs, input_count);
    bool is_same = hash_with_events(game) == first;
    finish_tick(game);
    return is_same || ZM_FAIL(report, zm_in_file(game->stages.items[flow.stage].path),
                              "tick %lld came out differently when it was repeated from a "
                              "snapshot; something keeps state outside the world",
                              (long long)game->flow.tick);
}

bool zm_game_failed(const zm_game *game, zm_report *report) {
    zm_report_add_all(report, &game->failure);
    return game->failure.count > 0 || zm_script_failed(zm_game_world(game), report);
}

const char *zm_game_take_output(zm_game *game) {
    return zm_script_take_output(game->world);
}

int64_t zm_game_tick(const zm_game *game) {
    return game->flow.tick;
}

const char *zm_game_scene(const zm_game *game) {
    static const char *const names[] = {"stage",    "clear", "intro",    "logo",      "credits",
                                        "cutscene", "title", "pause",    "game_over", "load",
                                        "load",     "load",  "settings", "settings",  "settings"};
    // A tick on which the stage ran belongs to it, whatever that led to.
    bool has_just_left = game->flow.has_stepped && zm_game_place(game)->age == 0 &&
                         (game->flow.depth == 0 || game->flow.places[0].scene == ZM_SCENE_STAGE);
    return names[has_just_left ? ZM_SCENE_STAGE : zm_game_place(game)->scene];
}

bool zm_game_has_quit(const zm_game *game) {
    return game->flow.has_quit;
}

bool zm_game_is_over(const zm_game *game) {
    return game->flow.has_quit || (game->is_lone_map && zm_world_is_cleared(game->world));
}

const zm_world *zm_game_world(const zm_game *game) {
    return game->world;
}

bool zm_game_is_in_stage(const zm_game *game) {
    return game->flow.places[0].scene <= ZM_SCENE_CLEAR || game->flow.has_stepped;
}

const zm_event *zm_game_events(const zm_game *game, int *count) {
    const zm_event *events = zm_world_events(game->world, count);
    *count = game->flow.has_stepped ? *count : 0;
    return events;
}

const char *zm_game_title(const zm_game *game) {
    const char *title = zm_game_config(game)->game.title;
    return *title ? title : game->title;
}

// In a stage it is of the world alone, so a pause or a cutscene leaves no mark on it.
uint64_t zm_game_hash(const zm_game *game) {
    const zm_flow *flow = &game->flow;
    return zm_hash(flow->places, (size_t)(flow->depth + 1) * sizeof(zm_place),
                   zm_world_hash(game->world) + (uint64_t)flow->stage);
}

zm_point zm_game_size(const zm_game *game) {
    enum { LEAST_WIDTH = 280, LEAST_HEIGHT = 160 };
    const zm_view_settings *view = &zm_stage_config(zm_world_stage(game->world))->view;
    bool is_cramped = zm_game_place(game)->scene > ZM_SCENE_CLEAR &&
                      (view->width < LEAST_WIDTH || view->height < LEAST_HEIGHT);
    return is_cramped ? (zm_point){zm_max(view->width, 384), zm_max(view->height, 216)}
                      : (zm_point){view->width, view->height};
}

bool zm_game_is_in_menu(const zm_game *game) {
    return zm_game_place(game)->scene != ZM_SCENE_STAGE;
}

bool zm_game_is_still(const zm_game *game) {
    enum { SETTLING_TICKS = 40 };
    return zm_game_place(game)->scene >= ZM_SCENE_TITLE &&
           game->flow.tick - game->flow.changed_tick > SETTLING_TICKS;
}

const zm_preferences *zm_game_preferences(const zm_game *game) {
    return &game->flow.preferences;
}

int zm_game_awaited_action(const zm_game *game) {
    return zm_game_place(game)->scene == ZM_SCENE_BINDING ? zm_game_place(game)->subject : -1;
}

void zm_game_name_key(zm_game *game, int32_t key, const char *name) {
    if (key >= 0 && key < ZM_KEY_COUNT)
        snprintf(game->key_names[key], ZM_CONTROL_NAME, "%s", name);
    game->flow.changed_tick = game->flow.tick;
}

void zm_game_prompt_for_pad(zm_game *game, bool for_pad) {
    game->flow.changed_tick =
        game->is_for_pad != for_pad ? game->flow.tick : game->flow.changed_tick;
    game->is_for_pad = for_pad;
}
