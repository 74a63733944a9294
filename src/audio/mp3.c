// MP3 files, through libmpg123, which skips tags and trims the encoder's padding.
#include <mpg123.h>

#include "audio/sound.h"

// At low bit rates a frame's data can begin this many frames before it.
enum { FRAMES_BEFORE_SEEK = 10 };

static ssize_t take(void *decoder, void *out, size_t size) {
    return (ssize_t)zm_decoder_take(decoder, out, size);
}

static off_t move(void *decoder, off_t offset, int whence) {
    return (off_t)zm_decoder_move(decoder, offset, whence);
}

static bool open_mp3(zm_decoder *decoder) {
    mpg123_handle *file = decoder->library = mpg123_new(NULL, NULL);
    long flags = MPG123_QUIET | MPG123_GAPLESS | MPG123_FORCE_STEREO | MPG123_FORCE_FLOAT |
                 MPG123_SKIP_ID3V2;
    return file && mpg123_param(file, MPG123_ADD_FLAGS, flags, 0) == MPG123_OK &&
           mpg123_param(file, MPG123_PREFRAMES, FRAMES_BEFORE_SEEK, 0) == MPG123_OK &&
           mpg123_replace_reader_handle(file, take, move, NULL) == MPG123_OK &&
           mpg123_open_handle(file, decoder) == MPG123_OK &&
           mpg123_getformat(file, NULL, NULL, NULL) == MPG123_OK;
}

static void close_mp3(zm_decoder *decoder) {
    mpg123_delete(decoder->library);
}

static const char *describe(zm_sound *sound, mpg123_handle *file) {
    long rate = 0;
    long delay = -1;
    int encoding = 0;
    mpg123_getformat(file, &rate, NULL, &encoding);
    mpg123_getstate(file, MPG123_ENC_DELAY, &delay, NULL);
    // Without the encoder's header, which also gives the delay, the length is only a guess.
    int64_t claimed = delay >= 0 ? mpg123_length(file) : 0;
    if (encoding != MPG123_ENC_FLOAT_32 || mpg123_scan(file) != MPG123_OK)
        return "the MP3 file is damaged";
    sound->rate = rate;
    sound->frames = mpg123_length(file);
    return sound->frames < claimed - 2 * mpg123_spf(file) ? "the MP3 file is cut off" : NULL;
}

static const char *inspect(zm_sound *sound) {
    zm_decoder decoder = {sound};
    const char *problem = open_mp3(&decoder) ? describe(sound, decoder.library)
                                             : "the MP3 file is damaged or cut off";
    close_mp3(&decoder);
    return problem;
}

static int read_mp3(zm_decoder *decoder, zm_stereo *out, int count) {
    size_t size = 0;
    mpg123_read(decoder->library, out, (size_t)count * sizeof *out, &size);
    return (int)(size / sizeof *out);
}

static bool seek(zm_decoder *decoder, int64_t frame) {
    return mpg123_seek(decoder->library, (off_t)frame, SEEK_SET) >= 0;
}

const zm_codec zm_mp3_codec = {inspect, open_mp3, read_mp3, seek, close_mp3};
