#include <math.h>
#include <string.h>

#include "base/fail.h"
#include "base/file.h"
#include "cli/cli.h"

enum { TICKS_PER_GIF_FRAME = 2 };

typedef struct runner {
    const arguments *args;
    zm_report *report;
    zm_game *game;
    zm_replay *inputs;
    FILE *trace;
    zm_gif *gif;
    zm_image *frame;
    zm_draw_list list;
} runner;

static bool open_files(runner *r) {
    const char *const *paths = r->args->values;
    if (paths[OPTION_INPUTS])
        r->inputs = zm_replay_load(paths[OPTION_INPUTS], r->report);
    if (paths[OPTION_INPUTS] && !r->inputs)
        return false;
    r->game = load_game(
        r->args, paths[OPTION_SCREENSHOT] || paths[OPTION_GIF] ? IN_PICTURES : UNSEEN, r->report);
    if (r->game && paths[OPTION_TRACE])
        r->trace = zm_file_create(paths[OPTION_TRACE], r->report);
    if (!r->game || (paths[OPTION_TRACE] && !r->trace))
        return false;
    if (paths[OPTION_GIF])
        r->gif = zm_gif_open(paths[OPTION_GIF], TICKS_PER_GIF_FRAME, r->report);
    return r->gif || !paths[OPTION_GIF];
}

// A later stage's view may have another size, and is fitted to the first.
static bool add_gif_frame(runner *r) {
    zm_point size = zm_game_size(r->game);
    if (!r->frame)
        r->frame = zm_image_create(size.x, size.y);
    if (!r->frame)
        return zm_fail_memory(r->report);
    float scale =
        fmaxf((float)r->frame->width / (float)size.x, (float)r->frame->height / (float)size.y);
    zm_draw_list_clear(&r->list);
    zm_game_draw(r->game, &r->list, 1, scale);
    zm_draw_list_render(&r->list, r->frame, scale);
    zm_gif_add(r->gif, r->frame);
    return true;
}

static bool run_ticks(runner *r) {
    int64_t last = r->args->ticks;
    if (last < 0)
        last = r->inputs ? zm_replay_length(r->inputs) : 0;
    print_output(zm_game_take_output(r->game));
    bool ok = !r->gif || add_gif_frame(r);
    for (int64_t tick = 1; ok && tick <= last && !zm_game_is_over(r->game); tick++) {
        zm_input input = r->inputs ? zm_replay_input(r->inputs, tick) : (zm_input){0};
        if (r->args->values[OPTION_CHECK_ROLLBACK])
            ok = zm_game_step_checked(r->game, &input, 1, r->report);
        else
            zm_game_step(r->game, &input, 1);
        print_output(zm_game_take_output(r->game));
        ok &= !zm_game_failed(r->game, r->report);
        if (r->trace)
            ok &= (write_trace_line(r->trace, r->game) || zm_fail_memory(r->report)) &&
                  !ferror(r->trace);
        if (r->gif && tick % TICKS_PER_GIF_FRAME == 0)
            ok &= add_gif_frame(r);
    }
    return ok;
}

static bool save_screenshot(const runner *r, const char *path) {
    zm_image *picture = zm_game_picture(r->game);
    bool ok = picture ? zm_image_save(picture, path, r->report) : zm_fail_memory(r->report);
    zm_image_destroy(picture);
    return ok;
}

static int run(const arguments *args, zm_report *report) {
    const char *const *paths = args->values;
    int on_standard_output = 0;
    for (int i = OPTION_TRACE; i <= OPTION_GIF; i++)
        on_standard_output += paths[i] && strcmp(paths[i], "-") == 0;
    if (on_standard_output > 1)
        return usage_error(&run_command, "only one of --trace, --screenshot and --gif can be -");
    if (paths[OPTION_TRACE] && !paths[OPTION_INPUTS] && !paths[OPTION_TICKS])
        zm_report_add(report, ZM_WARNING, zm_in_file(NULL),
                      "the trace is empty: give --ticks or --inputs");

    runner r = {.args = args, .report = report};
    bool ok = open_files(&r);
    flush_report(report, false);
    ok = ok && run_ticks(&r) &&
         (!paths[OPTION_SCREENSHOT] || save_screenshot(&r, paths[OPTION_SCREENSHOT]));
    if (r.game)
        zm_game_take_warnings(r.game, report);
    if (r.trace)
        ok &= zm_file_finish(r.trace, paths[OPTION_TRACE], report);
    if (r.gif)
        ok &= zm_gif_close(r.gif, report);
    zm_draw_list_free(&r.list);
    zm_image_destroy(r.frame);
    zm_replay_destroy(r.inputs);
    zm_game_destroy(r.game);
    return ok ? EXIT_DONE : EXIT_PROBLEM;
}

const command run_command = {
    "run",
    "TARGET",
    "Runs with no window, at full speed. A file named - is a standard stream.",
    TAKES_A_GAME | TAKES(OPTION_SAVE_DIR) | TAKES(OPTION_INPUTS) | TAKES(OPTION_TICKS) |
        TAKES(OPTION_TRACE) | TAKES(OPTION_SCREENSHOT) | TAKES(OPTION_GIF) |
        TAKES(OPTION_CHECK_ROLLBACK),
    run,
};
