#include "flow/preferences.h"

#include <stdio.h>
#include <string.h>

#include "base/field.h"

enum {
    KEY_A = 4,
    ENTER = 40,
    ESCAPE,
    BACKSPACE,
    TAB,
    SPACE,
    F11 = 68,
    RIGHT = 79,
    LEFT,
    DOWN,
    UP,
    KEYPAD_ENTER = 88,
    LEFT_SHIFT = 225,
    RIGHT_SHIFT = 229
};
enum {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_START = 6,
    PAD_LB = 9,
    PAD_RB,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT
};

#define KEY(letter) (KEY_A + (letter) - 'A')

const zm_action zm_actions[ZM_ACTION_COUNT] = {
    {"left", ZM_BUTTON_LEFT, {{LEFT, KEY('A')}, PAD_LEFT}},
    {"right", ZM_BUTTON_RIGHT, {{RIGHT, KEY('D')}, PAD_RIGHT}},
    {"up", ZM_BUTTON_UP, {{UP, KEY('W')}, PAD_UP}},
    {"down", ZM_BUTTON_DOWN, {{DOWN, KEY('S')}, PAD_DOWN}},
    {"jump", ZM_BUTTON_JUMP, {{KEY('Z'), SPACE}, PAD_A}},
    {"attack", ZM_BUTTON_ATTACK, {{KEY('C')}, PAD_X}},
    {"shoot", ZM_BUTTON_SHOOT, {{KEY('V')}, PAD_Y}},
    {"dash", ZM_BUTTON_DASH | ZM_BUTTON_BOMB, {{KEY('X')}, PAD_B}},
    {"sprint", ZM_BUTTON_SPRINT | ZM_BUTTON_FOCUS, {{LEFT_SHIFT, RIGHT_SHIFT}, PAD_RB}},
    {"use", ZM_BUTTON_USE, {{KEY('E')}, PAD_LB}},
    {"undo", ZM_BUTTON_UNDO, {{BACKSPACE, KEY('U')}, PAD_BACK}},
};

static const zm_action fixed[] = {
    {"", ZM_BUTTON_LEFT, {{LEFT}, PAD_LEFT}},
    {"", ZM_BUTTON_RIGHT, {{RIGHT}, PAD_RIGHT}},
    {"", ZM_BUTTON_UP, {{UP}, PAD_UP}},
    {"", ZM_BUTTON_DOWN, {{DOWN}, PAD_DOWN}},
    {"", ZM_BUTTON_CONFIRM, {{ENTER, KEYPAD_ENTER}, PAD_A}},
    {"", ZM_BUTTON_CANCEL, {{ESCAPE}, PAD_B}},
    {"", ZM_BUTTON_PAUSE, {{ESCAPE}, PAD_START}},
};

static const zm_field fields[] = {
    ZM_INT(zm_preferences, window_scale, 0, 0, 8, ZM_NO_UNIT, ""),
    ZM_INT(zm_preferences, music, 70, 0, 100, ZM_NO_UNIT, ""),
    ZM_INT(zm_preferences, effects, 70, 0, 100, ZM_NO_UNIT, ""),
    ZM_INT(zm_preferences, speed, 100, 50, 100, ZM_NO_UNIT, ""),
    ZM_INT(zm_preferences, shake, 100, 0, 100, ZM_NO_UNIT, ""),
    ZM_BOOL(zm_preferences, full_screen, false, ""),
    ZM_BOOL(zm_preferences, invulnerable, false, ""),
    ZM_BOOL(zm_preferences, less_flashing, false, ""),
    ZM_TEXT(zm_preferences, language, ""),
};

zm_fields zm_preference_fields(void) {
    return (zm_fields)ZM_FIELDS(fields);
}

zm_preferences zm_preferences_defaults(void) {
    zm_preferences preferences = {0};
    zm_fields_reset(zm_preference_fields(), &preferences, 1);
    for (int i = 0; i < ZM_ACTION_COUNT; i++)
        preferences.bindings[i] = zm_actions[i].usual;
    return preferences;
}

static bool has(zm_binding binding, zm_control control) {
    return control.is_pad ? binding.pad == control.code
                          : control.code > 0 && (binding.keys[0] == control.code ||
                                                 binding.keys[1] == control.code);
}

static bool pauses(zm_control control) {
    return control.code == (control.is_pad ? PAD_START : ESCAPE);
}

uint32_t zm_control_buttons(const zm_preferences *preferences, zm_control control, bool in_menu) {
    for (int i = 0; i < ZM_COUNT(fixed) && in_menu; i++)
        if (has(fixed[i].usual, control))
            return fixed[i].buttons;
    uint32_t buttons = pauses(control) ? ZM_BUTTON_PAUSE : 0;
    for (int i = 0; i < ZM_ACTION_COUNT; i++)
        buttons |= has(preferences->bindings[i], control) ? zm_actions[i].buttons : 0;
    if (in_menu)
        buttons |= (buttons & ZM_BUTTON_JUMP ? ZM_BUTTON_CONFIRM : 0) |
                   (buttons & ZM_BUTTON_DASH ? ZM_BUTTON_CANCEL : 0);
    return buttons;
}

