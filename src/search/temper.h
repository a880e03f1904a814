/* How one attempt of the hunt judges a state. No one temper suits every kind of
 * room, so each attempt has another. */
#ifndef CLEW_SEARCH_TEMPER_H
#define CLEW_SEARCH_TEMPER_H

#include "base/rng.h"
#include "search/outlook.h"

typedef struct {
    /* What counts against a state. */
    int monster, breeder, brain, offspring; /* each one alive */
    int door, gap; /* between Beethro and each monster */
    int step;      /* to the nearest one */
    int trapdoor;  /* still standing, where red doors matter */
    int turn;
    /* And for having been seen before, so that the hunt leaves a dead end. */
    int pose_seen, stage_seen;
    bool heeds_monster_places;
    bool seeks_breeders;
    int walk_every; /* how many expansions in a stage for each with long moves
                     */
    int peril; /* for each monster that a door may yet shut in; 0 to ignore them
                */
    int noise;
    int beam; /* its width, or 0 to take the cheapest of all */
    bool
        shares_obstacles; /* a crowd behind a door counts like a few monsters */
    bool stages_by_monster_places;
} Temper;

typedef struct {
    int cost;
    uint64_t
        stage; /* a hash of what has been achieved: kills, doors, trapdoors */
} Judgement;

Temper temper_pick(Rng *rng, bool has_perils);
Judgement temper_judge(const Temper *temper,
                       Outlooks *const outlooks[OUTLOOK_MOODS],
                       const Board *board, const State *state, Goal goal);

#endif
