/* A steady clock for timing, and the calendar for dates and seeds. */
#include "base/clock.h"

#include "base/rng.h"

#include <time.h>

double clock_seconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int64_t clock_unix_time(void)
{
    return time(NULL);
}

uint64_t seed_from_clock(void)
{
    return rng_mix((uint64_t)time(NULL) + (uint64_t)(clock_seconds() * 1e6)) %
           100000;
}

Excerpt clock_today(void)
{
    struct tm date;
    Excerpt day;

    strftime(day.chars, sizeof day.chars, "%Y-%m-%d",
             gmtime_r(&(time_t){time(NULL)}, &date));
    return day;
}

uint64_t seed_of_today(void)
{
    uint64_t seed = 0;
    Excerpt day = clock_today();

    for (const char *at = day.chars; *at; at++)
        if (*at != '-')
            seed = 10 * seed + (uint64_t)(*at - '0');
    return seed;
}
