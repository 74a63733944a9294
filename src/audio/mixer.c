#include <math.h>
#include <stdlib.h>

#include "audio/stream.h"
#include "zenmai/maths.h"

enum { EFFECTS = 32, TRACKS = 4, VOICES = EFFECTS + TRACKS, BLOCK = 256 };

// Starts of one sound this close together are heard as one, or as a restart. In frames.
enum { TOGETHER = ZM_SAMPLE_RATE / 40, RESTART = ZM_SAMPLE_RATE / 8 };

#define EASE_SECONDS 0.015f
#define MAX_VOLUME 16.0f
#define KNEE 0.8f       // The level above which the limiter acts.
#define RELEASE 0.9998f // What is left of a peak after a frame.

typedef struct ramp {
    float value, target, step;
} ramp;

typedef struct voice {
    zm_stream *stream; // NULL if the voice is free.
    const zm_sound *sound;
    int64_t started;
    ramp volume, fade; // The voice ends when it has faded to 0.
    zm_stereo sides;
} voice;

struct zm_mixer {
    voice voices[VOICES]; // Effects, then music.
    ramp effects, music;
    int64_t now;
    float peak;
    zm_sinc sinc;
};

static ramp steady(float value) {
    return (ramp){value, value, 0};
}

// A step never gets so small that rounding would lose it.
static void aim(ramp *r, float target, float seconds) {
    float frames = zm_clamp(seconds, EASE_SECONDS, 600) * ZM_SAMPLE_RATE;
    r->target = target;
    r->step = fmaxf(fabsf(target - r->value) / frames, r->value * 2e-7f);
}

static float advance(ramp *r) {
    r->value = zm_approach(r->value, r->target, r->step);
    return r->value;
}

static void release(voice *v) {
    zm_stream_close(v->stream);
    *v = (voice){0};
}

zm_mixer *zm_mixer_create(void) {
    zm_mixer *mixer = calloc(1, sizeof *mixer);
    if (mixer) {
        mixer->effects = mixer->music = steady(1);
        zm_sinc_fill(&mixer->sinc);
    }
    return mixer;
}

void zm_mixer_stop(zm_mixer *mixer) {
    for (int i = 0; i < VOICES; i++)
        release(&mixer->voices[i]);
    mixer->peak = 0;
}

void zm_mixer_destroy(zm_mixer *mixer) {
    if (mixer)
        zm_mixer_stop(mixer);
    free(mixer);
}

// Takes a free voice, or else the most faded, or else the oldest.
static voice *start(zm_mixer *mixer, voice *voices, int count, zm_sound *sound, float pitch) {
    zm_stream *stream = zm_stream_open(sound, pitch);
    if (!stream)
        return NULL;
    voice *best = voices;
    for (voice *v = voices; v < voices + count && best->stream; v++)
        if (!v->stream || v->fade.value < best->fade.value ||
            (v->fade.value == best->fade.value && v->started < best->started))
            best = v;
    release(best);
    *best = (voice){stream, sound, mixer->now, steady(1), steady(1), {1, 1}};
    return best;
}

// Turns down the earlier plays of a sound. False if one of them can stand for the new one.
static bool make_way(zm_mixer *mixer, const zm_sound *sound, float volume) {
    voice *effects = mixer->voices;
    for (voice *v = effects; v < effects + EFFECTS; v++)
        if (v->sound == sound && mixer->now - v->started < TOGETHER && v->volume.target >= volume)
            return false;
    for (voice *v = effects; v < effects + EFFECTS; v++) {
        if (v->sound != sound)
            continue;
        bool ends = mixer->now - v->started < RESTART || v->fade.target < 0.3f;
        if (v->started == mixer->now)
            release(v);
        else
            aim(&v->fade, ends ? 0 : v->fade.target / 2, 0);
    }
    return true;
}

void zm_mixer_play(zm_mixer *mixer, zm_sound *sound, zm_cue cue) {
    float volume = zm_clamp(cue.volume, 0, MAX_VOLUME);
    if (!sound || volume == 0 || !make_way(mixer, sound, volume))
        return;
    float pitch = cue.pitch > 0 ? zm_clamp(cue.pitch, 1.0f / 16, 16) : 1;
    float pan = isnan(cue.pan) ? 0 : zm_clamp(cue.pan, -1, 1);
    voice *v = start(mixer, mixer->voices, EFFECTS, sound, pitch);
    if (v) {
        v->volume = steady(volume);
        v->sides = (zm_stereo){sqrtf(1 - pan), sqrtf(1 + pan)}; // The same power at any pan.
    }
}

