#include "zenmai/input.h"

static float axis(uint32_t buttons, uint32_t less, uint32_t more, int8_t stick) {
    if (buttons & (less | more))
        return (float)(((buttons & more) != 0) - ((buttons & less) != 0));
    return zm_clamp((float)stick / ZM_STICK_MAX, -1, 1);
}

zm_vec zm_input_move(zm_input input) {
    return (zm_vec){axis(input.buttons, ZM_BUTTON_LEFT, ZM_BUTTON_RIGHT, input.move_x),
                    axis(input.buttons, ZM_BUTTON_UP, ZM_BUTTON_DOWN, input.move_y)};
}

const char *const zm_button_names[ZM_BUTTON_COUNT] = {
    "left",  "right", "up",  "down", "jump",  "dash",  "sprint",  "attack", "shoot",
    "focus", "bomb",  "use", "undo", "click", "pause", "confirm", "cancel"};
