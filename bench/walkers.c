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

typedef struct our_walkers {
    zm_level *level;
    zm_stage *stage;
    zm_world *world;
    zm_snapshot warm;
} our_walkers;

static zm_level *make_level(scene s) {
    uint8_t *cells = need(malloc((size_t)MAP_WIDTH * MAP_HEIGHT));
    for (int i = 0; i < MAP_WIDTH * MAP_HEIGHT; i++)
        cells[i] = is_solid(i % MAP_WIDTH, i / MAP_WIDTH);
    zm_level *level = need(
        zm_level_from_grid(&(zm_grid){MAP_WIDTH, MAP_HEIGHT, TILE, cells, {[1] = "solid"}}, NULL));
    free(cells);
    for (int i = 0; i < hill_count(s); i++) {
        zm_vec points[HILL_POINTS];
        hill_points(i, points);
        zm_level_add_object(level,
                            &(zm_object_def){"solid", .shape = ZM_SHAPE_POLYGON, .points = points,
                                             .point_count = HILL_POINTS},
                            NULL);
    }
    return level;
}

static walker *next_walker(const zm_world *world, const walker *previous) {
    return (walker *)zm_entity_next(world, &walker_type, (const zm_entity *)previous);
}

// The stage has the whole kit, as a game's does, so an idle player is stepped too.
static our_walkers create(scene s) {
    static const zm_type *const own[] = {&walker_type};
    our_walkers ours = {.level = make_level(s)};
    ours.stage =
        need(zm_stage_create(ours.level, &(zm_stage_def){zm_kit_types(), {own, 1}, NULL}, NULL));
    ours.world = need(zm_world_create(ours.stage, 0));
    for (int i = 0; i < s.count; i++) {
        zm_point corner = start_of(s, i);
        walker *w =
            need(zm_entity_spawn(ours.world, &walker_type,
                                 (zm_point){corner.x + BODY_WIDTH / 2, corner.y + BODY_HEIGHT}));
        w->number = (uint32_t)i;
        w->entity.facing = (int8_t)first_facing(i);
    }
    for (int i = 0; i < WARM_UP_TICKS; i++)
        zm_world_step(ours.world, NULL, 0);
    for (walker *w = next_walker(ours.world, NULL); w; w = next_walker(ours.world, w))
        w->turns = w->jumps = 0;
    zm_world_snapshot(ours.world, &ours.warm);
    return ours;
}

static void destroy(our_walkers *ours) {
    zm_snapshot_free(&ours->warm);
    zm_world_destroy(ours->world);
    zm_stage_destroy(ours->stage);
    zm_level_destroy(ours->level);
}

static void prepare(void *context) {
    our_walkers *ours = context;
    zm_world_restore(ours->world, &ours->warm);
}

static void run(void *context) {
    for (int i = 0; i < TIMED_TICKS; i++)
        zm_world_step(((our_walkers *)context)->world, NULL, 0);
}

// The engines resolve contacts differently, so their counts are close rather than equal.
static bool is_close(long ours, long theirs) {
    return ours > 0 && labs(ours - theirs) * 5 <= ours;
}

static result measure(scene s) {
    our_walkers ours = create(s);
    peer_walkers *peer = peer_walkers_create(s);
    result measured = race((contender){prepare, run, &ours},
                           (contender){peer_walkers_prepare, peer_walkers_run, peer}, 5,
                           (double)s.count * TIMED_TICKS);
    tally own = {0};
    for (const walker *w = next_walker(ours.world, NULL); w; w = next_walker(ours.world, w))
        own = (tally){own.turns + w->turns, own.jumps + w->jumps};
    tally theirs = peer_walkers_tally(peer);

    if (!is_close(own.turns, theirs.turns) || !is_close(own.jumps, theirs.jumps))
        measured.mismatch = "the counts of turns or jumps differ by more than a fifth";
    peer_walkers_destroy(peer);
    destroy(&ours);
    return measured;
}

result measure_walkers(int count) {
    return measure((scene){count, false});
}

result measure_slope_walkers(int count) {
    return measure((scene){count, true});
}

enum { COPIES = 200, PAGE = 4096 };

typedef struct copy_job {
    char *to, *from;
    size_t size;
} copy_job;

static void take_snapshots(void *context) {
    our_walkers *ours = context;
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
    our_walkers ours = create((scene){count, false});
    size_t size = (size_t)count * sizeof(walker);
    size_t pages = (size + PAGE) / PAGE * PAGE;
    copy_job job = {need(aligned_alloc(PAGE, pages)), need(aligned_alloc(PAGE, pages)), size};
    memset(job.from, 1, size);
    result measured = race((contender){NULL, take_snapshots, &ours},
                           (contender){NULL, copy_bytes, &job}, 20, COPIES);

    uint64_t hash = zm_world_hash(ours.world);
    run(&ours);
    if (!zm_world_restore(ours.world, &ours.warm) || zm_world_hash(ours.world) != hash ||
        ours.warm.size < size)
        measured.mismatch = "the snapshot does not restore the world";
    free(job.to);
    free(job.from);
    destroy(&ours);
    return measured;
}
