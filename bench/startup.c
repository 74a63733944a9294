// Wall time from starting a program to its first frame, under Xvfb: the sample game, and an empty
// LÖVE project. Both quit once they have shown it, and that is counted too.
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bench.h"

static double wall_time_of(const char *const *command) {
    struct timespec start;
    struct timespec end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    bool ok = run_command(command);
    clock_gettime(CLOCK_MONOTONIC, &end);
    return ok ? (double)(end.tv_sec - start.tv_sec) * 1e9 + (double)(end.tv_nsec - start.tv_nsec)
              : INFINITY;
}

result measure_startup(int rounds) {

    FILE *server = need(
        popen("echo $$; exec Xvfb -displayfd 1 -noreset -screen 0 1280x720x24 2>/dev/null", "r"));
    char process[32];
    char display[32] = ":";
    need(fgets(process, sizeof process, server));
    need(fgets(display + 1, sizeof display - 1, server));
    snprintf(display + 1, sizeof display - 1, "%d", (int)strtol(display + 1, NULL, 10));
    setenv("DISPLAY", display, true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("ALSOFT_DRIVERS", "null", true);
    result best = {INFINITY, INFINITY};
    for (int i = 0; i < rounds; i++) {
        best.ours = fmin(best.ours, wall_time_of((const char *[]){
                                        ZENMAI_PROGRAM, "play", ZENMAI_BENCH "/../games/platformer",
                                        "--ticks", "1", "--save-dir", "/nonexistent", NULL}));
        best.theirs =
            fmin(best.theirs, wall_time_of((const char *[]){"love", ZENMAI_BENCH "/empty", NULL}));
    }
    kill((pid_t)strtol(process, NULL, 10), SIGTERM);
    pclose(server);
    best.mismatch = isinf(best.ours + best.theirs) ? "one of them failed" : NULL;
    return best;
}
