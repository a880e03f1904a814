/* A raid that is over, told as a story. Each string is a new one. */
#pragma once

#include "raid/raid.h"
#include "words/occasions.h"

Occasion raid_occasion(const Raid *raid);
/* "won The Hourglass, 3 crushed, a thread spent", or nothing. */
char *descent_deeds(const Descent *descent);
