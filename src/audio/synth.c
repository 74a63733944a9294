// Turns a recipe into samples, with the engine's own maths so that they are the same everywhere.
#include <math.h>
#include <string.h>

#include "audio/recipe.h"
#include "zenmai/maths.h"
#include "zenmai/random.h"

#define LOUDNESS 0.1f
#define MAX_PEAK 0.6f

// A sine at a multiple of the pitch. `damping` is how many more times it halves than the note does.
typedef struct partial {
    float ratio, level, damping;
} partial;

enum { PARTIALS = 4 };

static const partial partials[ZM_WIND + 1][PARTIALS] = {
    [ZM_SINE] = {{1, 1}, {2, 0.15f, 2}},
    [ZM_CHIP] = {{1, 0.9f}, {3, 0.28f, 1}, {5, 0.12f, 2}, {7, 0.05f, 3}},
    [ZM_REED] = {{1, 0.8f}, {2, 0.45f}, {3, 0.3f, 1}, {4, 0.18f, 2}},
    [ZM_BELL] = {{1, 1, 2}, {2, 0.2f, 4}, {4.02f, 0.15f, 9}, {6.27f, 0.12f, 24}},
    [ZM_WOOD] = {{1, 1, 4}, {1.58f, 0.5f, 7}, {2.76f, 0.4f, 10}, {4.1f, 0.2f, 14}},
    [ZM_COIL] = {{1, 1}, {2, 0.35f, 2}, {3.1f, 0.2f, 4}},
};

typedef struct oscillator {
    float phases[PARTIALS];
    float low, band, smooth;
    zm_random random;
} oscillator;

static int frames_in(int milliseconds) {
    return milliseconds * ZM_SAMPLE_RATE / 1000;
}

static const char *tune_of(const zm_strain *strain) {
    return strain->tune ? strain->tune : "0";
}

static int start_of(const zm_strain *strain, int note) {
    return frames_in(strain->delay + note * strain->pace);
}

int zm_recipe_frames(const zm_recipe *recipe) {
    int frames = 0;
    for (int i = 0; i < ZM_COUNT(recipe->strains); i++) {
        const zm_strain *strain = &recipe->strains[i];
        int last = (int)strlen(tune_of(strain)) - 1;
        frames = zm_max(frames, start_of(strain, last) + frames_in(strain->length));
    }
    return frames;
}

// `turn` is the pitch in cycles a frame, and `t` goes from 0 to 1 over the note.
static float tone(oscillator *o, const partial *parts, float turn, float t) {
    float sum = 0;
    for (int i = 0; i < PARTIALS; i++) {
        float step = turn * parts[i].ratio;
        if (step == 0 || step > 0.4f)
            continue;
        o->phases[i] += step - (o->phases[i] >= 1 ? 1.0f : 0.0f);
        sum += zm_sin(360 * o->phases[i]) * parts[i].level * zm_exp2(-parts[i].damping * t);
    }
    return sum;
}

// A band-pass filter, and a low-pass one to take off the hiss. A narrow band is made louder.
static float noise(oscillator *o, float turn) {
    float rate = zm_clamp(2 * (float)M_PI * turn, 0.001f, 0.9f);
    o->low += rate * o->band;
    o->band += rate * (zm_random_float(&o->random, -1, 1) - o->low - 0.7f * o->band);
    o->smooth += zm_clamp(2 * rate, 0, 0.7f) * (o->band - o->smooth);
    return o->smooth * 1.2f / sqrtf(rate);
}

static void add_note(const zm_strain *strain, int note, zm_stereo *out) {
    int digit = (unsigned char)tune_of(strain)[note];
    int raised = digit >= 'a' ? digit - 'a' + 10 : digit - '0';
    int frames = frames_in(strain->length);
    oscillator o = {.random = {(uint64_t)(strain->from * 64 + note)}};
    for (int i = 0; i < frames; i++) {
        float t = (float)i / (float)frames;
        float pitch = zm_lerp(strain->from, strain->to, t * (2 - t)) + (float)raised;
        if (strain->timbre == ZM_COIL)
            pitch += 2 * zm_sin((float)i * (22 * 360.0f / ZM_SAMPLE_RATE));
        float turn = 440 * zm_exp2((pitch - 69) / 12) / ZM_SAMPLE_RATE;
        float attack = zm_clamp((float)i / (strain->timbre == ZM_WOOD ? 20.0f : 110.0f), 0, 1);
        float envelope = strain->timbre == ZM_WIND ? 4 * t * (1 - t) * (1 - t)
                                                   : attack * (1 - t) * (1 - t * (1 - t / 2));
        float sample = strain->timbre >= ZM_PUFF ? noise(&o, turn)
                                                 : tone(&o, partials[strain->timbre], turn, t);
        out[i].left += sample * envelope * (float)strain->level / 100;
    }
}

// Hearing sums about a tenth of a second, and makes little of the bass.
static float even_gain(const zm_stereo *samples, int frames, float decibels) {
    float bass = 0;
    float power = 0;
    float loudest = 1e-9f;
    float peak = 1e-9f;
    for (int i = 0; i < frames; i++) {
        bass += 0.025f * (samples[i].left - bass);
        float heard = samples[i].left - bass;
        power += (heard * heard - power) * 10 / ZM_SAMPLE_RATE;
        loudest = fmaxf(loudest, power);
        peak = fmaxf(peak, fabsf(samples[i].left));
    }
    return fminf(LOUDNESS * zm_exp2(decibels / 6) / sqrtf(loudest), MAX_PEAK / peak);
}

void zm_recipe_render(const zm_recipe *recipe, zm_stereo *out) {
    for (int i = 0; i < ZM_COUNT(recipe->strains); i++) {
        const zm_strain *strain = &recipe->strains[i];
        for (int note = 0; tune_of(strain)[note]; note++)
            add_note(strain, note, out + start_of(strain, note));
    }
    int frames = zm_recipe_frames(recipe);
    float gain = even_gain(out, frames, recipe->decibels);
    for (int i = 0; i < frames; i++)
        out[i].right = out[i].left *= gain;
}
