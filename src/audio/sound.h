// What a sound holds, and what each file format does for it.
#ifndef ZM_AUDIO_SOUND_H
#define ZM_AUDIO_SOUND_H

#include "base/file.h"
#include "zenmai/audio.h"

typedef struct zm_stereo {
    float left, right;
} zm_stereo;

// One pass through a sound. Several may read the same sound at once.
typedef struct zm_decoder {
    const zm_sound *sound;
    size_t offset; // In the file's bytes.
    void *library; // The state of the library that decodes.
} zm_decoder;

typedef struct zm_codec {
    // Fills in the sound from its bytes. Returns what is wrong with them, or NULL.
    const char *(*inspect)(zm_sound *sound);
    // The decoder must then stay at its address, and be closed even if this fails.
    bool (*open)(zm_decoder *decoder);
    // May give fewer frames than asked for. It gives none only at the end, or at damage.
    int (*read)(zm_decoder *decoder, zm_stereo *out, int count);
    bool (*seek)(zm_decoder *decoder, int64_t frame);
    void (*close)(zm_decoder *decoder);
} zm_codec;

extern const zm_codec zm_wav_codec, zm_vorbis_codec, zm_mp3_codec;

struct zm_sound {
    const zm_codec *codec;          // NULL if it is built in.
    const struct zm_recipe *recipe; // NULL if it is not.
    zm_bytes bytes;
    int64_t rate, frames;
    int64_t loop_start, loop_end; // As the file claims, so unchecked.
    zm_stereo *samples;           // All of a short sound, once it has been played.
    struct {
        size_t start;
        int channels, width;
        bool is_float;
    } wav;
};

// Fills `samples` if the sound is short, as starting a decoder for each play would cost more.
// False if memory ran out.
bool zm_sound_prepare(zm_sound *sound);

// As fread and fseek, on the file's bytes. A move returns the new offset, or -1.
size_t zm_decoder_take(zm_decoder *decoder, void *out, size_t size);
int64_t zm_decoder_move(zm_decoder *decoder, int64_t offset, int whence);

// What a channel gives to each side. `sides` has an L, R or C for each of the first channels.
zm_stereo zm_channel_share(const char *sides, int channel, int channels);

#endif
