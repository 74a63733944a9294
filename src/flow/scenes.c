// A tick of each scene that is not a menu.
#include <stdio.h>
#include <string.h>

#include "flow/game.h"
#include "zenmai/player.h"
#include "zenmai/state.h"

enum { GO_ON = ZM_BUTTON_CONFIRM | ZM_BUTTON_CLICK, SKIP = ZM_BUTTON_PAUSE | ZM_BUTTON_CANCEL };

static void warn_of_unknown(zm_game *game, const zm_event *event) {
    zm_report_add(&game->warnings, ZM_WARNING, (zm_origin){zm_game_current(game)->path},
                  "nothing is named \"%s\", so the request \"%s\" did nothing", event->text,
                  event->name);
}

static void queue(zm_game *game, const char *text, bool is_saying) {
    zm_flow *flow = &game->flow;
    if (flow->queued == ZM_QUEUED_CUTSCENES) {
        zm_report_add(&game->warnings, ZM_WARNING, (zm_origin){zm_game_current(game)->path},
                      "more than %d cutscenes and lines were waiting, and the rest were dropped",
                      ZM_QUEUED_CUTSCENES);
        return;
    }
    flow->queued_sayings = (flow->queued ? flow->queued_sayings : 0) | (uint32_t)is_saying
                                                                           << flow->queued;
    flow->queue[flow->queued++] = text;
}

static void grant(zm_game *game, const zm_event *event) {
    zm_flow *flow = &game->flow;
    bool is_known = true;
    if (strcmp(event->name, "cutscene") == 0) {
        is_known = zm_cutscene_named(game, event->text) >= 0;
        if (is_known)
            queue(game, game->cutscenes.items[zm_cutscene_named(game, event->text)].name, false);
    } else if (strcmp(event->name, "say") == 0) {
        queue(game, event->text, true);
    } else if (strcmp(event->name, "music") == 0) {
        is_known = zm_track_named(game->music, event->text) || strcmp(event->text, "none") == 0;
        snprintf(flow->music, sizeof flow->music, "%s", event->text);
    } else if (strcmp(event->name, "sound") == 0) {
        is_known = zm_sound_is_known(game, event->text);
    } else if (strcmp(event->name, "go") == 0 && zm_game_is_in_stage(game)) {
        is_known = zm_flow_go(game, event->text);
    }
    if (!is_known)
        warn_of_unknown(game, event);
}

void zm_scene_hear(zm_game *game) {
    int count;
    const zm_event *events = zm_world_events(game->world, &count);
    for (const zm_event *event = events; event < events + count; event++) {
        if (event->text)
            grant(game, event);
        else if (event->name[0] == 'c' && strcmp(event->name, "checkpoint") == 0 &&
                 !zm_world_is_cleared(game->world))
            game->flow.errands |= ZM_SAVE_CHECKPOINT;
    }
}

static void step_world(zm_game *game, const zm_input *inputs, int input_count) {
    zm_input passed[ZM_MAX_PLAYERS];
    input_count = zm_min(input_count, ZM_MAX_PLAYERS);
    for (int i = 0; i < input_count; i++) {
        passed[i] = inputs[i];
        passed[i].buttons &=
            ~(game->flow.blocked | ZM_BUTTON_PAUSE | ZM_BUTTON_CONFIRM | ZM_BUTTON_CANCEL);
    }
    zm_world_protect_players(game->world, game->flow.preferences.invulnerable);
    zm_world_step(game->world, passed, input_count);
    game->flow.has_stepped = true;
    game->flow.played_ticks++;
    zm_scene_hear(game);
}

// On the tick before the last of them would come back.
static bool all_have_fallen(const zm_world *world) {
    bool is_time = false;
    for (int i = 0; i < ZM_MAX_PLAYERS; i++) {
        const zm_player *player = zm_player_from(world, zm_world_player(world, i));
        if (player && !(player->entity.flags & ZM_ENTITY_DEAD))
            return false;
        is_time |= player && (int64_t)zm_state_age(world, &player->entity) + 1 >=
                                 zm_ticks(player->respawn_time);
    }
    return is_time;
}

