// A sound being played: decoded a block at a time, looped, and brought to the mixer's rate.
#ifndef ZM_AUDIO_STREAM_H
#define ZM_AUDIO_STREAM_H

#include "audio/sound.h"

enum { ZM_SINC_REACH = 16, ZM_SINC_STEPS = 128 };

// The right half of the resampling filter, with zeros after it so that reads need no test.
typedef struct zm_sinc {
    float weights[(ZM_SINC_REACH + 2) * ZM_SINC_STEPS];
} zm_sinc;

void zm_sinc_fill(zm_sinc *sinc);

typedef struct zm_stream zm_stream;

// It plays once unless it is given a loop. NULL if memory ran out.
zm_stream *zm_stream_open(zm_sound *sound, float pitch);
void zm_stream_close(zm_stream *stream);

void zm_stream_loop(zm_stream *stream, zm_music music);

// Gives fewer frames than asked for only at the end.
int zm_stream_read(zm_stream *stream, const zm_sinc *sinc, zm_stereo *out, int count);

#endif
