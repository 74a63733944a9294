// The keys and clicks that work the maker's tools.
#ifndef ZM_PLATFORM_TOOL_KEYS_H
#define ZM_PLATFORM_TOOL_KEYS_H

#include "platform/display.h"

// Returns whether the event was the tools' own. `grip` keeps where a drag began.
bool zm_tool_keys_handle(zm_tools *tools, const zm_display *display, zm_point *grip,
                         const SDL_Event *event);
bool zm_tool_keys_rewind(void);

#endif
