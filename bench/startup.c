// Wall time from starting a program until its first frame is on Xvfb's screen: the sample game, and
// an empty LÖVE project.
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "bench.h"

extern char **environ;

enum { WIDTH = 1280, HEIGHT = 720 };

static double wall_nanoseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

// Waits for a pixel near the bottom of both programs' windows, as that is drawn last.
static bool wait_for_screen(int screen, bool lit) {
    off_t at = lseek(screen, 0, SEEK_END) - (off_t)4 * (80 * WIDTH + WIDTH / 2);
    for (double end = wall_nanoseconds() + 5e9; wall_nanoseconds() < end;) {
        unsigned pixel;
        if (pread(screen, &pixel, sizeof pixel, at) > 0 && ((pixel & 0xffffff) != 0) == lit)
            return true;
        nanosleep(&(struct timespec){0, 500000}, NULL);
    }
    return false;
}

static double time_to_frame(int screen, const char *const *command) {
    pid_t child;
    bool is_dark = wait_for_screen(screen, false);
    double start = wall_nanoseconds();
    if (!is_dark ||
        posix_spawnp(&child, command[0], NULL, NULL, (char *const *)command, environ) != 0)
        return INFINITY;
    double time = wait_for_screen(screen, true) ? wall_nanoseconds() - start : INFINITY;
    kill(child, SIGTERM);
    waitpid(child, NULL, 0);
    return time;
}

result measure_startup(int rounds) {
    char folder[] = "/tmp/zenmai-startup-XXXXXX";
    char text[256];
    snprintf(text, sizeof text,
             "echo $$; exec Xvfb -displayfd 1 -noreset -fbdir %s -screen 0 %dx%dx24 2>/dev/null",
             (char *)need(mkdtemp(folder)), WIDTH, HEIGHT);
    FILE *server = need(popen(text, "r"));
    pid_t process = (pid_t)strtol(need(fgets(text, sizeof text, server)), NULL, 10);
    snprintf(text, sizeof text, ":%ld", strtol(need(fgets(text, sizeof text, server)), NULL, 10));
    setenv("DISPLAY", text, true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("ALSOFT_DRIVERS", "null", true);
    snprintf(text, sizeof text, "%s/Xvfb_screen0", folder);
    int screen = open(text, O_RDONLY);
    const char *sample = ZENMAI_BENCH "/../games/platformer";
    result best = {INFINITY, INFINITY};
    for (int i = 0; i < rounds && screen >= 0; i++) {
        best.ours =
            fmin(best.ours, time_to_frame(screen, (const char *[]){ZENMAI_PROGRAM, "play", sample,
                                                                   "--save-dir", folder, NULL}));
        best.theirs =
            fmin(best.theirs,
                 time_to_frame(screen, (const char *[]){"love", ZENMAI_BENCH "/empty", NULL}));
    }
    if (screen >= 0)
        close(screen);
    kill(process, SIGTERM);
    pclose(server);
    rmdir(folder);
    best.mismatch = isinf(best.ours + best.theirs) ? "one of them showed nothing" : NULL;
    return best;
}
