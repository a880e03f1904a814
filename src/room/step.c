/* Reports how a monster ranked its steps. The choosing itself is inline, in
 * step.h. */
#include "room/step.h"

void step_report_ranking(const Turn *turn, const Creature *monster,
                         Direction taken)
{
    Mover mover = elements[monster->kind].mover;
    Square from = creature_square(monster);
    int cell = cell_at(from);
    const Score *map = turn->maps[mover];
    Score chosen = map[cell_step(cell, taken)];

    for (int rank = 0; rank < 8; rank++) {
        Direction way = rank_order[rank];
        Square to = square_step(from, way);
        Score score = map[cell_at(to)];
        bool good_enough = score < map[cell] ||
                           (score == map[cell] && !direction_is_diagonal(way));
        if (way == taken || score >= NO_SCORE || score > chosen || !good_enough)
            continue;
        if (board_is_open(turn->board, cell, way, step_blockers(mover)))
            TURN_REPORT(turn, .kind = EVENT_TIED, .who = monster->kind,
                        .from = from, .to = to);
        else if (score < chosen || taken == DIR_NONE)
            turn_report_barrier(turn, monster, way, step_blockers(mover));
    }
}
