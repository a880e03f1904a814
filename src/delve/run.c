/* Half a floor's points are for getting down at all, and half for economy. */
#include "delve/run.h"

#include "delve/floor.h"

enum {
    FIRST_UNDOS = 3,
    FIRST_HINTS = 1,
    POINTS_A_DEPTH = 100,
    DEEPEST_RAISE = 100 /* below which floors pay no more */
};

DelveRun delve_new(uint64_t seed)
{
    return (DelveRun){
        .seed = seed, .depth = 1, .undos = FIRST_UNDOS, .hints = FIRST_HINTS};
}

int delve_close_to(int par)
{
    return par + par / 3;
}

Reward delve_descend(DelveRun *run, int moves, int par)
{
    int half = POINTS_A_DEPTH * int_min(run->depth, DEEPEST_RAISE) / 2;
    Reward reward = {.points = half + half * par / int_max(moves, 1)};

    if (moves <= par) {
        reward.undos = 2;
        reward.hints = 1;
    } else if (moves <= delve_close_to(par)) {
        reward.undos = 1;
    }
    run->points += reward.points;
    run->undos += reward.undos;
    run->hints += reward.hints;
    run->depth = int_min(run->depth + 1, FLOOR_MOST_DEPTH);
    return reward;
}
