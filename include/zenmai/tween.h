// A number that moves from one value to another. It holds no pointers, so an entity can keep it.
#ifndef ZENMAI_TWEEN_H
#define ZENMAI_TWEEN_H

#include "zenmai/ease.h"
#include "zenmai/type.h"

typedef struct zm_tween {
    float from, to;
    uint32_t start_tick;
    int32_t ticks;
    int32_t easing; // A zm_easing.
} zm_tween;

// One that starts on this tick.
zm_tween zm_tween_start(const zm_world *world, float from, float to, float seconds,
                        zm_easing easing);

// Exactly `to` once it is done.
float zm_tween_value(const zm_world *world, zm_tween tween);
bool zm_tween_is_done(const zm_world *world, zm_tween tween);

#endif
