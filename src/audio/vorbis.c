// Ogg Vorbis files, through libvorbisfile, which seeks to the sample and checks each page.
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

#include "audio/sound.h"
#include "zenmai/maths.h"

enum { PAGE_HEAD = 27 };

static size_t take(void *out, size_t size, size_t count, void *decoder) {
    return zm_decoder_take(decoder, out, size * count) / size;
}

static int move(void *decoder, ogg_int64_t offset, int whence) {
    return zm_decoder_move(decoder, offset, whence) < 0 ? -1 : 0;
}

static long tell(void *decoder) {
    return (long)zm_decoder_move(decoder, 0, SEEK_CUR);
}

static bool open_vorbis(zm_decoder *decoder) {
    ov_callbacks callbacks = {take, move, NULL, tell};
    decoder->library = calloc(1, sizeof(OggVorbis_File));
    return decoder->library &&
           ov_open_callbacks(decoder, decoder->library, NULL, 0, callbacks) == 0;
}

static void close_vorbis(zm_decoder *decoder) {
    if (decoder->library)
        ov_clear(decoder->library);
    free(decoder->library);
}

// The library would play what there is, and a loop would then jump with no word of why.
static bool is_cut_off(zm_bytes bytes) {
    const uint8_t *data = (const uint8_t *)bytes.data;
    size_t at = 0;
    while (at + 4 <= bytes.size && memcmp(data + at, "OggS", 4) == 0) {
        if (at + PAGE_HEAD > bytes.size)
            return true;
        size_t segments = data[at + PAGE_HEAD - 1];
        size_t sizes = at + PAGE_HEAD;
        at = sizes + segments;
        for (size_t i = 0; i < segments && at <= bytes.size; i++)
            at += data[sizes + i];
    }
    return at > bytes.size;
}

static int64_t comment(OggVorbis_File *file, const char *name) {
    const char *text = vorbis_comment_query(ov_comment(file, 0), name, 0);
    int64_t value = text ? strtoll(text, NULL, 10) : 0;
    return value > 0 && value <= INT32_MAX ? value : 0;
}

static const char *describe(zm_sound *sound, OggVorbis_File *file) {
    sound->rate = ov_info(file, 0)->rate;
    for (int link = 1; link < ov_streams(file); link++)
        if (ov_info(file, link)->rate != sound->rate)
            return "the Ogg file changes its sample rate part of the way through";
    sound->frames = ov_pcm_total(file, -1);
    sound->loop_start = comment(file, "LOOPSTART");
    int64_t length = comment(file, "LOOPLENGTH");
    sound->loop_end = length ? sound->loop_start + length : comment(file, "LOOPEND");
    return NULL;
}

static const char *inspect(zm_sound *sound) {
    if (is_cut_off(sound->bytes))
        return "the Ogg file is cut off";
    zm_decoder decoder = {sound};
    const char *problem = open_vorbis(&decoder) ? describe(sound, decoder.library)
                                                : "the Ogg file is damaged, or is not Vorbis";
    close_vorbis(&decoder);
    return problem;
}

static int read_vorbis(zm_decoder *decoder, zm_stereo *out, int count) {
    static const char *const sides[] = {"",      "C",      "LR",      "LCR",     "LRLR",
                                        "LCRLR", "LCRLRC", "LCRLRCC", "LCRLRLRC"};
    float **planes;
    long got = OV_HOLE;
    while (got == OV_HOLE) // A damaged page, which has now been passed.
        got = ov_read_float(decoder->library, &planes, count, NULL);
    if (got <= 0)
        return 0;
    int channels = ov_info(decoder->library, -1)->channels;
    memset(out, 0, (size_t)got * sizeof *out);
    for (int channel = 0; channel < channels; channel++) {
        zm_stereo share = zm_channel_share(sides[zm_min(channels, 8)], channel, channels);
        for (int i = 0; i < got; i++) {
            float sample = zm_clamp(planes[channel][i], -16, 16);
            out[i].left += sample * share.left;
            out[i].right += sample * share.right;
        }
    }
    return (int)got;
}

static bool seek(zm_decoder *decoder, int64_t frame) {
    return ov_pcm_seek(decoder->library, frame) == 0;
}

const zm_codec zm_vorbis_codec = {inspect, open_vorbis, read_vorbis, seek, close_vorbis};
