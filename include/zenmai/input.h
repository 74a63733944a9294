// What a player holds during one tick, and recordings of it.
#ifndef ZENMAI_INPUT_H
#define ZENMAI_INPUT_H

#include "zenmai/maths.h"
#include "zenmai/report.h"

enum {
    ZM_BUTTON_LEFT = 1 << 0,
    ZM_BUTTON_RIGHT = 1 << 1,
    ZM_BUTTON_UP = 1 << 2,
    ZM_BUTTON_DOWN = 1 << 3,
    ZM_BUTTON_JUMP = 1 << 4,
    ZM_BUTTON_DASH = 1 << 5,
    ZM_BUTTON_SPRINT = 1 << 6,
    ZM_BUTTON_ATTACK = 1 << 7,
    ZM_BUTTON_SHOOT = 1 << 8,
    ZM_BUTTON_FOCUS = 1 << 9,
    ZM_BUTTON_BOMB = 1 << 10,
    ZM_BUTTON_USE = 1 << 11,
    ZM_BUTTON_UNDO = 1 << 12,
    ZM_BUTTON_CLICK = 1 << 13,
    ZM_BUTTON_PAUSE = 1 << 14,
    ZM_BUTTON_CONFIRM = 1 << 15,
    ZM_BUTTON_CANCEL = 1 << 16,
    ZM_BUTTON_COUNT = 17,
    ZM_STICK_MAX = 127,
};

// As input files and scripts spell them, in the order of their bits.
extern const char *const zm_button_names[ZM_BUTTON_COUNT];

// Whole numbers throughout, so that a recording is exact.
typedef struct zm_input {
    uint32_t buttons;
    int8_t move_x, move_y;        // The left stick, -127 to 127.
    int8_t aim_x, aim_y;          // The right stick.
    int16_t pointer_x, pointer_y; // View pixels.
} zm_input;

// The direction buttons or, with none held on an axis, the left stick: -1 to 1 on each axis.
zm_vec zm_input_move(zm_input input);

// A recording: the contents of an input file.
typedef struct zm_replay zm_replay;

// An empty recording. NULL if memory ran out.
zm_replay *zm_replay_create(void);

// The path "-" is standard input.
zm_replay *zm_replay_load(const char *path, zm_report *report);
zm_replay *zm_replay_parse(const char *text, zm_report *report);

// The path "-" is standard output.
bool zm_replay_save(const zm_replay *replay, const char *path, zm_report *report);
void zm_replay_destroy(zm_replay *replay);

// Adds ticks to the end. False if memory ran out.
bool zm_replay_append(zm_replay *replay, zm_input input, int64_t ticks);

// In ticks.
int64_t zm_replay_length(const zm_replay *replay);

// What is held on a tick, the first being 1. Past the end, nothing is.
zm_input zm_replay_input(const zm_replay *replay, int64_t tick);

#endif
