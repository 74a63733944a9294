// A small random generator whose whole state can be copied. Every seed is valid.
#ifndef ZENMAI_RANDOM_H
#define ZENMAI_RANDOM_H

#include <stdint.h>

typedef struct zm_random {
    uint64_t state; // Set it to the seed.
} zm_random;

uint32_t zm_random_bits(zm_random *random);

// From low to high, both included.
int32_t zm_random_int(zm_random *random, int32_t low, int32_t high);
float zm_random_float(zm_random *random, float low, float high);

// An index, each as likely as its weight. -1 if none is above zero.
int zm_random_pick(zm_random *random, const float *weights, int count);

#endif
