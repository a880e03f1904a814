/* Random numbers that are the same on every machine (SplitMix64). */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

/* Scrambles the bits of a number, one to one. Also serves as a hash. */
static inline uint64_t rng_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline uint64_t rng_next(Rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15U;
    return rng_mix(rng->state);
}

static inline int rng_below(Rng *rng, int limit)
{
    return (int)((rng_next(rng) >> 32) * (uint64_t)limit >> 32);
}

/* Both ends included. */
static inline int rng_between(Rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

static inline bool rng_percent(Rng *rng, int chance)
{
    return rng_below(rng, 100) < chance;
}
