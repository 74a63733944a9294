// Playing a game in a window, with the keyboard and gamepads. Link zenmai_window for this.
#ifndef ZENMAI_WINDOW_H
#define ZENMAI_WINDOW_H

#include "zenmai/tools.h"

typedef struct zm_play_def {
    const zm_replay *inputs;           // Played first; then the player takes over. May be NULL.
    zm_replay *recording;              // Gets every tick's input. May be NULL.
    int64_t last_tick;                 // Closes the window after this tick. 0 for never.
    void (*print)(const char *text);   // Gets what scripts print. May be NULL.
    void (*tell)(zm_report *problems); // Gets those of each reload. May be NULL.
    zm_tools *tools;                   // Those that the game was opened with. May be NULL.
} zm_play_def;

// For a zm_game_def: the system's language, such as "ja_JP", or ""; and its usual place for saves,
// which the caller frees, or NULL.
zm_phrase zm_system_language(void);
char *zm_system_save_root(void);

// Plays until the window is closed. The game must have been loaded with `pictures`.
bool zm_window_play(zm_game *game, const zm_play_def *def, zm_report *report);

#endif
