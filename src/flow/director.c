// Which scene follows which. Nothing else changes the scene, the stage or the checkpoint.
#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "flow/game.h"

bool zm_list_item(const char *list, int index, char item[ZM_ITEM_NAME]) {
    for (list += strspn(list, " ,"); index > 0 && *list; index--) {
        list += strcspn(list, ",");
        list += strspn(list, " ,");
    }
    snprintf(item, ZM_ITEM_NAME, "%.*s", (int)strcspn(list, ","), list);
    return *zm_trim(item) != '\0';
}

const char *zm_sequence_of(const zm_game *game, zm_sequence sequence) {
    static const char *const usual[] = {"logo, title", "cutscene, intro", "clear",
                                        "ending, credits"};
    static const char *const for_lone_map[] = {"", "", "clear", ""};
    const zm_flow_settings *whole = &zm_game_config(game)->flow;
    const zm_flow_settings *own = &zm_stage_config(zm_game_current(game)->stage)->flow;
    const char *given[] = {whole->opening, own->before_stage, own->after_stage, whole->ending};
    return *given[sequence] ? given[sequence]
                            : (game->is_lone_map ? for_lone_map : usual)[sequence];
}

int32_t zm_stage_named(const zm_game *game, const char *name) {
    for (int32_t i = 0; i < game->stages.count; i++)
        if (zm_name_equal(game->stages.items[i].name, name))
            return i;
    return -1;
}

int32_t zm_cutscene_named(const zm_game *game, const char *name) {
    for (int32_t i = game->cutscenes.count - 1; i >= 0; i--)
        if (zm_name_equal(game->cutscenes.items[i].name, name))
            return i;
    return -1;
}

void zm_flow_cue(zm_game *game, const char *sound) {
    game->flow.cues[game->flow.cues[0] != NULL] = sound;
}

void zm_flow_tell(zm_game *game, const char *notice) {
    game->flow.notice = notice;
    game->flow.notice_ticks =
        strcmp(notice, "notice.saved") == 0 ? ZM_NOTICE_TICKS / 4 : ZM_NOTICE_TICKS;
}

// What was pressed to leave one scene must not act in the next.
static void note_change(zm_flow *flow) {
    flow->changed_tick = flow->tick;
    flow->blocked =
        flow->held & ~(uint32_t)(ZM_BUTTON_LEFT | ZM_BUTTON_RIGHT | ZM_BUTTON_UP | ZM_BUTTON_DOWN);
}

static void show(zm_game *game, zm_scene scene, int32_t subject) {
    game->flow.depth = 0;
    game->flow.places[0] = (zm_place){(int32_t)scene, .subject = subject};
    note_change(&game->flow);
}

void zm_flow_open(zm_game *game, zm_scene scene, int32_t subject) {
    zm_flow *flow = &game->flow;
    flow->depth = zm_min(flow->depth + 1, ZM_DEEPEST_SCENE - 1);
    flow->places[flow->depth] = (zm_place){(int32_t)scene, .subject = subject};
    note_change(flow);
}

static void make_world(zm_game *game, int32_t stage, uint32_t errands) {
    game->flow.stage = game->flow.next_stage = stage;
    game->flow.errands |= ZM_MAKE_WORLD | errands;
    game->flow.queued = 0;
    game->flow.music[0] = '\0';
}

static void run_sequence(zm_game *game, zm_sequence sequence, int32_t step);

static void enter_stage(zm_game *game, int32_t stage, uint32_t errands) {
    make_world(game, stage, errands);
    run_sequence(game, ZM_BEFORE_STAGE, 0);
}

// The first in the order of play after one. -1 if there is none.
static int32_t stage_after(const zm_game *game, int32_t stage) {
    do
        stage++;
    while (stage < game->stages.count && game->stages.items[stage].is_extra);
    return stage < game->stages.count ? stage : -1;
}

void zm_flow_begin_game(zm_game *game, int32_t slot, bool continues) {
    game->flow.slot = slot;
    game->flow.is_resuming = continues && cJSON_HasObjectItem(game->slots[slot].document, "things");
    enter_stage(game, continues ? zm_slot_stage(game, slot) : zm_max(0, stage_after(game, -1)),
                continues ? ZM_LOAD_SLOT : ZM_FORGET_PROGRESS);
}

