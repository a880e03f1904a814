/* The portfolio for rooms in general, and the tables that its weights are
 * drawn from. Delve has its own, but a raid's floors are finished by this one,
 * so tuning it can change which floor a seed gives. A value that is listed
 * twice is drawn twice as often. */
#include "search/guided/portfolio.h"

/* Single moves see a fight blow by blow, so the brood and the steps count for
 * more here than a far-off door. */
static const WeightRow by_moves[] = {WEIGHT(monster, 200, 1000, 3000, 3000),
                                     WEIGHT(breeder_factor, 2, 8),
                                     WEIGHT(brain_factor, -1, 1, 3),
                                     WEIGHT(brood_divisor, 1, 2, 5, 20),
                                     WEIGHT(door, 0, 30, 150),
                                     WEIGHT(gap, 40, 200, 1000),
                                     WEIGHT(peril, 0, 0, 20, 100),
                                     WEIGHT(step, 3, 8, 20, 40),
                                     WEIGHT(trapdoor, 20, 200),
                                     WEIGHT(turn, -4, 0, 1),
                                     WEIGHT(seeks_breeders, 0, 1, 1),
                                     WEIGHT(shares_obstacles, 0, 1),
                                     WEIGHT(stages_by_monster_places, 1, 0),
                                     {0}};

/* A subgoal fights its own way, so here what is left afterwards counts. */
static const WeightRow by_subgoals[] = {
    WEIGHT(monster, 1000),
    WEIGHT(breeder_factor, 2, 8),
    WEIGHT(brain_factor, -1, 1, 3),
    WEIGHT(brood_divisor, 3, 12, 12, 60),
    WEIGHT(door, 0, 0, 30, 1000),
    WEIGHT(gap, 40, 200, 1000),
    WEIGHT(peril, 0, 0, 20, 100),
    WEIGHT(step, 0, 10, 40),
    WEIGHT(trapdoor, 200, 200, 1000),
    WEIGHT(turn, 0, 0, 3, 20),
    WEIGHT(seeks_breeders, 1),
    WEIGHT(shares_obstacles, 0, 1),
    WEIGHT(stages_by_monster_places, 1, 0, 0, 0),
    {0}};

/* How either search spreads its effort. */
static const WeightRow effort[] = {WEIGHT(pose_seen, 15, 40, 150, 600),
                                   WEIGHT(phase_seen, 0, 8, 40, 40),
                                   WEIGHT(heeds_monster_places, 0, 1, 1),
                                   WEIGHT(noise, 4, 16),
                                   WEIGHT(beam, 0, 0, 0, 16, 40),
                                   WEIGHT(district_seen, 2, 15, 75),
                                   WEIGHT(waypoint_used, 25, 100, 400),
                                   WEIGHT(restlessness, 2000, 6000, 20000),
                                   WEIGHT(stamina, 75, 90, 97),
                                   WEIGHT(slaying, 20, 45, 75),
                                   WEIGHT(sweeping, 0, 30, 80),
                                   WEIGHT(drinking, 3, 10, 30),
                                   WEIGHT(tar, 20, 100),
                                   WEIGHT(segment, 50, 200),
                                   WEIGHT(trap, 0, 10, 40, 100),
                                   WEIGHT(heeds_tar_edges, 0, 1),
                                   WEIGHT(luring_first, 50),
                                   WEIGHT(resuming, 50),
                                   WEIGHT(patience, 700000, 2000000),
                                   {0}};

static const WeightRow moves_in_haste[] = {WEIGHT(resuming, 70),
                                           WEIGHT(turn, 0),
                                           WEIGHT(turn_in_steps, 50),
                                           WEIGHT(beam, 0, 8, 16),
                                           {0}};

static const WeightRow subgoals_in_haste[] = {WEIGHT(resuming, 70),
                                              WEIGHT(turn, 20, 60),
                                              WEIGHT(slaying, 85),
                                              WEIGHT(stamina, 0, 50, 75),
                                              {0}};

const Strategy tuned_portfolio[] = {
    {subgoal_search, by_subgoals, effort, subgoals_in_haste},
    {best_first, by_moves, effort, moves_in_haste},
    {subgoal_search, by_subgoals, effort, subgoals_in_haste},
    {both_by_turns, by_subgoals, effort, subgoals_in_haste},
    {0}};
