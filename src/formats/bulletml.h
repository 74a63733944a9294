// A BulletML file, as instructions for a small stack machine.
#ifndef ZM_FORMATS_BULLETML_H
#define ZM_FORMATS_BULLETML_H

#include "formats/expression.h"

typedef enum zm_opcode {
    ZM_OP_WAIT,
    ZM_OP_VANISH,
    ZM_OP_LOAD, // Begins a shot, with neither direction nor speed.
    ZM_OP_SPEED,
    ZM_OP_DIRECTION,
    ZM_OP_SHOOT, // `target` is the bullet's actions, or -1. `count` numbers the <bullet>.
    ZM_OP_TERM,  // For the changes that follow.
    ZM_OP_CHANGE_DIRECTION,
    ZM_OP_CHANGE_SPEED,
    ZM_OP_ACCELERATE_X,
    ZM_OP_ACCELERATE_Y,
    ZM_OP_PUSH, // A parameter, or the count of a repeat.
    ZM_OP_LOOP, // Counts down, and goes back to `target` or else drops the count.
    ZM_OP_CALL, // With `count` parameters. One just before a return takes its caller's place.
    ZM_OP_JUMP,
    ZM_OP_YIELD, // Between a bullet's actions.
    ZM_OP_RETURN,
} zm_opcode;

typedef enum zm_reckoning { ZM_AIM, ZM_ABSOLUTE, ZM_RELATIVE, ZM_SEQUENCE } zm_reckoning;

typedef struct zm_op {
    zm_opcode code;
    zm_reckoning reckoning;
    int32_t expression, target, count, line;
} zm_op;

enum { ZM_BULLETML_STACK = 96 };

typedef struct zm_bulletml {
    const char *path;
    bool is_horizontal;
    ZM_LIST(zm_op) ops;
    zm_terms terms;
    ZM_LIST(int32_t) tops;
    int32_t stack_size; // What any of its bullets needs, up to ZM_BULLETML_STACK.
} zm_bulletml;

// It lives in the arena. NULL on failure.
const zm_bulletml *zm_bulletml_load(zm_arena *arena, const char *path, zm_report *report);
// Whether a file is meant as BulletML, and not as a map.
bool zm_is_bulletml_file(const char *path);

// Refuses recursion that never waits, and sets the stack's size.
bool zm_bulletml_measure(zm_arena *scratch, zm_bulletml *program, zm_report *report);

#endif
