#include "cli/cli.h"
#include "formats/sheet.h"

static int check(const arguments *args, zm_report *report) {
    bool is_sprite = zm_is_sprite_file(args->target);
    zm_sheet *sheet = is_sprite ? zm_sheet_load(args->target, NULL, report) : NULL;
    zm_game *game = is_sprite ? NULL : load_game(args, CHECKED, report);
    bool ok = (game || sheet) && report->totals[ZM_FLAW] == 0;
    zm_sheet_destroy(sheet);
    zm_game_destroy(game);
    flush_report(report, true);
    return ok ? EXIT_DONE : EXIT_PROBLEM;
}

const command check_command = {
    "check",
    "TARGET",
    "Lists the problems of a game, map or sprite file. Warnings alone exit with 0.",
    TAKES_A_GAME,
    check,
};
