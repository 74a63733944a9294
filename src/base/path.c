#include "base/path.h"

#include <dirent.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <utf8proc.h>

#include "base/fail.h"
#include "base/watch.h"

bool zm_path_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

bool zm_path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *zm_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *zm_path_folder(zm_arena *arena, const char *path) {
    return zm_arena_format(arena, "%.*s", (int)(zm_path_name(path) - path), path);
}

const char *zm_path_stem(zm_arena *arena, const char *path) {
    const char *name = zm_path_name(path);
    const char *dot = strrchr(name, '.');
    return zm_arena_format(arena, "%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
}

bool zm_path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

// A longer run of digits is a larger number, so level10 follows level9.
static int compare_names(const void *a, const void *b) {
    const char *left = *(const char *const *)a;
    const char *right = *(const char *const *)b;
    for (;; left++, right++) {
        int digits = (int)strspn(left, "0123456789");
        int other_digits = (int)strspn(right, "0123456789");
        if (digits && other_digits && digits != other_digits)
            return digits - other_digits;
        if (*left != *right || !*left)
            return strcmp(left, right);
    }
}

zm_names zm_path_list(zm_arena *arena, const char *folder) {
    zm_names names = {0};
    DIR *listing = opendir(*folder ? folder : ".");
    if (!listing)
        return names;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        const char *name = entry->d_name[0] == '.' ? NULL : zm_arena_string(arena, entry->d_name);
        if (name && !ZM_APPEND(arena, names, name))
            break;
    }
    closedir(listing);
    if (names.items)
        qsort(names.items, (size_t)names.count, sizeof *names.items, compare_names);
    return names;
}

// Also sees through macOS's habit of storing が as か and a mark.
static bool equal_but_for_case(const char *a, const char *b) {
    uint8_t *folded_a = utf8proc_NFKC_Casefold((const uint8_t *)a);
    uint8_t *folded_b = utf8proc_NFKC_Casefold((const uint8_t *)b);
    bool equal = folded_a && folded_b && strcmp((char *)folded_a, (char *)folded_b) == 0;
    free(folded_a);
    free(folded_b);
    return equal;
}

typedef struct spelling {
    const char *path;  // NULL if nothing on disk fits.
    const char *rival; // Another that fits as well.
} spelling;

static spelling respell_entry(zm_arena *arena, const char *folder, const char *name) {
    spelling found = {zm_arena_format(arena, "%s%s", folder, name), NULL};
    if (!found.path || !*name || zm_path_exists(found.path))
        return found;
    found.path = NULL;
    zm_names names = zm_path_list(arena, folder);
    ZM_EACH (const char *, entry, names)
        if (equal_but_for_case(*entry, name))
            *(found.path ? &found.rival : &found.path) =
                zm_arena_format(arena, "%s%s", folder, *entry);
    return found;
}

static spelling respell(zm_arena *arena, const char *path) {
    const char *folder = "";
    for (char *name = zm_arena_string(arena, path); name && folder;) {
        char *slash = strchr(name, '/');
        if (slash)
            *slash = '\0';
        spelling found = respell_entry(arena, folder, name);
        if (!slash || !found.path || found.rival)
            return found;
        folder = zm_arena_format(arena, "%s/", found.path);
        name = slash + 1;
    }
    return (spelling){0};
}

static char *join(zm_arena *arena, const char *naming_file, const char *named) {
    bool absolute = named[0] == '/' || named[0] == '\\' || (named[0] && named[1] == ':');
    const char *base = naming_file && !absolute ? naming_file : "";
    int folder_length = (int)(zm_path_name(base) - base);
    // A file named "-" is not standard input.
    const char *prefix = folder_length == 0 && strcmp(named, "-") == 0 ? "./" : "";
    char *path = zm_arena_format(arena, "%s%.*s%s", prefix, folder_length, base, named);
    for (char *at = path ? path + folder_length : NULL; at && *at; at++)
        if (*at == '\\')
            *at = '/';
    return path;
}

const char *zm_path_find(zm_arena *arena, const char *named, zm_origin origin, const char *what,
                         zm_report *report) {
    const char *path = join(arena, origin.file, named);
    zm_watch_note(report, path);
    if (!path || zm_path_exists(path))
        return path;
    spelling found = respell(arena, path);
    if (!origin.file)
        origin.file = named;
    if (found.rival) {
        ZM_FAIL(report, origin,
                "the %s \"%s\" could be \"%s\" or \"%s\"; match the letter case of one", what,
                named, found.path, found.rival);
        return NULL;
    }
    if (!found.path)
        ZM_FAIL(report, origin, "the %s is missing: there is no file \"%s\"", what, path);
    else
        zm_report_add(report, ZM_WARNING, origin,
                      "the %s \"%s\" is \"%s\" on disk; make the letter case match", what, named,
                      found.path);
    return found.path;
}

bool zm_path_make_folders(char *path) {
    bool ok = true;
    for (char *slash = strchr(path + 1, '/'); slash && ok; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        ok = zm_path_is_folder(path) || mkdir(path, 0777) == 0;
        *slash = '/';
    }
    return ok;
}

bool zm_path_is_beside_or_below(const char *path, const char *other) {
    char folder[PATH_MAX];
    char root[PATH_MAX];
    char real[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)(zm_path_name(other) - other), other);
    return realpath(folder, root) && realpath(path, real) &&
           strncmp(real, root, strlen(root)) == 0 && real[strlen(root)] == '/';
}
