// Sounds and the mixer, by measuring what they render.
#include <math.h>

#include "support/test.h"

enum { SECOND = ZM_SAMPLE_RATE, TAPE = 10 * SECOND, MAX_SOUNDS = 80 };

static const zm_cue plain = {1, 0, 1};

// A mixer, its sounds, and what it last rendered.
typedef struct desk {
    zm_mixer *mixer;
    zm_sound *sounds[MAX_SOUNDS];
    int count;
    int16_t tape[2 * TAPE];
} desk;

static desk *open_desk(void) {
    desk *d = calloc(1, sizeof *d);
    assert_non_null(d);
    d->mixer = present(zm_mixer_create());
    return d;
}

static void close_desk(desk *d) {
    zm_mixer_destroy(d->mixer);
    for (int i = 0; i < d->count; i++)
        zm_sound_destroy(d->sounds[i]);
    free(d);
}

static zm_sound *keep(desk *d, zm_sound *sound) {
    return d->sounds[d->count++] = present(sound);
}

static zm_sound *load(desk *d, const char *path) {
    return keep(d, zm_sound_load(path, NULL));
}

static void record(desk *d, int frames) {
    zm_mixer_render(d->mixer, d->tape, frames);
}

static double left(const desk *d, int frame) {
    return d->tape[2 * frame] / 32768.0;
}

// The amplitude of one pitch in a stretch of the tape.
static double strength(const desk *d, double hertz, int from, int count) {
    double x = 0;
    double y = 0;
    for (int i = from; i < from + count; i++) {
        x += left(d, i) * cos(2 * M_PI * hertz * i / SECOND);
        y += left(d, i) * sin(2 * M_PI * hertz * i / SECOND);
    }
    return 2 * hypot(x, y) / count;
}

// How far the tape strays from a sine. A wrong pitch, a slip of one frame or an alias all show.
static double stray(const desk *d, double hertz, double amplitude, int from, int to) {
    double most = 0;
    for (int i = from; i < to; i++)
        most = fmax(most, fabs(left(d, i) - amplitude * sin(2 * M_PI * hertz * i / SECOND)));
    return most;
}

static double peak(const desk *d, int from, int to) {
    return stray(d, 0, 0, from, to);
}

// A sine at half of full scale. Zeros are mono, 16-bit, 44.1 kHz and a second long.
typedef struct wav {
    double hertz;
    int rate, frames, channels, bits;
    bool is_float, extensible;
    int loop_start, loop_end;
} wav;

static void put(FILE *file, int64_t value, int width) {
    for (int i = 0; i < width; i++)
        fputc((int)((uint64_t)value >> 8 * i & 255), file);
}

static void put_format(FILE *file, wav w) {
    int kind = w.is_float ? 3 : 1;
    fputs("fmt ", file);
    put(file, w.extensible ? 40 : 16, 4);
    put(file, w.extensible ? 0xfffe : kind, 2);
    put(file, w.channels, 2);
    put(file, w.rate, 4);
    put(file, w.rate * w.channels * w.bits / 8, 4);
    put(file, w.channels * w.bits / 8, 2);
    put(file, w.bits, 2);
    if (w.extensible) {
        put(file, 22 | w.bits << 16, 8);
        put(file, kind, 4);
        fwrite("\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71", 1, 12, file);
    }
}

static const char *write_wav(const char *path, wav w) {
    w.rate = w.rate ? w.rate : SECOND;
    w.frames = w.frames ? w.frames : w.rate;
    w.channels = w.channels ? w.channels : 1;
    w.bits = w.bits ? w.bits : 16;
    FILE *file = present(fopen(path, "wb"));
    fputs("RIFF....WAVE", file);
    if (w.extensible)
        fwrite("JUNK\3\0\0\0odd\0", 1, 12, file);
    put_format(file, w);
    fputs("data", file);
    put(file, w.frames * w.channels * w.bits / 8, 4);
    for (int i = 0; i < w.frames; i++) {
        union {
            float value;
            uint32_t bits;
        } sample = {(float)(sin(2 * M_PI * w.hertz * i / w.rate) / 2)};
        int64_t whole = llround(ldexp(sample.value, w.bits - 1)) + (w.bits == 8 ? 128 : 0);
        for (int channel = 0; channel < w.channels; channel++)
            put(file, w.is_float ? sample.bits : whole, w.bits / 8);
    }
    const int sampler[16] = {60, [8] = 1, [12] = w.loop_start, w.loop_end - 1};
    fputs(w.loop_end ? "smpl" : "", file);
    for (int i = 0; w.loop_end && i < ZM_COUNT(sampler); i++)
        put(file, sampler[i], 4);
    long size = ftell(file);
    fseek(file, 4, SEEK_SET);
    put(file, size - 8, 4);
    fclose(file);
    return path;
}

