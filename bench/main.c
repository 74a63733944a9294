// Usage: zenmai_bench JSON [ROW]...   With no rows named, runs them all.
#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

#include "bench.h"

static const row rows[] = {
    {"walkers-1k", "chipmunk", 25, measure_walkers, 1000},
    {"walkers-10k", "chipmunk", 40, measure_walkers, 10000},
    {"walkers-slopes-1k", "chipmunk", 10, measure_slope_walkers, 1000},
    {"walkers-slopes-10k", "chipmunk", 10, measure_slope_walkers, 10000},
    {"walkers-bitmask-1k", "chipmunk", 10, measure_bitmask_walkers, 1000},
    {"walkers-polygons-1k", "chipmunk", 10, measure_polygon_walkers, 1000},
    {"platforms-1k", "chipmunk", 0, measure_platforms, 1000},
    {"platforms-10k", "chipmunk", 0, measure_platforms, 10000},
    {"platforms-turning-1k", "chipmunk", 0, measure_turning_platforms, 1000},
    {"fighters-1k", "chipmunk", 5, measure_fighters, 1000},
    {"fighters-10k", "chipmunk", 5, measure_fighters, 10000},
    {"enemies-10k", "chipmunk", 25, measure_walker_enemies, 10000},
    {"lua-walkers", "plain lua", 2, measure_lua_walkers, 1000},
    {"bullets-100k", "plain loop", 5, measure_bullets, 100000},
    {"bullets-1m", "plain loop", 5, measure_bullets, 1000000},
    {"bullets-curving", "plain loop", 3, measure_curving_bullets, 100000},
    {"bullets-emitter", "plain loop", 0, measure_emitter, 100000},
    {"bulletml", "libbulletml", 5, measure_bulletml, 50},
    {"bulletml-alone", "libbulletml", 0, measure_bulletml, 1},
    {"danmaku-frame", "loop, pixman", 3.5, measure_danmaku_frame, 250000},
    {"carve-12", "plain loop", 0, measure_carving, 12},
    {"carve-40", "plain loop", 0, measure_carving, 40},
    {"snapshot", "memcpy", 0.5, measure_snapshot, 1000},
    {"snapshot-10k", "memcpy", 0.5, measure_snapshot, 10000},
    {"sprites-8", "pixman", 3.5, measure_sprites, 8},
    {"sprites-16", "pixman", 2.5, measure_sprites, 16},
    {"sprites-50", "pixman", 0, measure_sprites, 50},
    {"sprites-tinted", "pixman", 0, measure_tinted_sprites, 16},
    {"sprites-additive", "pixman", 0, measure_additive_sprites, 16},
    {"sprites-scaled", "pixman", 0, measure_scaled_sprites, 16},
    {"sprites-rotated", "pixman", 0, measure_rotated_sprites, 16},
    {"startup", "love", 2, measure_startup, 7},
    {"reload", "6 frames", 1, measure_reload, 6},
    {"rewind-bytes", "64 MB", 1, measure_rewind_memory, 64, "bytes"},
    {"load-tiles-100k", "expat alone", 0, measure_tile_loading, 316},
    {"load-tiles-1m", "expat alone", 0, measure_tile_loading, 1000},
    {"load-objects-10k", "expat alone", 0, measure_object_loading, 10000},
    {"load-objects-100k", "expat alone", 0, measure_object_loading, 100000},
    {"load-ldtk", "cjson alone", 0, measure_ldtk_loading, 400},
};

void *need(void *pointer) {
    if (!pointer) {
        fputs("the benchmark could not be set up\n", stderr);
        exit(1);
    }
    return pointer;
}

extern char **environ;

bool run_command(const char *const *command) {
    pid_t child;
    int status;
    return posix_spawnp(&child, command[0], NULL, NULL, (char *const *)command, environ) == 0 &&
           waitpid(child, &status, 0) >= 0 && status == 0;
}

// Of this thread, and of the programs that it has waited for.
static double cpu_nanoseconds(void) {
    struct timespec time;
    struct rusage children;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    getrusage(RUSAGE_CHILDREN, &children);
    return (double)(time.tv_sec + children.ru_utime.tv_sec + children.ru_stime.tv_sec) * 1e9 +
           (double)(children.ru_utime.tv_usec + children.ru_stime.tv_usec) * 1e3 +
           (double)time.tv_nsec;
}

static double time_once(contender who) {
    if (who.prepare)
        who.prepare(who.context);
    double start = cpu_nanoseconds();
    who.run(who.context);
    return cpu_nanoseconds() - start;
}

result race(contender ours, contender theirs, int rounds, double count) {
    result best = {INFINITY, INFINITY, NULL};
    for (int i = 0; i < rounds; i++) {
        best.ours = fmin(best.ours, time_once(ours) / count);
        best.theirs = fmin(best.theirs, time_once(theirs) / count);
    }
    return best;
}

static bool is_chosen(const char *name, int argc, char **argv) {
    bool chosen = argc == 2;
    for (int i = 2; i < argc; i++)
        chosen |= strcmp(argv[i], name) == 0;
    return chosen;
}

static void print_row(const row *r, result measured) {
    double ratio = measured.theirs / measured.ours;
    printf("%-20s %10.2f %10.2f %8.2f  %-12s", r->name, measured.ours, measured.theirs, ratio,
           r->peer);
    if (r->target > 0)
        printf(" %s %g", ratio >= r->target ? "meets" : "MISSES", r->target);
    printf("%s%s\n", measured.mismatch ? "  NOT THE SAME WORK: " : "",
           measured.mismatch ? measured.mismatch : "");
    fflush(stdout);
}

int main(int argc, char **argv) {
    FILE *json = need(argc >= 2 ? fopen(argv[1], "w") : NULL);
    printf("%-20s %10s %10s %8s  %-12s %s\n", "row", "ours, ns", "peer, ns", "ratio", "peer",
           "target");
    const char *separator = "";
    bool fair = true;
    fputs("[", json);
    for (const row *r = rows; r < rows + ZM_COUNT(rows); r++) {
        if (!is_chosen(r->name, argc, argv))
            continue;
        result measured = r->measure(r->size);
        if (measured.skipped) {
            printf("%-20s skipped: %s\n", r->name, measured.skipped);
            continue;
        }
        print_row(r, measured);
        fair &= !measured.mismatch;
        fprintf(json,
                "%s\n{\"name\": \"%s\", \"unit\": \"%s\", \"ours\": %.2f, \"peer\": \"%s\", "
                "\"theirs\": %.2f, \"ratio\": %.3f}",
                separator, r->name, r->unit ? r->unit : "ns", measured.ours, r->peer,
                measured.theirs, measured.theirs / measured.ours);
        separator = ",";
    }
    fputs("\n]\n", json);
    return fclose(json) != 0 || !fair;
}
