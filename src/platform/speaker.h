// The sound device. With none, all of this does nothing.
#ifndef ZM_PLATFORM_SPEAKER_H
#define ZM_PLATFORM_SPEAKER_H

#include <SDL.h>

#include "zenmai/game.h"

// Start from {0}.
typedef struct zm_speaker {
    SDL_AudioDeviceID device;
    zm_mixer *mixer;
} zm_speaker;

void zm_speaker_open(zm_speaker *speaker);
// Call it after each step.
void zm_speaker_play(zm_speaker *speaker, zm_game *game);
void zm_speaker_stop(zm_speaker *speaker);
void zm_speaker_close(zm_speaker *speaker);

#endif
