/* The small facts about a state, as width search has them, each of which is
 * news the first time that it holds: Beethro is here, a monster is there. */
#pragma once

#include "search/explore/features.h"

/* The kinds get equal shares of the effort, however many each has. */
typedef enum {
    ATOM_BEETHRO,
    ATOM_MIMIC,
    ATOM_MONSTER,
    ATOM_CHANGE, /* a square that has just crumbled, dropped or been cut */
    ATOM_PAIR,   /* of creatures */
    ATOM_KINDS
} AtomKind;

enum { MOST_ATOMS = 64 };

typedef struct {
    AtomKind kind;
    uint32_t what;
} Atom;

typedef struct {
    Atom items[MOST_ATOMS];
    int count;
} Atoms;

/* `before` is the state a move earlier, or the same one. */
void atoms_find(Atoms *atoms, const Tactics *tactics, const Board *board,
                const State *state, const State *before,
                const Reading *reading);
