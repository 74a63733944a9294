#include "flow/storage.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/fail.h"
#include "base/field.h"
#include "base/file.h"
#include "base/intern.h"
#include "base/path.h"

// A file starts with this, and the checksum is of all that follows.
#define OPENING "{\"checksum\":\"%016" PRIx64 "\","
enum { OPENING_SIZE = 31 };

static zm_stored read_one(const char *path) {
    zm_bytes text;
    if (!path || !zm_path_exists(path))
        return (zm_stored){ZM_STORED_NOTHING};
    if (!zm_file_read(path, &text, NULL))
        return (zm_stored){ZM_STORED_DAMAGED};
    char opening[OPENING_SIZE + 1] = "?";
    if (text.size > OPENING_SIZE)
        snprintf(opening, sizeof opening, OPENING,
                 zm_hash(text.data + OPENING_SIZE, text.size - OPENING_SIZE, 0));
    cJSON *whole = strncmp(text.data, opening, OPENING_SIZE) == 0 ? cJSON_Parse(text.data) : NULL;
    free(text.data);
    double format = cJSON_GetNumberValue(cJSON_GetObjectItem(whole, "format"));
    cJSON *document =
        format == ZM_STORAGE_FORMAT ? cJSON_DetachItemFromObject(whole, "contents") : NULL;
    cJSON_Delete(whole);
    if (document)
        return (zm_stored){ZM_STORED_SOUND, document};
    return (zm_stored){format > ZM_STORAGE_FORMAT ? ZM_STORED_NEWER : ZM_STORED_DAMAGED};
}

zm_stored zm_storage_read(const char *folder, const char *name, zm_report *report) {
    static const char *const complaints[] = {
        [ZM_STORED_IN_BACKUP] = "this is damaged or missing, so its backup is used",
        [ZM_STORED_DAMAGED] = "this is damaged, and has no sound backup; it is kept as it is",
        [ZM_STORED_NEWER] = "a newer version of the game wrote this; it is kept as it is",
    };
    zm_arena arena = {0};
    const char *path = zm_arena_format(&arena, "%s/%s.json", folder, name);
    zm_stored stored = read_one(path);
    if (stored.state == ZM_STORED_NOTHING || stored.state == ZM_STORED_DAMAGED) {
        zm_stored backup = read_one(zm_arena_format(&arena, "%s/%s.backup", folder, name));
        if (backup.state != ZM_STORED_NOTHING)
            stored =
                (zm_stored){backup.document ? ZM_STORED_IN_BACKUP : backup.state, backup.document};
    }
    if (complaints[stored.state])
        zm_report_add(report, ZM_WARNING, zm_in_file(path), "%s", complaints[stored.state]);
    zm_arena_free(&arena);
    return stored;
}

static bool keep_if_unsound(zm_arena *arena, const char *path) {
    zm_stored stored = read_one(path);
    cJSON_Delete(stored.document);
    const char *aside = path;
    for (int i = 1; stored.state >= ZM_STORED_DAMAGED && aside && zm_path_exists(aside); i++)
        aside = zm_arena_format(arena, "%s.kept-%d", path, i);
    return aside == path || (aside && rename(path, aside) == 0);
}

static void sync_folder(const char *folder) {
    int descriptor = open(folder, O_RDONLY);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool zm_storage_write(const char *folder, const char *name, const cJSON *document,
                      zm_report *report) {
    zm_arena arena = {0};
    char *contents = cJSON_Print(document);
    const char *rest = contents ? zm_arena_format(&arena, "\"format\":%d,\"contents\":%s}\n",
                                                  ZM_STORAGE_FORMAT, contents)
                                : NULL;
    cJSON_free(contents);
    const char *text =
        rest ? zm_arena_format(&arena, OPENING "%s", zm_hash(rest, strlen(rest), 0), rest) : NULL;
    char *paths[] = {zm_arena_format(&arena, "%s/%s.json", folder, name),
                     zm_arena_format(&arena, "%s/%s.backup", folder, name)};
    const char *drafts[] = {zm_arena_format(&arena, "%s/%s.json.part", folder, name),
                            zm_arena_format(&arena, "%s/%s.backup.part", folder, name)};
    errno = ENOMEM;
    // Both are on disk before either takes its place.
    bool ok = text && !arena.failed && zm_path_make_folders(paths[0]) &&
              zm_file_write_through(drafts[0], text) && zm_file_write_through(drafts[1], text) &&
              keep_if_unsound(&arena, paths[0]) && keep_if_unsound(&arena, paths[1]) &&
              rename(drafts[0], paths[0]) == 0;
    if (ok) {
        rename(drafts[1], paths[1]);
        sync_folder(folder);
    } else {
        zm_report_add(report, ZM_WARNING, zm_in_file(paths[0]),
                      "it could not be saved, so what was there stands: %s", strerror(errno));
    }
    for (int i = 0; i < 2 && drafts[i]; i++)
        remove(drafts[i]);
    zm_arena_free(&arena);
    return ok;
}

void zm_json_put_field(cJSON *object, const zm_field *field, const void *owner) {
    cJSON_DeleteItemFromObjectCaseSensitive(object, field->name);
    if (field->type == ZM_FIELD_TEXT)
        cJSON_AddStringToObject(object, field->name, (const char *)owner + field->offset);
    else if (field->type == ZM_FIELD_CHOICE)
        cJSON_AddStringToObject(object, field->name,
                                zm_field_spell(field, zm_field_get(field, owner)).text);
    else
        cJSON_AddNumberToObject(object, field->name, zm_field_get(field, owner));
}

void zm_json_take_field(const cJSON *object, const zm_field *field, void *owner) {
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(object, field->name);
    if (cJSON_IsString(value))
        zm_field_parse(field, owner, value->valuestring);
    else if (cJSON_IsNumber(value))
        zm_field_set(field, owner, value->valuedouble);
}
