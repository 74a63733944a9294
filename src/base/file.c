#include "base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

#include "base/fail.h"
#include "base/watch.h"

static bool read_all(FILE *file, const char *path, zm_bytes *bytes, zm_report *report) {
    for (size_t capacity = 1 << 16;; capacity *= 2) {
        char *larger = realloc(bytes->data, capacity + 1);
        if (!larger)
            return zm_fail_memory(report);
        bytes->data = larger;
        bytes->size += fread(larger + bytes->size, 1, capacity - bytes->size, file);
        larger[bytes->size] = '\0';
        if (ferror(file))
            return ZM_FAIL(report, zm_in_file(path), "cannot read it: %s", strerror(errno));
        if (bytes->size < capacity)
            return true;
        if (capacity >= ZM_MAX_FILE_SIZE)
            return ZM_FAIL(report, zm_in_file(path), "the file is past the limit of 1 GB");
    }
}

static bool discard(zm_bytes *bytes) {
    free(bytes->data);
    *bytes = (zm_bytes){0};
    return false;
}

bool zm_file_read(const char *path, zm_bytes *bytes, zm_report *report) {
    *bytes = (zm_bytes){0};
    zm_watch_note(report, path);
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        return ZM_FAIL(report, zm_in_file(path), "cannot open it: %s", strerror(errno));
    bool ok = read_all(file, path, bytes, report);
    if (file != stdin)
        fclose(file);
    return ok || discard(bytes);
}

static size_t valid_length(const zm_bytes *bytes) {
    const uint8_t *text = (const uint8_t *)bytes->data;
    size_t at = 0;
    while (text[at]) {
        int32_t code;
        utf8proc_ssize_t size = text[at] < 128 ? 1 : utf8proc_iterate(text + at, -1, &code);
        if (size < 0)
            break;
        at += (size_t)size;
    }
    return at;
}

bool zm_file_read_text(const char *path, zm_bytes *bytes, zm_report *report) {
    if (!zm_file_read(path, bytes, report))
        return false;
    size_t valid = valid_length(bytes);
    if (valid < bytes->size) {
        zm_origin origin = {path, zm_line_at(bytes->data, valid)};
        ZM_FAIL(report, origin, "this is not UTF-8 text; save the file with the UTF-8 encoding");
        return discard(bytes);
    }
    if (strncmp(bytes->data, "\xef\xbb\xbf", 3) == 0) {
        bytes->size -= 3;
        memmove(bytes->data, bytes->data + 3, bytes->size + 1);
    }
    return true;
}

FILE *zm_file_create(const char *path, zm_report *report) {
    FILE *file = strcmp(path, "-") == 0 ? stdout : fopen(path, "wb");
    if (!file)
        ZM_FAIL(report, zm_in_file(path), "cannot write it: %s", strerror(errno));
    return file;
}

bool zm_file_finish(FILE *file, const char *path, zm_report *report) {
    bool failed = ferror(file) != 0;
    failed |= (file == stdout ? fflush(file) : fclose(file)) != 0;
    return !failed || ZM_FAIL(report, zm_in_file(path), "cannot write it: %s", strerror(errno));
}

int zm_line_at(const char *text, size_t offset) {
    int line = 1;
    for (size_t i = 0; i < offset; i++)
        line += text[i] == '\n';
    return line;
}

const zm_embedded *zm_asset_find(const char *name) {
    for (const zm_embedded *asset = zm_assets; asset->name; asset++)
        if (strcmp(asset->name, name) == 0)
            return asset;
    return NULL;
}

bool zm_file_write_through(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool ok = fwrite(text, 1, strlen(text), file) == strlen(text) && fflush(file) == 0 &&
              fsync(fileno(file)) == 0;
    int error = errno;
    bool closed = fclose(file) == 0;
    errno = ok ? errno : error;
    return ok && closed;
}
