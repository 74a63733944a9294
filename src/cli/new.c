#include <errno.h>
#include <string.h>

#include "base/fail.h"
#include "base/file.h"
#include "base/path.h"
#include "cli/cli.h"
#include "cli/project/project.h"

// The files of games/, by their paths in it. Ends with a NULL name.
extern const zm_embedded zm_templates[];

// Where a file goes, or NULL if it is not part of this template.
static char *destination(zm_arena *arena, const zm_embedded *file, const char *template,
                         const char *folder) {
    size_t length = strlen(template);
    bool belongs = strncmp(file->name, template, length) == 0 && file->name[length] == '/';
    return belongs ? zm_arena_format(arena, "%s%s", folder, file->name + length) : NULL;
}

static bool write_new_file(const zm_embedded *contents, char *path, zm_report *report) {
    FILE *file = zm_path_make_folders(path) ? fopen(path, "wbx") : NULL;
    if (!file)
        return ZM_FAIL(report, zm_in_file(path), "cannot write it: %s", strerror(errno));
    fwrite(contents->data, 1, contents->size, file);
    return zm_file_finish(file, path, report);
}

static bool is_free(const char *path, zm_report *report) {
    return !path || !zm_path_exists(path) ||
           ZM_FAIL(report, zm_in_file(path), "this exists already, so nothing was written");
}

static int copy_template(zm_arena *arena, const char *template, const char *folder,
                         zm_report *report) {
    int count = 0;
    bool ok = true;
    for (const zm_embedded *file = zm_templates; file->name; file++) {
        const char *path = destination(arena, file, template, folder);
        count += path != NULL;
        ok &= is_free(path, report);
    }
    static const char *const for_tiled[] = {PROJECT_FILE, OBJECT_TYPES_FILE, PALETTE_FILE,
                                            PALETTE_PICTURE};
    for (int i = 0; i < ZM_COUNT(for_tiled); i++)
        ok &= is_free(zm_arena_format(arena, "%s/%s", folder, for_tiled[i]), report);
    if (count == 0)
        return usage_error(&new_command,
                           "--from takes starter, platformer, shooter or puzzle, not \"%s\"",
                           template);
    for (const zm_embedded *file = zm_templates; ok && file->name; file++) {
        char *path = destination(arena, file, template, folder);
        ok = !path || write_new_file(file, path, report);
    }
    return ok && (!arena->failed || zm_fail_memory(report)) ? EXIT_DONE : EXIT_PROBLEM;
}

static int new_game(const arguments *args, zm_report *report) {
    if (!*args->target)
        return usage_error(&new_command, "the folder's name is empty");
    zm_arena arena = {0};
    const char *from = args->values[OPTION_FROM];
    int status = copy_template(&arena, from ? from : "starter", args->target, report);
    zm_arena_free(&arena);
    if (status == EXIT_DONE && !update_project(args->target, PROJECT_FILE, report))
        status = EXIT_PROBLEM;
    if (status == EXIT_DONE)
        fprintf(stderr,
                "Made a game in %s. Give that folder to `zenmai play`, and open its " PROJECT_FILE
                " in Tiled.\n",
                args->target);
    return status;
}

const command new_command = {
    "new",    "DIR", "Starts a game in a folder. It never overwrites a file.", TAKES(OPTION_FROM),
    new_game,
};
