/* Walking a long way at one key, by ordinary moves that can be undone. */
#pragma once
#include "play/game.h"

typedef struct {
    enum { TO_SQUARE, TO_STAIRS, TO_ROOM } kind;

    Square at; /* in the present room */
    int room;  /* of the journey */
} Destination;

typedef enum { TRAVEL_ARRIVED, TRAVEL_NO_WAY, TRAVEL_IN_DANGER } Travelled;

/* Goes through conquered rooms only, and stops when a monster is near. It stops
 * beside stairs, unless he is there already. */
Travelled travel_to(Game *game, Destination destination);
/* Steps one way until something is worth a look. */
Travelled travel_run(Game *game, Direction way);
/* Plays a move that a held key repeats, unless he is blocked or a monster is
 * near. */
Travelled travel_by_held_key(Game *game, Move move);
