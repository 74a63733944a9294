#include "formats/settings_edit.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/file.h"
#include "zenmai/field.h"

static bool starts_with_name(const char *text, const char *ends, const char *name) {
    zm_phrase first;
    snprintf(first.text, sizeof first.text, "%.*s", (int)strcspn(text, ends), text);
    return zm_name_equal(first.text, name);
}

static const char *with_setting(zm_arena *arena, const char *text, zm_setting change) {
    const char *line_end = strstr(text, "\r\n") ? "\r\n" : "\n";
    const char *section_start = NULL;
    const char *value = NULL;
    bool is_inside = false;
    for (const char *line = text; *line; line += strcspn(line, "\n"), line += *line == '\n') {
        line += strspn(line, " \t\xef\xbb\xbf");
        const char *sign = line + strcspn(line, "=:\n");
        if (*line == '[') {
            is_inside = starts_with_name(line + 1, "]\n", change.section);
            section_start = is_inside ? line + strcspn(line, "\r\n") : section_start;
        } else if (is_inside && *sign && *sign != '\n' &&
                   starts_with_name(line, "=:", change.key)) {
            value = sign + 1 + strspn(sign + 1, " \t");
        }
    }
    if (value) {
        const char *rest = value + strcspn(value, ";#\r\n");
        while (rest > value && (rest[-1] == ' ' || rest[-1] == '\t'))
            rest--;
        return zm_arena_format(arena, "%.*s%s%s", (int)(value - text), text, change.value, rest);
    }
    if (section_start)
        return zm_arena_format(arena, "%.*s%s%s = %s%s", (int)(section_start - text), text,
                               line_end, change.key, change.value, section_start);
    return zm_arena_format(arena, "%s%s[%s]%s%s = %s%s", text, line_end, change.section, line_end,
                           change.key, change.value, line_end);
}

static bool replace(zm_arena *arena, const char *path, const char *text, zm_report *report) {
    const char *draft = zm_arena_format(arena, "%s.part", path);
    if (!draft)
        return zm_fail_memory(report);
    bool ok = (zm_file_write_through(draft, text) && rename(draft, path) == 0) ||
              ZM_FAIL(report, zm_in_file(path), "cannot write it: %s", strerror(errno));
    remove(draft);
    return ok;
}

bool zm_settings_edit(const char *path, const zm_setting *changes, int count, zm_report *report) {
    zm_bytes before;
    if (!zm_file_read(path, &before, report))
        return false;
    zm_arena arena = {0};
    bool is_text = strlen(before.data) == before.size;
    const char *text = before.data;
    for (int i = 0; text && i < count; i++)
        text = with_setting(&arena, text, changes[i]);
    bool ok = is_text ? (text ? replace(&arena, path, text, report) : zm_fail_memory(report))
                      : ZM_FAIL(report, zm_in_file(path), "this is not UTF-8 text");
    free(before.data);
    zm_arena_free(&arena);
    return ok;
}
