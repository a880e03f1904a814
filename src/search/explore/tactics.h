/* What one exploration draws at random before it starts, since different
 * settings solve different rooms. None of them can make an answer wrong. */
#pragma once

#include "search/heuristic/weights.h"

/* A "chance" is in a hundred. */
typedef struct {
    /* How effort is spent. */
    int flat;         /* chance that a round takes no feature to be better */
    int overall;      /* chance that a pick ignores stages */
    int running;      /* chance that a rollout is of subgoals */
    int patience;     /* moves without news before a wander ends */
    Weights subgoals; /* by which those are picked */

    /* Which of two states is better. */
    int brood_turns; /* that one of the brood is worth */
    int haste;       /* a state that is better by so many turns is news */

    /* What is told apart. */
    bool merges; /* larger counts are rounded, so that groups are fewer */
    bool facing; /* a swordsman's atoms include his facing */
    bool near;   /* atoms for Beethro with each creature that is near */
    bool pairs;  /* atoms for each creature with Beethro's district */
    bool mouths; /* tar counts where it threatens to plug a passage */
    bool spares; /* the last monster that could block a serpent's way */
} Tactics;

Tactics tactics_draw(Rng *rng);

/* One of the values, all as likely. */
#define ONE_OF(rng, ...) \
    ((const int[]){      \
        __VA_ARGS__}[rng_below(rng, COUNT_OF(((int[]){__VA_ARGS__})))])
