// The maker's tools around a game: reloading, rewinding, and looking inside. docs/tools.md
// describes them.
#ifndef ZENMAI_TOOLS_H
#define ZENMAI_TOOLS_H

#include "zenmai/game.h"

typedef struct zm_tools zm_tools;

typedef enum zm_tool {
    ZM_TOOL_BOXES,
    ZM_TOOL_GRAPH,
    ZM_TOOL_FREEZE,
    ZM_TOOL_STEP,
    ZM_TOOL_SLOW,
    ZM_TOOL_SLIDERS,
    ZM_TOOL_WRITE_SLIDERS,
    ZM_TOOL_GIF,
    ZM_TOOL_SCREENSHOT,
} zm_tool;

// Loads a game as zm_game_load does. The def's target, overrides, types and cutscenes must outlive
// the tools.
zm_tools *zm_tools_open(const zm_game_def *def, zm_report *report);
void zm_tools_close(zm_tools *tools);

// A reload gives another. The one before lasts until the next, so that its sounds can be stopped.
zm_game *zm_tools_game(const zm_tools *tools);

// Loads the game again if one of its files has changed, and returns whether there is a new one. If
// that fails, the old one runs on under the error.
bool zm_tools_reload(zm_tools *tools, zm_report *report);

// In place of zm_game_step. Returns whether the game took the step.
bool zm_tools_step(zm_tools *tools, zm_input input);

// Goes back within the stage, also from game over or a script's error. Returns how far it went.
int32_t zm_tools_rewind(zm_tools *tools, int32_t ticks);

void zm_tools_use(zm_tools *tools, zm_tool tool);

// How fast time should pass: 1 as usual, and 0 while frozen.
double zm_tools_pace(const zm_tools *tools);

// Both take a point in view pixels, and are for while the boxes are shown. The first chooses the
// entity whose fields are shown.
void zm_tools_inspect(zm_tools *tools, zm_point at);
void zm_tools_teleport(zm_tools *tools, zm_point at);

// Moves the slider that is at the first point, in view pixels. False if there is none.
bool zm_tools_drag(zm_tools *tools, zm_point from, zm_point to);

// Call it once a frame, with the time that the frame's work took.
void zm_tools_note_frame(zm_tools *tools, double seconds);

// Whether they have anything to draw.
bool zm_tools_are_shown(const zm_tools *tools);

// In place of zm_game_draw.
void zm_tools_draw(zm_tools *tools, zm_draw_list *list, float alpha, float scale);

#endif