static void new_game(zm_game *game) {
    if (game->is_lone_map || zm_free_slot(game) != ZM_NO_SLOT)
        zm_flow_begin_game(game, game->is_lone_map ? ZM_NO_SLOT : zm_free_slot(game), false);
    else
        zm_flow_open(game, ZM_SCENE_REPLACE, 0);
}

// An extra stage of a screen's name takes its place.
static bool show_stand_in(zm_game *game, const char *name) {
    int32_t stage = zm_stage_named(game, name);
    if (stage < 0 || !game->stages.items[stage].is_extra)
        return false;
    make_world(game, stage, ZM_HEAL);
    show(game, ZM_SCENE_STAGE, 0);
    return true;
}

static void show_title(zm_game *game) {
    game->flow.slot = ZM_NO_SLOT;
    game->flow.sequence = ZM_OPENING;
    game->flow.errands |= ZM_FORGET_PROGRESS;
    if (show_stand_in(game, "title"))
        return;
    make_world(game, zm_max(0, stage_after(game, -1)), 0);
    show(game, ZM_SCENE_TITLE, 0);
}

// False if there is nothing of that name to show.
static bool show_screen(zm_game *game, const char *name) {
    static const char screens[] = "clear, intro, logo, credits";
    bool is_own = zm_name_equal(name, "cutscene");
    int32_t cutscene = zm_cutscene_named(game, is_own ? zm_game_current(game)->name : name);
    int screen = zm_choice_index(screens, name);
    if (is_own && game->flow.is_resuming)
        return false;
    if (zm_name_equal(name, "title"))
        show_title(game);
    else if (cutscene >= 0)
        show(game, ZM_SCENE_CUTSCENE, cutscene);
    else if (screen >= 0)
        show(game, (zm_scene)(ZM_SCENE_CLEAR + screen), 0);
    return zm_name_equal(name, "title") || cutscene >= 0 || screen >= 0;
}

static bool has_title(const zm_game *game) {
    char item[ZM_ITEM_NAME];
    for (int i = 0; zm_list_item(zm_sequence_of(game, ZM_OPENING), i, item); i++)
        if (zm_name_equal(item, "title"))
            return true;
    return false;
}

static void start_over(zm_game *game) {
    if (has_title(game))
        show_title(game);
    else // With no menu to choose by, there is one save.
        zm_flow_begin_game(game, game->is_lone_map ? ZM_NO_SLOT : 0,
                           game->flow.sequence == ZM_OPENING && game->slots[0].document);
}

static void run_sequence(zm_game *game, zm_sequence sequence, int32_t step) {
    zm_flow *flow = &game->flow;
    flow->sequence = (int32_t)sequence;
    char item[ZM_ITEM_NAME];
    for (flow->step = step; zm_list_item(zm_sequence_of(game, sequence), flow->step, item);
         flow->step++)
        if (show_screen(game, item))
            return;
    if (sequence == ZM_BEFORE_STAGE) {
        flow->is_resuming = false;
        show(game, ZM_SCENE_STAGE, 0);
    } else if (sequence != ZM_AFTER_STAGE || zm_game_current(game)->is_extra) {
        start_over(game);
    } else if (stage_after(game, flow->stage) >= 0) {
        enter_stage(game, stage_after(game, flow->stage), ZM_SAVE_FOR_NEXT_STAGE | ZM_HEAL);
    } else {
        run_sequence(game, ZM_ENDING, 0);
    }
}

void zm_flow_start(zm_game *game, int32_t stage) {
    make_world(game, zm_max(0, stage >= 0 ? stage : stage_after(game, -1)), ZM_FORGET_PROGRESS);
    game->flow.sequence = ZM_BEFORE_STAGE;
    if (stage >= 0)
        show(game, ZM_SCENE_STAGE, 0);
    else
        run_sequence(game, ZM_OPENING, 0);
}

void zm_flow_take_up(zm_game *game, int32_t stage, const zm_flow *before) {
    int32_t scene = before->places[0].scene;
    game->flow.errands = 0;
    make_world(game, stage, 0);
    game->flow.sequence = scene == ZM_SCENE_CLEAR ? ZM_BEFORE_STAGE : before->sequence;
    if (scene == ZM_SCENE_TITLE)
        show_title(game);
    else if (scene <= ZM_SCENE_CLEAR)
        show(game, ZM_SCENE_STAGE, 0);
    else
        run_sequence(game, (zm_sequence)before->sequence, before->step);
    if (before->depth > 0 && before->places[1].scene == ZM_SCENE_PAUSE)
        zm_flow_open(game, ZM_SCENE_PAUSE, 0);
}

