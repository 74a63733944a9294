// Running BulletML. Its directions are clockwise from straight up, and its speeds are pixels a
// tick.
#include <math.h>
#include <string.h>

#include "sim/bullets/store.h"

// A steady change, which reaches its goal when no ticks are left.
typedef struct change {
    double goal;
    float step;
    int32_t ticks_left;
} change;

enum { DIRECTION, SPEED, EXTRA_X, EXTRA_Y, CHANGES };
enum { HAS_LAST_DIRECTION = 1, HAS_LAST_SPEED = 2, IS_ENDED = 4, IS_CHANGING = 8, IS_TINTED = 16 };

// A caller's place. It lies on the stack just above the parameters of the call.
typedef struct frame {
    int32_t op; // -1 in the first.
    uint16_t base, count;
} frame;

typedef union cell {
    double number;
    frame frame;
} cell;

// It follows a bullet's record, with its stack behind it.
typedef struct runner {
    zm_record record;
    uint32_t clock; // The tick that its actions have reached.
    zm_course course;
    zm_vec way; // Of its direction.
    float rank, turn, pace;
    uint16_t top, flags;
    change changes[CHANGES];
    double last_direction, last_speed;
    frame frame;
    // For a top action: whose zm_playback it belongs to.
    zm_handle owner;
    uint32_t playback_at, serial;
    cell stack[];
} runner;

// The rest of what an instruction needs.
typedef struct machine {
    zm_world *world;
    const zm_bulletml *program;
    const zm_style *style;
    int32_t file, groups[2]; // For its shots: without actions, and with. -1 until needed.
    zm_color plain_tint;     // Of the first.
    runner *r;
    zm_vec at;
    double direction, speed; // Of the shot that is being loaded. NaN if unset.
    int32_t term;
    bool vanished, has_acted, yields; // On this tick.
} machine;

static const zm_bulletml *program_of(const zm_stage *stage, int32_t file) {
    return stage->pattern_files.items[file - 1].program;
}

size_t zm_runner_size(const zm_stage *stage, int32_t file) {
    return sizeof(runner) + (size_t)program_of(stage, file)->stack_size * sizeof(cell);
}

static zm_vec way_of(double direction) {
    zm_vec way = zm_heading((float)direction);
    return (zm_vec){way.y, -way.x};
}

static double wrapped(double direction) {
    direction = fabs(direction) > 720 ? fmod(direction, 360) : direction;
    while (direction > 360 || direction < 0)
        direction += direction < 0 ? 360 : -360;
    return direction;
}

static inline zm_vec step_of(zm_vec way, double speed, zm_vec extra, float pace) {
    const float most = ZM_MAX_SPEED * ZM_DT;
    return (zm_vec){zm_clamp((way.x * (float)speed + extra.x) * pace, -most, most),
                    zm_clamp((way.y * (float)speed + extra.y) * pace, -most, most)};
}

static double value_of(const machine *m, const zm_op *op) {
    const runner *r = m->r;
    return zm_expression_value(m->program->terms.items + op->expression,
                               &(zm_variables){&r->stack[r->frame.base].number, r->frame.count,
                                               r->rank, &m->world->state->random});
}

static double aim(const machine *m) {
    return zm_bullet_aim(m->world, m->at, m->style->mask, (float)m->r->course.direction - 90) +
           90.0;
}

static double direction_of(const machine *m, const zm_op *op) {
    const runner *r = m->r;
    double value = value_of(m, op);
    if (op->reckoning == ZM_SEQUENCE)
        return wrapped(r->flags & HAS_LAST_DIRECTION ? r->last_direction + value : aim(m));
    if (op->reckoning == ZM_AIM)
        return wrapped(value + aim(m));
    return wrapped(value + (op->reckoning == ZM_ABSOLUTE ? r->turn : r->course.direction));
}

static double speed_of(const machine *m, const zm_op *op) {
    runner *r = m->r;
    double speed = value_of(m, op) + (op->reckoning == ZM_RELATIVE ? r->course.speed : 0);
    if (op->reckoning == ZM_SEQUENCE)
        speed = r->flags & HAS_LAST_SPEED ? r->last_speed + speed : 1;
    r->flags |= HAS_LAST_SPEED;
    return r->last_speed = speed;
}

static void begin_change(const machine *m, int which, double from, double goal) {
    m->r->changes[which] =
        (change){goal, m->term > 0 ? (float)((goal - from) / m->term) : 0,
                 zm_max(1, m->term - (int32_t)(m->world->state->tick - m->r->clock))};
    m->r->flags |= IS_CHANGING;
}

