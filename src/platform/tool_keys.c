#include "platform/tool_keys.h"

#include "base/arena.h"

static const SDL_Scancode keys[] = {
    [ZM_TOOL_BOXES] = SDL_SCANCODE_F1,         [ZM_TOOL_GRAPH] = SDL_SCANCODE_F2,
    [ZM_TOOL_FREEZE] = SDL_SCANCODE_F3,        [ZM_TOOL_STEP] = SDL_SCANCODE_F4,
    [ZM_TOOL_SLOW] = SDL_SCANCODE_F5,          [ZM_TOOL_SLIDERS] = SDL_SCANCODE_F7,
    [ZM_TOOL_WRITE_SLIDERS] = SDL_SCANCODE_F8, [ZM_TOOL_GIF] = SDL_SCANCODE_F9,
    [ZM_TOOL_SCREENSHOT] = SDL_SCANCODE_F12,
};

static bool handle_mouse(zm_tools *tools, zm_point at, zm_point *grip, const SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION)
        return (event->motion.state & SDL_BUTTON_LMASK) && zm_tools_drag(tools, *grip, at);
    if (event->button.button == SDL_BUTTON_RIGHT)
        zm_tools_teleport(tools, at);
    if (event->button.button != SDL_BUTTON_LEFT)
        return false;
    *grip = at;
    zm_tools_inspect(tools, at);
    return zm_tools_drag(tools, at, at);
}

bool zm_tool_keys_handle(zm_tools *tools, const zm_display *display, zm_point *grip,
                         const SDL_Event *event) {
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEMOTION)
        return handle_mouse(tools, zm_display_pointer(display, zm_tools_game(tools)), grip, event);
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
