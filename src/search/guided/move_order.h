/* Move ordering for a subgoal: how a move looks before the monsters have
 * answered it, by a distance map to the subgoal's end and the monsters
 * nearby. A move that looks good may still be fatal; the runner finds out by
 * playing it. */
#pragma once

#include "room/pathmap.h"
#include "search/guided/subgoal.h"

enum {
    NEARBY = 4, /* farther monsters cannot matter to the next few moves */
    /* A move that gains this much has done what it came for, or better. */
    GAIN_OF_THE_AIM = 30 * COST_OF_A_STEP
};

/* It borrows the subgoal. */
typedef struct {
    const Subgoal *subgoal;
    uint16_t steps[CELL_COUNT]; /* to the subgoal's end */
    int actor; /* the mimic that is to do it, in the list, or -1 for Beethro */
    int measured; /* how many of those were worked out */
    Creature nearby[(2 * NEARBY + 1) * (2 * NEARBY + 1)];
    int nearby_count;
} MoveOrder;

typedef struct {
    bool is_worth_trying;
    Creature actor; /* after the move */
    int cost, gain; /* the gain is from what the sword strikes */
} Rating;

/* Chooses the actor. False if none has a way there. */
bool move_order_begin(MoveOrder *order, const Subgoal *subgoal,
                      const Board *board, const State *state);

/* Beethro stands in for a mimic that has been killed. */
static inline const Creature *move_order_actor(const MoveOrder *order,
                                               const State *state)
{
    return order->actor >= 0 && order->actor < state_count_mimics(state)
               ? &state_creatures(state)[order->actor]
               : &state->beethro;
}

/* Notes the monsters near the actor, for the two functions below. */
void move_order_note_nearby(MoveOrder *order, const State *state);
bool move_order_sees_quarry(const MoveOrder *order);
Rating move_order_rate(const MoveOrder *order, const Board *board,
                       const State *state, Move move);

int trapdoors_round(const Board *board, int cell);