void zm_mixer_music(zm_mixer *mixer, zm_music music, float fade_seconds) {
    float volume = zm_clamp(music.volume, 0, MAX_VOLUME);
    voice *tracks = mixer->voices + EFFECTS;
    voice *playing = NULL;
    for (voice *v = tracks; v < tracks + TRACKS; v++) {
        if (v->fade.target == 0)
            continue;
        if (v->sound == music.sound)
            playing = v;
        else
            aim(&v->fade, 0, fade_seconds);
    }
    if (playing) {
        aim(&playing->volume, volume, fade_seconds);
    } else if (music.sound && (playing = start(mixer, tracks, TRACKS, music.sound, 1))) {
        playing->volume = steady(volume);
        playing->fade.value = fade_seconds > 0 ? 0 : 1;
        aim(&playing->fade, 1, fade_seconds);
    }
    if (playing)
        zm_stream_loop(playing->stream, music);
}

void zm_mixer_volumes(zm_mixer *mixer, float effects, float music) {
    aim(&mixer->effects, zm_clamp(effects, 0, 1), 0);
    aim(&mixer->music, zm_clamp(music, 0, 1), 0);
    if (mixer->now == 0) { // Nothing has been heard, so a muted game starts in silence.
        mixer->effects.value = mixer->effects.target;
        mixer->music.value = mixer->music.target;
    }
}

static void add_voice(const zm_sinc *sinc, voice *v, zm_stereo *bus, int count) {
    zm_stereo block[BLOCK];
    int got = zm_stream_read(v->stream, sinc, block, count);
    for (int i = 0; i < got; i++) {
        // Near a quarter of a sine, so that a cross-fade does not sag in the middle.
        float fade = advance(&v->fade);
        float gain = advance(&v->volume) * fade * (1.5f - 0.5f * fade * fade);
        bus[i].left += block[i].left * gain * v->sides.left;
        bus[i].right += block[i].right * gain * v->sides.right;
    }
    if (got < count || (v->fade.value == 0 && v->fade.target == 0))
        release(v);
}

// The gain follows recent peaks, so a loud passage is turned down instead of being distorted.
static float limit(zm_mixer *mixer, zm_stereo frame) {
    float level = fmaxf(fabsf(frame.left), fabsf(frame.right));
    mixer->peak = zm_clamp(level, mixer->peak > KNEE ? mixer->peak * RELEASE : 0, 1e6f);
    float over = mixer->peak - KNEE;
    return over > 0 ? (KNEE + (1 - KNEE) * over / (over + 1 - KNEE)) / mixer->peak : 1;
}

static int16_t quantised(float sample) {
    return (int16_t)lrintf(zm_clamp(sample * 32768, -INT16_MAX, INT16_MAX));
}

static void render_block(zm_mixer *mixer, int16_t *stereo, int count) {
    zm_stereo effects[BLOCK] = {{0}};
    zm_stereo music[BLOCK] = {{0}};
    for (int i = 0; i < VOICES; i++)
        if (mixer->voices[i].stream)
            add_voice(&mixer->sinc, &mixer->voices[i], i < EFFECTS ? effects : music, count);
    for (int i = 0; i < count; i++) {
        float effects_gain = advance(&mixer->effects);
        float music_gain = advance(&mixer->music);
        zm_stereo frame = {effects[i].left * effects_gain + music[i].left * music_gain,
                           effects[i].right * effects_gain + music[i].right * music_gain};
        float gain = limit(mixer, frame);
        stereo[2 * i] = quantised(frame.left * gain);
        stereo[2 * i + 1] = quantised(frame.right * gain);
    }
    mixer->now += count;
}

void zm_mixer_render(zm_mixer *mixer, int16_t *stereo, int32_t frames) {
    for (int32_t done = 0; done < frames; done += BLOCK)
        render_block(mixer, stereo + 2 * (size_t)done, zm_min(BLOCK, frames - done));
}
