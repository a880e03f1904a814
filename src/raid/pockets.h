/* The third step of drawing a floor: burying things where a bell opens them
 * from a few squares of the hall, and not from many. */
#pragma once
#include "raid/site.h"

typedef enum {
    BURIAL_BAD_ROUTES, /* some tunnel is too long, or breaches a later room */
    BURIAL_NO_PLACE,
    BURIAL_DONE
} Burial;

/* The side pocket is for the bell of that barracks. Each step of `leniency`
 * lets pockets be opened from more squares, and more of them from one. */
Burial pockets_bury(Site *site, int side_barracks, int leniency);
