#include "platform/devices.h"

#include <math.h>

// Keys go by position, so WASD is in the same place on every layout.
static const struct {
    uint32_t button;
    SDL_Scancode keys[3];
    SDL_GameControllerButton pad;
} bindings[] = {
    {ZM_BUTTON_LEFT, {SDL_SCANCODE_LEFT, SDL_SCANCODE_A}, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {ZM_BUTTON_RIGHT, {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {ZM_BUTTON_UP, {SDL_SCANCODE_UP, SDL_SCANCODE_W}, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {ZM_BUTTON_DOWN, {SDL_SCANCODE_DOWN, SDL_SCANCODE_S}, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {ZM_BUTTON_JUMP, {SDL_SCANCODE_Z, SDL_SCANCODE_SPACE}, SDL_CONTROLLER_BUTTON_A},
    {ZM_BUTTON_DASH, {SDL_SCANCODE_X}, SDL_CONTROLLER_BUTTON_B},
    {ZM_BUTTON_SPRINT,
     {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT},
     SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {ZM_BUTTON_ATTACK, {SDL_SCANCODE_C}, SDL_CONTROLLER_BUTTON_X},
    {ZM_BUTTON_SHOOT, {SDL_SCANCODE_V}, SDL_CONTROLLER_BUTTON_Y},
    {ZM_BUTTON_FOCUS,
     {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT},
     SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {ZM_BUTTON_BOMB, {SDL_SCANCODE_X}, SDL_CONTROLLER_BUTTON_B},
    {ZM_BUTTON_UNDO, {SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_U}, SDL_CONTROLLER_BUTTON_BACK},
    {ZM_BUTTON_USE, {SDL_SCANCODE_E}, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
};

// The part of a stick's travel that is ignored at its centre, and counts as full at its rim.
static const float dead_zone = 0.25f;
static const float full_zone = 0.85f;

static uint32_t held_buttons(const zm_devices *devices) {
    uint32_t pads = 0;
    for (int i = 0; i < ZM_MAX_PADS; i++)
        pads |= devices->pads[i].down;
    uint32_t held = devices->clicking ? ZM_BUTTON_CLICK : 0;
    for (int i = 0; i < ZM_COUNT(bindings); i++) {
        bool down = pads >> bindings[i].pad & 1;
        for (const SDL_Scancode *key = bindings[i].keys; *key; key++)
            down |= devices->keys[*key];
        held |= down ? bindings[i].button : 0;
    }
    return held;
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

void zm_devices_handle(zm_devices *devices, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        devices->keys[event->key.keysym.scancode] = event->type == SDL_KEYDOWN;
    } else if ((event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) &&
               event->button.button == SDL_BUTTON_LEFT) {
        devices->clicking = event->type == SDL_MOUSEBUTTONDOWN;
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        zm_pad *pad = open_pad(devices, event->cbutton.which);
        uint32_t bit = 1u << event->cbutton.button % 32;
        if (pad)
            pad->down =
                event->type == SDL_CONTROLLERBUTTONDOWN ? pad->down | bit : pad->down & ~bit;
    } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
        zm_pad *pad = pad_of(devices, NULL);
        if (pad && !open_pad(devices, SDL_JoystickGetDeviceInstanceID(event->cdevice.which)))
            pad->controller = SDL_GameControllerOpen(event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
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

zm_input zm_devices_take(zm_devices *devices) {
    return (zm_input){
        .buttons = zm_latch_take(&devices->latch),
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
