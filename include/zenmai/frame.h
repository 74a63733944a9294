// Between real time and ticks: for programs that run a world in a window of their own.
#ifndef ZENMAI_FRAME_H
#define ZENMAI_FRAME_H

#include "zenmai/input.h"

// Turns frame times into fixed ticks. Start from {0}.
typedef struct zm_clock {
    double owed;  // Ticks not yet run.
    double drift; // Seconds that evening out the frames has yet to pay back.
} zm_clock;

// Returns how many ticks to run for a frame that took `seconds`. If the display's refresh rate is
// known (else 0), frames that take about whole refreshes count as exactly that, which keeps timer
// noise out of the motion. After a stall the game pauses rather than races to catch up.
int zm_clock_advance(zm_clock *clock, double seconds, double refresh_rate);

// Where the frame lies between the last two ticks, from 0 to 1.
float zm_clock_alpha(const zm_clock *clock);

// Holds button changes until ticks have seen them, so that no tap is lost or doubled however many
// ticks a frame runs. Start from {0}.
typedef struct zm_latch {
    uint32_t held, reported;
    uint8_t changes[ZM_BUTTON_COUNT]; // Not yet reported.
} zm_latch;

// Call it with all the buttons that are down, whenever any changes.
void zm_latch_set(zm_latch *latch, uint32_t buttons);

// The buttons for the next tick.
uint32_t zm_latch_take(zm_latch *latch);

#endif
