// Entities that fight, beside Chipmunk's sensors. Each has a hurt box, and a hit box that is always
// out.
#include <chipmunk/chipmunk.h>
#include <math.h>
#include <stdlib.h>

#include "bench.h"

enum { TICKS = 60, WIDTH = 12, HEIGHT = 14, REACH = 16, ROOM_EACH = 48 };

static int side_of(int count) {
    return (int)(sqrt(count) * ROOM_EACH) / 16 * 16;
}

// Whole pixels a tick, so that both engines have the very same boxes.
typedef struct pacer {
    zm_point at, step;
} pacer;

static pacer pacer_of(int i, int side) {
    zm_random random = {(uint64_t)i};
    int32_t numbers[4];
    for (int j = 0; j < 4; j++)
        numbers[j] = j < 2 ? zm_random_int(&random, 2 * TICKS, side - 2 * TICKS)
                           : zm_random_int(&random, -2, 2);
    return (pacer){{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
}

typedef struct fighter {
    zm_entity entity;
    zm_point step;
    zm_hitbox hitbox;
} fighter;

static void fight(zm_world *world, zm_entity *self) {
    fighter *f = (fighter *)self;
    self->box = zm_box_offset(self->box, f->step.x, f->step.y);
    zm_hitbox_strike(world, &f->hitbox, zm_box_beside(self->box, ZM_RIGHT, REACH));
}

static const zm_type fighter_type = {.name = "fighter",
                                     .placement = ZM_PLACE_AREA,
                                     .size = sizeof(fighter),
                                     .width = WIDTH,
                                     .height = HEIGHT,
                                     .spare = 10000,
                                     .update = fight};

static match create(int count) {
    int side = side_of(count);
    match ours = match_create(open_level(side / 16, side / 16 + 4), &fighter_type, TICKS);
    for (int i = 0; i < count; i++) {
        pacer p = pacer_of(i, side);
        fighter *f = need(zm_entity_spawn(ours.world, &fighter_type,
                                          (zm_point){p.at.x + WIDTH / 2, p.at.y + HEIGHT}));
        f->step = p.step;
        f->entity.hp = f->entity.max_hp = 10000;
        f->hitbox = (zm_hitbox){{.damage = 1, .attacker = f->entity.handle}, 4u << (1 - i % 2)};
        zm_entity_set_layers(ours.world, &f->entity, 4u << i % 2);
        zm_hitbox_open(ours.world, &f->hitbox, 60);
    }
    match_warm_up(&ours, 0);
    return ours;
}

typedef struct peer {
    int count;
    cpSpace *space;
    cpShape **shapes; // A hurt box, then its hit box.
    long hits;
} peer;

static cpBool count_hit(cpArbiter *contact, cpSpace *space, void *context) {
    (void)contact;
    (void)space;
    ((peer *)context)->hits++;
    return cpFalse;
}

static void create_peer(peer *p) {
    p->space = cpSpaceNew();
    p->shapes = need(calloc(2 * (size_t)p->count, sizeof(cpShape *)));
    cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(p->space);
    handler->preSolveFunc = count_hit;
    handler->userData = p;
    for (int i = 0; i < p->count; i++) {
        cpBody *body = cpSpaceAddBody(p->space, cpBodyNew(1, INFINITY));
        for (int hits = 0; hits < 2; hits++) {
            // A little inside its pixels, as boxes that only touch do not hit.
            cpBB box =
                cpBBNew((hits ? WIDTH : 0) + 0.1, 0.1, WIDTH + hits * REACH - 0.1, HEIGHT - 0.1);
            cpShape *shape = p->shapes[2 * i + hits] =
                cpSpaceAddShape(p->space, cpBoxShapeNew2(body, box, 0));
            cpShapeSetSensor(shape, cpTrue);
            cpShapeSetFilter(shape, cpShapeFilterNew(0, 1u << (2 * hits + i % 2),
                                                     1u << (2 * !hits + 1 - i % 2)));
        }
    }
}

static void prepare_peer(void *context) {
    peer *p = context;
    for (int i = 0; i < p->count; i++) {
        pacer start = pacer_of(i, side_of(p->count));
        cpBody *body = cpShapeGetBody(p->shapes[2 * i]);
        cpBodySetPosition(body, cpv(start.at.x, start.at.y));
        cpBodySetVelocity(body, cpvmult(cpv(start.step.x, start.step.y), ZM_TICK_RATE));
    }
    cpSpaceStep(p->space, 1e-9); // Settles its tree around the new places.
    p->hits = 0;
}

static void run_peer(void *context) {
    for (int i = 0; i < TICKS; i++)
        cpSpaceStep(((peer *)context)->space, 1.0 / ZM_TICK_RATE);
}

result measure_fighters(int count) {
    match ours = create(count);
    peer theirs = {count};
    create_peer(&theirs);
    result measured = race(match_contender(&ours), (contender){prepare_peer, run_peer, &theirs}, 5,
                           (double)count * TICKS);
    long damage = 0;
    for (const zm_entity *e = NULL; (e = zm_entity_next(ours.world, &fighter_type, e));)
        damage += (long)(e->max_hp - e->hp);
    // Ours strike in turn, so half of what they meet has yet to take its step.
    if (damage == 0 || labs(damage - theirs.hits) * 20 > damage)
        measured.mismatch = "the counts of hits differ by more than a twentieth";
    cpSpaceFree(theirs.space);
    for (int i = 0; i < 2 * count; i++) {
        if (i % 2)
            cpBodyFree(cpShapeGetBody(theirs.shapes[i]));
        cpShapeFree(theirs.shapes[i]);
    }
    free((void *)theirs.shapes);
    match_destroy(&ours);
    return measured;
}
