/* Events in plain words. */
#pragma once

#include "room/event.h"
#include "room/obstruction.h"

/* "1st", "22nd" */
Excerpt ordinal(int number);
/* What just happened, as sentences. Empty if nothing worth telling did. */
char *narrate_turn(const Events *events);
/* What a step was blocked by: "a monster", "tar" */
Excerpt narrate_barrier(const Event *blocked);
