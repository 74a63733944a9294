#include "zenmai/tween.h"

#include "zenmai/world.h"

zm_tween zm_tween_start(const zm_world *world, float from, float to, float seconds,
                        zm_easing easing) {
    return (zm_tween){from, to, zm_world_tick(world), zm_ticks(seconds), (int32_t)easing};
}

bool zm_tween_is_done(const zm_world *world, zm_tween tween) {
    return zm_world_tick(world) - tween.start_tick >= (int64_t)tween.ticks;
}

float zm_tween_value(const zm_world *world, zm_tween tween) {
    if (zm_tween_is_done(world, tween))
        return tween.to;
    return zm_lerp(tween.from, tween.to,
                   zm_ease((zm_easing)tween.easing,
                           (float)(zm_world_tick(world) - tween.start_tick) / (float)tween.ticks));
}
