#include "audio/sound.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "audio/recipe.h"
#include "base/fail.h"

enum { MIN_RATE = 1000, MAX_RATE = 768000, SHORT_FRAMES = 1 << 17, TRIAL_FRAMES = 256 };

size_t zm_decoder_take(zm_decoder *decoder, void *out, size_t size) {
    size_t left = decoder->sound->bytes.size - decoder->offset;
    size = size < left ? size : left;
    memcpy(out, decoder->sound->bytes.data + decoder->offset, size);
    decoder->offset += size;
    return size;
}

int64_t zm_decoder_move(zm_decoder *decoder, int64_t offset, int whence) {
    int64_t size = (int64_t)decoder->sound->bytes.size;
    int64_t from = whence == SEEK_END ? size : whence == SEEK_CUR ? (int64_t)decoder->offset : 0;
    if (offset < -from || offset > size - from)
        return -1;
    decoder->offset = (size_t)(from + offset);
    return from + offset;
}

zm_stereo zm_channel_share(const char *sides, int channel, int channels) {
    int side = channel < (int)strlen(sides) ? sides[channel] : 'C';
    float share = sqrtf((side == 'C' ? 1.0f : 2.0f) / (float)channels);
    return (zm_stereo){side == 'R' ? 0 : share, side == 'L' ? 0 : share};
}

static bool has(zm_bytes bytes, size_t at, const char *mark) {
    return at + strlen(mark) <= bytes.size && memcmp(bytes.data + at, mark, strlen(mark)) == 0;
}

// Returns what is wrong, or NULL.
static const char *choose_codec(zm_sound *sound) {
    zm_bytes bytes = sound->bytes;
    if (bytes.size == 0)
        return "the file is empty";
    if (has(bytes, 0, "OggS") && has(bytes, 28, "OpusHead"))
        return "Opus is not supported; convert the file to Ogg Vorbis";
    if (has(bytes, 0, "fLaC") || (has(bytes, 0, "OggS") && has(bytes, 29, "FLAC")))
        return "FLAC is not supported; convert the file to Ogg Vorbis or WAV";
    if (has(bytes, 0, "RIFF") && has(bytes, 8, "WAVE"))
        sound->codec = &zm_wav_codec;
    else if (has(bytes, 0, "OggS"))
        sound->codec = &zm_vorbis_codec;
    else if (has(bytes, 0, "ID3") || (has(bytes, 0, "\xff") && (uint8_t)bytes.data[1] >= 0xe0))
        sound->codec = &zm_mp3_codec;
    return sound->codec ? NULL : "this is not a WAV, Ogg Vorbis or MP3 file";
}

// Returns how many frames there were.
static int decode_start(const zm_sound *sound, zm_stereo *out, int count) {
    zm_decoder decoder = {sound};
    int done = 0;
    for (bool more = sound->codec->open(&decoder); more && done < count;) {
        int got = sound->codec->read(&decoder, out + done, count - done);
        done += got;
        more = got > 0;
    }
    sound->codec->close(&decoder);
    return done;
}

static const char *inspect(zm_sound *sound) {
    const char *problem = choose_codec(sound);
    if (problem || (problem = sound->codec->inspect(sound)))
        return problem;
    if (sound->rate < MIN_RATE || sound->rate > MAX_RATE)
        return "the sample rate is not between 1 and 768 kHz";
    if (sound->frames <= 0)
        return "the file holds no sound";
    zm_stereo trial[TRIAL_FRAMES];
    return decode_start(sound, trial, TRIAL_FRAMES) > 0 ? NULL : "the sound is damaged";
}

zm_sound *zm_sound_load(const char *path, zm_report *report) {
    zm_sound *sound = calloc(1, sizeof *sound);
    if (!sound) {
        zm_fail_memory(report);
        return NULL;
    }
    if (zm_file_read(path, &sound->bytes, report)) {
        const char *problem = inspect(sound);
        if (!problem)
            return sound;
        ZM_FAIL(report, zm_in_file(path), "%s", problem);
    }
    zm_sound_destroy(sound);
    return NULL;
}

zm_sound *zm_sound_built_in(const char *name) {
    const zm_recipe *recipe = name ? zm_recipe_find(name) : NULL;
    zm_sound *sound = recipe ? malloc(sizeof *sound) : NULL;
    if (sound)
        *sound = (zm_sound){
            .recipe = recipe, .rate = ZM_SAMPLE_RATE, .frames = zm_recipe_frames(recipe)};
    return sound;
}

bool zm_sound_prepare(zm_sound *sound) {
    if (sound->samples || (sound->codec && sound->frames > SHORT_FRAMES))
        return true;
    sound->samples = calloc((size_t)sound->frames, sizeof *sound->samples);
    if (!sound->samples)
        return false;
    if (sound->codec)
        decode_start(sound, sound->samples, (int)sound->frames);
    else
        zm_recipe_render(sound->recipe, sound->samples);
    return true;
}

void zm_sound_destroy(zm_sound *sound) {
    if (!sound)
        return;
    free(sound->bytes.data);
    free(sound->samples);
    free(sound);
}
