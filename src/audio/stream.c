#include "audio/stream.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "zenmai/maths.h"

enum { MAX_STEP = 24, WINDOW = 2048, MIN_DECODED_LOOP = 2048 };

// Loops are joined before resampling, so the filter sees one unbroken sound.
struct zm_stream {
    zm_decoder decoder;
    int64_t next; // The frame of the sound that is to be decoded next.
    int64_t loop_start, end;
    bool loops;
    double step;     // Frames of the sound for each frame of output.
    double position; // In the window.
    int reach;       // How far the filter looks to each side.
    int filled;
    int padding; // The silent frames that have been added after the end.
    zm_stereo window[WINDOW];
};

// A Blackman window. The cut-off is low enough for the slope to end at half the sample rate.
void zm_sinc_fill(zm_sinc *sinc) {
    const float cutoff = 0.86f;
    *sinc = (zm_sinc){{cutoff}};
    for (int i = 1; i < ZM_SINC_REACH * ZM_SINC_STEPS; i++) {
        float x = (float)i / ZM_SINC_STEPS;
        float angle = 180 * x / ZM_SINC_REACH;
        float window = 0.42f + 0.5f * zm_cos(angle) + 0.08f * zm_cos(2 * angle);
        sinc->weights[i] = window * zm_sin(180 * cutoff * x) / ((float)M_PI * x);
    }
}

zm_stream *zm_stream_open(zm_sound *sound, float pitch) {
    zm_stream *stream = zm_sound_prepare(sound) ? calloc(1, sizeof *stream) : NULL;
    if (!stream)
        return NULL;
    stream->decoder.sound = sound;
    stream->end = sound->frames;
    stream->step = fmin((double)sound->rate * pitch / ZM_SAMPLE_RATE, MAX_STEP);
    stream->reach = (int)ceil(ZM_SINC_REACH * fmax(stream->step, 1));
    stream->position = stream->filled = stream->reach;
    if (sound->samples || sound->codec->open(&stream->decoder))
        return stream;
    zm_stream_close(stream);
    return NULL;
}

void zm_stream_close(zm_stream *stream) {
    if (stream && stream->decoder.library)
        stream->decoder.sound->codec->close(&stream->decoder);
    free(stream);
}

static int64_t frame_at(const zm_sound *sound, double seconds) {
    return llround(fmin(fmax(seconds, 0) * (double)sound->rate, INT32_MAX));
}

void zm_stream_loop(zm_stream *stream, zm_music music) {
    const zm_sound *sound = stream->decoder.sound;
    bool given = music.loop_start != 0 || music.loop_end != 0;
    int64_t start = given ? frame_at(sound, music.loop_start) : sound->loop_start;
    int64_t end = given ? frame_at(sound, music.loop_end) : sound->loop_end;
    if (end == 0 || end > sound->frames)
        end = sound->frames;
    // A decoder could not seek as often as a tiny loop would need.
    bool usable = end - start >= (stream->decoder.library ? MIN_DECODED_LOOP : 1);
    stream->loops = !music.once;
    stream->loop_start = usable ? start : 0;
    stream->end = usable && stream->loops ? end : sound->frames;
}

static int decode(zm_stream *stream, zm_stereo *out, int count) {
    const zm_sound *sound = stream->decoder.sound;
    if (stream->next >= stream->end)
        return 0;
    if (count > stream->end - stream->next)
        count = (int)(stream->end - stream->next);
    if (sound->samples)
        memcpy(out, sound->samples + stream->next, (size_t)count * sizeof *out);
    else
        count = sound->codec->read(&stream->decoder, out, count);
    stream->next += count;
    return count;
}

static bool go_round(zm_stream *stream) {
    const zm_sound *sound = stream->decoder.sound;
    // Damage can end a sound early, and leave too little of its loop.
    bool too_short =
        stream->next < stream->end && stream->next < stream->loop_start + MIN_DECODED_LOOP;
    if (!stream->loops || too_short)
        return false;
    stream->next = stream->loop_start;
    return sound->samples || sound->codec->seek(&stream->decoder, stream->next);
}

// Drops the frames that the filter has passed, and fills the room.
static void refill(zm_stream *stream) {
    int passed = (int)stream->position - stream->reach;
    stream->position -= passed;
    stream->filled -= passed;
    memmove(stream->window, stream->window + passed, (size_t)stream->filled * sizeof(zm_stereo));
    while (stream->filled < WINDOW) {
        zm_stereo *out = stream->window + stream->filled;
        int room = WINDOW - stream->filled;
        int got = stream->padding ? 0 : decode(stream, out, room);
        if (got == 0 && (stream->padding || !go_round(stream))) {
            memset(out, 0, (size_t)room * sizeof *out);
            stream->padding += room;
            got = room;
        }
        stream->filled += got;
    }
}

// Adds one side of the filter. `distance` and `stride` are in 65,536ths of a step of the table.
static zm_stereo wing(const zm_sinc *sinc, const zm_stereo *frames, int direction, int count,
                      int32_t distance, int32_t stride) {
    zm_stereo sum = {0, 0};
    for (int i = 0; i < count; i++, distance += stride) {
        const float *near = sinc->weights + (distance >> 16);
        float weight = zm_lerp(near[0], near[1], (float)(distance & 0xffff) / 65536);
        sum.left += frames[i * direction].left * weight;
        sum.right += frames[i * direction].right * weight;
    }
    return sum;
}

// A sound that is faster than the output widens the filter, which removes what would alias.
static zm_stereo filtered(const zm_stream *stream, const zm_sinc *sinc) {
    int whole = (int)stream->position;
    float scale = stream->step > 1 ? 1 / (float)stream->step : 1;
    int32_t stride = (int32_t)(scale * ZM_SINC_STEPS * 65536);
    int32_t behind = (int32_t)((stream->position - whole) * stride);
    const zm_stereo *at = stream->window + whole;
    zm_stereo before = wing(sinc, at, -1, stream->reach, behind, stride);
    zm_stereo after = wing(sinc, at + 1, 1, stream->reach, stride - behind, stride);
    return (zm_stereo){(before.left + after.left) * scale, (before.right + after.right) * scale};
}

int zm_stream_read(zm_stream *stream, const zm_sinc *sinc, zm_stereo *out, int count) {
    for (int i = 0; i < count; i++) {
        int whole = (int)stream->position;
        if (whole + stream->reach >= stream->filled) {
            refill(stream);
            whole = (int)stream->position;
        }
        if (whole - stream->reach >= stream->filled - stream->padding)
            return i;
        out[i] = stream->step == 1 ? stream->window[whole] : filtered(stream, sinc);
        stream->position += stream->step;
    }
    return count;
}
