// Channels carry signals from switches to doors, or between any things that share a channel's name.
#ifndef ZENMAI_CHANNEL_H
#define ZENMAI_CHANNEL_H

#include "zenmai/type.h"

// Sends a signal. A thing that is on does so on every tick.
void zm_channel_signal(zm_world *world, zm_channel channel);

// How many signals were sent on the tick before, so the order of updates does not matter.
int32_t zm_channel_signals(const zm_world *world, zm_channel channel);

// "" for channel 0, which is the one that things with no name set share.
const char *zm_channel_name(const zm_stage *stage, zm_channel channel);

// A colour to tell it by: the one that it is named after, if any.
zm_color zm_channel_color(const zm_stage *stage, zm_channel channel);

#endif
