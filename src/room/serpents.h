/* How a serpent picks its step, and how its body follows or shrinks. */
#pragma once

#include "room/step.h"

Step serpent_choose(Turn *turn, const Creature *head);
/* For a head that has just stepped the way that it faces. */
void serpent_follow(Turn *turn, Creature *head);
/* Returns how many entries of the move order have gone: 2 if it has died. */
int serpent_shrink(Turn *turn, Creature *head);
