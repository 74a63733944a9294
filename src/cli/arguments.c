#include <errno.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/name.h"
#include "cli/cli.h"

static const struct {
    const char *name, *value, *help;
    char letter;
} options[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"output", "PNG", "Where to write the picture.", 'o'},
    [OPTION_NO_OBJECTS] = {"no-objects", NULL, "Leave out the object layers.", 0},
    [OPTION_FRAME] = {"frame", "N", "For a sprite file: the frame to draw, counted from 0.", 0},
    [OPTION_INPUTS] = {"inputs", "FILE", "Play an input file: lines such as `30 right jump`.", 0},
    [OPTION_RECORD] = {"record", "FILE", "Write what is pressed as an input file.", 0},
    [OPTION_TICKS] = {"ticks", "N", "Stop after N ticks. There are 60 in a second.", 0},
    [OPTION_TRACE] = {"trace", "FILE", "Write a line of JSON after each tick.", 0},
    [OPTION_SCREENSHOT] = {"screenshot", "PNG", "Write a picture of the last tick.", 0},
    [OPTION_GIF] = {"gif", "GIF", "Write the run as an animation.", 0},
    [OPTION_CHECK_ROLLBACK] = {"check-rollback", NULL,
                               "Restore and repeat every tick, and fail on a difference.", 0},
    [OPTION_FROM] = {"from", "NAME",
                     "The game to copy: starter (the default), platformer, shooter or puzzle.", 0},
    [OPTION_SET] = {"set", "SECTION.KEY=VALUE", "Override a key of game.ini. Repeatable.", 0},
    [OPTION_STAGE] = {"stage", "NAME", "Start in one of the game's stages, with no title.", 0},
    [OPTION_SEED] = {"seed", "N", "Seed the random numbers. The default is 0.", 0},
    [OPTION_SAVE_DIR] = {"save-dir", "DIR", "Keep saves and settings in this folder.", 0},
    [OPTION_HELP] = {"help", NULL, "Show this help.", 'h'},
};

static bool takes(const command *cmd, int option) {
    return option == OPTION_HELP || (cmd->options & TAKES(option));
}

void print_command_help(const command *cmd) {
    printf("Usage: zenmai %s %s [OPTION]...\n%s\n\n", cmd->name, cmd->operands, cmd->summary);
    for (int i = 0; i < OPTION_COUNT; i++) {
        char letter[] = {'-', options[i].letter, ',', ' ', '\0'};
        char form[64];
        snprintf(form, sizeof form, "%s--%s %s", options[i].letter ? letter : "", options[i].name,
                 options[i].value ? options[i].value : "");
        if (takes(cmd, i))
            printf("  %-25s %s\n", form, options[i].help);
    }
}

int usage_error(const command *cmd, const char *format, ...) {
    va_list details;
    va_start(details, format);
    fprintf(stderr, "zenmai %s: ", cmd->name);
    vfprintf(stderr, format, details);
    fprintf(stderr, "\nSee `zenmai %s --help`.\n", cmd->name);
    va_end(details);
    return EXIT_USAGE;
}

static int unknown_option(const command *cmd, const char *typed) {
    zm_nearest nearest = zm_nearest_to(typed);
    for (int i = 0; i < OPTION_COUNT; i++)
        if (takes(cmd, i))
            zm_nearest_offer(&nearest, options[i].name);
    return usage_error(cmd, "unknown option %s; the nearest is --%s", typed, nearest.best);
}

static int read_options(const command *cmd, int argc, char **argv, arguments *args) {
    enum { LONG_ONLY = 256 };
    struct option table[OPTION_COUNT + 1] = {{0}};
    for (int i = 0, count = 0; i < OPTION_COUNT; i++)
        if (takes(cmd, i))
            table[count++] =
                (struct option){options[i].name, options[i].value != NULL, NULL, LONG_ONLY + i};

    const char *letters = takes(cmd, OPTION_OUTPUT) ? ":ho:" : ":h";
    for (int found; (found = getopt_long(argc, argv, letters, table, NULL)) != -1;) {
        if (found == '?')
            return unknown_option(cmd, argv[optind - 1]);
        if (found == ':')
            return usage_error(cmd, "%s needs a value", argv[optind - 1]);
        int id = found == 'o' ? OPTION_OUTPUT : OPTION_HELP;
        id = found >= LONG_ONLY ? found - LONG_ONLY : id;
        const char *value = options[id].value ? optarg : "";
        args->values[id] = value;
        if (id != OPTION_SET)
            continue;
        if (!strchr(value, '=') || strcspn(value, ".") > strcspn(value, "="))
            return usage_error(
                cmd, "--set takes SECTION.KEY=VALUE, such as player.hp=5, not \"%s\"", value);
        args->overrides[args->override_count++] = value;
    }
    return EXIT_DONE;
}

static bool read_count(const char *text, uint64_t max, uint64_t *count) {
    char *end;
    errno = 0;
    *count = strtoull(text, &end, 10);
    return end != text && !*end && !errno && !strchr(text, '-') && *count <= max;
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

// Recording over the inputs is allowed: the new recording starts with them.
static int protect_inputs(const command *cmd, const arguments *args) {
    static const option_id outputs[] = {OPTION_OUTPUT, OPTION_RECORD, OPTION_TRACE,
                                        OPTION_SCREENSHOT, OPTION_GIF};
    for (int i = 0; i < ZM_COUNT(outputs); i++) {
        const char *path = args->values[outputs[i]];
        if (is_same_file(path, args->target) ||
            (outputs[i] != OPTION_RECORD && is_same_file(path, args->values[OPTION_INPUTS])))
            return usage_error(cmd, "--%s would overwrite \"%s\", which is an input",
                               options[outputs[i]].name, path);
    }
    return EXIT_DONE;
}

int parse_arguments(const command *cmd, int argc, char **argv, arguments *args) {
    *args = (arguments){.overrides = calloc((size_t)argc, sizeof(const char *)), .ticks = -1};
    int status = args->overrides ? read_options(cmd, argc, argv, args) : EXIT_PROBLEM;
    if (status != EXIT_DONE || args->values[OPTION_HELP])
        return status;
    if (argc - optind > 1)
        return usage_error(cmd, "unexpected \"%s\"; a name with spaces needs quotes",
                           argv[optind + 1]);
    if (optind == argc && cmd->operands[0] != '[')
        return usage_error(cmd, "expected %s", cmd->operands);
    args->target = optind < argc ? argv[optind] : ".";

    const char *ticks = args->values[OPTION_TICKS];
    const char *seed = args->values[OPTION_SEED];
    uint64_t count = 0;
    if (ticks && !read_count(ticks, INT64_MAX, &count))
        return usage_error(cmd, "--ticks takes a whole number, 0 or more, not \"%s\"", ticks);
    if (seed && !read_count(seed, UINT64_MAX, &args->seed))
        return usage_error(cmd, "--seed takes a whole number, 0 or more, not \"%s\"", seed);
    const char *frame = args->values[OPTION_FRAME];
    if (frame && !read_count(frame, INT32_MAX, &args->frame))
        return usage_error(cmd, "--frame takes a whole number, 0 or more, not \"%s\"", frame);
    args->ticks = ticks ? (int64_t)count : -1;
    return protect_inputs(cmd, args);
}
