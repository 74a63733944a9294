#include "base/watch.h"

#include <string.h>
#include <sys/stat.h>

#include "zenmai/maths.h"

typedef struct watched {
    uint64_t key, stamp;
    const char *path;
} watched;

static uint64_t stamp_of(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0)
        return 0;
    // A folder's time changes with every editor's draft that is put in it.
    if (S_ISDIR(file.st_mode))
        return 1;
    int64_t facts[] = {file.st_mtim.tv_sec, file.st_mtim.tv_nsec, file.st_size,
                       (int64_t)file.st_ino};
    return zm_hash(facts, sizeof facts, 0);
}

void zm_watch_note(zm_report *report, const char *path) {
    zm_watch *watch = report && path ? report->watch : NULL;
    if (!watch)
        return;
    watch->files.key_size = sizeof(uint64_t);
    watch->files.record_size = sizeof(watched);
    uint64_t key = zm_hash(path, strlen(path), 0);
    if (zm_intern_find(&watch->files, &key) >= 0)
        return;
    watched file = {key, stamp_of(path), zm_arena_string(&watch->arena, path)};
    int32_t number = file.path ? zm_intern_add(&watch->files, &watch->arena, &key) : -1;
    if (number >= 0)
        *(watched *)zm_intern_record(&watch->files, number) = file;
}

bool zm_watch_has_changed(zm_watch *watch) {
    enum { FILES_A_CALL = 64 };
    for (int32_t i = 0; i < zm_min(watch->files.count, FILES_A_CALL); i++) {
        const watched *file = zm_intern_record(&watch->files, watch->next);
        if (stamp_of(file->path) != file->stamp)
            return true;
        watch->next = (watch->next + 1) % watch->files.count;
    }
    return false;
}

void zm_watch_free(zm_watch *watch) {
    zm_arena_free(&watch->arena);
    *watch = (zm_watch){0};
}