static void change_direction(const machine *m, const zm_op *op) {
    double from = m->r->course.direction;
    double turn =
        op->reckoning == ZM_SEQUENCE ? value_of(m, op) * m->term : direction_of(m, op) - from;
    double other = turn + (turn > 0 ? -360 : 360);
    begin_change(m, DIRECTION, from,
                 from + (op->reckoning == ZM_SEQUENCE || fabs(turn) < fabs(other) ? turn : other));
}

static void accelerate(const machine *m, const zm_op *op) {
    bool is_x = op->code == ZM_OP_ACCELERATE_X;
    double from = is_x ? m->r->course.extra_x : m->r->course.extra_y;
    double value = value_of(m, op) * (op->reckoning == ZM_SEQUENCE ? m->term : 1);
    begin_change(m, is_x ? EXTRA_X : EXTRA_Y, from,
                 op->reckoning == ZM_ABSOLUTE ? value : from + value);
}

static zm_color tint_for(const machine *m, const zm_op *op) {
    static const zm_color colors[] = {0xffff4f7b, 0xff4fb8ff, 0xffffb23f,
                                      0xffb56bff, 0xff5fe08a, 0xffff7040};
    return m->r->flags & IS_TINTED ? m->r->record.tint : colors[op->count % ZM_COUNT(colors)];
}

static runner *start_runner(zm_slot slot, const runner *parent, int32_t op, zm_course course,
                            zm_vec way) {
    runner *r = (runner *)(void *)slot.record;
    *r = (runner){r->record,
                  r->record.due,
                  course,
                  .frame = {op, 0, parent->frame.count},
                  .top = (uint16_t)(parent->frame.count + 1),
                  .flags = parent->flags & IS_TINTED,
                  .rank = parent->rank,
                  .turn = parent->turn,
                  .pace = parent->pace,
                  .way = way};
    for (int i = 0; i < parent->frame.count; i++)
        r->stack[i] = parent->stack[parent->frame.base + i];
    r->stack[parent->frame.count].frame = (frame){-1};
    return r;
}

static void shoot(machine *m, const zm_op *op) {
    runner *r = m->r;
    if (isnan(m->speed))
        r->last_speed = m->speed = 1;
    if (isnan(m->direction))
        r->last_direction = m->direction = aim(m);
    r->flags |= HAS_LAST_SPEED | HAS_LAST_DIRECTION;
    bool acts = op->target >= 0;
    zm_record record = {tint_for(m, op), acts ? m->world->state->tick + 1 : ZM_NEVER};
    if (m->groups[acts] < 0 || (!acts && record.tint != m->plain_tint)) {
        zm_style style = *m->style;
        style.flags &= ~(uint32_t)ZM_STYLE_HIDDEN;
        style.file = acts ? m->file : 0;
        m->groups[acts] = zm_group_for(m->world, style, record, NULL);
        m->plain_tint = acts ? m->plain_tint : record.tint;
    }
    zm_course course = {m->direction, m->speed};
    zm_vec way = way_of(m->direction);

    zm_slot slot = m->groups[acts] >= 0
                       ? zm_bullet_add(m->world, m->groups[acts], m->at,
                                       step_of(way, m->speed, (zm_vec){0, 0}, r->pace), record)
                       : (zm_slot){0};
    if (slot.columns && acts)
        start_runner(slot, r, op->target, course, way);
}

zm_origin zm_pattern_runaway(const zm_world *world) {
    return world->bullets->runaway;
}

static void give_up(machine *m, const zm_op *op) {
    if (m->world->bullets->budget > INT32_MIN) {
        m->world->bullets->runaway = (zm_origin){m->program->path, op->line};
        zm_world_emit(m->world, "pattern_runaway", NULL, 0);
    }
    m->world->bullets->budget =
        m->world->bullets->budget < 0 ? INT32_MIN : m->world->bullets->budget;
    m->r->flags |= IS_ENDED;
}

static void call(machine *m, const zm_op *op) {
    runner *r = m->r;
    frame back = r->frame;
    uint16_t base = (uint16_t)(r->top - op->count);
    if (op[1].code == ZM_OP_RETURN) {
        back = r->stack[r->frame.base + r->frame.count].frame;
        memmove(&r->stack[r->frame.base], &r->stack[base], (size_t)op->count * sizeof(cell));
        base = r->frame.base;
    }
    r->frame = (frame){op->target, base, (uint16_t)op->count};
    r->top = (uint16_t)(base + op->count + 1);
    r->stack[r->top - 1].frame = back;
}

