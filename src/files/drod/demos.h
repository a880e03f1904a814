/* The saved games that a hold keeps for its demos. */
#pragma once

#include "files/drod/records.h"

/* Puts Beethro where an entrance or a saved game has him. */
void record_give_start(Room *room, const Record *record);
/* Takes the demo as the solution if it finishes the room, or else clears it. */
bool demo_adopt(Room *room, const Record *game);
void demo_keep(const Survey *survey, Room *room, const Record *game);