static zm_sound *sine(desk *d, wav w) {
    return load(d, write_wav("sine.wav", w));
}

static void run(const char *command) {
    assert_int_equal(shell("%s", command).status, 0);
}

static void hear(desk *d, zm_sound *sound, zm_cue cue) {
    zm_mixer_stop(d->mixer);
    zm_mixer_play(d->mixer, sound, cue);
    record(d, SECOND);
}

TEST(every_kind_of_wav_plays_as_written) {
    const wav kinds[] = {{440, .bits = 8},
                         {440, .channels = 2},
                         {440, .bits = 24},
                         {440, .bits = 32},
                         {440, .bits = 32, .is_float = true},
                         {440, .bits = 24, .channels = 2, .extensible = true},
                         {440, .bits = 32, .is_float = true, .extensible = true}};
    desk *d = open_desk();
    for (int i = 0; i < ZM_COUNT(kinds); i++) {
        hear(d, sine(d, kinds[i]), plain);
        assert_between(stray(d, 440, 0.5, 0, SECOND), 0, kinds[i].bits == 8 ? 0.005 : 0.0001);
        record(d, 100);
        assert_true(peak(d, 0, 100) == 0);
    }
    hear(d, sine(d, (wav){440, .channels = 6}), (zm_cue){0.5f, 0, 1});
    assert_between(strength(d, 440, 0, SECOND), 0.25, 0.5);
    close_desk(d);
}

TEST(resampling_keeps_the_pitch_and_adds_nothing) {
    const int rates[] = {8000, 11025, 22050, 32000, 48000, 96000, 192000};
    desk *d = open_desk();
    for (int i = 0; i < ZM_COUNT(rates); i++) {
        hear(d, sine(d, (wav){2500, rates[i]}), plain);
        assert_between(stray(d, 2500, 0.5, 200, SECOND - 200), 0, 0.0005);
    }
    hear(d, sine(d, (wav){30000, 192000}), plain);
    assert_between(peak(d, 200, SECOND - 200), 0, 0.0005);
    hear(d, sine(d, (wav){1000}), (zm_cue){1, 0, 1.5f});
    assert_between(stray(d, 1500, 0.5, 200, SECOND / 2), 0, 0.0005);
    hear(d, d->sounds[0], (zm_cue){1, 1, 1});
    assert_true(peak(d, 0, SECOND) == 0);
    close_desk(d);
}

TEST(compressed_files_of_any_shape_play) {
    const char *const commands[] = {
        "oggenc -o a a.wav", "oggenc --resample 8000 -o a a.wav", "lame --resample 8 a.wav a",
        "lame -V4 --id3v1-only --tt T a.wav a", "lame -t --resample 22.05 a.wav a"};
    write_wav("a.wav", (wav){440});
    desk *d = open_desk();
    for (int i = 0; i < ZM_COUNT(commands); i++) {
        run(commands[i]);
        hear(d, load(d, "a"), plain);
        assert_between(strength(d, 440, SECOND / 4, SECOND / 2), 0.45, 0.55);
    }
    write_wav("a.wav", (wav){440, .channels = 6});
    run(commands[0]);
    hear(d, load(d, "a"), (zm_cue){0.5f, 0, 1});
    assert_between(strength(d, 440, 0, SECOND), 0.25, 0.5);
    close_desk(d);
}

static void check_loop(desk *d, zm_music music, double tolerance) {
    zm_mixer_stop(d->mixer);
    zm_mixer_music(d->mixer, music, 0);
    record(d, TAPE);
    assert_between(stray(d, 1000, 0.5, 3000, TAPE), 0, tolerance);
}

