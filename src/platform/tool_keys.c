#include "platform/tool_keys.h"

#include "base/arena.h"

static const SDL_Scancode keys[] = {
    [ZM_TOOL_BOXES] = SDL_SCANCODE_F1,  [ZM_TOOL_GRAPH] = SDL_SCANCODE_F2,
    [ZM_TOOL_FREEZE] = SDL_SCANCODE_F3, [ZM_TOOL_STEP] = SDL_SCANCODE_F4,
    [ZM_TOOL_SLOW] = SDL_SCANCODE_F5,   [ZM_TOOL_SCREENSHOT] = SDL_SCANCODE_F12,
};

bool zm_tool_keys_handle(zm_tools *tools, const zm_display *display, const SDL_Event *event) {
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT)
        zm_tools_inspect(tools, zm_display_pointer(display, zm_tools_game(tools)));
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_RIGHT)
        zm_tools_teleport(tools, zm_display_pointer(display, zm_tools_game(tools)));
    for (int tool = 0; event->type == SDL_KEYDOWN && tool < ZM_COUNT(keys); tool++)
        if (event->key.keysym.scancode == keys[tool] &&
            (!event->key.repeat || tool == ZM_TOOL_STEP) && !(event->key.keysym.mod & KMOD_ALT)) {
            zm_tools_use(tools, (zm_tool)tool);
            return true;
        }
    return false;
}

bool zm_tool_keys_rewind(void) {
    return SDL_GetKeyboardState(NULL)[SDL_SCANCODE_F6];
}
