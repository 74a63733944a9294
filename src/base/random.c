#include "zenmai/random.h"

// SplitMix64: neighbouring seeds give unrelated sequences.
uint32_t zm_random_bits(zm_random *random) {
    random->state += 0x9e3779b97f4a7c15u;
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9u;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebu;
    return (uint32_t)((mixed ^ mixed >> 31) >> 32);
}

int32_t zm_random_int(zm_random *random, int32_t low, int32_t high) {
    uint64_t span = high > low ? (uint64_t)((int64_t)high - low) + 1 : 1;
    return (int32_t)(low + (int64_t)(zm_random_bits(random) * span >> 32));
}

float zm_random_float(zm_random *random, float low, float high) {
    double t = zm_random_bits(random) / (double)UINT32_MAX;
    return (float)(low + ((double)high - low) * t);
}

int zm_random_pick(zm_random *random, const float *weights, int count) {
    double total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i] > 0 ? weights[i] : 0;
    double left = zm_random_bits(random) / 4294967296.0 * total;
    int chosen = -1;
    for (int i = 0; i < count && left >= 0; i++) {
        if (weights[i] > 0) {
            chosen = i;
            left -= weights[i];
        }
    }
    return chosen;
}
