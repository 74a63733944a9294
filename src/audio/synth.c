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

enum { PARTIALS = 4, FRAMES_PER_PITCH = 64 };

static const partial partials[ZM_WIND + 1][PARTIALS] = {
    [ZM_SINE] = {{1, 1}, {2, 0.15f, 2}},
    [ZM_CHIP] = {{1, 0.9f}, {3, 0.28f, 1}, {5, 0.12f, 2}, {7, 0.05f, 3}},
    [ZM_REED] = {{1, 0.8f}, {2, 0.45f}, {3, 0.3f, 1}, {4, 0.18f, 2}},
    [ZM_BELL] = {{1, 1, 2}, {2, 0.2f, 4}, {4.02f, 0.15f, 9}, {6.27f, 0.12f, 24}},
    [ZM_WOOD] = {{1, 1, 4}, {1.58f, 0.5f, 7}, {2.76f, 0.4f, 10}, {4.1f, 0.2f, 14}},
    [ZM_COIL] = {{1, 1}, {2, 0.35f, 2}, {3.1f, 0.2f, 4}},
};

// Each partial is a point that turns and shrinks, which costs far less than a sine for each frame.
typedef struct oscillator {
    zm_vec points[PARTIALS], turns[PARTIALS];
    float rate, low, band, smooth;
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

static void set_pitch(oscillator *o, const partial *parts, float pitch, int frames) {
    float cycles = 440 * zm_exp2((pitch - 69) / 12) / ZM_SAMPLE_RATE;
    o->rate = zm_clamp(2 * (float)M_PI * cycles, 0.001f, 0.9f);
    for (int i = 0; i < PARTIALS; i++) {
        float step = cycles * parts[i].ratio;
        float kept =
            step < 0.45f ? zm_exp2(-parts[i].damping / (float)frames) : 0; // Or it aliases.
        zm_vec turn = zm_heading(360 * step);
        o->turns[i] = (zm_vec){turn.x * kept, turn.y * kept};
    }
}

static float tone(oscillator *o) {
    float sum = 0;
    for (int i = 0; i < PARTIALS; i++) {
        zm_vec p = o->points[i];
        zm_vec turn = o->turns[i];
        o->points[i] = (zm_vec){p.x * turn.x - p.y * turn.y, p.x * turn.y + p.y * turn.x};
        sum += p.y;
    }
    return sum;
}

// A band-pass filter, and a low-pass one to take off the hiss. A narrow band is made louder.
static float noise(oscillator *o) {
    o->low += o->rate * o->band;
    o->band += o->rate * (zm_random_float(&o->random, -1, 1) - o->low - 0.7f * o->band);
    o->smooth += zm_clamp(2 * o->rate, 0, 0.7f) * (o->band - o->smooth);
    return o->smooth * 1.2f / sqrtf(o->rate);
}

static float pitch_at(const zm_strain *strain, int note, int frame, float t) {
    int digit = (unsigned char)tune_of(strain)[note];
    int raised = digit >= 'a' ? digit - 'a' + 10 : digit - '0';
    float wobble =
        strain->timbre == ZM_COIL ? 2 * zm_sin((float)frame * 22 * 360 / ZM_SAMPLE_RATE) : 0;
    return zm_lerp(strain->from, strain->to, t * (2 - t)) + (float)raised + wobble;
}

static void add_note(const zm_strain *strain, int note, zm_stereo *out) {
    const partial *parts = partials[strain->timbre];
    int frames = frames_in(strain->length);
    oscillator o = {.random = {(uint64_t)(strain->from * 64 + note)}};
    for (int i = 0; i < PARTIALS; i++)
        o.points[i].x = parts[i].level;
    for (int i = 0; i < frames; i++) {
        float t = (float)i / (float)frames;
        if (i % FRAMES_PER_PITCH == 0)
            set_pitch(&o, parts, pitch_at(strain, note, i, t), frames);
        float attack = zm_clamp((float)i / (strain->timbre == ZM_WOOD ? 20.0f : 110.0f), 0, 1);
        float envelope = strain->timbre == ZM_WIND ? 4 * t * (1 - t) * (1 - t)
                                                   : attack * (1 - t) * (1 - t * (1 - t / 2));
        float sample = strain->timbre >= ZM_PUFF ? noise(&o) : tone(&o);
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
        loudest = power > loudest ? power : loudest;
        peak = zm_clamp(fabsf(samples[i].left), peak, INFINITY);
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
