/* The ways in which a monster picks a step: sliding and chasing. They are
 * inline because each monster's copy folds down to its own gait. */
#ifndef CLEW_ROOM_STRIDE_H
#define CLEW_ROOM_STRIDE_H

#include "room/scene.h"

typedef struct {
    Direction step; /* DIR_NONE to stay */
    Direction facing;
    Reason reason;
} Stride;

static inline unsigned stride_bars(Gait gait)
{
    return 1U << gait | BARS_MONSTER_THERE | BARS_SWORD_THERE;
}

HOT_INLINE const Score *stride_map(Scene *scene, Gait gait)
{
    if (!scene->maps[gait])
        scene->maps[gait] = workspace_pathmap(scene->workspace, gait,
                                              scene->rule, scene->beethro);
    return scene->maps[gait];
}

/* Reports the steps that ranked as high as the one taken, and why they lost. */
void stride_report_ranking(const Scene *scene, const Monster *monster,
                           Direction taken);

HOT_INLINE bool stride_try(const Scene *scene, const Monster *monster,
                           Gait gait, Direction way)
{
    if (board_is_open(scene->board, monster->cell, way, stride_bars(gait)))
        return true;
    if (__builtin_expect(scene->events != NULL, 0))
        scene_report_barrier(scene, monster, way, stride_bars(gait));
    return false;
}

HOT_INLINE Stride stride_slide(const Scene *scene, const Monster *monster,
                               Gait gait, Direction way, Reason reason)
{
    if (stride_try(scene, monster, gait, way))
        return (Stride){way, way, reason};
    if (!direction_is_diagonal(way))
        return (Stride){DIR_NONE, way, reason};

    Direction vertical = way == DIR_NE || way == DIR_NW ? DIR_N : DIR_S;
    Direction horizontal = way < DIR_S ? DIR_E : DIR_W;
    /* Only a seep tries the longer way first. */
    bool sideways = gait == GAIT_WALL && abs(scene->beethro.x - monster->x) >
                                             abs(scene->beethro.y - monster->y);
    Direction first = sideways ? horizontal : vertical,
              second = sideways ? vertical : horizontal;
    if (stride_try(scene, monster, gait, first))
        return (Stride){first, way, reason};
    return (Stride){stride_try(scene, monster, gait, second) ? second
                                                             : DIR_NONE,
                    way, reason};
}

/* The best-ranked open step that is good enough, or DIR_NONE. */
HOT_INLINE Direction stride_downhill(Scene *scene, const Monster *monster,
                                     Gait gait)
{
    int cell = monster->cell;
    const Score *here = stride_map(scene, gait) + cell;
    const Board *board = scene->board;
    Score to_beat = (*here < NO_SCORE ? *here : NO_SCORE - 1) + 1;
    Direction best = DIR_NONE;

#pragma GCC unroll 8
    for (int rank = 0; rank < 8; rank++) {
        Direction way = rank_order[rank];
        /* An equal score is good enough only in a straight direction. */
        if (way == DIR_NW && to_beat > *here)
            to_beat = *here;
        if (here[cell_step(0, way)] < to_beat &&
            board_is_open(board, cell, way, stride_bars(gait))) {
            to_beat = here[cell_step(0, way)];
            best = way;
        }
    }
    return best;
}

HOT_INLINE Stride stride_chase(Scene *scene, const Monster *monster, Gait gait)
{
    if (scene->brained) {
        Direction way = stride_downhill(scene, monster, gait);
        if (__builtin_expect(scene->events != NULL, 0))
            stride_report_ranking(scene, monster, way);
        if (way != DIR_NONE)
            return (Stride){way, way, REASON_LOWEST_SCORE};
    }
    return stride_slide(scene, monster, gait,
                        square_toward(monster_square(monster), scene->beethro),
                        scene->brained ? REASON_NO_GOOD_STEP
                                       : REASON_NOT_BRAINED);
}

#endif
