// A game's insides.
#ifndef ZM_FLOW_GAME_H
#define ZM_FLOW_GAME_H

#include "base/arena.h"
#include "flow/preferences.h"
#include "flow/words.h"
#include "formats/settings.h"
#include "zenmai/game.h"
#include "zenmai/script.h"
#include "zenmai/view.h"

typedef struct zm_game_stage {
    const char *name, *path;
    zm_level *level;
    zm_stage *stage;
    bool is_extra; // It is reached only by its name.
} zm_game_stage;

typedef enum zm_scene {
    ZM_SCENE_STAGE,
    ZM_SCENE_CLEAR,
    ZM_SCENE_INTRO,
    ZM_SCENE_LOGO,
    ZM_SCENE_CREDITS,
    ZM_SCENE_CUTSCENE,
    // The rest are menus.
    ZM_SCENE_TITLE,
    ZM_SCENE_PAUSE,
    ZM_SCENE_GAME_OVER,
    ZM_SCENE_LOAD,
    ZM_SCENE_REPLACE, // Choosing a slot for a new game, when none is free.
    ZM_SCENE_CONFIRM,
    ZM_SCENE_SETTINGS,
    ZM_SCENE_CONTROLS,
    ZM_SCENE_BINDING,
} zm_scene;

// Lists of screens, which the settings give.
typedef enum zm_sequence { ZM_OPENING, ZM_BEFORE_STAGE, ZM_AFTER_STAGE, ZM_ENDING } zm_sequence;

enum {
    ZM_SLOTS = 3,
    ZM_NO_SLOT = -1,
    ZM_DEEPEST_SCENE = 6,
    ZM_QUEUED_CUTSCENES = 32,
    ZM_ITEM_NAME = 200
};
enum { ZM_LOGO_TICKS = 100, ZM_INTRO_TICKS = 100, ZM_CLEAR_TICKS = 180, ZM_NOTICE_TICKS = 300 };

// One scene's own state.
typedef struct zm_place {
    int32_t scene, age;
    int32_t cursor, first_row; // Or the page of the logos, or the step of a cutscene.
    int32_t subject;           // The cutscene, the slot or the action that it is about.
    int32_t picture_age;
} zm_place;

// A cutscene that is one line from zm.say.
enum { ZM_SAYING = -1 };

// What a tick leaves to be done once, outside the state that can be rewound.
enum {
    ZM_SAVE_CHECKPOINT = 1,
    ZM_SAVE_FOR_NEXT_STAGE = 2,
    ZM_FORGET_PROGRESS = 4,
    ZM_LOAD_SLOT = 8,
    ZM_MAKE_WORLD = 16,
    ZM_HEAL = 32,
    ZM_SAVE_PREFERENCES = 64,
};

// With the world and the progress, this is all of a game's state.
typedef struct zm_flow {
    int64_t tick, changed_tick, played_ticks;
    int32_t stage, next_stage, slot;
    int32_t sequence, step;
    // Menus and cutscenes lie on top of the scene that they return to.
    zm_place places[ZM_DEEPEST_SCENE];
    int32_t depth;
    const char *queue[ZM_QUEUED_CUTSCENES]; // Requests' texts, which last as long as the world.
    uint32_t queued_sayings; // A bit for each that is words to say, and not a cutscene's name.
    int32_t queued;
    zm_cutscene_step saying;
    bool is_resuming, has_stepped, has_quit;

    uint32_t held, pressed;
    uint32_t blocked; // Held since a menu, and so not passed to the world.
    int32_t held_ticks;
    zm_point pointer;
    bool pointer_moved;

    zm_preferences preferences;
    char music[ZM_ITEM_NAME]; // That a script has asked for, in place of the usual.
    uint32_t errands;
    const char *cues[2], *notice;
    int32_t notice_ticks;
} zm_flow;

// A line of [sounds] or [music].
typedef struct zm_track_entry {
    const char *name;
    zm_music music; // Its sound is NULL for `none`.
} zm_track_entry;

typedef ZM_LIST(zm_track_entry) zm_track_list;
typedef ZM_LIST(zm_setting) zm_setting_list;

typedef struct zm_picture_entry {
    const char *name, *from, *path; // As it was named, in which file, and where it is.
    zm_image *image;
    bool is_read;
} zm_picture_entry;

typedef struct zm_wording {
    char text[1024];
} zm_wording;

struct zm_game {
    zm_arena arena;
    const char *title, *ini, *save_dir;
    uint64_t seed;
    bool is_lone_map, is_preview; // The latter of a BulletML file.
    bool has_pictures, is_for_pad;
    ZM_LIST(zm_game_stage) stages;
    ZM_LIST(zm_cutscene) cutscenes;
    zm_setting_list logos, credits;
    zm_setting_list origins; // Of the keys of [flow] and [theme].
    zm_track_list sounds, music;
    const zm_track_entry *playing;
    ZM_LIST(zm_picture_entry) pictures;
    zm_words words;
    zm_script *script; // May be NULL.

