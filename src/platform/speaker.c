#include "platform/speaker.h"

static void fill(void *mixer, Uint8 *bytes, int size) {
    zm_mixer_render(mixer, (int16_t *)(void *)bytes, size / (2 * (int)sizeof(int16_t)));
}

void zm_speaker_open(zm_speaker *speaker) {
    speaker->mixer = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 ? zm_mixer_create() : NULL;
    SDL_AudioSpec wanted = {.freq = ZM_SAMPLE_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = 1024,
                            .callback = fill,
                            .userdata = speaker->mixer};
    speaker->device = speaker->mixer ? SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0) : 0;
    SDL_PauseAudioDevice(speaker->device, false);
}

void zm_speaker_play(zm_speaker *speaker, zm_game *game) {
    if (!speaker->device)
        return;
    SDL_LockAudioDevice(speaker->device);
    zm_game_play_sounds(game, speaker->mixer);
    SDL_UnlockAudioDevice(speaker->device);
}

void zm_speaker_stop(zm_speaker *speaker) {
    if (!speaker->device)
        return;
    SDL_LockAudioDevice(speaker->device);
    zm_mixer_stop(speaker->mixer);
    SDL_UnlockAudioDevice(speaker->device);
}

void zm_speaker_close(zm_speaker *speaker) {
    if (speaker->device)
        SDL_CloseAudioDevice(speaker->device);
    zm_mixer_destroy(speaker->mixer);
}
