/* The text of a hold.ini once a room of its levels has been rearranged. */
#pragma once

#include "edit/drift.h"
#include "edit/hold_search.h"

/* Only the squares, facings and moves that must differ do. A sentence is added
 * to `regrets` for each line that cannot follow. */
char *hold_follow_room(const HomeHold *home, const Room *room, Drift drift,
                       Strings *regrets);
/* The end of a sentence, with the command that replaces a level's walk. */
char *hold_walk_advice(const char *folder, int level);
