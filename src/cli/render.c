#include "cli/cli.h"

static int render(const arguments *args, zm_report *report) {
    const char *output = args->values[OPTION_OUTPUT];
    if (!output)
        return usage_error(&render_command, "expected -o PNG");
    zm_game *game = load_game(args, true, report);
    zm_image *picture =
        game ? zm_game_render_map(game, !args->values[OPTION_NO_OBJECTS], report) : NULL;
    bool ok = picture && zm_image_save(picture, output, report);
    zm_image_destroy(picture);
    zm_game_destroy(game);
    return ok ? EXIT_DONE : EXIT_PROBLEM;
}

const command render_command = {
    "render",
    "MAP -o PNG",
    "Draws a whole map, as Tiled shows it.",
    TAKES(OPTION_OUTPUT) | TAKES(OPTION_NO_OBJECTS) | TAKES(OPTION_SET) | TAKES(OPTION_STAGE),
    render,
};
