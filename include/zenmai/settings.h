// Settings: `section.key = value` pairs from game.ini or from code. They are kept as text, and
// checked against the field tables when a stage is made from them.
#ifndef ZENMAI_SETTINGS_H
#define ZENMAI_SETTINGS_H

#include "zenmai/report.h"

typedef struct zm_settings zm_settings;

// NULL if memory ran out.
zm_settings *zm_settings_create(void);
void zm_settings_destroy(zm_settings *settings);

// Adds an INI file's settings. A map's own properties override them.
bool zm_settings_load(zm_settings *settings, const char *path, zm_report *report);

// Adds "section.key=value", as --set does. It overrides files and map properties.
bool zm_settings_set(zm_settings *settings, const char *assignment, zm_report *report);

#endif
