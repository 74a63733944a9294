// What a BulletML file's calls come to: how deep they go, and whether they can go on for ever.
#include "base/fail.h"
#include "formats/bulletml.h"
#include "zenmai/maths.h"

typedef enum progress { UNSEEN, OPEN, DONE } progress;

// Of the instructions from one that is called, or that a bullet starts at, to their return.
typedef struct routine {
    progress waiting, measuring, breeding;
    bool waits;
    int32_t stack;
} routine;

typedef struct survey {
    const zm_bulletml *program;
    routine *routines;
    zm_report *report;
    bool failed;
} survey;

static const zm_op *op_at(const survey *s, int32_t index) {
    return &s->program->ops.items[index];
}

static const zm_op *after(const survey *s, const zm_op *op) {
    return op->code == ZM_OP_JUMP ? op_at(s, op->target) : op + 1;
}

static bool waits(survey *s, int32_t start) {
    routine *r = &s->routines[start];
    if (r->waiting == DONE)
        return r->waits;
    r->waiting = OPEN;
    for (const zm_op *op = op_at(s, start); op->code != ZM_OP_RETURN && !r->waits && !s->failed;
         op = after(s, op)) {
        if (op->code == ZM_OP_CALL && s->routines[op->target].waiting == OPEN)
            s->failed = !ZM_FAIL(s->report, ((zm_origin){s->program->path, op->line}),
                                 "this action comes back to itself with no <wait> on the way, so "
                                 "it would never end");
        else
            r->waits = op->code == ZM_OP_WAIT || op->code == ZM_OP_YIELD ||
                       (op->code == ZM_OP_CALL && waits(s, op->target));
    }
    r->waiting = DONE;
    return r->waits;
}

// Such a bullet takes a tick for each generation, so it is only a warning.
static void warn_of_breeding(survey *s, int32_t start) {
    if (s->routines[start].breeding != UNSEEN)
        return;
    s->routines[start].breeding = OPEN;
    for (const zm_op *op = op_at(s, start); op->code != ZM_OP_RETURN && op->code != ZM_OP_WAIT;
         op = after(s, op)) {
        if (op->code != ZM_OP_CALL && (op->code != ZM_OP_SHOOT || op->target < 0))
            continue;
        if (s->routines[op->target].breeding == OPEN)
            zm_report_add(s->report, ZM_WARNING, (zm_origin){s->program->path, op->line},
                          "this bullet fires itself with no <wait> on the way, so it multiplies on "
                          "every tick");
        warn_of_breeding(s, op->target);
        if (op->code == ZM_OP_CALL && waits(s, op->target))
            break;
    }
    s->routines[start].breeding = DONE;
}

// Above its parameters.
static int32_t stack_of(survey *s, int32_t start) {
    routine *r = &s->routines[start];
    if (r->measuring != UNSEEN)
        return r->measuring == OPEN ? ZM_BULLETML_STACK : r->stack;
    r->measuring = OPEN;
    int32_t depth = 0;
    for (const zm_op *op = op_at(s, start); op->code != ZM_OP_RETURN; op = after(s, op)) {
        depth += (op->code == ZM_OP_PUSH) - (op->code == ZM_OP_LOOP);
        int32_t called = op->code == ZM_OP_CALL ? 1 + stack_of(s, op->target) : 0;
        r->stack = zm_min(zm_max(r->stack, depth + called), ZM_BULLETML_STACK);
        depth -= op->code == ZM_OP_CALL ? op->count : 0;
    }
    r->measuring = DONE;
    return r->stack;
}

bool zm_bulletml_measure(zm_arena *scratch, zm_bulletml *program, zm_report *report) {
    survey s = {program, ZM_NEW(scratch, routine, program->ops.count), report};
    int32_t most_parameters = 0;
    int32_t deepest = 0;
    for (int32_t i = 0; s.routines && !s.failed && i < program->ops.count; i++) {
        const zm_op *op = op_at(&s, i);
        most_parameters = zm_max(most_parameters, op->code == ZM_OP_CALL ? op->count : 0);
        if (i == 0 || op[-1].code == ZM_OP_RETURN || op[-1].code == ZM_OP_JUMP) {
            waits(&s, i);
            deepest = zm_max(deepest, stack_of(&s, i));
        }
    }
    for (int32_t i = 0; s.routines && !s.failed && i < program->ops.count; i++)
        if (op_at(&s, i)->code == ZM_OP_CALL)
            warn_of_breeding(&s, op_at(&s, i)->target);
    program->stack_size = zm_min(most_parameters + 1 + deepest, ZM_BULLETML_STACK);
    return s.routines && !s.failed;
}
