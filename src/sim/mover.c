// The mover: one axis at a time, over slopes and steps and round corners. It knows the world only
// through its queries, so it treats every kind of terrain alike, and it needs no tolerances.
#include "sim/mover.h"

#include <stdlib.h>

#include "zenmai/solid.h"

enum { NO_WAY = -1 };

typedef struct mover {
    zm_world *world;
    zm_entity *body;
    int32_t run, rise;
    uint32_t blockers;
    bool alone;     // No entity is near enough to matter.
    bool grounded;  // It keeps to the ground as it moves sideways.
    bool supported; // That ground has been seen under it where it is now.
} mover;

static int32_t sweep(const mover *m, zm_box box, zm_direction direction, int32_t distance) {
    return (m->alone ? zm_world_sweep_terrain : zm_world_sweep)(m->world, box, direction, distance,
                                                                m->blockers, m->body);
}

static void advance(mover *m, zm_direction direction, int32_t distance) {
    zm_mover_advance(m->world, m->body, direction, distance);
}

// A way round an obstacle: some pixels to one side, then on.
typedef struct detour {
    zm_direction direction, side;
    int32_t length; // Onwards.
    int32_t reach;  // Sideways, at most.
} detour;

static bool is_clear(const mover *m, zm_box box, detour way, int32_t shift) {
    return shift > 0 && sweep(m, box, way.side, shift) == shift &&
           sweep(m, zm_box_moved(box, way.side, shift), way.direction, way.length) == way.length;
}

// How far to the side the detour must go, or NO_WAY.
static int32_t find_detour(const mover *m, zm_box box, detour way) {
    // A probe comes in from the side to find where the obstacle starts.
    zm_direction back = zm_opposite(way.side);
    zm_box ahead = zm_box_rim(zm_box_beside(box, way.direction, way.length), back, way.reach);
    int32_t depth = zm_is_vertical(back) ? ahead.h : ahead.w;
    int32_t shift = depth - sweep(m, zm_box_beside(ahead, way.side, 1), back, depth);
    return is_clear(m, box, way, shift) ? shift : NO_WAY;
}

static bool go_round(mover *m, detour way, int32_t shift) {
    advance(m, way.side, shift);
    advance(m, way.direction, way.length);
    return true;
}

static bool take_detour(mover *m, detour way) {
    int32_t shift = find_detour(m, m->body->box, way);
    return shift != NO_WAY && go_round(m, way, shift);
}

// Whether a whole step can be climbed: what tells a bump from the foot of a steep slope.
static bool can_climb(const mover *m, zm_direction direction) {
    zm_box box = m->body->box;
    return sweep(m, box, direction, m->run) == m->run ||
           find_detour(m, box, (detour){direction, ZM_UP, m->run, m->rise}) != NO_WAY;
}

// The side to which the body slides, if it is perched on ground too steep to stand on.
static int slide_direction(const mover *m) {
    for (zm_direction side = ZM_RIGHT; side <= ZM_LEFT; side += ZM_LEFT - ZM_RIGHT) {
        zm_box box = m->body->box;
        if (!can_climb(m, zm_opposite(side)) && sweep(m, box, side, m->run) == m->run &&
            sweep(m, zm_box_moved(box, side, m->run), ZM_DOWN, m->rise + 1) > m->rise)
            return (int)side;
    }
    return NO_WAY;
}

// The one-way edges that a body steps onto rather than passes: on the ground any, and in the air
// only ramps that rise against it.
static uint32_t steps_ahead(const mover *m, zm_direction direction) {
    if (m->grounded)
        return zm_with_ramps(ZM_STOPS_DOWN);
    return zm_edge_flag(ZM_DOWN, direction == ZM_RIGHT ? ZM_RISES_FORWARD : ZM_RISES_BACK);
}

static int32_t distance_to_one_way_step(const mover *m, zm_direction direction, int32_t distance) {
    const zm_terrain *terrain = &m->world->terrain;
    zm_box feet = zm_box_rim(m->body->box, ZM_DOWN, m->rise);
    uint32_t steps = steps_ahead(m, direction);
    if (!(terrain->all_flags & steps) ||
        !zm_terrain_overlap(terrain, zm_box_beside(feet, direction, distance), steps))
        return distance;
    int32_t clear = 0;
    while (!zm_terrain_overlap(terrain, zm_box_beside(feet, direction, clear + 1), steps))
        clear++;
    return clear;
}

