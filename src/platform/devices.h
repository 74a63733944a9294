// The keyboard and gamepads, as one player's input.
#ifndef ZM_PLATFORM_DEVICES_H
#define ZM_PLATFORM_DEVICES_H

#include <SDL.h>

#include "zenmai/frame.h"

enum { ZM_MAX_PADS = 8 };

typedef struct zm_pad {
    SDL_GameController *controller; // NULL for a free slot.
    uint32_t down;                  // A bit for each SDL_GameControllerButton.
} zm_pad;

// Start from {0}.
typedef struct zm_devices {
    bool keys[SDL_NUM_SCANCODES];
    bool clicking;
    zm_pad pads[ZM_MAX_PADS];
    zm_latch latch;
} zm_devices;

// Takes every event, in order. SDL announces the pads that are there at the start as plugged in.
void zm_devices_handle(zm_devices *devices, const SDL_Event *event);

// The input for the next tick.
zm_input zm_devices_take(zm_devices *devices);
void zm_devices_close(zm_devices *devices);

#endif
