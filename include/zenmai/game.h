// A game: a folder with a game.ini, or a lone map, and the flow from one stage to the next. Like a
// world, it is a pure function of its inputs.
#ifndef ZENMAI_GAME_H
#define ZENMAI_GAME_H

#include "zenmai/draw.h"
#include "zenmai/world.h"

typedef struct zm_game zm_game;

typedef struct zm_game_def {
    const char *target;           // A game's folder, its game.ini, or a map.
    const char *const *overrides; // "section.key=value", as for --set.
    int override_count;
    const char *stage; // Where to start. NULL is the first stage.
    uint64_t seed;
    zm_types own_types; // Added to the built-in ones.
    bool pictures;      // Whether zm_game_draw will be called.
    bool
        shows_failure; // A script that fails to load gives a game that has failed, instead of none.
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

// "stage" or "clear".
const char *zm_game_scene(const zm_game *game);

// Whether the target was a lone map, and its goal has been reached.
bool zm_game_is_over(const zm_game *game);

// The current stage's world. It changes from stage to stage.
const zm_world *zm_game_world(const zm_game *game);

// game.title, or else the target's name.
const char *zm_game_title(const zm_game *game);
uint64_t zm_game_hash(const zm_game *game);

// Draws the scene as zm_view_draw does, with the score on top. Needs `pictures`.
void zm_game_draw(zm_game *game, zm_draw_list *list, float alpha, float scale);

// The last tick at the view's own size. The caller owns the image. NULL if memory ran out.
zm_image *zm_game_picture(zm_game *game);

// The current stage's whole map, as zm_view_render_map draws it. Needs `pictures`.
zm_image *zm_game_render_map(zm_game *game, bool with_objects, zm_report *report);

#endif