static void go_on(machine *m, const zm_op *op) {
    runner *r = m->r;
    if ((op->code == ZM_OP_PUSH || op->code == ZM_OP_CALL) && r->top == m->program->stack_size) {
        give_up(m, op);
    } else if (op->code == ZM_OP_PUSH) {
        r->stack[r->top++].number = value_of(m, op);
    } else if (op->code == ZM_OP_CALL) {
        call(m, op);
    } else if (op->code == ZM_OP_RETURN) {
        r->top = r->frame.base;
        r->frame = r->stack[r->frame.base + r->frame.count].frame;
        r->flags |= r->frame.op < 0 ? IS_ENDED : 0;
    } else if (op->code == ZM_OP_JUMP || --r->stack[r->top - 1].number >= 1) {
        r->frame.op = op->target;
    } else {
        r->top--;
    }
}

static void execute(machine *m, const zm_op *op) {
    runner *r = m->r;
    switch (op->code) {
    case ZM_OP_WAIT:
        r->clock += (uint32_t)fmax(0, value_of(m, op));
        break;
    case ZM_OP_YIELD:
        m->yields = m->has_acted;
        break;
    case ZM_OP_VANISH:
        m->vanished = true;
        break;
    case ZM_OP_LOAD:
        m->direction = m->speed = NAN;
        break;
    case ZM_OP_SPEED:
        m->speed = speed_of(m, op);
        break;
    case ZM_OP_DIRECTION:
        r->last_direction = m->direction = direction_of(m, op);
        r->flags |= HAS_LAST_DIRECTION;
        break;
    case ZM_OP_SHOOT:
        shoot(m, op);
        break;
    case ZM_OP_TERM:
        m->term = (int32_t)value_of(m, op);
        break;
    case ZM_OP_CHANGE_DIRECTION:
        change_direction(m, op);
        break;
    case ZM_OP_CHANGE_SPEED:
        begin_change(m, SPEED, r->course.speed,
                     op->reckoning == ZM_SEQUENCE ? r->course.speed + value_of(m, op) * m->term
                                                  : speed_of(m, op));
        break;
    case ZM_OP_ACCELERATE_X:
    case ZM_OP_ACCELERATE_Y:
        accelerate(m, op);
        break;
    default:
        go_on(m, op);
    }
}

static inline double changed(change *c, double value) {
    return c->ticks_left > 0 ? c->goal - (double)c->step * --c->ticks_left : value;
}

static inline void apply_changes(runner *r) {
    change *c = r->changes;
    if (c[DIRECTION].ticks_left > 0) {
        r->course.direction = changed(&c[DIRECTION], 0);
        r->way = way_of(r->course.direction);
    }
    r->course.speed = changed(&c[SPEED], r->course.speed);
    r->course.extra_x = (float)changed(&c[EXTRA_X], r->course.extra_x);
    r->course.extra_y = (float)changed(&c[EXTRA_Y], r->course.extra_y);
    if (!(c[DIRECTION].ticks_left | c[SPEED].ticks_left | c[EXTRA_X].ticks_left |
          c[EXTRA_Y].ticks_left))
        r->flags &= (uint16_t)~IS_CHANGING;
}

static inline zm_vec step_for(const runner *r) {
    zm_vec extra = {r->course.extra_x, r->course.extra_y};
    if (r->turn != 0 && (extra.x != 0 || extra.y != 0))
        extra = zm_vec_rotate(extra, r->turn);
    return step_of(r->way, r->course.speed, extra, r->pace);
}

static void act(machine *m, zm_slot slot) {
    runner *r = m->r;
    uint32_t tick = m->world->state->tick;
    m->at = zm_slot_place(slot);
    m->has_acted = false;
    while (r->clock <= tick && !(r->flags & IS_ENDED) && !m->yields) {
        const zm_op *op = &m->program->ops.items[r->frame.op++];
        if (--m->world->bullets->budget < 0)
            give_up(m, op);
        else
            execute(m, op);
        m->has_acted |= op->code < ZM_OP_LOOP;
    }
}

static inline __attribute__((always_inline)) void advance(machine *m, zm_slot slot) {
    runner *r = m->r;
    uint32_t tick = m->world->state->tick;
    if (r->flags & IS_CHANGING) {
        apply_changes(r);
        zm_vec step = step_for(r);
        ZM_COLUMN(slot, ZM_STEP_X) = step.x;
        ZM_COLUMN(slot, ZM_STEP_Y) = step.y;
    }
    m->vanished = m->yields = false;
    if (r->clock <= tick && !(r->flags & IS_ENDED))
        act(m, slot);
    r->record.due = m->yields || (r->flags & IS_CHANGING)
                        ? tick + 1
                        : (r->flags & IS_ENDED ? ZM_NEVER : r->clock);
}

