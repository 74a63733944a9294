// Platforms that each carry a body, beside Chipmunk's kinematic bodies with boxes on them.
#include <chipmunk/chipmunk.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"

enum {
    ACROSS = 100,
    SPACING = 128,
    LEG_TICKS = 60,
    TICKS = 2 * LEG_TICKS,
    GRAVITY = 900,
    WIDTH = 48,
    HEIGHT = 8
};

static const zm_vec leg = {50, -30};

// The turning ones come round by 24 degrees in a run, so that their riders stay on.
static const float spin = 12;

static zm_vec middle_of(int i) {
    return (zm_vec){(float)(i % ACROSS * SPACING + 40),
                    (float)((i - i % ACROSS) * SPACING) / ACROSS + 80};
}

static void update(zm_world *world, zm_entity *self) {
    self->velocity.y += GRAVITY * ZM_DT;
    zm_body_move(world, self);
}

static const zm_type rider_type = {.name = "rider", .width = 12, .height = 14, .update = update};

static match create(int count, bool turning) {
    zm_level *level = open_level(ACROSS * SPACING / 16, (count / ACROSS + 1) * SPACING / 16);
    for (int i = 0; i < count; i++) {
        char name[16];
        char speed[16];
        snprintf(name, sizeof name, "end %d", i);
        snprintf(speed, sizeof speed, "%g", turning ? spin : 0);
        zm_vec at = middle_of(i);
        const char *const properties[] = {"to",    name,           "seconds", "1", "one_way",
                                          "false", "rotate_speed", speed,     NULL};
        const zm_object_def objects[] = {
            {"moving_platform", .x = at.x - WIDTH / 2.0f, .y = at.y - HEIGHT / 2.0f, WIDTH, HEIGHT,
             .properties = properties},
            {.name = name, .x = at.x + leg.x, .y = at.y + leg.y},
            {"rider", .x = at.x, .y = at.y - HEIGHT / 2.0f},
        };
        for (int j = 0; j < ZM_COUNT(objects); j++)
            zm_level_add_object(level, &objects[j], NULL);
    }
    match ours = match_create(level, &rider_type, TICKS);
    match_warm_up(&ours, 0);
    return ours;
}

typedef struct peer {
    int count;
    bool turning;
    cpSpace *space;
    cpShape **shapes; // A platform, then its rider.
} peer;

static void clear_peer(peer *p) {
    if (!p->space)
        return;
    cpSpaceFree(p->space);
    for (int i = 0; i < 2 * p->count; i++) {
        cpBodyFree(cpShapeGetBody(p->shapes[i]));
        cpShapeFree(p->shapes[i]);
    }
}

static void prepare_peer(void *context) {
    peer *p = context;
    clear_peer(p);
    p->space = cpSpaceNew();
    cpSpaceSetGravity(p->space, cpv(0, GRAVITY));
    for (int i = 0; i < 2 * p->count; i++) {
        bool is_rider = i % 2;
        cpBody *body =
            cpSpaceAddBody(p->space, is_rider ? cpBodyNew(1, INFINITY) : cpBodyNewKinematic());
        cpBodySetPosition(body, cpv(middle_of(i / 2).x, middle_of(i / 2).y - (is_rider ? 11 : 0)));
        cpBodySetAngularVelocity(body, !is_rider && p->turning ? spin * CP_PI / 180 : 0);
        p->shapes[i] = cpSpaceAddShape(
            p->space, cpBoxShapeNew(body, is_rider ? 12 : WIDTH, is_rider ? 14 : HEIGHT, 0));
        cpShapeSetFriction(p->shapes[i], 3);
    }
}

static void run_peer(void *context) {
    peer *p = context;
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < p->count && tick % LEG_TICKS == 0; i++)
            cpBodySetVelocity(cpShapeGetBody(p->shapes[2 * i]),
                              cpvmult(cpv(leg.x, leg.y), tick ? -1 : 1));
        cpSpaceStep(p->space, 1.0 / ZM_TICK_RATE);
    }
}

static result measure(int count, bool turning) {
    match ours = create(count, turning);
    peer theirs = {count, turning, NULL, need(calloc(2 * (size_t)count, sizeof(cpShape *)))};
    result measured = race(match_contender(&ours), (contender){prepare_peer, run_peer, &theirs}, 3,
                           (double)count * TICKS);
    int riding = 0;
    for (const zm_entity *e = zm_entity_next(ours.world, &rider_type, NULL); e;
         e = zm_entity_next(ours.world, &rider_type, e))
        riding += zm_body_ground(ours.world, e) != NULL;
    for (int i = 0; i < count; i++)
        riding += cpvdist(cpBodyGetPosition(cpShapeGetBody(theirs.shapes[2 * i + 1])),
                          cpv(middle_of(i).x, middle_of(i).y)) < 30;
    if (riding != 2 * count)
        measured.mismatch = "a rider was lost";
    clear_peer(&theirs);
    free((void *)theirs.shapes);
    match_destroy(&ours);
    return measured;
}

result measure_platforms(int count) {
    return measure(count, false);
}

result measure_turning_platforms(int count) {
    return measure(count, true);
}