// The file ends part of the way through a cycle, and a slip of one frame would stray by 0.065.
TEST(loops_are_exact) {
    desk *d = open_desk();
    wav w = {1000, 48000, 200020, 2, .loop_start = 48012, .loop_end = 144012};
    check_loop(d, (zm_music){sine(d, w), 1}, 0.0005);
    run("oggenc -q8 -c LOOPSTART=48012 -c LOOPLENGTH=96000 -o length sine.wav &&"
        "oggenc -q8 -c loopstart=48012 -c loopend=144012 -o end sine.wav &&"
        "lame -b 192 --scale 1.0309 --add-id3v2 --tt Title sine.wav tagged");
    check_loop(d, (zm_music){load(d, "length"), 1}, 0.02);
    check_loop(d, (zm_music){load(d, "end"), 1}, 0.02);
    check_loop(d, (zm_music){load(d, "tagged"), 1, false, 1.00025, 3.00025}, 0.03);
    check_loop(d, (zm_music){sine(d, (wav){1000, 8000, 8}), 1}, 0.0005);
    check_loop(d, (zm_music){sine(d, (wav){1000}), 1, false, 9, 2}, 0.0005);
    zm_mixer_music(d->mixer, (zm_music){d->sounds[0], 1, .once = true}, 0);
    record(d, 5 * SECOND);
    assert_between(peak(d, 4 * SECOND, 5 * SECOND), 0.49, 0.51);
    assert_true(peak(d, 9 * SECOND / 2, 5 * SECOND) == 0);
    close_desk(d);
}

TEST(music_cross_fades_and_carries_on) {
    desk *d = open_desk();
    zm_music low = {sine(d, (wav){400}), 0.5f};
    zm_music high = {sine(d, (wav){1000}), 0.5f};
    zm_mixer_music(d->mixer, low, 0);
    record(d, 1000);
    zm_mixer_music(d->mixer, high, 1);
    record(d, 2 * SECOND);
    assert_between(strength(d, 400, SECOND * 9 / 20, SECOND / 10), 0.16, 0.19);
    assert_between(strength(d, 1000, SECOND * 9 / 20, SECOND / 10), 0.16, 0.19);
    assert_between(stray(d, 1000, 0.25, SECOND + 99, 2 * SECOND), 0, 0.0001);
    zm_mixer_music(d->mixer, high, 1);
    record(d, SECOND);
    assert_between(stray(d, 1000, 0.25, 0, SECOND), 0, 0.0001);
    zm_mixer_music(d->mixer, (zm_music){0}, 0.5f);
    record(d, SECOND);
    assert_true(peak(d, SECOND / 4, SECOND) > 0.1 && peak(d, SECOND * 6 / 10, SECOND) == 0);
    close_desk(d);
}

TEST(volumes_change_without_a_click) {
    desk *d = open_desk();
    zm_mixer_music(d->mixer, (zm_music){sine(d, (wav){1}), 1}, 0);
    record(d, SECOND / 4);
    zm_mixer_volumes(d->mixer, 1, 0);
    record(d, 2000);
    for (int i = 0; i < 2000; i++)
        assert_between((i ? left(d, i - 1) : 0.5) - left(d, i), -0.001, 0.001);
    assert_true(left(d, 1999) == 0);
    close_desk(d);
}

TEST(crowds_neither_pile_up_nor_clip) {
    desk *d = open_desk();
    zm_sound *sound = sine(d, (wav){600});
    for (int tick = 0; tick < 60; tick++) {
        for (int i = 0; i < 20; i++)
            zm_mixer_play(d->mixer, sound, (zm_cue){0.5f, 0, 1});
        record(d, SECOND / 60);
        assert_between(peak(d, 0, SECOND / 60), 0.2, 0.5); // One play, and one that is fading.
    }
    for (int i = 0; i < 40; i++)
        zm_mixer_play(d->mixer, sine(d, (wav){600}), plain);
    record(d, SECOND);
    assert_between(strength(d, 600, 0, SECOND), 0.9, 1.02);
    assert_between(strength(d, 1800, 0, SECOND), 0, 0.01);
    close_desk(d);
}

