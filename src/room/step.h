/* The ways in which a monster picks a step: sliding and chasing. They are
 * inline because each monster's copy folds down to its own Mover. */
#pragma once

#include "room/turn_context.h"

typedef struct {
    Direction way; /* DIR_NONE to stay */
    Direction facing;
    Reason reason;
} Step;

static inline unsigned step_blockers(Mover mover)
{
    return 1U << mover | BLOCKED_BY_CREATURE |
           (mover == MOVER_SERPENT ? 0 : BLOCKED_BY_SWORD);
}

HOT_INLINE const Score *step_map(Turn *turn, Mover mover)
{
    if (!turn->maps[mover])
        turn->maps[mover] = workspace_pathmap(
            turn->workspace, (PathmapKind)mover, turn->rule, turn->beethro);
    return turn->maps[mover];
}

/* Whoever is on the square that it leads to is for the caller to see to. */
HOT_INLINE void step_take(Turn *turn, Creature *creature, Step step)
{
    creature->facing = step.facing;
    TURN_REPORT(turn, .kind = EVENT_ACTED, .who = creature->kind,
                .from = creature_square(creature),
                .to = square_step(creature_square(creature), step.way),
                .reason = step.reason);
    if (step.way == DIR_NONE)
        return;

    uint16_t *blocked = turn->board->blocked;
    int from = creature->cell;
    int to = cell_step(from, step.way);
    creature_step(creature, step.way);
    blocked[from] &= ~BLOCKED_BY_CREATURE;
    blocked[to] |= BLOCKED_BY_CREATURE;
}

/* Reports the steps that ranked as high as the one taken, and why they lost. */
void step_report_ranking(const Turn *turn, const Creature *monster,
                         Direction taken);

HOT_INLINE bool step_try(const Turn *turn, const Creature *monster, Mover mover,
                         Direction way)
{
    if (board_is_open(turn->board, monster->cell, way, step_blockers(mover)))
        return true;
    if (__builtin_expect(turn->events != NULL, 0))
        turn_report_barrier(turn, monster, way, step_blockers(mover));
    return false;
}

HOT_INLINE Step step_slide(const Turn *turn, const Creature *monster,
                           Mover mover, Direction way, Reason reason)
{
    if (step_try(turn, monster, mover, way))
        return (Step){way, way, reason};
    if (!direction_is_diagonal(way))
        return (Step){DIR_NONE, way, reason};

    Direction vertical = way == DIR_NE || way == DIR_NW ? DIR_N : DIR_S;
    Direction horizontal = way < DIR_S ? DIR_E : DIR_W;
    /* Only a seep tries the longer way first. */
    bool sideways =
        mover == MOVER_WALL &&
        abs(turn->beethro.x - monster->x) > abs(turn->beethro.y - monster->y);
    Direction first = sideways ? horizontal : vertical;
    Direction second = sideways ? vertical : horizontal;
    if (step_try(turn, monster, mover, first))
        return (Step){first, way, reason};
    return (Step){step_try(turn, monster, mover, second) ? second : DIR_NONE,
                  way, reason};
}

/* The best-ranked open step that is good enough, or DIR_NONE. */
HOT_INLINE Direction step_downhill(Turn *turn, const Creature *monster,
                                   Mover mover)
{
    int cell = monster->cell;
    const Score *here = step_map(turn, mover) + cell;
    const Board *board = turn->board;
    Score to_beat = (*here < NO_SCORE ? *here : NO_SCORE - 1) + 1;
    Direction best = DIR_NONE;

#pragma GCC unroll 8
    for (int rank = 0; rank < 8; rank++) {
        Direction way = rank_order[rank];
        /* An equal score is good enough only in a straight direction. */
        if (way == DIR_NW && to_beat > *here)
            to_beat = *here;
        if (here[cell_step(0, way)] < to_beat &&
            board_is_open(board, cell, way, step_blockers(mover))) {
            to_beat = here[cell_step(0, way)];
            best = way;
        }
    }
    return best;
}

HOT_INLINE Step step_chase(Turn *turn, const Creature *monster, Mover mover)
{
    if (turn->brained) {
        Direction way = step_downhill(turn, monster, mover);
        if (__builtin_expect(turn->events != NULL, 0))
            step_report_ranking(turn, monster, way);
        if (way != DIR_NONE)
            return (Step){way, way, REASON_LOWEST_SCORE};
    }
    return step_slide(turn, monster, mover,
                      square_toward(creature_square(monster), turn->beethro),
                      turn->brained ? REASON_NO_GOOD_STEP : REASON_NOT_BRAINED);
}
