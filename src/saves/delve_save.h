/* A Delve run. Its floor follows from the seed and the depth. */
#pragma once

#include "delve/run.h"
#include "saves/store.h"

typedef struct {
    DelveRun run;
    Moves moves;     /* on the present floor */
    Moves hint;      /* from the floor's start, as far as it was paid for */
    int hint_length; /* of the whole way that it begins */
} DelveSave;

extern const SaveType delve_type;

/* Puts a run in the score table and removes its save. False if the score cannot
 * be stored, and then the run is still there. */
bool delve_save_end(Saves *saves, DelveRun run);
