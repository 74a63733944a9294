// A game: a folder with a game.ini, or a lone map, and all the screens around its stages. It is a
// pure function of its inputs and of the saves that it starts with.
#ifndef ZENMAI_GAME_H
#define ZENMAI_GAME_H

#include "zenmai/audio.h"
#include "zenmai/cutscene.h"
#include "zenmai/draw.h"
#include "zenmai/preferences.h"
#include "zenmai/world.h"

typedef struct zm_game zm_game;

typedef struct zm_game_def {
    const char *target;           // A game's folder, its game.ini, or a map.
    const char *const *overrides; // "section.key=value", as for --set.
    int override_count;
    const char *stage; // One to start in at once. NULL starts from the logos.
    uint64_t seed;
    zm_types own_types; // Added to the built-in ones.
    bool pictures;      // Whether zm_game_draw will be called.
    bool
        shows_failure; // A script that fails to load gives a game that has failed, instead of none.
    bool checks_all;   // Also reads what play reads only when it is needed, and looks for missing
                       // words.
    zm_cutscenes cutscenes; // They must outlive the game.
    // Where saves are kept: in `save_dir`, or else in a folder of the game's own under `save_root`.
    // With neither, they last as long as the game does.
    const char *save_dir, *save_root;
    const char *language; // The system's, such as "ja". May be NULL.
} zm_game_def;

// Loads every stage, so that all problems are known before play begins.
zm_game *zm_game_load(const zm_game_def *def, zm_report *report);
void zm_game_destroy(zm_game *game);

void zm_game_step(zm_game *game, const zm_input *inputs, int input_count);

// Steps, restores the state from before, and steps again. Returns false, with the reason in the
// report, if the two differ: some state is being kept outside the world.
bool zm_game_step_checked(zm_game *game, const zm_input *inputs, int input_count,
                          zm_report *report);

// Moves to the report the warnings that play has raised so far, such as of a full pool.
void zm_game_take_warnings(zm_game *game, zm_report *report);

// Whether its script has raised an error, which it adds to the report. The game then stands still,
// and its picture shows the error.
bool zm_game_failed(const zm_game *game, zm_report *report);

// What its script has printed since the last call. Good until the next step.
const char *zm_game_take_output(zm_game *game);

// Ticks since the game was loaded.
int64_t zm_game_tick(const zm_game *game);

// As a trace names it, such as "title" or "stage".
const char *zm_game_scene(const zm_game *game);
// Whether Quit has been chosen; or whether a lone map's goal has been reached.
bool zm_game_has_quit(const zm_game *game);
bool zm_game_is_over(const zm_game *game);
// The current stage's world, or outside a stage the last one's. It is good until the next step.
const zm_world *zm_game_world(const zm_game *game);
// Whether the scene is a stage, or lies over one.
bool zm_game_is_in_stage(const zm_game *game);
// Those of the world, if the last step ran it.
const zm_event *zm_game_events(const zm_game *game, int *count);
// game.title, or else the target's name.
const char *zm_game_title(const zm_game *game);
uint64_t zm_game_hash(const zm_game *game);

// For a program that shows the game in a window of its own.

// Of the picture, in view pixels. It can change on any step.
zm_point zm_game_size(const zm_game *game);
// Whether controls have their meanings for menus. See zm_control_buttons.
bool zm_game_is_in_menu(const zm_game *game);
// Whether the picture is as it was on the tick before.
bool zm_game_is_still(const zm_game *game);
const zm_preferences *zm_game_preferences(const zm_game *game);
void zm_game_set_preferences(zm_game *game, const zm_preferences *preferences);
// The action that a control is being waited for, or -1. Bind it, and then press cancel.
int zm_game_awaited_action(const zm_game *game);
// What prompts call a key on this keyboard, and whether they show keys or pad buttons.
void zm_game_name_key(zm_game *game, int32_t key, const char *name);
zm_phrase zm_game_control_name(const zm_game *game, zm_control control);
void zm_game_prompt_for_pad(zm_game *game, bool for_pad);
// Starts the last step's sounds, and its music. The game must outlive their playing.
void zm_game_play_sounds(zm_game *game, zm_mixer *mixer);

// Draws the scene as zm_view_draw does, with the score on top. Needs `pictures`.
void zm_game_draw(zm_game *game, zm_draw_list *list, float alpha, float scale);

// The last tick at the view's own size. The caller owns the image. NULL if memory ran out.
zm_image *zm_game_picture(zm_game *game);

// The current stage's whole map, as zm_view_render_map draws it. Needs `pictures`.
zm_image *zm_game_render_map(zm_game *game, bool with_objects, zm_report *report);

#endif
