#include "cli/cli.h"

static int check(const arguments *args, zm_report *report) {
    zm_game *game = load_game(args, false, report);
    bool ok = game && report->totals[ZM_FLAW] == 0;
    zm_game_destroy(game);
    flush_report(report, true);
    return ok ? EXIT_DONE : EXIT_PROBLEM;
}

const command check_command = {
    "check",      "TARGET", "Lists a game's or map's problems. Warnings alone exit with 0.",
    TAKES_A_GAME, check,
};
