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
    bool tar_grows;                   /* a mother has called for it */
    int cut_count;                    /* of the workspace's cuts */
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
/* The same, with an event of that kind. */
void turn_kill(Turn *turn, int index, EventKind how);
/* Last among the mimics, or else at the end of the move order. */
void turn_add_creature(Turn *turn, Creature creature);
/* The same, with its event. */
void turn_bear(Turn *turn, Square parent, Square at, Element kind,
               Direction facing);

/* Bars the sword squares of Beethro and his mimics, but for one's own. They
 * must be cleared again before any of them moves or dies. */
void turn_bar_swords(Turn *turn, const Creature *except);
void turn_clear_swords(Turn *turn);

/* Creatures bar squares only while a turn lasts, so that the board is free to
 * show any other state afterwards. */
HOT_INLINE void board_bar_creatures(Board *board, const State *state)
{
    for (const Creature *creature = state_creatures(state),
                        *end = state_creatures_end(state);
         creature < end; creature++)
        board->blocked[creature->cell] |= BLOCKED_BY_CREATURE;
}

HOT_INLINE void board_clear_creatures(Board *board, const State *state)
{
    for (const Creature *creature = state_creatures(state),
                        *end = state_creatures_end(state);
         creature < end; creature++)
        board->blocked[creature->cell] &= ~BLOCKED_BY_CREATURE;
}
