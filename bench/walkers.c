// Walkers as a game would write them: an entity type on the public API.
#include "walkers.h"

#include <stdlib.h>
#include <string.h>

typedef struct walker {
    zm_entity entity;
    uint32_t number;
    uint16_t turns, jumps;
} walker;

static void update(zm_world *world, zm_entity *self) {
    walker *w = (walker *)self;
    if (zm_body_blocked(self, self->facing > 0 ? ZM_RIGHT : ZM_LEFT)) {
        self->facing = (int8_t)-self->facing;
        w->turns++;
    }
    self->velocity.x = (float)self->facing * WALK_SPEED;
    self->velocity.y = zm_approach(self->velocity.y, FALL_SPEED, GRAVITY * ZM_DT);
    if (zm_body_grounded(self) && (zm_world_tick(world) + w->number) % JUMP_PERIOD == 0) {
        self->velocity.y = -JUMP_SPEED;
        w->jumps++;
    }
    zm_body_move(world, self);
}

static const zm_type walker_type = {
    .name = "bench_walker",
    .size = sizeof(walker),
    .width = BODY_WIDTH,
    .height = BODY_HEIGHT,
    .spare = 10000,
    .update = update,
};

static walker *next_walker(const zm_world *world, const walker *previous) {
    return (walker *)zm_entity_next(world, &walker_type, (const zm_entity *)previous);
}

// An idle player is stepped too.
static match create(scene s) {
    match ours = match_create(walkers_level(s), &walker_type, TIMED_TICKS);
    for (int i = 0; i < s.count; i++) {
        zm_point corner = start_of(s, i);
        walker *w =
            need(zm_entity_spawn(ours.world, &walker_type,
                                 (zm_point){corner.x + BODY_WIDTH / 2, corner.y + BODY_HEIGHT}));
        w->number = (uint32_t)i;
        w->entity.facing = (int8_t)first_facing(i);
    }
    match_warm_up(&ours, WARM_UP_TICKS);
    for (walker *w = next_walker(ours.world, NULL); w; w = next_walker(ours.world, w))
        w->turns = w->jumps = 0;
    match_warm_up(&ours, 0);
    return ours;
}

// The engines resolve contacts differently, so their counts are close rather than equal.
static bool is_close(long ours, long theirs) {
    return ours > 0 && labs(ours - theirs) * 5 <= ours;
}

const char *compare_tallies(tally ours, tally theirs) {
    return is_close(ours.turns, theirs.turns) && is_close(ours.jumps, theirs.jumps)
               ? NULL
               : "the counts of turns or jumps differ by more than a fifth";
}

static result measure(scene s) {
    match ours = create(s);
    peer_walkers *peer = peer_walkers_create(s);
    result measured =
        race(match_contender(&ours), (contender){peer_walkers_prepare, peer_walkers_run, peer}, 5,
             (double)s.count * TIMED_TICKS);
    tally own = {0};
    for (const walker *w = next_walker(ours.world, NULL); w; w = next_walker(ours.world, w))
        own = (tally){own.turns + w->turns, own.jumps + w->jumps};
    measured.mismatch = compare_tallies(own, peer_walkers_tally(peer));
    peer_walkers_destroy(peer);
    match_destroy(&ours);
    return measured;
}

result measure_walkers(int count) {
    return measure((scene){count, NO_HILLS});
}

result measure_slope_walkers(int count) {
    return measure((scene){count, SLOPE_TILES});
}

result measure_bitmask_walkers(int count) {
    return measure((scene){count, BITMASK});
}

result measure_polygon_walkers(int count) {
    return measure((scene){count, POLYGONS});
}

enum { COPIES = 200, PAGE = 4096 };

typedef struct copy_job {
    char *to, *from;
    size_t size;
} copy_job;

static void take_snapshots(void *context) {
    match *ours = context;
    for (int i = 0; i < COPIES; i++)
        zm_world_snapshot(ours->world, &ours->warm);
}

static void copy_bytes(void *context) {
    copy_job *job = context;
    for (int i = 0; i < COPIES; i++) {
        memcpy(job->to, job->from, job->size);
        __asm__ volatile("" ::: "memory"); // Or the compiler would copy just once.
    }
}

result measure_snapshot(int count) {
    match ours = create((scene){count, NO_HILLS});
    size_t size = (size_t)count * sizeof(walker);
    size_t pages = (size + PAGE) / PAGE * PAGE;
    copy_job job = {need(aligned_alloc(PAGE, pages)), need(aligned_alloc(PAGE, pages)), size};
    memset(job.from, 1, size);
    result measured = race((contender){NULL, take_snapshots, &ours},
                           (contender){NULL, copy_bytes, &job}, 20, COPIES);

    uint64_t hash = zm_world_hash(ours.world);
    zm_world_step(ours.world, NULL, 0);
    if (!zm_world_restore(ours.world, &ours.warm) || zm_world_hash(ours.world) != hash ||
        ours.warm.size < size)
        measured.mismatch = "the snapshot does not restore the world";
    free(job.to);
    free(job.from);
    match_destroy(&ours);
    return measured;
}
