// Reading the editor's files, and replacing them once all the new ones are on disk.
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/fail.h"
#include "base/path.h"
#include "cli/project/project.h"
#include "flow/catalog.h"
#include "formats/json.h"

// In the order of their replacement. A tileset with no picture is mended by the next run.
enum { TILESET, PICTURE, OBJECT_TYPES, PROJECT, FILE_COUNT };

typedef struct update {
    zm_arena arena;
    zm_report *report;
    const char *paths[FILE_COUNT], *drafts[FILE_COUNT];
    const char *texts[FILE_COUNT]; // NULL for a file that is left alone, and for the picture.
    zm_image *picture;
} update;

static cJSON *read_json(update *u, int file, const char *if_absent) {
    zm_bytes text;
    if (!zm_path_exists(u->paths[file])) {
        cJSON *json = cJSON_Parse(if_absent);
        u->arena.failed |= !json;
        return json;
    }
    if (!zm_file_read_text(u->paths[file], &text, u->report))
        return NULL;
    cJSON *json = zm_json_parse(text, NULL, u->paths[file], u->report);
    free(text.data);
    return json;
}

static bool keep_json(update *u, int file, const cJSON *json) {
    char *text = cJSON_Print(json);
    u->texts[file] = text ? zm_arena_format(&u->arena, "%s\n", text) : NULL;
    cJSON_free(text);
    u->arena.failed |= !u->texts[file];
    return u->texts[file] != NULL;
}

// Tiled 1.8 takes objects' types from a file of their own. Later ones drop the key that names it.
static bool plan_object_types(update *u, const cJSON *project, const cJSON *types) {
    if (strcmp(zm_json_text(project, "objectTypesFile", ""), OBJECT_TYPES_FILE) != 0)
        return true;
    cJSON *list = read_json(u, OBJECT_TYPES, "[]");
    bool ok = list && merge_object_types(list, types, u->paths[OBJECT_TYPES], u->report) &&
              keep_json(u, OBJECT_TYPES, list);
    cJSON_Delete(list);
    return ok;
}

// Tiled 1.8 saves an empty name in a project that has no such file.
static void name_object_types(cJSON *project) {
    if (*zm_json_text(project, "objectTypesFile", "absent") == '\0')
        cJSON_ReplaceItemInObjectCaseSensitive(project, "objectTypesFile",
                                               cJSON_CreateString(OBJECT_TYPES_FILE));
}

static bool plan_project(update *u, const zm_stage *stage) {
    cJSON *types = describe_types(&u->arena, stage);
    cJSON *project = read_json(u, PROJECT,
                               "{\"automappingRulesFile\":\"\",\"commands\":[],\"extensionsPath\":"
                               "\"extensions\",\"folders\":[\".\"],\"objectTypesFile\":\"\"}");
    name_object_types(project);
    bool ok = project && !u->arena.failed &&
              merge_project(project, types, u->paths[PROJECT], u->report) &&
              keep_json(u, PROJECT, project) && plan_object_types(u, project, types);
    cJSON_Delete(project);
    cJSON_Delete(types);
    return ok;
}

static bool plan_markers(update *u, const zm_stage *stage) {
    if (zm_path_exists(u->paths[PICTURE]) && !zm_path_exists(u->paths[TILESET]))
        return ZM_FAIL(u->report, zm_in_file(u->paths[PICTURE]),
                       "with no " PALETTE_FILE " this may not be Zenmai's; move it out of the way");
    palette markers = {0};
    if (!plan_palette(&u->arena, &markers, stage, u->paths[TILESET], u->report))
        return false;
    u->texts[TILESET] = markers.text;
    u->picture = draw_palette(&markers, stage);
    return u->picture || zm_fail_memory(u->report);
}

static bool write_draft(const char *path, const char *text, zm_report *report) {
    return zm_file_write_through(path, text) ||
           ZM_FAIL(report, zm_in_file(path), "cannot write it: %s", strerror(errno));
}

static bool replace_files(const update *u) {
    bool ok = zm_image_save(u->picture, u->drafts[PICTURE], u->report);
    for (int i = 0; ok && i < FILE_COUNT; i++)
        ok = !u->texts[i] || write_draft(u->drafts[i], u->texts[i], u->report);
    for (int i = 0; i < FILE_COUNT; i++) {
        if (!u->texts[i] && i != PICTURE)
            continue;
        if (ok && rename(u->drafts[i], u->paths[i]) != 0)
            ok = ZM_FAIL(u->report, zm_in_file(u->paths[i]), "cannot replace it: %s",
                         strerror(errno));
        if (!ok)
            unlink(u->drafts[i]);
    }
    return ok;
}

bool update_project(const char *folder, const char *project_name, zm_report *report) {
    const char *names[] = {PALETTE_FILE, PALETTE_PICTURE, OBJECT_TYPES_FILE, project_name};
    update u = {.report = report};
    for (int i = 0; i < FILE_COUNT; i++) {
        u.paths[i] = zm_arena_format(&u.arena, "%s/%s", folder, names[i]);
        u.drafts[i] = zm_arena_format(&u.arena, "%s/.%s.part", folder, names[i]);
    }
    const char *inside = zm_arena_format(&u.arena, "%s/", folder);
    const char *ini = u.arena.failed ? NULL
                                     : zm_path_find(&u.arena, "game.ini", zm_in_file(inside),
                                                    "game's settings file", report);
    zm_catalog catalog = {0};
    bool ok = ini && zm_catalog_load(&catalog, ini, report) && plan_project(&u, catalog.stage) &&
              plan_markers(&u, catalog.stage) && !u.arena.failed && replace_files(&u);
    if (u.arena.failed)
        zm_fail_memory(report);
    zm_catalog_free(&catalog);
    zm_image_destroy(u.picture);
    zm_arena_free(&u.arena);
    return ok;
}
