#include <errno.h>
#include <string.h>

#include "base/fail.h"
#include "cli/cli.h"

// Asked before play, so that a good run is not lost to a mistyped folder.
static bool can_write(const char *path, zm_report *report) {
    if (strcmp(path, "-") == 0)
        return true;
    FILE *file = fopen(path, "ab");
    return file ? fclose(file) == 0
                : ZM_FAIL(report, zm_in_file(path), "cannot write it: %s", strerror(errno));
}

static void tell(zm_report *problems) {
    flush_report(problems, false);
}

static bool play_game(zm_game *game, zm_tools *tools, const arguments *args, zm_replay *inputs,
                      zm_report *report) {
    const char *record = args->values[OPTION_RECORD];
    zm_replay *recording = record ? zm_replay_create() : NULL;
    bool ok = !record || (recording ? can_write(record, report) : zm_fail_memory(report));
    // A script's error is on screen, and is reported once, when the window closes.
    if (!zm_game_failed(game, NULL))
        flush_report(report, false);
    if (ok && args->ticks != 0)
        ok = zm_window_play(
            game, &(zm_play_def){inputs, recording, args->ticks, print_output, tell, tools},
            report);
    if (recording && zm_replay_length(recording) > 0)
        ok &= zm_replay_save(recording, record, report);
    zm_replay_destroy(recording);
    return ok;
}

static int play(const arguments *args, zm_report *report) {
    const char *path = args->values[OPTION_INPUTS];
    zm_replay *inputs = path ? zm_replay_load(path, report) : NULL;
    // The tools change a game in ways that a recording cannot hold.
    zm_tools *tools = NULL;
    bool has_tools = !args->values[OPTION_RECORD];
    zm_game *game = inputs || !path
                        ? load_game_with_tools(args, IN_A_WINDOW, has_tools ? &tools : NULL, report)
                        : NULL;
    bool ok = game && play_game(game, tools, args, inputs, report);
    zm_tools_close(tools);
    zm_game_destroy(has_tools ? NULL : game);
    zm_replay_destroy(inputs);
    return ok ? EXIT_DONE : EXIT_PROBLEM;
}

const command play_command = {
    "play",
    "[TARGET]",
    "Plays in a window. The default target is the current folder.",
    TAKES_A_GAME | TAKES(OPTION_SAVE_DIR) | TAKES(OPTION_INPUTS) | TAKES(OPTION_RECORD) |
        TAKES(OPTION_TICKS),
    play,
};
