#include "base/fail.h"
#include "cli/cli.h"
#include "formats/sheet.h"

static zm_image *draw_map(const arguments *args, zm_report *report) {
    zm_game *game = load_game(args, IN_PICTURES, report);
    zm_image *picture =
        game ? zm_game_render_map(game, !args->values[OPTION_NO_OBJECTS], report) : NULL;
    zm_game_destroy(game);
    return picture;
}

static zm_image *draw_frame(const arguments *args, zm_report *report) {
    zm_sheet *sheet = zm_sheet_load(args->target, NULL, report);
    zm_image *picture = sheet ? zm_sheet_picture(sheet, (int32_t)args->frame) : NULL;
    if (sheet && args->frame >= (uint64_t)zm_sheet_frame_count(sheet))
        ZM_FAIL(report, zm_in_file(args->target), "it has only the frames 0 to %d",
                zm_sheet_frame_count(sheet) - 1);
    else if (sheet && !picture)
        zm_fail_memory(report);
    zm_sheet_destroy(sheet);
    return picture;
}

static int render(const arguments *args, zm_report *report) {
    const char *output = args->values[OPTION_OUTPUT];
    if (!output)
        return usage_error(&render_command, "expected -o PNG");
    zm_image *picture = (zm_is_sprite_file(args->target) ? draw_frame : draw_map)(args, report);
    bool ok = picture && zm_image_save(picture, output, report);
    zm_image_destroy(picture);
    return ok ? EXIT_DONE : EXIT_PROBLEM;
}

const command render_command = {
    "render",
    "MAP -o PNG",
    "Draws a whole map, as Tiled shows it, or a frame of a sprite file.",
    TAKES(OPTION_OUTPUT) | TAKES(OPTION_NO_OBJECTS) | TAKES(OPTION_FRAME) | TAKES(OPTION_SET) |
        TAKES(OPTION_STAGE),
    render,
};
