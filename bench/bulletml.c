// Ten patterns from the corpus, beside libbulletml.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../tests/peer/bulletml_host.h"
#include "bench.h"

enum { TICKS = 600 };
static const double rank = 0.5;

static const char *const names[] = {"sdmkun/[1943]_rolling_fire",
                                    "sdmkun/[Guwange]_round_2_boss_circle_fire",
                                    "sdmkun/[Guwange]_round_4_boss_eye_ball",
                                    "sdmkun/[Progear]_round_2_boss_struggling",
                                    "sdmkun/[Progear]_round_3_boss_wave_bullets",
                                    "noiz2sa/boss/57way",
                                    "noiz2sa/boss/[Ikaruga]_r1_mdl",
                                    "noiz2sa/boss/[Progear]_round_5_middle_boss_rockets",
                                    "noiz2sa/boss/[daiouzyou]_r1_boss_5",
                                    "noiz2sa/boss/[ketsui]_r5_middle_slow_spread"};

typedef struct pair {
    arena ours;
    zm_snapshot start;
    host *theirs;
    int copies;
    double own_bullets, peer_bullets;
} pair;

static void prepare(void *context) {
    for (pair *p = context; p < (pair *)context + ZM_COUNT(names); p++) {
        zm_world_restore(p->ours.world, &p->start);
        host_restart(p->theirs);
    }
}

static void run_ours(void *context) {
    for (pair *p = context; p < (pair *)context + ZM_COUNT(names); p++) {
        p->own_bullets = 0;
        for (int i = 0; i < TICKS; i++) {
            zm_world_step(p->ours.world, NULL, 0);
            p->own_bullets += zm_bullets_count(p->ours.world);
            if (i + 1 < p->copies)
                arena_add(&p->ours);
        }
    }
}

static void run_theirs(void *context) {
    for (pair *p = context; p < (pair *)context + ZM_COUNT(names); p++) {
        p->peer_bullets = 0;
        for (int i = 0; i < TICKS; i++) {
            host_step(p->theirs);
            p->peer_bullets += host_bullets(p->theirs, NULL, 0);
        }
    }
}

result measure_bulletml(int copies) {
    const char *corpus = getenv("ZENMAI_CORPUS");
    if (!corpus)
        return (result){.skipped = "set ZENMAI_CORPUS to a folder with bulletml/ in it"};
    pair pairs[ZM_COUNT(names)];
    for (int i = 0; i < ZM_COUNT(names); i++) {
        char path[1024];
        snprintf(path, sizeof path, "%s/bulletml/%s.xml", corpus, names[i]);
        pairs[i] = (pair){arena_open(path, rank, NULL), .copies = copies};
        zm_world_snapshot(need(pairs[i].ours.world), &pairs[i].start);
        pairs[i].theirs = host_open(path, rank, copies);
    }
    result measured =
        race((contender){prepare, run_ours, pairs}, (contender){prepare, run_theirs, pairs}, 9, 1);
    double own = 0;
    double peer = 0;
    for (pair *p = pairs; p < pairs + ZM_COUNT(names); p++) {
        own += p->own_bullets;
        peer += p->peer_bullets;
        zm_snapshot_free(&p->start);
        arena_close(&p->ours);
        host_close(p->theirs);
    }
    return (result){measured.ours / own, measured.theirs / peer,
                    fabs(own / peer - 1) > 0.2 ? "the counts of bullets differ" : NULL};
}
