/* Seeded random numbers (SplitMix64): integer arithmetic only, so the same on every machine. */
#ifndef PLYSCOPE_BASE_RANDOM_H
#define PLYSCOPE_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Mixes the bits of a number; distinct numbers stay distinct. */
static inline uint64_t scramble(uint64_t bits) {
    bits += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

static inline Random random_seeded(uint64_t seed) {
    return (Random){scramble(seed)};
}

static inline uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    return scramble(random->state);
}

/* From 0 to limit - 1. */
static inline uint32_t random_below(Random *random, uint32_t limit) {
    return (uint32_t)(((random_next(random) >> 32) * limit) >> 32);
}

static inline uint64_t hash_text(uint64_t seed, const char *text) {
    uint64_t hash = scramble(seed);
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001B3U;
    return scramble(hash);
}

#endif
