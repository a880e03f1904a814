/* How far off one square is. */
#pragma once

#include <stdint.h>

enum { GAP_STRANDED = UINT8_MAX - 1 };

/* A square's gap is 0 if Beethro can stand on it, and 1 if his sword reaches
 * it. Beyond that it counts the steps of a monster on foot, and is GAP_STRANDED
 * if there is no way. Off the ground it is measured in a straight line. */
typedef struct {
    uint16_t steps; /* by way of the orbs that he needs */
    uint8_t doors;  /* that he has to open on the way */
    uint8_t gap;
} Distance;
