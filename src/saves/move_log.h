/* A game as it is stored: its moves, a cursor among them, and the lines of play
 * that going back has left. */
#pragma once

#include "saves/format.h"

/* Another line of play, which one key changes to. */
typedef struct {
    int at;      /* the cursor at which that key finds it */
    int fork;    /* how many moves it has in common with the present line */
    Moves moves; /* the rest of it */
    int played;  /* its own cursor */
} Branch;

/* The last is the next to be changed to. */
typedef LIST(Branch) Branches;

typedef struct {
    Moves moves;
    int played;
    Branches to_undo; /* left by a restart or the like */
    Branches to_redo; /* left by undoing one */
} MoveLog;

/* Takes the branch. The oldest go when there are more than a save can hold. */
void branches_add(Branches *branches, Branch branch);
void branches_drop_oldest(Branches *branches, int count);
void branches_free(Branches *branches);
Branches branches_clone(Branches branches);
MoveLog move_log_clone(MoveLog history);
void move_log_free(MoveLog *history);

/* Ends [bookmark] with `played` and `moves`, and adds the branches. */
void move_log_write(Text *text, const MoveLog *history);
/* With no `played`, the cursor is at the end. */
MoveLog move_log_read(const Document *document, Diagnostics *faults);
