#include <stdlib.h>
#include <string.h>

#include "base/name.h"
#include "cli/cli.h"

static const command *const commands[] = {&play_command,  &run_command, &render_command,
                                          &check_command, &new_command, &project_command};

void flush_report(zm_report *report, bool strict) {
    for (int i = 0; i < report->count; i++) {
        const zm_problem *problem = &report->problems[i];
        bool is_error = problem->severity == ZM_ERROR || (strict && problem->severity == ZM_FLAW);
        fputs(problem->origin.file ? problem->origin.file : "zenmai", stderr);
        if (problem->origin.line > 0)
            fprintf(stderr, ":%d", problem->origin.line);
        fprintf(stderr, ": %s: %s\n", is_error ? "error" : "warning", problem->message);
    }
    if (report->unlisted > 0)
        fprintf(stderr, "zenmai: and %d more problems\n", report->unlisted);
    zm_report_clear(report);
}

zm_game *load_game(const arguments *args, audience seen, zm_report *report) {
    return load_game_with_tools(args, seen, NULL, report);
}

zm_game *load_game_with_tools(const arguments *args, audience seen, zm_tools **tools,
                              zm_report *report) {
    char *save_root =
        seen == IN_A_WINDOW && !args->values[OPTION_SAVE_DIR] ? zm_system_save_root() : NULL;
    zm_phrase language = zm_system_language();
    zm_game_def def = {
        .target = args->target,
        .overrides = args->overrides,
        .override_count = args->override_count,
        .stage = args->values[OPTION_STAGE],
        .seed = args->seed,
        .pictures = seen >= IN_PICTURES,
        .checks_all = seen == CHECKED,
        .save_dir = args->values[OPTION_SAVE_DIR],
        .save_root = save_root,
        .language = language.text,
        .shows_failure = seen == IN_A_WINDOW,
    };
    if (tools)
        *tools = zm_tools_open(&def, report);
    zm_game *game = tools ? (*tools ? zm_tools_game(*tools) : NULL) : zm_game_load(&def, report);
    free(save_root);
    return game;
}

void print_output(const char *text) {
    fputs(text, stderr);
}

static void print_help(FILE *out) {
    fputs("Zenmai, a 2D action-game engine.\n\nUsage: zenmai COMMAND ...\n\n", out);
    for (int i = 0; i < ZM_COUNT(commands); i++)
        fprintf(out, "  %-7s %-11s %s\n", commands[i]->name, commands[i]->operands,
                commands[i]->summary);
    fputs("\nA TARGET is a game's folder, which holds a game.ini, a lone Tiled or LDtk map, or a "
          "BulletML file.\n"
          "`zenmai COMMAND --help` lists a command's options.\n",
          out);
}

static int run(const command *cmd, int argc, char **argv) {
    arguments args;
    zm_report report = {0};
    int status = parse_arguments(cmd, argc, argv, &args);
    if (status == EXIT_DONE && args.values[OPTION_HELP])
        print_command_help(cmd);
    else if (status == EXIT_DONE)
        status = cmd->run(&args, &report);
    flush_report(&report, false);
    free((void *)args.overrides);
    return status;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
        strcmp(argv[1], "help") == 0) {
        print_help(stdout);
        return EXIT_DONE;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("zenmai " ZM_VERSION);
        return EXIT_DONE;
    }
    zm_nearest nearest = zm_nearest_to(argv[1]);
    for (int i = 0; i < ZM_COUNT(commands); i++) {
        if (strcmp(argv[1], commands[i]->name) == 0)
            return run(commands[i], argc - 1, argv + 1);
        zm_nearest_offer(&nearest, commands[i]->name);
    }
    fprintf(stderr, "zenmai: unknown command \"%s\"; try `zenmai %s`, or see `zenmai --help`\n",
            argv[1], strchr(argv[1], '.') ? "play FILE" : nearest.best);
    return EXIT_USAGE;
}
