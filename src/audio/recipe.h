// How the built-in sounds are written down.
#ifndef ZM_AUDIO_RECIPE_H
#define ZM_AUDIO_RECIPE_H

#include "audio/sound.h"

typedef enum zm_timbre {
    ZM_SINE,
    ZM_CHIP, // A square wave with its edge taken off.
    ZM_REED, // A sawtooth, likewise.
    ZM_BELL, // A music box's tooth.
    ZM_WOOD, // An escapement's tick.
    ZM_COIL, // A wobbling spring.
    ZM_PUFF, // Noise around the pitch.
    ZM_WIND, // The same, but it swells.
} zm_timbre;

// One note, or a run of like ones. Times are in milliseconds; pitches are MIDI's, with 60 middle C.
typedef struct zm_strain {
    uint8_t timbre;
    uint8_t level;    // Per cent. 0 if the strain is not used.
    uint8_t from, to; // Each note slides between these.
    uint16_t length, delay;
    uint16_t pace;    // From one note to the next.
    const char *tune; // A note's semitones above `from` are a digit of base 36. NULL is "0".
} zm_strain;

typedef struct zm_recipe {
    const char *name;
    int8_t decibels; // Against the loudness that all are first brought to.
    zm_strain strains[3];
} zm_recipe;

// NULL if there is none.
const zm_recipe *zm_recipe_find(const char *name);

int zm_recipe_frames(const zm_recipe *recipe);

// `out` starts silent.
void zm_recipe_render(const zm_recipe *recipe, zm_stereo *out);

#endif
