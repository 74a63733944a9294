// Preferences as the menus and the settings file have them.
#ifndef ZM_FLOW_PREFERENCES_H
#define ZM_FLOW_PREFERENCES_H

#include "flow/storage.h"
#include "zenmai/preferences.h"

// Buttons that are bound together.
typedef struct zm_action {
    const char *name;
    uint32_t buttons;
    zm_binding usual;
} zm_action;

extern const zm_action zm_actions[ZM_ACTION_COUNT];

enum { ZM_CONTROL_NAME = 24 };

// As on a US keyboard.
void zm_name_control(zm_control control, char name[ZM_CONTROL_NAME]);

// Sets the code of the first control of its kind that a button has. False if there is none.
bool zm_control_for(const zm_preferences *preferences, uint32_t button, zm_control *control);

zm_fields zm_preference_fields(void);
cJSON *zm_preferences_write(const zm_preferences *preferences);
// What is missing or out of range keeps its default.
zm_preferences zm_preferences_read(const cJSON *document);

#endif
