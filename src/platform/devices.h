// The keyboard and gamepads, as one player's input.
#ifndef ZM_PLATFORM_DEVICES_H
#define ZM_PLATFORM_DEVICES_H

#include <SDL.h>

#include "zenmai/frame.h"
#include "zenmai/game.h"

enum { ZM_MAX_PADS = 8 };

typedef struct zm_pad {
    SDL_GameController *controller; // NULL for a free slot.
    uint32_t buttons[ZM_PAD_BUTTON_COUNT];
} zm_pad;

// Start from {0}.
typedef struct zm_devices {
    // What each stood for when it went down, which it keeps to until it comes up.
    uint32_t keys[ZM_KEY_COUNT];
    bool wants_pause, is_unfocused, has_pointed;
    bool clicking;
    zm_pad pads[ZM_MAX_PADS];
    zm_latch latch;
} zm_devices;

// Takes every event, in order. SDL announces the pads that are there at the start as plugged in.
void zm_devices_handle(zm_devices *devices, zm_game *game, const SDL_Event *event);
// Tells the game what the keys are called on this layout.
void zm_devices_name_keys(zm_game *game);

// The input for the next tick.
zm_input zm_devices_take(zm_devices *devices, const zm_game *game);
void zm_devices_close(zm_devices *devices);

#endif
