/* A level's walk, visit by visit. */
#pragma once

#include "level/journey.h"

typedef struct {
    Visit visit;
    Moves moves;    /* borrowed from the walk; the last one leaves */
    bool is_fight;  /* the room had its monsters */
    bool conquers;  /* and he leaves it won */
    Direction edge; /* that he leaves over, or DIR_NONE for stairs */
    Square last_at;
} Stage;

/* Empty when zeroed, as it is if no moves are known to finish the level. */
typedef struct {
    Moves moves;
    LIST(Stage) stages;
} Walk;

/* Copies the moves, if they finish the level from its main entrance. */
Walk walk_new(const Levels *levels, int level, Moves moves);
void walk_free(Walk *walk);
