#include "platform/devices.h"

#include <math.h>

// The part of a stick's travel that is ignored at its centre, and counts as full at its rim.
static const float dead_zone = 0.25f;
static const float full_zone = 0.85f;

static uint32_t held_buttons(const zm_devices *devices) {
    uint32_t held = devices->clicking ? ZM_BUTTON_CLICK : 0;
    for (int i = 0; i < ZM_KEY_COUNT; i++)
        held |= devices->keys[i];
    for (int i = 0; i < ZM_MAX_PADS * ZM_PAD_BUTTON_COUNT; i++)
        held |= devices->pads[i / ZM_PAD_BUTTON_COUNT].buttons[i % ZM_PAD_BUTTON_COUNT];
    return held;
}

// What a control stands for as it goes down. While one is awaited, it is bound instead.
static uint32_t press(zm_game *game, zm_control control) {
    zm_game_prompt_for_pad(game, control.is_pad);
    zm_preferences preferences = *zm_game_preferences(game);
    if (zm_game_awaited_action(game) < 0)
        return zm_control_buttons(&preferences, control, zm_game_is_in_menu(game));
    if (zm_preferences_bind(&preferences, zm_game_awaited_action(game), control))
        zm_game_set_preferences(game, &preferences);
    return ZM_BUTTON_CANCEL;
}

void zm_devices_name_keys(zm_game *game) {
    for (SDL_Scancode key = SDL_SCANCODE_A; key <= SDL_SCANCODE_RGUI; key++) {
        // The game's own names for these are shorter.
        bool is_named = (key >= SDL_SCANCODE_RETURN && key <= SDL_SCANCODE_SPACE) ||
                        (key >= SDL_SCANCODE_RIGHT && key <= SDL_SCANCODE_UP) ||
                        key == SDL_SCANCODE_LSHIFT || key == SDL_SCANCODE_RSHIFT;
        zm_game_name_key(game, (int32_t)key,
                         is_named ? "" : SDL_GetKeyName(SDL_GetKeyFromScancode(key)));
    }
}

// With a NULL controller, finds a free slot.
static zm_pad *pad_of(zm_devices *devices, const SDL_GameController *controller) {
    for (int i = 0; i < ZM_MAX_PADS; i++)
        if (devices->pads[i].controller == controller)
            return &devices->pads[i];
    return NULL;
}

static zm_pad *open_pad(zm_devices *devices, SDL_JoystickID id) {
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    return controller ? pad_of(devices, controller) : NULL;
}

static void close_pad(zm_pad *pad) {
    if (pad && pad->controller) {
        SDL_GameControllerClose(pad->controller);
        *pad = (zm_pad){0};
    }
}

void zm_devices_handle(zm_devices *devices, zm_game *game, const SDL_Event *event) {
    if ((event->type == SDL_KEYDOWN && !event->key.repeat) || event->type == SDL_KEYUP) {
        int32_t key = (int32_t)event->key.keysym.scancode % ZM_KEY_COUNT;
        devices->keys[key] = event->type == SDL_KEYDOWN ? press(game, (zm_control){false, key}) : 0;
        devices->is_unfocused &= event->type != SDL_KEYDOWN;
    } else if (event->type == SDL_KEYMAPCHANGED) {
        zm_devices_name_keys(game);
    } else if (event->type == SDL_MOUSEMOTION) {
        devices->has_pointed = true;
    } else if (event->type == SDL_WINDOWEVENT &&
               (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED)) {
        devices->is_unfocused = event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
        devices->wants_pause |= devices->is_unfocused;
    } else if ((event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) &&
               event->button.button == SDL_BUTTON_LEFT) {
        devices->clicking = event->type == SDL_MOUSEBUTTONDOWN;
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        zm_pad *pad = open_pad(devices, event->cbutton.which);
        if (pad && event->cbutton.button < ZM_PAD_BUTTON_COUNT)
            pad->buttons[event->cbutton.button] =
                event->type == SDL_CONTROLLERBUTTONDOWN
                    ? press(game, (zm_control){true, event->cbutton.button})
                    : 0;
    } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
        zm_pad *pad = pad_of(devices, NULL);
        if (pad && !open_pad(devices, SDL_JoystickGetDeviceInstanceID(event->cdevice.which)))
            pad->controller = SDL_GameControllerOpen(event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        devices->wants_pause |= open_pad(devices, event->cdevice.which) != NULL;
        close_pad(open_pad(devices, event->cdevice.which));
    }
    zm_latch_set(&devices->latch, held_buttons(devices));
}

// The furthest that any pad's stick leans along an axis.
static int8_t read_axis(const zm_devices *devices, SDL_GameControllerAxis axis) {
    float furthest = 0;
    for (int i = 0; i < ZM_MAX_PADS; i++) {
        SDL_GameController *controller = devices->pads[i].controller;
        float lean =
            controller ? (float)SDL_GameControllerGetAxis(controller, axis) / INT16_MAX : 0;
        furthest = fabsf(lean) > fabsf(furthest) ? lean : furthest;
    }
    float amount = zm_clamp((fabsf(furthest) - dead_zone) / (full_zone - dead_zone), 0, 1);
    return (int8_t)(zm_round(amount * ZM_STICK_MAX) * zm_sign(furthest));
}

zm_input zm_devices_take(zm_devices *devices, const zm_game *game) {
    // As a press, so that a recording has it. A stage that begins while the window is out of focus
    // pauses too.
    bool pauses = devices->wants_pause && !zm_game_is_in_menu(game);
    devices->wants_pause &= !pauses && devices->is_unfocused;
    return (zm_input){
        .buttons = zm_latch_take(&devices->latch) | (pauses ? ZM_BUTTON_PAUSE : 0),
        .move_x = read_axis(devices, SDL_CONTROLLER_AXIS_LEFTX),
        .move_y = read_axis(devices, SDL_CONTROLLER_AXIS_LEFTY),
        .aim_x = read_axis(devices, SDL_CONTROLLER_AXIS_RIGHTX),
        .aim_y = read_axis(devices, SDL_CONTROLLER_AXIS_RIGHTY),
    };
}

void zm_devices_close(zm_devices *devices) {
    for (int i = 0; i < ZM_MAX_PADS; i++)
        close_pad(&devices->pads[i]);
}
