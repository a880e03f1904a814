/* Where a monster settles: with Beethro and the terrain as they are, and the
 * sword and the other monsters gone, it chases until it repeats a square. */
#pragma once

#include "room/workspace.h"

typedef struct {
    Squares path; /* from where it stands, each square once */
    int cycle;    /* the path from this index on repeats for ever */
} Settling;

/* Beethro's square and the rule may differ from the state's. Unless `brained`,
 * the monster slides instead of steering. Free the path's items. */
Settling settle(Workspace *workspace, const State *state, Creature monster,
                Square beethro, Rule rule, bool brained);
bool settling_includes(const Settling *settling, Square at);
/* The squares of the cycle, in reading order. Free its items. */
Squares settling_haunt(const Settling *settling);
/* The steps after which it stands where it can strike Beethro, or -1. */
int settling_steps_to_strike(const Settling *settling, const Board *board,
                             Element kind, Square beethro);
bool settlings_agree(const Settling *a, const Settling *b);
/* Whether any seep or waterskipper settles elsewhere under the other rule. */
bool settle_depends_on_rule(Workspace *workspace, const State *state,
                            Square beethro);
