/* How one attempt of the hunt judges a state and spends its effort. */
#ifndef CLEW_SEARCH_HEURISTIC_WEIGHTS_H
#define CLEW_SEARCH_HEURISTIC_WEIGHTS_H

#include "base/rng.h"
#include "search/heuristic/distances.h"

typedef struct {
    /* What counts against a state. */
    int monster, breeder, brain, offspring; /* each one alive */
    int door, gap; /* between Beethro and each monster */
    int peril;     /* the same gap, as a wary Beethro sees it */
    int step;      /* to the nearest monster */
    int trapdoor;  /* still standing, where red doors matter */
    int turn;
    bool seeks_breeders;
    bool shares_obstacles; /* a crowd behind a door counts like a few */
    bool stages_by_monster_places;

    /* For a skirmish. */
    int pose_seen, phase_seen; /* charges for each time before */
    bool heeds_monster_places;
    int noise;
    int beam; /* its width, or 0 to take the cheapest of all */

    /* For a trek. */
    int district_seen, waypoint_used; /* charges for each time before */
    int restlessness; /* a stage's charge each time that its outings double */
    int stamina, slaying, sweeping; /* chances in a hundred */
} Weights;

typedef struct {
    int cost;
    int progress;   /* the cost but for offspring and time, which only grow */
    uint64_t stage; /* a hash of the kills, doors and trapdoors so far */
    uint64_t phase; /* and of about how many offspring there are */
    bool is_lost;   /* most likely; this proves nothing */
} Evaluation;

Weights weights_pick(Rng *rng, bool treks);
/* So that no easy kill tempts it to shut the other monsters out for good. */
void weights_put_luring_first(Weights *weights);
/* For when there is a solution already, and only a shorter one is wanted. */
void weights_hurry(Weights *weights, Rng *rng, bool treks);
Evaluation evaluate(const Weights *weights,
                    Distances *const distances[RELAXATIONS], const Board *board,
                    const State *state, Goal goal);

#endif
