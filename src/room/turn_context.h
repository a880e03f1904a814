/* A turn in progress, as shared by the files that make up the rules. */
#pragma once

#include "room/event.h"
#include "room/workspace.h"

typedef struct {
    Workspace *workspace;
    Board *board;
    State *state;
    Events *events; /* or NULL */
    Square beethro;
    Rule rule;
    bool brained;
    const Score *maps[PATHMAP_KINDS]; /* each fetched when first read */
} Turn;

static inline Turn turn_of(State *state, Workspace *workspace, Events *events)
{
    board_show(&workspace->board, state);
    return (Turn){.workspace = workspace,
                  .board = &workspace->board,
                  .state = state,
                  .events = events,
                  .rule = workspace->setup.rule};
}

/* Does nothing unless somebody is listening. */
#define TURN_REPORT(turn, ...)                           \
    do {                                                 \
        if (__builtin_expect((turn)->events != NULL, 0)) \
            turn_record(turn, (Event){__VA_ARGS__});     \
    } while (0)

void turn_record(const Turn *turn, Event event);
/* Reports what, of `blocked`, keeps a creature from taking a step. */
void turn_report_barrier(const Turn *turn, const Creature *mover,
                         Direction direction, unsigned blocked);
void turn_remove_creature(Turn *turn, int index);

/* At the end of the move order. */
void turn_add_creature(Turn *turn, Creature creature);