    zm_flow flow;
    zm_world *world;
    int64_t worlds_made;
    zm_view *view;   // NULL without pictures.
    cJSON *progress; // What a retry goes back to.
    zm_stored slots[ZM_SLOTS];
    zm_preferences stored_preferences;

    zm_report failure;       // Of the script to load, if the game is to show it; or of a preview.
    zm_report warnings;      // Of things lost during play.
    zm_snapshot before_tick; // For checking rollback.
    zm_image *icons, *logo;
    zm_wording translation; // Of what the view last asked for.
    char key_names[ZM_KEY_COUNT][ZM_CONTROL_NAME];
};

static inline zm_game_stage *zm_game_current(const zm_game *game) {
    return &game->stages.items[game->flow.stage];
}

// What belongs to the whole game is read from its first stage.
static inline const zm_config *zm_game_config(const zm_game *game) {
    return zm_stage_config(game->stages.items[0].stage);
}

static inline zm_place *zm_game_place(const zm_game *game) {
    return (zm_place *)&game->flow.places[game->flow.depth];
}

static inline const char *zm_game_words(const zm_game *game, const char *key) {
    return zm_words_find(&game->words, game->flow.preferences.language, key);
}

// director.c owns the scenes. The others only tell it what has happened.
void zm_flow_start(zm_game *game, int32_t stage);
// In a game that has been loaded again, shows what was being shown before.
void zm_flow_take_up(zm_game *game, int32_t stage, const zm_flow *before);
// Closes all that lies over the stage, and forgets what was waiting.
void zm_flow_return_to_play(zm_game *game);
// The scene on top is over.
void zm_flow_finish(zm_game *game);
void zm_flow_open(zm_game *game, zm_scene scene, int32_t subject);
// Does what a menu item of this name does. False if there is no such thing.
bool zm_flow_go(zm_game *game, const char *name);
extern const char zm_flow_actions[];
bool zm_flow_knows(const zm_game *game, const char *name);
void zm_flow_begin_game(zm_game *game, int32_t slot, bool continues);
void zm_flow_clear_stage(zm_game *game);
void zm_flow_cue(zm_game *game, const char *sound);
void zm_flow_tell(zm_game *game, const char *notice);
// One of the names in a list with commas between. False past the last.
bool zm_list_item(const char *list, int index, char item[ZM_ITEM_NAME]);
const char *zm_sequence_of(const zm_game *game, zm_sequence sequence);
// These give -1 if there is none.
int32_t zm_stage_named(const zm_game *game, const char *name);
int32_t zm_cutscene_named(const zm_game *game, const char *name);

// scenes.c: a tick of each scene that is not a menu.
void zm_scene_tick(zm_game *game, const zm_input *inputs, int input_count);
// Acts on the world's events.
void zm_scene_hear(zm_game *game);
int32_t zm_logo_count(const zm_game *game);
int32_t zm_credits_ticks(const zm_game *game);

// cutscene.c
zm_cutscene zm_cutscene_at(const zm_game *game, const zm_place *place);
void zm_cutscene_tick(zm_game *game);
// How long a step's words take to type, and how long it lasts; the latter is -1 for a button.
int32_t zm_typing_ticks(const zm_game *game, const zm_cutscene_step *step);
int32_t zm_step_ticks(const zm_game *game, const zm_cutscene_step *step);

// saves.c
void zm_saves_open(zm_game *game, const zm_game_def *def, zm_report *report);
void zm_saves_close(zm_game *game);
// False if memory ran out.
bool zm_game_run_errands(zm_game *game);
// The stage that a slot is at.
int32_t zm_slot_stage(const zm_game *game, int32_t slot);
int32_t zm_free_slot(const zm_game *game);

// sounds.c
// Reads a line of [sounds] or [music].
bool zm_track_load(zm_game *game, zm_track_list *list, const zm_setting *setting,
                   zm_report *report);
const zm_track_entry *zm_track_named(zm_track_list list, const char *name);
bool zm_sound_is_known(const zm_game *game, const char *name);

// pictures.c
// Finds the file now, and reads it when it is first wanted.
bool zm_picture_add(zm_game *game, const char *name, zm_origin origin, zm_report *report);
// NULL if it cannot be read. A NULL `from` is game.ini.
const zm_image *zm_picture_named(zm_game *game, const char *name, const char *from,
                                 zm_report *report);

// front.c: what game.ini has beside the stages' own settings.
// Moves a section out of the settings.
zm_setting_list zm_take_section(zm_game *game, zm_settings *settings, const char *section);
bool zm_front_take(zm_game *game, zm_settings *settings, zm_report *report);
// Once the stages are made: loads the rest, and checks every name.
bool zm_front_finish(zm_game *game, const zm_game_def *def, zm_report *report);
// Checks the names of cutscenes in a world's things.
void zm_front_check_world(const zm_game *game, const zm_world *world, zm_report *report);

// Also adds the settings that go with it.
zm_level *zm_preview_level(const char *path, zm_settings *settings, zm_report *report);

#endif
