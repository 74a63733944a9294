// What a tick leaves to be done: saving, loading, and making the next world.
#include <stdio.h>
#include <string.h>

#include "flow/game.h"
#include "flow/progress.h"

static zm_phrase slot_name(int32_t slot) {
    zm_phrase name;
    snprintf(name.text, sizeof name.text, "slot-%d", slot + 1);
    return name;
}

static zm_stored read_stored(zm_game *game, const char *name, zm_report *report) {
    zm_stored stored = zm_storage_read(game->save_dir, name, report);
    if (stored.state >= ZM_STORED_IN_BACKUP)
        zm_flow_tell(game, stored.document ? "notice.backup" : "notice.unreadable");
    return stored;
}

// One name, which cannot lead out of its folder, and which Windows takes too.
static const char *folder_for(zm_game *game) {
    const char *id = zm_game_config(game)->game.id;
    char *name = zm_arena_string(&game->arena, *id ? id : zm_game_title(game));
    for (char *at = name; at && *at; at++)
        if ((unsigned char)*at < ' ' || strchr("/\\:*?\"<>|.", *at))
            *at = '_';
    return game->is_lone_map ? "lone.maps" : name;
}

void zm_saves_open(zm_game *game, const zm_game_def *def, zm_report *report) {
    game->flow.preferences = zm_preferences_defaults();
    const char *folder = def->save_root ? folder_for(game) : NULL;
    if (def->save_dir || folder)
        game->save_dir = def->save_dir
                             ? zm_arena_string(&game->arena, def->save_dir)
                             : zm_arena_format(&game->arena, "%s/%s", def->save_root, folder);
    for (int32_t i = 0; game->save_dir && !game->is_lone_map && i < ZM_SLOTS; i++)
        game->slots[i] = read_stored(game, slot_name(i).text, report);
    cJSON *settings = game->save_dir ? read_stored(game, "settings", report).document : NULL;
    game->stored_preferences = game->flow.preferences = zm_preferences_read(settings);
    cJSON_Delete(settings);
    // Trying out a stage leaves the player's own slots alone.
    game->flow.slot =
        def->stage && def->save_dir && !game->is_lone_map ? zm_free_slot(game) : ZM_NO_SLOT;
}

static void save_preferences(zm_game *game) {
    if (!game->save_dir ||
        memcmp(&game->stored_preferences, &game->flow.preferences, sizeof(zm_preferences)) == 0)
        return;
    cJSON *document = zm_preferences_write(&game->flow.preferences);
    if (zm_storage_write(game->save_dir, "settings", document, &game->warnings))
        game->stored_preferences = game->flow.preferences;
    else
        zm_flow_tell(game, "notice.not_saved");
    cJSON_Delete(document);
}

void zm_game_set_preferences(zm_game *game, const zm_preferences *preferences) {
    game->flow.preferences = *preferences;
    game->flow.changed_tick = game->flow.tick;
    save_preferences(game);
}

void zm_saves_close(zm_game *game) {
    save_preferences(game);
    for (int i = 0; i < ZM_SLOTS; i++)
        cJSON_Delete(game->slots[i].document);
    cJSON_Delete(game->progress);
}

int32_t zm_free_slot(const zm_game *game) {
    for (int32_t i = 0; i < ZM_SLOTS; i++)
        if (game->slots[i].state == ZM_STORED_NOTHING)
            return i;
    return ZM_NO_SLOT;
}

// One that has been renamed is found by its place in the list.
int32_t zm_slot_stage(const zm_game *game, int32_t slot) {
    const cJSON *save = game->slots[slot].document;
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(save, "stage"));
    int32_t stage = name ? zm_stage_named(game, name) : -1;
    int32_t number = zm_round(cJSON_GetNumberValue(cJSON_GetObjectItem(save, "stage_number")));
    return stage >= 0 ? stage : zm_max(0, zm_min(number, game->stages.count) - 1);
}

static void set_stage(zm_game *game, int32_t stage) {
    zm_json_set(game->progress, "stage", cJSON_CreateString(game->stages.items[stage].name));
    zm_json_set(game->progress, "stage_number", cJSON_CreateNumber(stage + 1));
    zm_json_set(game->progress, "stage_count", cJSON_CreateNumber(game->stages.count));
}