static bool open_queued(zm_game *game) {
    zm_flow *flow = &game->flow;
    if (flow->queued == 0 || flow->depth > 0)
        return false;
    const char *text = flow->queue[0];
    const char *tab = strchr(text, '\t');
    snprintf(flow->saying.who, sizeof flow->saying.who, "%.*s", tab ? (int)(tab - text) : 0, text);
    snprintf(flow->saying.say, sizeof flow->saying.say, "%s", tab ? tab + 1 : text);
    zm_flow_open(game, ZM_SCENE_CUTSCENE,
                 flow->queued_sayings & 1 ? ZM_SAYING : zm_cutscene_named(game, text));
    flow->queued_sayings >>= 1;
    memmove(flow->queue, flow->queue + 1, (size_t)--flow->queued * sizeof *flow->queue);
    return true;
}

static void play(zm_game *game, const zm_input *inputs, int input_count) {
    if (open_queued(game))
        return;
    if (game->flow.pressed & ZM_BUTTON_PAUSE) {
        zm_flow_cue(game, "pause");
        zm_flow_open(game, ZM_SCENE_PAUSE, 0);
        return;
    }
    step_world(game, inputs, input_count);
    if (game->flow.depth > 0 || (game->flow.errands & ZM_MAKE_WORLD) || open_queued(game))
        return;
    if (zm_world_is_cleared(game->world)) {
        zm_flow_clear_stage(game);
    } else if (!game->is_lone_map &&
               zm_stage_config(zm_game_current(game)->stage)->flow.death == ZM_DEATH_GAME_OVER &&
               all_have_fallen(game->world)) {
        zm_flow_cue(game, "game_over");
        zm_flow_go(game, "game_over");
    }
}

int32_t zm_logo_count(const zm_game *game) {
    return zm_max(game->logos.count, *zm_game_config(game)->game.author != '\0') + 1;
}

int32_t zm_credits_ticks(const zm_game *game) {
    enum { TICKS_A_LINE = 40, LINES_A_SCREEN = 16, LAST_PAGE_TICKS = 150 };
    int32_t lines = LINES_A_SCREEN + 6;
    ZM_EACH (const zm_setting, credit, game->credits) {
        char name[ZM_ITEM_NAME];
        lines += 2;
        for (int i = 0; zm_list_item(credit->value, i, name); i++)
            lines++;
    }
    return lines * TICKS_A_LINE + LAST_PAGE_TICKS;
}

static void show_logo(zm_game *game, zm_place *place) {
    if (place->age == 1)
        zm_flow_cue(game, "logo");
    if (place->age >= ZM_LOGO_TICKS || (game->flow.pressed & GO_ON))
        *place = (zm_place){ZM_SCENE_LOGO, .cursor = place->cursor + 1};
    if (place->cursor == zm_logo_count(game) || (game->flow.pressed & SKIP))
        zm_flow_finish(game);
}

void zm_scene_tick(zm_game *game, const zm_input *inputs, int input_count) {
    enum { FAST_FORWARD = 8, LEAST_CLEAR_TICKS = 45 };
    zm_place *place = zm_game_place(game);
    bool is_hurried = game->flow.pressed & (GO_ON | SKIP);
    switch (place->scene) {
    case ZM_SCENE_STAGE:
        play(game, inputs, input_count);
        break;
    case ZM_SCENE_CLEAR:
        if (place->age >= ZM_CLEAR_TICKS || (is_hurried && place->age >= LEAST_CLEAR_TICKS))
            zm_flow_finish(game);
        else if (!open_queued(game))
            step_world(game, NULL, 0);
        break;
    case ZM_SCENE_INTRO:
        if (place->age >= ZM_INTRO_TICKS || is_hurried)
            zm_flow_finish(game);
        break;
    case ZM_SCENE_LOGO:
        show_logo(game, place);
        break;
    case ZM_SCENE_CREDITS:
        place->age += game->flow.held & ~game->flow.blocked & GO_ON ? FAST_FORWARD : 0;
        if (place->age >= zm_credits_ticks(game) || (game->flow.pressed & SKIP))
            zm_flow_finish(game);
        break;
    default:
        zm_cutscene_tick(game);
    }
}
