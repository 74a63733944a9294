// Finding the files that users' files name.
#ifndef ZM_BASE_PATH_H
#define ZM_BASE_PATH_H

#include "base/arena.h"

// Finds a file named at `origin`, relative to that file's folder. Backslashes separate folders.
// A name that differs from the one on disk only in letter case is accepted with a warning, since
// it worked on the machine that wrote it. `what` says what the file is, for messages.
const char *zm_path_find(zm_arena *arena, const char *named, zm_origin origin, const char *what,
                         zm_report *report);

typedef ZM_LIST(const char *) zm_names;

// A folder's entries in order of name and number, hidden ones aside. Empty if it cannot be read.
zm_names zm_path_list(zm_arena *arena, const char *folder);

bool zm_path_exists(const char *path);
bool zm_path_is_folder(const char *path);

// Whether a file, with its links followed, is in the folder that another is named in, or below it.
bool zm_path_is_beside_or_below(const char *path, const char *other);

// Makes each folder on the way to a file. False, with errno set, if one cannot be made.
bool zm_path_make_folders(char *path);

// The part after the last slash.
const char *zm_path_name(const char *path);

// The part up to and with the last slash.
const char *zm_path_folder(zm_arena *arena, const char *path);

// The name without its folders and extension.
const char *zm_path_stem(zm_arena *arena, const char *path);

// `extension` includes its dot. Letter case doesn't matter.
bool zm_path_has_extension(const char *path, const char *extension);

#endif
