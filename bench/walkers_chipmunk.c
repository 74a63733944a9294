#include <chipmunk/chipmunk.h>
#include <stdlib.h>

#include "walkers.h"

typedef struct walker {
    cpBody *body;
    int facing;
    bool grounded, at_wall;
    int grace; // Ticks for which it still counts as grounded.
} walker;

struct peer_walkers {
    scene scene;
    cpSpace *space;
    cpShape **shapes;
    int shape_count;
    walker *walkers;
    int tick;
    tally tally;
};

static cpShape *add_shape(peer_walkers *peer, cpShape *shape) {
    peer->shapes[peer->shape_count++] = shape;
    return cpSpaceAddShape(peer->space, shape);
}

// Greedily: as wide as it can be, then as tall.
static zm_box take_rectangle(bool *taken, int x, int y) {
    zm_box box = {x, y, 1, 0};
    while (x + box.w < MAP_WIDTH && is_solid(x + box.w, y) && !taken[y * MAP_WIDTH + x + box.w])
        box.w++;
    for (; y < MAP_HEIGHT; y++, box.h++) {
        for (int i = x; i < x + box.w; i++)
            if (!is_solid(i, y) ||
                (y > box.y && is_solid(i + 1, y) && i == x + box.w - 1 && i + 1 < MAP_WIDTH))
                return box;
        for (int i = x; i < x + box.w; i++)
            taken[y * MAP_WIDTH + i] = true;
    }
    return box;
}

static void add_terrain(peer_walkers *peer) {
    cpBody *ground = cpSpaceGetStaticBody(peer->space);
    bool *taken = need(calloc((size_t)MAP_WIDTH * MAP_HEIGHT, sizeof *taken));
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (int x = 0; x < MAP_WIDTH; x++) {
            if (!is_solid(x, y) || taken[y * MAP_WIDTH + x])
                continue;
            zm_box box = take_rectangle(taken, x, y);
            add_shape(peer, cpBoxShapeNew2(ground,
                                           cpBBNew(box.x * TILE, box.y * TILE,
                                                   (box.x + box.w) * TILE, (box.y + box.h) * TILE),
                                           0));
        }
    }
    free(taken);
    for (int i = 0; i < hill_count(peer->scene); i++) {
        zm_vec points[HILL_POINTS];
        cpVect corners[HILL_POINTS];
        hill_points(i, points);
        for (int j = 0; j < HILL_POINTS; j++)
            corners[j] = cpv(points[j].x, points[j].y);
        add_shape(peer, cpPolyShapeNew(ground, HILL_POINTS, corners, cpTransformIdentity, 0));
    }
}

peer_walkers *peer_walkers_create(scene s) {
    peer_walkers *peer = need(calloc(1, sizeof *peer));
    peer->scene = s;
    peer->space = cpSpaceNew();
    peer->shapes = need(calloc((size_t)MAP_WIDTH * MAP_HEIGHT + s.count, sizeof(cpShape *)));
    peer->walkers = need(calloc(s.count, sizeof(walker)));
    cpSpaceSetGravity(peer->space, cpv(0, GRAVITY));
    add_terrain(peer);
    for (int i = 0; i < s.count; i++) {
        cpBody *body = cpSpaceAddBody(peer->space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(body, cpv(start_of(s, i).x, start_of(s, i).y));
        cpShape *shape =
            add_shape(peer, cpBoxShapeNew2(body, cpBBNew(0, 0, BODY_WIDTH, BODY_HEIGHT), 0));
        cpShapeSetFilter(shape, cpShapeFilterNew(1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
        peer->walkers[i].body = body;
    }
    return peer;
}

void peer_walkers_destroy(peer_walkers *peer) {
    cpSpaceFree(peer->space);
    for (int i = 0; i < peer->shape_count; i++)
        cpShapeFree(peer->shapes[i]);
    for (int i = 0; i < peer->scene.count; i++)
        cpBodyFree(peer->walkers[i].body);
    free((void *)peer->shapes);
    free(peer->walkers);
    free(peer);
}

static void feel_contact(cpBody *body, cpArbiter *contact, void *data) {
    (void)body;
    walker *w = data;
    cpVect normal = cpArbiterGetNormal(contact);
    w->grounded |= normal.y > 0.5;
    w->at_wall |= normal.x * w->facing > 0.9;
}

static void step(peer_walkers *peer) {
    peer->tick++;
    for (int i = 0; i < peer->scene.count; i++) {
        walker *w = &peer->walkers[i];
        w->grounded = w->at_wall = false;
        cpBodyEachArbiter(w->body, feel_contact, w);
        double fall = cpfmin(cpBodyGetVelocity(w->body).y, FALL_SPEED);
        if (w->at_wall) {
            w->facing = -w->facing;
            peer->tally.turns++;
        }
        // Rigid bodies fly off every hilltop. A game would let them jump all the same.
        w->grace = w->grounded && peer->scene.hilly ? 20 : w->grace - 1;
        if (!peer->scene.are_enemies && (w->grounded || w->grace > 0) &&
            (peer->tick + i) % JUMP_PERIOD == 0) {
            fall = -JUMP_SPEED;
            peer->tally.jumps++;
        }
        cpBodySetVelocity(w->body, cpv(w->facing * WALK_SPEED, fall));
    }
    cpSpaceStep(peer->space, 1.0 / ZM_TICK_RATE);
}

void peer_walkers_prepare(void *context) {
    peer_walkers *peer = context;
    peer->tick = 0;
    for (int i = 0; i < peer->scene.count; i++) {
        zm_point start = start_of(peer->scene, i);
        cpBodySetPosition(peer->walkers[i].body, cpv(start.x, start.y));
        cpBodySetVelocity(peer->walkers[i].body, cpvzero);
        peer->walkers[i].facing = first_facing(i);
    }
    cpSpaceStep(peer->space, 1e-6); // Forgets the contacts of the round before.
    for (int i = 0; i < WARM_UP_TICKS; i++)
        step(peer);
    peer->tally = (tally){0};
}

void peer_walkers_run(void *peer) {
    for (int i = 0; i < TIMED_TICKS; i++)
        step(peer);
}

tally peer_walkers_tally(const peer_walkers *peer) {
    return peer->tally;
}
