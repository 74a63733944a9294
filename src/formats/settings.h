#ifndef ZM_FORMATS_SETTINGS_H
#define ZM_FORMATS_SETTINGS_H

#include "base/arena.h"
#include "zenmai/settings.h"

// Later sources override earlier ones.
typedef enum zm_setting_source { ZM_FROM_FILE, ZM_FROM_MAP, ZM_FROM_OVERRIDE } zm_setting_source;

typedef struct zm_setting {
    const char *section, *key, *value;
    zm_origin origin;
    zm_setting_source source;
} zm_setting;

struct zm_settings {
    zm_arena arena;
    ZM_LIST(zm_setting) entries;
};

// Adds the lines of an INI text, which it changes.
bool zm_settings_parse(zm_settings *settings, char *text, const char *path, zm_report *report);
// Adds a copy. With an empty section, the key is split at its first dot.
bool zm_settings_add(zm_settings *settings, zm_setting setting);

#endif
