// What the subcommands share.
#ifndef ZM_CLI_CLI_H
#define ZM_CLI_CLI_H

#include <stdio.h>

#include "zenmai/zenmai.h"

enum { EXIT_DONE = 0, EXIT_PROBLEM = 1, EXIT_USAGE = 2 };

typedef enum option_id {
    OPTION_OUTPUT,
    OPTION_NO_OBJECTS,
    OPTION_FRAME,
    OPTION_INPUTS,
    OPTION_RECORD,
    OPTION_TICKS,
    OPTION_TRACE,
    OPTION_SCREENSHOT,
    OPTION_GIF,
    OPTION_CHECK_ROLLBACK,
    OPTION_FROM,
    OPTION_SET,
    OPTION_STAGE,
    OPTION_SEED,
    OPTION_SAVE_DIR,
    OPTION_HELP,
    OPTION_COUNT
} option_id;

#define TAKES(option) (1u << (option))
#define TAKES_A_GAME (TAKES(OPTION_SET) | TAKES(OPTION_STAGE) | TAKES(OPTION_SEED))

typedef struct arguments {
    const char *target;
    const char *values[OPTION_COUNT]; // NULL if absent, and "" for a switch that is present.
    const char **overrides;
    int override_count;
    int64_t ticks; // -1 if absent.
    uint64_t seed, frame;
} arguments;

typedef struct command {
    const char *name;
    const char *operands; // In brackets if they may be left out.
    const char *summary;
    unsigned options;
    // Returns the exit status. What it leaves in the report is printed.
    int (*run)(const arguments *args, zm_report *report);
} command;

extern const command play_command, run_command, render_command, check_command, new_command;
extern const command project_command;

// Returns EXIT_DONE, or EXIT_USAGE having said why. The caller frees `overrides`.
int parse_arguments(const command *cmd, int argc, char **argv, arguments *args);
void print_command_help(const command *cmd);

// Says what is wrong with the command line, and returns EXIT_USAGE.
int usage_error(const command *cmd, const char *format, ...) ZM_PRINTF(2);

// Prints the problems and clears the report. `strict` counts flaws as errors.
void flush_report(zm_report *report, bool strict);

typedef enum audience { CHECKED, UNSEEN, IN_PICTURES, IN_A_WINDOW } audience;

zm_game *load_game(const arguments *args, audience seen, zm_report *report);
// If `tools` is not NULL, they own the game.
zm_game *load_game_with_tools(const arguments *args, audience seen, zm_tools **tools,
                              zm_report *report);

// Shows what a script has printed.
void print_output(const char *text);

// Writes one line of a trace. False if memory ran out.
bool write_trace_line(FILE *file, const zm_game *game);

#endif
