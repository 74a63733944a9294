// WAV files, whose samples are read where they lie.
#include <math.h>
#include <string.h>

#include "audio/sound.h"
#include "zenmai/maths.h"

enum { INTEGERS = 1, FLOATS = 3, EXTENSIBLE = 0xfffe };

// Programs that write to a pipe cannot go back to fill in the size, and claim about this or more.
#define UNKNOWN_SIZE 0x7fff0000u

static uint64_t number(const char *bytes, int width) {
    uint64_t value = 0;
    for (int i = 0; i < width; i++)
        value |= (uint64_t)(uint8_t)bytes[i] << 8 * i;
    return value;
}

static const char *read_format(zm_sound *sound, const char *chunk, size_t size) {
    if (size < 16)
        return "the WAV file is damaged";
    uint64_t kind = number(chunk, 2);
    if (kind == EXTENSIBLE && size >= 26)
        kind = number(chunk + 24, 2);
    int width = ((int)number(chunk + 14, 2) + 7) / 8;
    if (!(kind == INTEGERS && width >= 1 && width <= 4) &&
        !(kind == FLOATS && (width == 4 || width == 8)))
        return "this WAV file's encoding is not supported; save it as 16-bit PCM";
    sound->wav.channels = (int)number(chunk + 2, 2);
    sound->wav.width = width;
    sound->wav.is_float = kind == FLOATS;
    sound->rate = (int64_t)number(chunk + 4, 4);
    return NULL;
}

static void read_loop(zm_sound *sound, const char *chunk, size_t size) {
    if (size < 60 || number(chunk + 28, 4) == 0)
        return;
    sound->loop_start = (int64_t)number(chunk + 44, 4);
    sound->loop_end = (int64_t)number(chunk + 48, 4) + 1; // The file names the last frame played.
}

static size_t frame_size(const zm_sound *sound) {
    return (size_t)sound->wav.channels * (size_t)sound->wav.width;
}

static const char *inspect(zm_sound *sound) {
    size_t data_size = 0;
    for (size_t at = 12; at + 8 <= sound->bytes.size;) {
        const char *head = sound->bytes.data + at;
        size_t size = (size_t)number(head + 4, 4);
        bool is_data = memcmp(head, "data", 4) == 0;
        at += 8;
        if (is_data && size >= UNKNOWN_SIZE)
            size = sound->bytes.size - at;
        if (size > sound->bytes.size - at)
            break;
        const char *problem = memcmp(head, "fmt ", 4) ? NULL : read_format(sound, head + 8, size);
        if (problem)
            return problem;
        if (memcmp(head, "smpl", 4) == 0)
            read_loop(sound, head + 8, size);
        if (is_data) {
            sound->wav.start = at;
            data_size = size;
        }
        at += size + size % 2;
    }
    if (!sound->wav.start || frame_size(sound) == 0)
        return "the WAV file is damaged or cut off";
    sound->frames = (int64_t)(data_size / frame_size(sound));
    return NULL;
}

static float sample_at(const zm_sound *sound, const char *bytes) {
    int width = sound->wav.width;
    uint64_t bits = number(bytes, width);
    if (!sound->wav.is_float) {
        uint32_t top = (uint32_t)bits << (32 - 8 * width);
        // Only 8-bit samples are unsigned.
        return (float)(int32_t)(width == 1 ? top ^ 0x80000000u : top) / 2147483648.0f;
    }
    union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)bits};
    union {
        uint64_t bits;
        double value;
    } wide = {bits};
    double value = width == 4 ? narrow.value : wide.value;
    return fabs(value) < 16 ? (float)value : 0;
}

static bool seek(zm_decoder *decoder, int64_t frame) {
    decoder->offset = decoder->sound->wav.start + (size_t)frame * frame_size(decoder->sound);
    return true;
}

static bool open_wav(zm_decoder *decoder) {
    return seek(decoder, 0);
}

static int read_wav(zm_decoder *decoder, zm_stereo *out, int count) {
    static const char *const sides[] = {"",      "C",      "LR",      "LRC",     "LRLR",
                                        "LRCLR", "LRCCLR", "LRCCCLR", "LRCCLRLR"};
    const zm_sound *sound = decoder->sound;
    int channels = sound->wav.channels;
    size_t stride = frame_size(sound);
    int64_t done = (int64_t)((decoder->offset - sound->wav.start) / stride);
    count = zm_min(count, (int32_t)(sound->frames - done));
    memset(out, 0, (size_t)count * sizeof *out);
    for (int channel = 0; channel < channels; channel++) {
        zm_stereo share = zm_channel_share(sides[zm_min(channels, 8)], channel, channels);
        const char *first = sound->bytes.data + decoder->offset + channel * sound->wav.width;
        for (int i = 0; i < count; i++) {
            float sample = sample_at(sound, first + i * stride);
            out[i].left += sample * share.left;
            out[i].right += sample * share.right;
        }
    }
    decoder->offset += (size_t)count * stride;
    return count;
}

static void close_wav(zm_decoder *decoder) {
    (void)decoder;
}

const zm_codec zm_wav_codec = {inspect, open_wav, read_wav, seek, close_wav};
