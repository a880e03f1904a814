/* The time. Only code that wraps the rules and searches may ask it. */
#pragma once

#include <stdint.h>

#include "base/text.h"

/* Seconds from some fixed moment. */
double clock_seconds(void);
/* Since 1970. */
int64_t clock_unix_time(void);
/* A seed for when the user gives none, short enough to pass on. */
uint64_t seed_from_clock(void);

/* "2026-12-27", by UTC. */
Excerpt clock_today(void);
/* The same as a number, so that everyone shares the day's seed. */
uint64_t seed_of_today(void);