static void save(zm_game *game, bool at_checkpoint) {
    zm_progress_note(game->progress, game->world, at_checkpoint);
    set_stage(game, at_checkpoint ? game->flow.stage : game->flow.next_stage);
    zm_json_set(game->progress, "ticks", cJSON_CreateNumber((double)game->flow.played_ticks));
    int32_t slot = game->flow.slot;
    if (slot == ZM_NO_SLOT || zm_game_failed(game, NULL))
        return;
    bool ok = !game->save_dir || zm_storage_write(game->save_dir, slot_name(slot).text,
                                                  game->progress, &game->warnings);
    if (!ok || at_checkpoint)
        zm_flow_tell(game, ok ? "notice.saved" : "notice.not_saved");
    cJSON *copy = ok ? cJSON_Duplicate(game->progress, true) : NULL;
    if (copy) {
        cJSON_Delete(game->slots[slot].document);
        game->slots[slot] = (zm_stored){ZM_STORED_SOUND, copy};
    }
}

static void forget_place(cJSON *progress) {
    cJSON_DeleteItemFromObject(progress, "things");
    cJSON_DeleteItemFromObject(progress, "checkpoint");
}

// With as many stages as before, one that is gone is taken to have been renamed.
static bool has_lost_stage(const zm_game *game) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(game->progress, "stage"));
    return name && zm_stage_named(game, name) < 0 &&
           cJSON_GetNumberValue(cJSON_GetObjectItem(game->progress, "stage_count")) !=
               game->stages.count;
}

static bool make_world(zm_game *game, bool is_healed) {
    const char *saved = cJSON_GetStringValue(cJSON_GetObjectItem(game->progress, "stage"));
    bool is_same = saved && zm_stage_named(game, saved) == game->flow.stage;
    // A stage that stands in for a screen gets the player's belongings, and leaves the save as it
    // is.
    cJSON *resumed = cJSON_Duplicate(game->progress, true);
    if (!is_same)
        forget_place(resumed);
    zm_world *world = zm_progress_resume(resumed, zm_game_current(game)->stage, game->seed,
                                         is_healed || !cJSON_HasObjectItem(resumed, "things"));
    cJSON_Delete(resumed);
    zm_view *view = world && game->has_pictures ? zm_view_create(world) : NULL;
    if (!world || (!view && game->has_pictures)) {
        zm_world_destroy(world);
        return false;
    }
    zm_view_destroy(game->view);
    zm_world_destroy(game->world);
    game->world = world;
    game->worlds_made++;
    game->view = view;
    game->flow.has_stepped = false;
    return true;
}

bool zm_game_run_errands(zm_game *game) {
    uint32_t errands = game->flow.errands;
    game->flow.errands = 0;
    if (errands & ZM_SAVE_PREFERENCES)
        save_preferences(game);
    if (errands & (ZM_SAVE_CHECKPOINT | ZM_SAVE_FOR_NEXT_STAGE))
        save(game, !(errands & ZM_SAVE_FOR_NEXT_STAGE));
    if (errands & (ZM_FORGET_PROGRESS | ZM_LOAD_SLOT)) {
        cJSON_Delete(game->progress);
        game->progress = errands & ZM_LOAD_SLOT
                             ? cJSON_Duplicate(game->slots[game->flow.slot].document, true)
                             : cJSON_CreateObject();
        game->flow.played_ticks =
            zm_round(cJSON_GetNumberValue(cJSON_GetObjectItem(game->progress, "ticks")));
        if (has_lost_stage(game))
            forget_place(game->progress);
        set_stage(game, game->flow.stage);
    }
    if (!(errands & ZM_MAKE_WORLD))
        return true;
    if (!game->progress || !make_world(game, errands & ZM_HEAL))
        return false;
    // Behind the title, the stage is only a picture.
    if (game->flow.sequence != ZM_OPENING || zm_game_place(game)->scene == ZM_SCENE_STAGE)
        zm_scene_hear(game);
    return true;
}
