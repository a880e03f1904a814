#include "base/clock.h"

#include "base/rng.h"

#include <time.h>

double clock_seconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

uint64_t seed_from_clock(void)
{
    return rng_mix((uint64_t)time(NULL) + (uint64_t)(clock_seconds() * 1e6)) %
           100000;
}