TEST(bad_files_say_what_is_wrong) {
    const char *const cases[][2] = {{"true", "empty"},
                                    {"echo some text", "not a WAV"},
                                    {"echo fLaC", "FLAC"},
                                    {"printf 'OggS%024dOpusHead' 0", "Opus"},
                                    {"head -c 30 a.wav", "cut off"},
                                    {"head -c 9000 a.wav", "cut off"},
                                    {"head -c 20 a.wav; printf U; tail -c +22 a.wav", "encoding"},
                                    {"head -c -99 a.ogg", "cut off"},
                                    {"head -c 58 a.ogg", "damaged"},
                                    {"head -c 3000 a.mp3", "cut off"},
                                    {"echo ID3", "damaged"}};
    write_wav("a.wav", (wav){440});
    run("oggenc a.wav && lame a.wav a.mp3");
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        shell("(%s) >bad", cases[i][0]);
        zm_report report = {0};
        assert_null(zm_sound_load("bad", &report));
        assert_int_equal(report.count, 1);
        assert_string_equal(report.problems[0].origin.file, "bad");
        assert_contains(report.problems[0].message, cases[i][1]);
        zm_report_clear(&report);
    }
}

static void write_damaged(const char *from, zm_random *random) {
    uint8_t bytes[1 << 18];
    FILE *file = present(fopen(from, "rb"));
    int32_t size = (int32_t)fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    for (int i = 0; i < 3; i++) {
        int32_t last = zm_random_int(random, 0, 3) ? size - 1 : 60;
        bytes[zm_random_int(random, 0, last)] = (uint8_t)zm_random_bits(random);
    }
    file = present(fopen("bad", "wb"));
    fwrite(bytes, 1, (size_t)size, file);
    fclose(file);
}

TEST(damaged_files_and_wild_numbers_do_no_harm) {
    const char *const files[] = {"a.wav", "a.ogg", "a.mp3"};
    const float wild[] = {NAN, INFINITY, -1, 0, 1e-30f, 1, 3.9f};
    write_wav("a.wav", (wav){440, .frames = 4 * SECOND, .bits = 8});
    run("oggenc a.wav && lame a.wav a.mp3");
    desk *d = open_desk();
    zm_random random = {1};
    for (int i = 0; i < 150; i++) {
        write_damaged(files[i % 3], &random);
        zm_sound *sound = zm_sound_load("bad", NULL);
        float x = wild[i % 7];
        float y = wild[i / 7 % 7];
        zm_mixer_play(d->mixer, sound, (zm_cue){x, y, y});
        zm_mixer_music(d->mixer, (zm_music){sound, y, false, x, y}, x);
        record(d, i % 10 ? SECOND / 10 : 5 * SECOND);
        zm_mixer_stop(d->mixer);
        zm_sound_destroy(sound);
    }
    close_desk(d);
}

TEST(built_in_sounds_are_short_soft_and_always_the_same) {
    assert_null(zm_sound_built_in("kazoo"));
    for (int i = 0; zm_sound_built_in_name(i); i++) {
        desk *twins[] = {open_desk(), open_desk()};
        for (int twin = 0; twin < 2; twin++) {
            desk *d = twins[twin];
            zm_mixer_play(d->mixer, keep(d, zm_sound_built_in(zm_sound_built_in_name(i))), plain);
            record(d, 3 * SECOND);
        }
        assert_memory_equal(twins[0]->tape, twins[1]->tape, sizeof twins[0]->tape);
        assert_between(peak(twins[0], 0, 3 * SECOND), 0.05, 0.61);
        assert_true(left(twins[0], 0) == 0 && peak(twins[0], 5 * SECOND / 2, 3 * SECOND) == 0);
        close_desk(twins[0]);
        close_desk(twins[1]);
    }
}

int main(void) {
    RUN_TESTS(CASE(every_kind_of_wav_plays_as_written),
              CASE(resampling_keeps_the_pitch_and_adds_nothing),
              CASE(compressed_files_of_any_shape_play), CASE(loops_are_exact),
              CASE(music_cross_fades_and_carries_on), CASE(volumes_change_without_a_click),
              CASE(crowds_neither_pile_up_nor_clip), CASE(bad_files_say_what_is_wrong),
              CASE(damaged_files_and_wild_numbers_do_no_harm),
              CASE(built_in_sounds_are_short_soft_and_always_the_same));
}
