#include "room/stride.h"

void stride_report_ranking(const Scene *scene, const Monster *monster,
                           Direction taken)
{
    Gait gait = elements[monster->kind].gait;
    Square from = monster_square(monster);
    int cell = cell_at(from);
    const Score *map = scene->maps[gait];
    Score chosen = map[cell_step(cell, taken)];

    for (int rank = 0; rank < 8; rank++) {
        Direction way = rank_order[rank];
        Square to = square_step(from, way);
        Score score = map[cell_at(to)];
        bool good_enough = score < map[cell] ||
                           (score == map[cell] && !direction_is_diagonal(way));
        if (way == taken || score >= NO_SCORE || score > chosen || !good_enough)
            continue;
        if (board_is_open(scene->board, cell, way, stride_bars(gait)))
            SCENE_REPORT(scene, .kind = EVENT_TIED, .who = monster->kind,
                         .from = from, .to = to);
        else if (score < chosen || taken == DIR_NONE)
            scene_report_barrier(scene, monster, way, stride_bars(gait));
    }
}
