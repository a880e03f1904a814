/* The time. Only code that wraps the rules and searches may ask it. */
#pragma once

#include <stdint.h>

/* Seconds from some fixed moment. */
double clock_seconds(void);
/* A seed for when the user gives none, short enough to pass on. */
uint64_t seed_from_clock(void);
