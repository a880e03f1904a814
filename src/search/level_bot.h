/* Plays a level from its main entrance to its stairs. It plans on the level's
 * graph and has the solver play each room on the way. Whatever fails is given
 * twice the time when its turn comes again. It proves nothing, and may give up.
 */
#pragma once
#include "level/journey.h"
#include "search/parallel.h"

/* The furthest that any try at a room got. */
typedef enum {
    HEADWAY_NONE,
    HEADWAY_LOST, /* every fight in it was proved impossible */
    HEADWAY_UNSOLVED,
    HEADWAY_WON
} Headway;

typedef struct {
    Moves moves;      /* that conquer the most */
    Headway *headway; /* for each room of the hold */
    int rooms_left;   /* of those that are required */
    bool finished;
} LevelAnswer;

typedef struct {
    SolveOptions solver; /* its seconds are for the whole level */
    double (*clock)(void);
    /* Called before each search. May be NULL. */
    void (*progress)(const Journey *journey, double seconds);
} LevelOptions;

LevelAnswer level_solve(const Levels *levels, int level,
                        const LevelOptions *options);
void level_answer_free(LevelAnswer *answer);
