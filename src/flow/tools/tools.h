// The tools' insides.
#ifndef ZM_FLOW_TOOLS_H
#define ZM_FLOW_TOOLS_H

#include "base/watch.h"
#include "flow/screen.h"
#include "zenmai/history.h"
#include "zenmai/tools.h"

enum { ZM_GRAPHED_FRAMES = 120, ZM_SLIDERS = 9 };

typedef struct zm_slider {
    double reach; // Its right end, or 0 until it is moved.
    double value;
    bool is_pending; // The player has yet to be given the value.
} zm_slider;

struct zm_tools {
    zm_arena arena;
    zm_game_def def;
    zm_game *game, *retired;
    zm_watch watch;
    zm_report broken; // Why the last reload failed.

    zm_history *history; // NULL until the current world's first step.
    int64_t worlds_made; // The game's count when it was started.
    bool was_invulnerable;
    zm_replay *inputs; // NULL once a tool has changed the game's course.

    bool shows_boxes, shows_graph, is_frozen, is_slow, may_step;
    bool shows_sliders;
    zm_slider sliders[ZM_SLIDERS];
    zm_snapshot before_arc;
    zm_gif *gif; // While one is being made.
    zm_point gif_size;
    zm_handle inspected;
    float frames[ZM_GRAPHED_FRAMES];
    int32_t next_frame;
    zm_phrase message;
    int32_t message_frames;
};

void zm_tools_tell(zm_tools *tools, const char *format, ...) ZM_PRINTF(2);

// The inputs so far no longer lead to where the game is.
void zm_tools_leave_course(zm_tools *tools);

// Puts the player at or near a place. If that is deep in a wall, it stays where it is.
void zm_tools_place(zm_world *world, zm_entity *player, zm_point position);

// tuning.c
// Gives the player the sliders' new values. Returns whether there were any.
bool zm_tuning_apply(zm_tools *tools);
// For a world that has been made anew or rewound.
void zm_tuning_renew(zm_tools *tools);
void zm_tuning_write(zm_tools *tools);
void zm_tuning_draw(const zm_screen *s, zm_tools *tools);

#endif
