// Noticing that files have changed.
#ifndef ZM_BASE_WATCH_H
#define ZM_BASE_WATCH_H

#include "base/arena.h"
#include "base/intern.h"

// Start from {0}.
struct zm_watch {
    zm_arena arena;
    zm_intern files;
    int32_t next; // The file whose turn it is to be looked at.
};

// Adds a file, which need not exist, to the report's watch if it has one.
void zm_watch_note(zm_report *report, const char *path);

// Looks at some of the files, so that a call is quick however many there are.
bool zm_watch_has_changed(zm_watch *watch);
void zm_watch_free(zm_watch *watch);

#endif
