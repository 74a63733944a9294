#include "formats/settings.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/file.h"
#include "base/parse.h"
#include "formats/typed_text.h"

zm_settings *zm_settings_create(void) {
    return calloc(1, sizeof(zm_settings));
}

void zm_settings_destroy(zm_settings *settings) {
    if (settings)
        zm_arena_free(&settings->arena);
    free(settings);
}

bool zm_settings_add(zm_settings *settings, zm_setting setting) {
    char *section = zm_arena_string(&settings->arena, setting.section);
    char *key = zm_arena_string(&settings->arena, setting.key);
    char *value = zm_arena_string(&settings->arena, setting.value);
    if (!section || !key || !value)
        return false;
    char *dot = *section ? NULL : strchr(key, '.');
    if (dot) {
        *dot = '\0';
        section = key;
        key = dot + 1;
    }
    setting.section = zm_trim(section);
    setting.key = zm_trim(key);
    setting.value = zm_trim(value);
    return ZM_APPEND(&settings->arena, settings->entries, setting);
}

bool zm_settings_set(zm_settings *settings, const char *assignment, zm_report *report) {
    char *key = zm_arena_string(&settings->arena, assignment);
    char *equals = key ? strchr(key, '=') : NULL;
    zm_origin origin = zm_in_file("--set");
    if (key && (!equals || !memchr(key, '.', (size_t)(equals - key))))
        return ZM_FAIL(report, origin, "\"%s\" is not of the form section.key=value", assignment);
    if (equals)
        *equals = '\0';
    return (equals && zm_settings_add(
                          settings, (zm_setting){"", key, equals + 1, origin, ZM_FROM_OVERRIDE})) ||
           zm_fail_memory(report);
}

typedef struct ini_source {
    zm_settings *settings;
    char *rest;
    const char *overflow; // What did not fit in inih's line.
    zm_origin origin;
} ini_source;

// Lines go to inih without their indent, which it would take for the rest of the value above.
static char *next_line(char *buffer, int size, void *data) {
    ini_source *source = data;
    char *line = zm_typed_line(&source->rest);
    if (!line)
        return NULL;
    source->origin.line++;
    size_t fits = strlen(line) < (size_t)size ? strlen(line) : (size_t)size - 1;
    while (line[fits] && fits > 1 && (unsigned char)line[fits - 1] <= ' ')
        fits--;
    source->overflow = line + fits;
    buffer[fits] = '\0';
    return memcpy(buffer, line, fits);
}

// Takes off quotes, or else a comment. "#fff" and "Stage #1" are values.
static const char *bare_value(char *value) {
    char *closing = *value == '"' ? strchr(value + 1, '"') : NULL;
    const char *after = closing ? closing + 1 + strspn(closing + 1, " \t") : "?";
    if (closing && (!*after || *after == '#')) {
        *closing = '\0';
        return value + 1;
    }
    for (char *at = strchr(value, '#'); at; at = strchr(at + 1, '#')) {
        if (at > value && (at[-1] == ' ' || at[-1] == '\t') && !(at[1] >= '0' && at[1] <= '9')) {
            *at = '\0';
            break;
        }
    }
    return value;
}

static int on_setting(void *data, const char *section, const char *key, const char *value) {
    ini_source *source = data;
    char *whole = zm_arena_format(&source->settings->arena, "%s%s", value, source->overflow);
    if (whole)
        zm_settings_add(source->settings, (zm_setting){section, key, bare_value(whole),
                                                       source->origin, ZM_FROM_FILE});
    return 1;
}

bool zm_settings_parse(zm_settings *settings, char *text, const char *path, zm_report *report) {
    ini_source source = {settings, text, "", {zm_arena_string(&settings->arena, path), 0}};
    int bad_line = text ? ini_parse_stream(next_line, &source, on_setting, &source) : -1;
    if (settings->arena.failed || bad_line < 0)
        return zm_fail_memory(report);
    return bad_line == 0 ||
           ZM_FAIL(report, ((zm_origin){path, bad_line}), "expected [section] or key = value");
}

bool zm_settings_load(zm_settings *settings, const char *path, zm_report *report) {
    zm_bytes text;
    bool ok = zm_file_read_text(path, &text, report) &&
              zm_settings_parse(settings, text.data, path, report);
    free(text.data);
    return ok;
}
