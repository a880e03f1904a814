/* The words for the big moments of a journey. */
#pragma once
#include "play/game.h"

/* Empty when zeroed. */
typedef struct {
    char *title, *text;
} Occasion;

void occasion_clear(Occasion *occasion);
/* For a room that has been finished. `par` may be 0, and `best`, the record
 * before, -1. */
Occasion room_occasion(int moves, int par, int best);
/* For the visit that has just begun, or the end of the hold. `completed` is the
 * level that has just been completed, or -1. The title is NULL if there is
 * nothing to mark. */
Occasion journey_occasion(const Game *game, int completed);
/* A new string if the room that he has just left is not conquered, or NULL. */
char *journey_farewell(const Journey *journey);
/* What the player should know of the present room and level. The caller frees
 * it. */
char *journey_advice(const Game *game);