// Each slant is judged alone, so a body can walk up one ramp while another crosses it.
static bool step_onto_one_way(mover *m, zm_direction direction) {
    const zm_terrain *terrain = &m->world->terrain;
    zm_box box = m->body->box;
    zm_box shins = zm_box_rim(box, ZM_DOWN, 2 * m->rise);
    uint32_t steps = 0;
    for (zm_slant slant = ZM_LEVEL; slant < ZM_SLANT_COUNT; slant++) {
        uint32_t edge = steps_ahead(m, direction) & zm_edge_flag(ZM_DOWN, slant);
        steps |= zm_terrain_overlap(terrain, shins, edge) ? 0 : edge;
    }
    zm_box ahead = zm_box_beside(zm_box_rim(box, ZM_DOWN, m->rise), direction, 1);
    int32_t shift = ahead.h - zm_terrain_sweep(terrain, zm_box_beside(ahead, ZM_UP, 1), ZM_DOWN,
                                               ahead.h, steps);
    detour way = {direction, ZM_UP, 1, m->rise};
    return is_clear(m, box, way, shift) && go_round(m, way, shift);
}

// Moves on from right in front of something. Returns how far.
static int32_t get_over(mover *m, zm_direction direction, int32_t distance) {
    int32_t gentle = zm_min(m->rise / m->run, m->grounded ? m->rise : (m->body->box.h + 1) / 2);
    int32_t length = m->grounded ? zm_min(distance, m->run) : 1;
    if (length == m->run && take_detour(m, (detour){direction, ZM_UP, length, m->rise}))
        return length;
    if (take_detour(m, (detour){direction, ZM_UP, 1, zm_max(gentle, m->rise > 0)}))
        return 1;
    if (m->grounded)
        return can_climb(m, direction) && take_detour(m, (detour){direction, ZM_UP, 1, m->rise});
    return take_detour(m, (detour){direction, ZM_DOWN, 1, gentle});
}

static void keep_to_ground(mover *m, int32_t stride) {
    int32_t drop = sweep(m, m->body->box, ZM_DOWN, m->rise + 1);
    m->grounded = drop <= m->rise;
    if (m->grounded)
        advance(m, ZM_DOWN, drop);
    if (m->grounded && drop * m->run > stride * m->rise)
        m->grounded = slide_direction(m) == NO_WAY;
    m->supported = m->grounded;
}

// Goes some of the way sideways, and returns how far: 0 if it is blocked.
static int32_t stride(mover *m, zm_direction direction, int32_t distance) {
    zm_box box = m->body->box;
    // No stride on the ground is longer than the body, so it cannot skip a gap that it would fit.
    int32_t open = sweep(m, box, direction, m->grounded ? zm_min(distance, box.w) : distance);
    if (open == 0) {
        int32_t gone = get_over(m, direction, distance);
        m->supported |= gone > 0 && m->grounded;
        return gone;
    }
    int32_t length = distance_to_one_way_step(m, direction, open);
    if (length == 0) {
        if (step_onto_one_way(m, direction)) {
            m->supported = m->grounded;
            return 1;
        }
        length = 1;
    }
    if (m->grounded && length > m->run &&
        sweep(m, zm_box_moved(box, direction, length), ZM_DOWN, 1) > 0)
        length = m->run;
    advance(m, direction, length);
    if (m->grounded)
        keep_to_ground(m, length);
    return length;
}

// These two return whether the body was stopped.
static bool move_sideways(mover *m, zm_direction direction, int32_t distance) {
    if (distance == 0) {
        zm_entity ghost = *m->body;
        ghost.flags &= (uint16_t)~ZM_ENTITY_TOUCHES;
        mover trial = *m;
        trial.body = &ghost;
        return sweep(m, ghost.box, direction, 1) == 0 && get_over(&trial, direction, 1) == 0;
    }
    while (distance > 0) {
        int32_t gone = stride(m, direction, distance);
        if (gone == 0)
            return true;
        distance -= gone;
    }
    return false;
}

