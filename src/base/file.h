// Reading and writing whole files. The path "-" is a standard stream.
#ifndef ZM_BASE_FILE_H
#define ZM_BASE_FILE_H

#include <stdio.h>

#include "zenmai/report.h"

enum { ZM_MAX_FILE_SIZE = 1 << 30 };

// The caller frees `data`, which has a NUL after its last byte.
typedef struct zm_bytes {
    char *data;
    size_t size;
} zm_bytes;

bool zm_file_read(const char *path, zm_bytes *bytes, zm_report *report);

// Reads UTF-8, without its byte-order mark.
bool zm_file_read_text(const char *path, zm_bytes *bytes, zm_report *report);

FILE *zm_file_create(const char *path, zm_report *report);

// Closes the file, and fails if any write to it did.
bool zm_file_finish(FILE *file, const char *path, zm_report *report);

// Returns once the text is on the disk. False, with errno set, if it is not.
bool zm_file_write_through(const char *path, const char *text);

// The line, counted from 1, that holds a byte of a text.
int zm_line_at(const char *text, size_t offset);

// A file built into the library from assets/.
typedef struct zm_embedded {
    const char *name;
    const unsigned char *data;
    size_t size;
} zm_embedded;

// Ends with a NULL name.
extern const zm_embedded zm_assets[];

// NULL if there is none.
const zm_embedded *zm_asset_find(const char *name);

#endif
