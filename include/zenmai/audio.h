// Sounds, and a mixer that turns them into samples. Nothing here knows of devices or threads:
// whoever renders on another thread holds one lock around every call on the mixer.
#ifndef ZENMAI_AUDIO_H
#define ZENMAI_AUDIO_H

#include <stdint.h>

#include "zenmai/report.h"

enum { ZM_SAMPLE_RATE = 44100 };

typedef struct zm_sound zm_sound;

// Reads a WAV, Ogg Vorbis or MP3 file, whatever its name, rate and channels. It keeps the file's
// bytes and decodes only their start, so it is quick.
zm_sound *zm_sound_load(const char *path, zm_report *report);

// A new sound, which the caller destroys. It is synthesised when first played. NULL if there is
// none of that name.
zm_sound *zm_sound_built_in(const char *name);

// NULL past the last.
const char *zm_sound_built_in_name(int index);

// No mixer may be playing it: see zm_mixer_stop.
void zm_sound_destroy(zm_sound *sound);

typedef struct zm_mixer zm_mixer;

// NULL if memory ran out.
zm_mixer *zm_mixer_create(void);
void zm_mixer_destroy(zm_mixer *mixer);

// {1, 0, 1} is as recorded. Pan is from -1, the left, to 1. A pitch of 2 is an octave up.
typedef struct zm_cue {
    float volume, pan, pitch;
} zm_cue;

// Starts an effect, in place of the oldest if 32 are playing. A sound that is started again and
// again gives way to itself, and does not pile up. A NULL sound does nothing.
void zm_mixer_play(zm_mixer *mixer, zm_sound *sound, zm_cue cue);

// The loop is in seconds, and an end of 0 is the sound's end. If both are 0, it is the file's own
// (Ogg's LOOPSTART with LOOPLENGTH or LOOPEND, or WAV's smpl chunk), or else the whole sound.
typedef struct zm_music {
    zm_sound *sound;
    float volume;
    bool once;
    double loop_start, loop_end;
} zm_music;

// Cross-fades to the music, or to silence if its sound is NULL. If that sound is the one playing,
// it carries on, with the new volume and loop.
void zm_mixer_music(zm_mixer *mixer, zm_music music, float fade_seconds);

// Each is from 0 to 1, and starts at 1. A change is eased, so that it makes no click.
void zm_mixer_volumes(zm_mixer *mixer, float effects, float music);

// Drops every voice at once, so that sounds can be destroyed.
void zm_mixer_stop(zm_mixer *mixer);

// Writes the next frames, each a left and a right sample. Peaks are limited softly.
void zm_mixer_render(zm_mixer *mixer, int16_t *stereo, int32_t frames);

#endif