// Nudges a rising body round a corner, but never against the way that it is steering.
static bool round_corner(mover *m, int heading) {
    detour ways[2] = {{ZM_UP, ZM_LEFT, 1, m->body->corner_correction}};
    ways[1] = ways[0];
    ways[1].side = ZM_RIGHT;
    return (heading <= 0 && take_detour(m, ways[0])) || (heading >= 0 && take_detour(m, ways[1]));
}

static bool move_up(mover *m, int32_t distance, int heading) {
    while (distance > 0) {
        int32_t open = sweep(m, m->body->box, ZM_UP, distance);
        advance(m, ZM_UP, open);
        if (open < distance && !(m->body->corner_correction && round_corner(m, heading)))
            return true;
        distance -= open + 1;
    }
    return false;
}

static bool move_down(mover *m, int32_t distance) {
    // Each slide gains a pixel of fall within a step's run, which bounds them.
    for (int32_t slides = (distance + 1) * m->run; slides >= 0; slides--) {
        int32_t open = sweep(m, m->body->box, ZM_DOWN, distance + 1);
        advance(m, ZM_DOWN, zm_min(open, distance));
        if (open > distance)
            return false;
        distance -= open;
        int side = m->grounded && open == 0 ? NO_WAY : slide_direction(m);
        if (side == NO_WAY)
            return true;
        if (distance == 0)
            return false;
        advance(m, (zm_direction)side, 1);
    }
    return true;
}

static void stop(zm_entity *body, zm_direction direction) {
    body->contacts |= (uint8_t)(1 << direction);
    *(zm_is_vertical(direction) ? &body->velocity.y : &body->velocity.x) = 0;
    *(zm_is_vertical(direction) ? &body->remainder.y : &body->remainder.x) = 0;
}

static void move_leg(mover *m, zm_point delta, zm_point heading) {
    zm_entity *body = m->body;
    zm_direction across = heading.x > 0 ? ZM_RIGHT : ZM_LEFT;
    // Rising goes first so that a jump clears the slope it leaves; falling goes last, to catch
    // ledges.
    if (heading.y < 0 && !zm_body_blocked(body, ZM_UP) && move_up(m, -delta.y, heading.x))
        stop(body, ZM_UP);
    if (heading.x != 0 && !zm_body_blocked(body, across) && move_sideways(m, across, abs(delta.x)))
        stop(body, across);
    if (heading.y < 0)
        return;
    bool landed = zm_body_grounded(body);
    m->grounded = m->supported || move_down(m, landed ? 0 : delta.y);
    m->supported = m->grounded;
    if (m->grounded)
        stop(body, ZM_DOWN);
    else
        body->contacts &= (uint8_t) ~(1u << ZM_DOWN);
}

// A fast diagonal goes in short legs, so that it follows its line and not two sides of a box.
static int32_t count_legs(const zm_entity *body, zm_point delta) {
    if (abs(delta.x) <= body->box.w || abs(delta.y) <= body->box.h)
        return 1;
    return 1 + zm_min(abs(delta.x) / zm_max(1, body->box.w), abs(delta.y) / zm_max(1, body->box.h));
}

static mover mover_of(zm_world *world, zm_entity *body, bool grounded) {
    const zm_stage *stage = world->stage;
    uint32_t blockers = zm_blockers_of(body);
    return (mover){
        world,    body, stage->step_run, stage->step_rise, blockers, !zm_world_has_blockers(world),
        grounded, false};
}

// One look for entities around the whole move saves one in each sweep.
static void look_around(mover *m, zm_point delta) {
    int64_t reach = (int64_t)(abs(delta.x) + abs(delta.y) + 2) *
                    (m->run + m->rise + m->body->corner_correction);
    if (!m->alone && m->blockers == ZM_BLOCKING && reach <= 16 << m->world->terrain.shift)
        m->alone = !zm_index_look_around(m->world, zm_box_grown(m->body->box, (int32_t)reach));
}

// Ground that sank while a neighbour still held the body up has left it in the air.
static void catch_up_with_ground(mover *m) {
    const zm_entity *ground = zm_body_ground(m->world, m->body);
    if (!ground || !(ground->velocity.y > 0) || zm_solid_supports(m->world, ground, m->body))
        return;
    int32_t reach = (int32_t)zm_clamp(ground->velocity.y * ZM_DT, 0, ZM_MAX_SPEED) + 1;
    int32_t drop = zm_world_sweep(m->world, m->body->box, ZM_DOWN, reach + 1, m->blockers, m->body);
    if (drop <= reach) {
        advance(m, ZM_DOWN, drop);
        m->alone = false;
    }
}

