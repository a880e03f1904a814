/* Plays whole raids with the solver, and prints what shows whether their floors
 * are good. It also tries plans that must not always work. */
#include "base/clock.h"
#include "raid/raid.h"
#include "raid/review.h"

#include <stdio.h>

enum { LONGEST_PLAN = 200 };

typedef enum { PLAN_RUN, PLAN_RUN_LATE, PLAN_CORNER, PLANS } Plan;

typedef struct {
    int floors, won, digs_matter, longest_wait, middle_floors, need_steering,
        moves, idle;
    int monsters[ELEMENT_COUNT], of_kind[FLOOR_KIND_COUNT], escapes[PLANS];
    double seconds, slowest;
} Figures;

/* The first step of the shortest way to stairs as the floor now stands, or a
 * wait. */
static Move step_to_stairs(const Board *board, const State *state)
{
    Direction first[CELL_COUNT];
    int queue[ROOM_MOST_SQUARES] = {state->beethro.cell};

    memset(first, DIR_NONE, sizeof first);
    for (int next = 0, count = 1; next < count; next++) {
        if (board->tiles[queue[next]].terrain == EL_STAIRS)
            return first[queue[next]];
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int to = cell_step(queue[next], way);
            if (first[to] == DIR_NONE && to != *queue &&
                !(board->blocked[to] & BLOCKS_BEETHRO)) {
                first[to] = next ? first[queue[next]] : way;
                queue[count++] = to;
            }
        }
    }
    return MOVE_WAIT;
}

/* Whichever swing or wait does not die and kills the most. */
static Move stand_and_fight(Workspace *workspace, const State *state)
{
    State *next = workspace_new_state(workspace);
    Move best = MOVE_WAIT;
    int fewest = INT32_MAX;

    for (Move move = MOVE_WAIT; move < MOVE_COUNT; move++) {
        state_copy(next, state);
        turn_play(workspace, next, move, NULL);
        if (next->status != STATUS_DEAD && next->creature_count < fewest) {
            fewest = next->creature_count;
            best = move;
        }
    }
    free(next);
    return best;
}

static bool escapes(const Room *room, Plan plan)
{
    Setup setup = setup_alone(room);
    Workspace *workspace = workspace_new(room, &setup);
    State *state = turn_replay(workspace, NO_MOVES);

    while (!state_is_over(state) && state->turn < LONGEST_PLAN) {
        Move move = step_to_stairs(workspace_board(workspace, state), state);
        if ((plan == PLAN_RUN_LATE && move == MOVE_WAIT) ||
            (plan == PLAN_CORNER && state->turn < LONGEST_PLAN / 2))
            move = stand_and_fight(workspace, state);
        turn_play(workspace, state, move, NULL);
    }
    bool has_left = state_finishes(state, setup.goal);
    free(state);
    workspace_free(workspace);
    return has_left;
}

static void note_floor(Figures *figures, const RaidFloor *floor, double seconds)
{
    Review review = review_floor(floor);
    bool is_middle = floor->depth > 1 && floor->depth < RAID_FLOORS;

    figures->floors++;
    figures->digs_matter += review.digs_matter;
    figures->longest_wait = int_max(figures->longest_wait, review.longest_wait);
    figures->middle_floors += is_middle;
    figures->need_steering += is_middle && review.needs_steering;
    figures->moves += floor->room->solution.count;
    figures->idle += review.idle_turns;
    figures->of_kind[floor->self.kind]++;
    figures->seconds += seconds;
    figures->slowest = seconds > figures->slowest ? seconds : figures->slowest;
    LIST_EACH (const Creature, monster, floor->room->creatures)
        figures->monsters[monster->kind] += !elements[monster->kind].part_of;
    for (Plan plan = 0; plan < PLANS; plan++)
        figures->escapes[plan] += escapes(floor->room, plan);
}

static void play_raid(Figures *figures, uint64_t seed)
{
    Raid raid = raid_new(seed, planner_usual(planners[0]));

    while (raid.phase == RAID_LANDING) {
        double began = clock_seconds();
        RaidFloor floor = raid_floor_generate(raid.order, NULL);
        Relic offered[RELICS_ON_OFFER];
        note_floor(figures, &floor, clock_seconds() - began);
        raid_floor_prepare(&floor, raid.purse.relics, raid.purse.keeper_gold,
                           NULL);
        if (!raid_arrive(&raid, floor) ||
            !raid_set_moves(&raid, floor.room->solution) ||
            !raid_leave_floor(&raid))
            break;
        raid_relics_on_offer(&raid, offered);
        raid_take_relic(&raid, offered[0]);
    }
    figures->won += raid.phase == RAID_WON;
    raid_free(&raid);
}

int main(int argc, char **argv)
{
    uint64_t seeds = 200;
    Figures figures = {0};
    int total = 0, kinds = 0;
    Element commonest = EL_ROACH;

    if (argc > 1 && !string_to_number(argv[1], INT32_MAX, &seeds))
        return EXIT_FAILURE;
    for (uint64_t seed = 1; seed <= seeds; seed++)
        play_raid(&figures, seed);
    for (Element kind = 0; kind < ELEMENT_COUNT; kind++) {
        total += figures.monsters[kind];
        commonest = figures.monsters[kind] > figures.monsters[commonest]
                        ? kind
                        : commonest;
    }
    for (int kind = 0; kind < FLOOR_KIND_COUNT; kind++)
        kinds += figures.of_kind[kind] > 0;
    double floors = figures.floors / 100.0;
    printf(
        "raids won: %d of %d, with %d kinds of floor and %.0f moves a floor\n",
        figures.won, (int)seeds, kinds, figures.moves / floors / 100);
    printf("digs matter: %.0f%%; longest wait: %d; needs steering: %.0f%%; "
           "idle turns: %.0f%%; commonest monster: %s, %.0f%%\n",
           figures.digs_matter / floors, figures.longest_wait,
           100.0 * figures.need_steering / figures.middle_floors,
           100.0 * figures.idle / figures.moves, elements[commonest].word,
           100.0 * figures.monsters[commonest] / total);
    printf("making a floor: %.2f s, and %.2f at worst\n",
           figures.seconds / figures.floors, figures.slowest);
    printf("floors left by running: %.0f%%; by standing until there is a way: "
           "%.0f%%; by standing for 100 turns: %.0f%%\n",
           figures.escapes[PLAN_RUN] / floors,
           figures.escapes[PLAN_RUN_LATE] / floors,
           figures.escapes[PLAN_CORNER] / floors);
    return EXIT_SUCCESS;
}