void zm_flow_return_to_play(zm_game *game) {
    game->flow.queued = 0;
    game->flow.has_stepped = false;
    show(game, ZM_SCENE_STAGE, 0);
}

void zm_flow_finish(zm_game *game) {
    zm_flow *flow = &game->flow;
    if (flow->depth == 0) {
        run_sequence(game, (zm_sequence)flow->sequence, flow->step + 1);
        return;
    }
    flow->errands |= zm_game_place(game)->scene >= ZM_SCENE_SETTINGS ? ZM_SAVE_PREFERENCES : 0;
    flow->depth--;
    note_change(flow);
    // What was held all through a pause is held still.
    if (zm_game_place(game)->scene == ZM_SCENE_STAGE)
        flow->blocked &= ~zm_world_input(game->world, 0).buttons;
}

void zm_flow_clear_stage(zm_game *game) {
    int32_t next = stage_after(game, game->flow.stage);
    if (!zm_game_current(game)->is_extra) {
        // After the last, the save is at that stage's start.
        game->flow.next_stage = next >= 0 ? next : game->flow.stage;
        game->flow.errands |= ZM_SAVE_FOR_NEXT_STAGE;
    }
    run_sequence(game, ZM_AFTER_STAGE, 0);
}

enum { NEW_GAME, CONTINUE, SETTINGS, QUIT, RESUME, RETRY, TITLE, CREDITS, SAVE, GAME_OVER };
const char zm_flow_actions[] =
    "new_game, continue, settings, quit, resume, retry, title, credits, save, game_over";

bool zm_flow_knows(const zm_game *game, const char *name) {
    return zm_choice_index(zm_flow_actions, name) >= 0 || zm_stage_named(game, name) >= 0 ||
           zm_cutscene_named(game, name) >= 0;
}

static void retry(zm_game *game) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(game->progress, "stage"));
    int32_t stage = name ? zm_stage_named(game, name) : -1;
    make_world(game, stage >= 0 ? stage : game->flow.stage, ZM_HEAL);
    show(game, ZM_SCENE_STAGE, 0);
}

static void save_here(zm_game *game) {
    game->flow.errands |= ZM_SAVE_CHECKPOINT;
    zm_flow_cue(game, "save");
}

static void go_to_own(zm_game *game, const char *name) {
    int32_t stage = zm_stage_named(game, name);
    bool is_playing =
        zm_game_is_in_stage(game) && !zm_name_equal(zm_game_current(game)->name, "title");
    if (stage >= 0)
        enter_stage(game, stage, is_playing ? ZM_SAVE_FOR_NEXT_STAGE : ZM_FORGET_PROGRESS);
    else if (zm_cutscene_named(game, name) >= 0)
        zm_flow_open(game, ZM_SCENE_CUTSCENE, zm_cutscene_named(game, name));
}

bool zm_flow_go(zm_game *game, const char *name) {
    int action = zm_choice_index(zm_flow_actions, name);
    if (action == NEW_GAME)
        new_game(game);
    else if (action == CONTINUE || action == SETTINGS)
        zm_flow_open(game, action == CONTINUE ? ZM_SCENE_LOAD : ZM_SCENE_SETTINGS, 0);
    else if (action == QUIT)
        game->flow.has_quit = true;
    else if (action == RESUME && zm_game_place(game)->scene == ZM_SCENE_PAUSE)
        zm_flow_finish(game);
    else if (action == RETRY)
        retry(game);
    else if (action == TITLE)
        start_over(game);
    else if (action == CREDITS && zm_cutscene_named(game, name) < 0)
        zm_flow_open(game, ZM_SCENE_CREDITS, 0);
    else if (action == SAVE)
        save_here(game);
    else if (action == GAME_OVER && !show_stand_in(game, name))
        zm_flow_open(game, ZM_SCENE_GAME_OVER, 0);
    else if (action < 0 || action == CREDITS)
        go_to_own(game, name);
    return zm_flow_knows(game, name);
}
