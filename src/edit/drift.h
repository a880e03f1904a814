/* How a room's squares have moved from one of its versions to another. */
#pragma once

#include "edit/mapping.h"

/* A call of design_rearrange, with the sizes of the room. */
typedef struct {
    Mapping mapping;
    Square before, after;
} Rearrangement;

/* One after another. */
typedef LIST(Rearrangement) Drift;

/* Where what is drawn on a square goes: NOWHERE if it is buried or cut off. */
Square drift_square(Drift drift, Square at);

typedef struct {
    Square at;
    Direction facing;
} Stance;

/* Where one who stands on a square goes. Like Beethro, he is never buried, and
 * an edge pushes him in. */
Stance drift_stance(Drift drift, Stance stance);
/* What becomes of a move that he makes from there. */
Move drift_move(Drift drift, Square from, Move move);

/* As numbers, each after a space. */
void drift_write(Text *text, Drift drift);
/* As much as makes sense. The caller frees the list. */
Drift drift_read(const char *text);

/* Every layout that a room has had, by number. They make a tree, since a change
 * may follow an undo. Empty when zeroed, but for the first layout. */
enum { FIRST_LAYOUT = 0 };

typedef struct {
    int parent;
    Rearrangement change;
} LayoutLink;

typedef LIST(LayoutLink) Layouts;

/* Returns the new one. */
int layouts_add(Layouts *layouts, int parent, Rearrangement change);
/* The caller frees the list. */
Drift layouts_drift(const Layouts *layouts, int from, int to);
