// Carving discs out of the ground, beside a plain loop over a map of one byte a pixel.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

enum { SIDE = 4096, DISCS = 2000 };

typedef struct quarry {
    int radius;
    match ours;
    uint8_t *bytes;
    long taken[2];
} quarry;

static zm_box disc_of(const quarry *q, int i) {
    return (zm_box){i * 1237 % (SIDE - 2 * q->radius), i * 2711 % (SIDE - 2 * q->radius - 16),
                    2 * q->radius, 2 * q->radius};
}

static void prepare_ours(void *context) {
    quarry *q = context;
    zm_world_restore(q->ours.world, &q->ours.warm);
    q->taken[0] = 0;
}

static void run_ours(void *context) {
    quarry *q = context;
    for (int i = 0; i < DISCS; i++)
        q->taken[0] += zm_world_carve(q->ours.world, (zm_brush){disc_of(q, i), true}, ZM_DIGGABLE);
}

static void prepare_theirs(void *context) {
    quarry *q = context;
    memset(q->bytes, 1, (size_t)SIDE * SIDE);
    q->taken[1] = 0;
}

static void run_theirs(void *context) {
    quarry *q = context;
    for (int i = 0; i < DISCS; i++) {
        zm_box box = disc_of(q, i);
        for (int y = 0; y < box.h; y++) {
            double height = y + 0.5 - q->radius;
            int inset = (int)(q->radius - sqrt(q->radius * q->radius - height * height) + 0.5);
            uint8_t *line = q->bytes + (box.y + y) * SIDE + box.x;
            long taken = 0;
            for (int x = inset; x < box.w - inset; x++) {
                taken += line[x];
                line[x] = 0;
            }
            q->taken[1] += taken;
        }
    }
}

result measure_carving(int radius) {
    zm_level *level = open_level(SIDE / 16, SIDE / 16);
    zm_level_add_object(level, &(zm_object_def){"diggable", .width = SIDE, .height = SIDE}, NULL);
    quarry q = {radius, match_create(level, NULL, 0), need(malloc((size_t)SIDE * SIDE))};
    match_warm_up(&q.ours, 0);
    result measured = race((contender){prepare_ours, run_ours, &q},
                           (contender){prepare_theirs, run_theirs, &q}, 5, DISCS);
    if (q.taken[0] != q.taken[1])
        measured.mismatch = "the counts of pixels differ";
    free(q.bytes);
    match_destroy(&q.ours);
    return measured;
}
