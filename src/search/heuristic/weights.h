/* The weights by which one attempt judges a state and spends its effort. No
 * one setting suits every room, so each attempt draws its own from a table.
 * None of them can make an answer wrong, only slow to come. */
#pragma once

#include "base/alloc.h"
#include "base/rng.h"

/* A "cost" is in the points of an Evaluation, of which a monster is worth about
 * a thousand. A "switch" is 0 or 1, and a "chance" is in a hundred. */
typedef struct {
    /* What counts against a state. */
    int monster; /* cost of each one alive: the scale of all the others */
    int breeder_factor; /* times that: killing one ends a stream of others */
    int brain_factor;   /* times that; below 0 to spare a brain as a lure */
    int brood_divisor;  /* into that, while more are bred: they come back */
    int door;     /* cost of each between Beethro and a monster: rewards orbs */
    int gap;      /* cost of each step that a monster has yet to be lured */
    int peril;    /* the same on the pessimistic map: lure before going in */
    int step;     /* cost of each to the nearest monster: draws him to it */
    int trapdoor; /* cost of each standing, where a red door waits on them */
    int tar;     /* cost of each square of it, where a black door waits on it */
    int segment; /* cost of each square of a serpent: rewards its shrinking */
    int trap;    /* cost of each step from a serpent to a dead end */
    int heeds_tar_edges; /* switch: tar is entered only where it can be cut */
    int turn; /* cost of each played; below 0 to push on into long fights */
    int turn_in_steps;    /* hundredths of `step` added to that: for haste */
    int seeks_breeders;   /* switch: walk past the brood to its parent */
    int shares_obstacles; /* switch: a crowd behind a door counts like a few */
    int stages_by_monster_places; /* switch: luring counts as getting on */
    int luring_first; /* chance that `gap` is raised to a whole monster */
    int resuming; /* chance of starting along an earlier attempt's best line */
    int patience; /* work without progress before an attempt is given up */

    /* For best_first. */
    int pose_seen;  /* cost of each earlier time in this pose: ends dithering */
    int phase_seen; /* the same for a phase, in 64ths: ends a hopeless one */
    int heeds_monster_places; /* switch: a monster somewhere new is news */
    int noise;                /* cost, at most, added at random to break ties */
    int beam; /* states kept a move, or 0 to take the cheapest of all */

    /* For subgoal_search. */
    int district_seen; /* cost of each waypoint nearby: spreads them out */
    int waypoint_used; /* cost of each rollout from it: tries the others */
    int restlessness;  /* cost to a stage each time that its rollouts double */
    int stamina;       /* chance that a rollout goes on to another subgoal */
    int slaying;  /* chance that a subgoal is a kill, if there is one at hand */
    int drinking; /* chance that it is to drink a potion, if there is one */
    int sweeping; /* chance that it is to drop the trapdoors round him */
} Weights;

/* The values that one weight may take, all as likely. A table of these ends in
 * a zeroed row. Its order is the order of the draws. */
typedef struct {
    size_t offset;
    int count;
    int values[5];
} WeightRow;

#define WEIGHT(name, ...)                                          \
    {                                                              \
        offsetof(Weights, name), COUNT_OF(((int[]){__VA_ARGS__})), \
        {                                                          \
            __VA_ARGS__                                            \
        }                                                          \
    }

/* Sets the weights that the table lists, and leaves the others. */
void weights_draw(Weights *weights, const WeightRow *table, Rng *rng);
/* So that no easy kill tempts Beethro to shut other monsters out for good. */
void weights_put_luring_first(Weights *weights);