bool zm_control_for(const zm_preferences *preferences, uint32_t button, zm_control *control) {
    for (int i = 0; i < ZM_ACTION_COUNT + ZM_COUNT(fixed); i++) {
        const zm_action *action =
            i < ZM_ACTION_COUNT ? &zm_actions[i] : &fixed[i - ZM_ACTION_COUNT];
        zm_binding binding = i < ZM_ACTION_COUNT ? preferences->bindings[i] : action->usual;
        control->code = control->is_pad ? binding.pad : binding.keys[0];
        if (action->buttons & button)
            return true;
    }
    return false;
}

bool zm_preferences_bind(zm_preferences *preferences, int action, zm_control control) {
    bool exists = control.is_pad
                      ? control.code >= 0 && control.code < ZM_PAD_BUTTON_COUNT
                      : control.code > 0 && control.code < ZM_KEY_COUNT && control.code != F11;
    if (action < 0 || action >= ZM_ACTION_COUNT || !exists || pauses(control))
        return false;
    zm_binding old = preferences->bindings[action];
    for (zm_binding *b = preferences->bindings; b < preferences->bindings + ZM_ACTION_COUNT; b++) {
        if (control.is_pad && b->pad == control.code)
            b->pad = old.pad;
        if (!control.is_pad && b->keys[0] == control.code)
            b->keys[0] = old.keys[0];
        if (!control.is_pad && b->keys[1] == control.code)
            b->keys[1] = 0;
    }
    *(control.is_pad ? &preferences->bindings[action].pad
                     : &preferences->bindings[action].keys[0]) = control.code;
    return true;
}

void zm_name_control(zm_control control, char name[ZM_CONTROL_NAME]) {
    static const char *const pads[] = {"(A)",     "(B)",     "(X)",  "(Y)",  "(Back)",
                                       "(Guide)", "(Start)", "(LS)", "(RS)", "(LB)",
                                       "(RB)",    "(↑)",     "(↓)",  "(←)",  "(→)"};
    static const char *const keys[] = {[ENTER] = "Enter",
                                       "Esc",
                                       "Backspace",
                                       "Tab",
                                       "Space",
                                       [RIGHT] = "→",
                                       "←",
                                       "↓",
                                       "↑",
                                       [LEFT_SHIFT] = "Shift",
                                       [RIGHT_SHIFT] = "R Shift"};
    int32_t code = control.code;
    const char *known = code >= 0 && code < (control.is_pad ? ZM_COUNT(pads) : ZM_COUNT(keys))
                            ? (control.is_pad ? pads : keys)[code]
                            : NULL;
    if (known)
        snprintf(name, ZM_CONTROL_NAME, "%s", known);
    else if (!control.is_pad && code >= KEY_A && code < ENTER)
        snprintf(name, ZM_CONTROL_NAME, "%c", "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890"[code - KEY_A]);
    else
        snprintf(name, ZM_CONTROL_NAME, "#%d", code);
}

cJSON *zm_preferences_write(const zm_preferences *preferences) {
    cJSON *document = cJSON_CreateObject();
    for (int i = 0; i < ZM_COUNT(fields); i++)
        zm_json_put_field(document, &fields[i], preferences);
    cJSON *bindings = cJSON_AddObjectToObject(document, "bindings");
    for (int i = 0; i < ZM_ACTION_COUNT; i++) {
        const zm_binding *b = &preferences->bindings[i];
        cJSON_AddItemToObject(
            bindings, zm_actions[i].name,
            cJSON_CreateIntArray((const int[]){b->keys[0], b->keys[1], b->pad}, 3));
    }
    return document;
}

zm_preferences zm_preferences_read(const cJSON *document) {
    zm_preferences preferences = zm_preferences_defaults();
    for (int i = 0; i < ZM_COUNT(fields); i++)
        zm_json_take_field(document, &fields[i], &preferences);
    for (int i = 0; i < ZM_ACTION_COUNT; i++) {
        const cJSON *codes =
            cJSON_GetObjectItem(cJSON_GetObjectItem(document, "bindings"), zm_actions[i].name);
        int32_t *places[] = {&preferences.bindings[i].keys[0], &preferences.bindings[i].keys[1],
                             &preferences.bindings[i].pad};
        for (int j = 0; j < 3 && cJSON_GetArraySize(codes) == 3; j++)
            *places[j] =
                zm_max(0, zm_min(cJSON_GetArrayItem(codes, j)->valueint, ZM_KEY_COUNT - 1));
    }
    return preferences;
}
