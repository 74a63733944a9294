// The window, and getting a game's picture into it.
#ifndef ZM_PLATFORM_DISPLAY_H
#define ZM_PLATFORM_DISPLAY_H

#include <SDL.h>

#include "zenmai/tools.h"

// Start from {0}.
typedef struct zm_display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    zm_image *frame;
    zm_draw_list list;
    bool is_crowded;
    int32_t window_scale; // That the window was last given, as was the next.
    bool is_full_screen;
    zm_tools *tools; // May be NULL.
    Uint64 drawn_at; // When the last frame was ready, before any wait for the display.
} zm_display;

// How a view is fitted into a window.
typedef struct zm_fit {
    zm_box place; // In the window's pixels.
    float scale;  // At which the frame is rendered. The window scales it the rest of the way.
} zm_fit;

zm_fit zm_display_fit(const zm_view_settings *view, zm_point window);

// These return false with the reason in SDL_GetError.
bool zm_display_open(zm_display *display, const zm_game *game);
bool zm_display_show(zm_display *display, zm_game *game, float alpha);

// Where the mouse is, in the view's pixels.
zm_point zm_display_pointer(const zm_display *display, const zm_game *game);

// 0 if it is not known.
int zm_display_refresh_rate(const zm_display *display);

void zm_display_close(zm_display *display);

#endif