// Top actions that are played together share one course, and so move each other. Returns whether it
// goes on.
static bool advance_top(machine *m, zm_slot slot) {
    runner *r = m->r;
    uint32_t tick = m->world->state->tick;
    zm_entity *owner = zm_entity_get(m->world, r->owner);
    zm_playback own = {.course = r->course, .at = zm_slot_place(slot), .played_tick = tick};
    zm_playback *playback = owner ? (zm_playback *)(void *)((char *)owner + r->playback_at) : &own;
    if (playback->serial != r->serial)
        return false;
    playback->running_tick = tick;
    if (playback->played_tick != tick) {
        r->clock++;
        return true;
    }
    r->way = r->course.direction == playback->course.direction ? r->way
                                                               : way_of(playback->course.direction);
    r->course = playback->course;
    ZM_COLUMN(slot, ZM_X) = playback->at.x;
    ZM_COLUMN(slot, ZM_Y) = playback->at.y;
    advance(m, slot);
    playback->course = r->course;
    playback->step = step_for(r);
    playback->serial = m->vanished ? 0 : playback->serial;
    ZM_COLUMN(slot, ZM_X) += playback->step.x;
    ZM_COLUMN(slot, ZM_Y) += playback->step.y;
    bool goes_on = !m->vanished && r->record.due != ZM_NEVER;
    r->record.due = tick + 1;
    return goes_on;
}

void zm_bulletml_run(zm_world *world, int32_t number) {
    zm_page *page = &world->bullets->pages[number];
    const zm_group *group = zm_page_group(world, number);
    machine m = {world,
                 program_of(world->stage, group->style.file),
                 &group->style,
                 group->style.file,
                 {-1, -1}};
    bool is_top = group->style.flags & ZM_STYLE_HIDDEN;
    float *data = zm_page_data(world, number);
    // From the last, so that the one which fills a gap has had its turn.
    for (int32_t i = page->count - 1; i >= 0; i--) {
        zm_slot slot = zm_slot_at(group, data, i);
        m.r = (runner *)(void *)slot.record;
        bool goes_on = true;
        if (is_top) {
            goes_on = advance_top(&m, slot);
        } else if (slot.record->due <= world->state->tick) {
            advance(&m, slot);
            goes_on = !m.vanished;
        }
        page->due = goes_on && slot.record->due < page->due ? slot.record->due : page->due;
        if (!goes_on)
            zm_bullet_remove(world, number, i);
    }
}

void zm_bulletml_start(zm_world *world, const zm_volley *volley, zm_muzzle muzzle,
                       const zm_entity *owner, zm_playback *playback) {
    const zm_bulletml *program = program_of(world->stage, volley->file);
    zm_style style = zm_style_of(world->stage, &volley->bullet, muzzle.mask);
    style.flags = (style.flags & ~(uint32_t)ZM_STYLE_BOUNCES) | ZM_STYLE_HIDDEN;
    style.file = volley->file;
    int32_t group = zm_group_for(world, style, (zm_record){0}, NULL);
    const zm_skin *skin = zm_stage_skin(world->stage, style.skin);
    zm_color tint = volley->bullet.tint || !skin || skin->own ? volley->bullet.tint : ZM_WHITE;
    runner parent = {.flags = tint ? IS_TINTED : 0,
                     .rank = volley->rank,
                     .turn = volley->angle + muzzle.heading,
                     .pace = volley->pace};
    zm_course course = {(program->is_horizontal ? 270 : 180) + (double)parent.turn};
    if (playback) {
        playback->course = course;
        playback->serial = world->state->bullets.serial =
            world->state->bullets.serial % UINT32_MAX + 1;
    }
    for (int32_t i = program->tops.count - 1; i >= 0 && group >= 0; i--) {
        zm_slot slot = zm_bullet_add(world, group, muzzle.at, (zm_vec){0, 0},
                                     (zm_record){tint, world->state->tick});
        runner *r = slot.columns ? start_runner(slot, &parent, program->tops.items[i], course,
                                                way_of(course.direction))
                                 : NULL;
        if (r && playback) {
            r->owner = owner->handle;
            r->playback_at = (uint32_t)((const char *)playback - (const char *)owner);
            r->serial = playback->serial;
        }
    }
}
