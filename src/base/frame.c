#include "zenmai/frame.h"

#include <math.h>

enum { MOST_TICKS_A_FRAME = 8, MOST_CHANGES = 6 };

int zm_clock_advance(zm_clock *clock, double seconds, double refresh_rate) {
    seconds = fmin(fmax(seconds, 0), (double)MOST_TICKS_A_FRAME / ZM_TICK_RATE);
    double refreshes = floor(seconds * refresh_rate + 0.5);
    if (refreshes >= 1 && fabs(seconds * refresh_rate - refreshes) < 0.25) {
        double even = refreshes / refresh_rate;
        // The stated rate is rounded, so a little of the difference is paid back on each frame.
        clock->drift += seconds - even;
        seconds = even + clock->drift / 64;
        clock->drift -= clock->drift / 64;
    }
    clock->owed += seconds * ZM_TICK_RATE;
    double ticks = floor(clock->owed);
    clock->owed -= ticks;
    return (int)ticks;
}

float zm_clock_alpha(const zm_clock *clock) {
    return (float)clock->owed;
}

void zm_latch_set(zm_latch *latch, uint32_t buttons) {
    for (int i = 0; i < ZM_BUTTON_COUNT; i++) {
        // A long backlog would be felt as lag, so whole taps past it are dropped.
        if ((buttons ^ latch->held) >> i & 1)
            latch->changes[i] =
                (uint8_t)(latch->changes[i] + (latch->changes[i] < MOST_CHANGES ? 1 : -1));
    }
    latch->held = buttons;
}

uint32_t zm_latch_take(zm_latch *latch) {
    for (int i = 0; i < ZM_BUTTON_COUNT; i++) {
        if (latch->changes[i] > 0) {
            latch->changes[i]--;
            latch->reported ^= 1u << i;
        }
    }
    return latch->reported;
}
