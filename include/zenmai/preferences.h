// What a player sets in the settings menu.
#ifndef ZENMAI_PREFERENCES_H
#define ZENMAI_PREFERENCES_H

#include "zenmai/input.h"

enum { ZM_ACTION_COUNT = 11, ZM_KEY_COUNT = 512, ZM_PAD_BUTTON_COUNT = 21 };

// Keys go by position, as USB usage numbers, and pad buttons by SDL's numbers. 0 is no key.
typedef struct zm_binding {
    int32_t keys[2], pad;
} zm_binding;

typedef struct zm_preferences {
    int32_t window_scale;   // 0 fits the desktop.
    int32_t music, effects; // Percent, as are the next two.
    int32_t speed, shake;
    bool full_screen, invulnerable, less_flashing;
    char language[21]; // Empty follows the system.
    zm_binding bindings[ZM_ACTION_COUNT];
} zm_preferences;

typedef struct zm_control {
    bool is_pad;
    int32_t code;
} zm_control;

zm_preferences zm_preferences_defaults(void);

// The buttons that a key or pad button stands for. The arrows, Enter, Esc and their likes on a pad
// always work menus, however things are bound.
uint32_t zm_control_buttons(const zm_preferences *preferences, zm_control control, bool in_menu);

// Binds a control to an action, and gives the one that it replaces to whichever action had it.
// False for one that pauses, which cannot be bound.
bool zm_preferences_bind(zm_preferences *preferences, int action, zm_control control);

#endif
