// Changing an INI file, with its comments, order and line ends left as they are.
#ifndef ZM_FORMATS_SETTINGS_EDIT_H
#define ZM_FORMATS_SETTINGS_EDIT_H

#include "formats/settings.h"

// The file is replaced whole, or not at all.
bool zm_settings_edit(const char *path, const zm_setting *changes, int count, zm_report *report);

#endif