void zm_mover_move(zm_world *world, zm_entity *body, zm_point delta, zm_point heading) {
    mover m = mover_of(world, body, zm_body_grounded(body) && heading.y >= 0);
    look_around(&m, delta);
    if (m.grounded && body->ground)
        catch_up_with_ground(&m);
    body->contacts = 0;
    for (int32_t legs = count_legs(body, delta); legs > 1; legs--) {
        zm_point part = {delta.x / legs, delta.y / legs};
        move_leg(&m, part, heading);
        delta = (zm_point){delta.x - part.x, delta.y - part.y};
    }
    move_leg(&m, delta, heading);
    body->ground = 0;
    if (!m.alone)
        zm_ground_find(world, body);
    zm_index_forget(world);
}

// Goes round what is in the way by the shorter side, but never against its steering. Returns
// whether it was stopped.
static bool glide_along(mover *m, zm_direction direction, int32_t distance, int across) {
    zm_direction sides[2] = {zm_is_vertical(direction) ? ZM_LEFT : ZM_UP,
                             zm_is_vertical(direction) ? ZM_RIGHT : ZM_DOWN};
    int32_t reach = zm_max(1, across ? 0 : m->body->corner_correction);
    for (bool pressing = distance == 0; distance > 0 || pressing; distance--) {
        int32_t open = sweep(m, m->body->box, direction, distance + pressing);
        advance(m, direction, zm_min(open, distance));
        distance -= open;
        if (distance + pressing <= 0)
            return false;
        int32_t shifts[2];
        for (int i = 0; i < 2; i++)
            shifts[i] = across * zm_direction_sign(sides[i]) < 0
                            ? NO_WAY
                            : find_detour(m, m->body->box, (detour){direction, sides[i], 1, reach});
        int best = (uint32_t)shifts[1] < (uint32_t)shifts[0];
        if (shifts[best] == NO_WAY || pressing)
            return shifts[best] == NO_WAY;
        go_round(m, (detour){direction, sides[best], 1, reach}, shifts[best]);
    }
    return false;
}

void zm_mover_glide(zm_world *world, zm_entity *body, zm_point delta, zm_point heading) {
    mover m = mover_of(world, body, false);
    look_around(&m, delta);
    body->contacts = 0;
    zm_direction ways[2] = {heading.x > 0 ? ZM_RIGHT : ZM_LEFT, heading.y > 0 ? ZM_DOWN : ZM_UP};
    for (int32_t legs = count_legs(body, delta); legs > 0; legs--) {
        zm_point part = {delta.x / legs, delta.y / legs};
        delta = (zm_point){delta.x - part.x, delta.y - part.y};
        if (heading.x && glide_along(&m, ways[0], abs(part.x), heading.y))
            stop(body, ways[0]);
        if (heading.y && glide_along(&m, ways[1], abs(part.y), heading.x))
            stop(body, ways[1]);
    }
    zm_index_forget(world);
}

int32_t zm_mover_rise(zm_world *world, const zm_entity *body, zm_direction direction) {
    zm_entity ghost = *body;
    ghost.flags &= (uint16_t)~ZM_ENTITY_TOUCHES;
    mover m = mover_of(world, &ghost, zm_body_grounded(body));
    m.blockers = ZM_BLOCKING | ZM_NOT_BODIES;
    if (sweep(&m, ghost.box, direction, 1) == 0)
        get_over(&m, direction, 1);
    else if (distance_to_one_way_step(&m, direction, 1) == 0)
        step_onto_one_way(&m, direction);
    return body->box.y - ghost.box.y;
}

void zm_body_settle(zm_world *world, zm_entity *body) {
    if (zm_entity_type(world, body)->placement != ZM_PLACE_BODY ||
        !zm_stage_has_gravity(world->stage))
        return;
    mover m = mover_of(world, body, false);
    body->contacts =
        sweep(&m, body->box, ZM_DOWN, 1) == 0 && slide_direction(&m) == NO_WAY ? 1 << ZM_DOWN : 0;
    zm_ground_find(world, body);
}
