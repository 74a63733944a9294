#include "cli/project/project.h"

#include <string.h>

#include "base/path.h"
#include "cli/cli.h"

// The user may have renamed it, or have had one already.
static const char *project_in(zm_arena *arena, const char *folder) {
    const char *found = NULL;
    zm_names names = zm_path_list(arena, folder);
    ZM_EACH (const char *, name, names)
        if (zm_path_has_extension(*name, ".tiled-project") &&
            (!found || strcmp(*name, PROJECT_FILE) == 0))
            found = *name;
    return found ? found : PROJECT_FILE;
}

static int project(const arguments *args, zm_report *report) {
    const char *folder = args->target ? args->target : ".";
    if (!*folder)
        return usage_error(&project_command, "the folder's name is empty");
    zm_arena arena = {0};
    const char *name = project_in(&arena, folder);
    bool ok = update_project(folder, name, report);
    if (ok)
        fprintf(stderr, "Updated %s and " PALETTE_FILE ". Open the project in Tiled again.\n",
                name);
    zm_arena_free(&arena);
    return ok ? EXIT_DONE : EXIT_PROBLEM;
}

const command project_command = {
    "project", "[DIR]", "Brings a game's Tiled project and palette up to date with its classes.",
    0,         project,
};
