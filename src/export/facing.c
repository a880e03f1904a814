/* Asks the walk, then the room's solution, then the solver. The solver counts
 * states, so that every machine makes the same choice. */
#include "export/facing.h"

#include "search/solve.h"

enum { STATES_A_FACING = 60000, SOLVER_BYTES = 64 << 20 };

/* The walk may come in by one square many times. */
static int importance(const Stage *stage)
{
    if (stage->conquers)
        return 2;
    return stage->is_fight ? 1 : 0;
}

static Direction facing_of_walk(const Walk *walk, Visit arrival)
{
    const Stage *best = NULL;

    LIST_EACH (const Stage, stage, walk->stages)
        if (stage->visit.room == arrival.room &&
            square_equal(stage->visit.start, arrival.start) &&
            (!best || importance(stage) > importance(best)))
            best = stage;
    return best ? best->visit.facing : DIR_NONE;
}

static bool is_conquered_from(FacingChoice *choice, const Room *room,
                              Visit arrival)
{
    Setup setup = journey_setup(choice->journey, arrival);

    if (turn_moves_to_finish(room, &setup, NULL, room->solution) >= 0)
        return true;
    if (choice->states < STATES_A_FACING)
        return false;
    Problem problem = problem_new(room, &setup, NO_MOVES);
    Answer answer = solve(&problem, tuned_portfolio, SOLVE_ANY,
                          (Budget){STATES_A_FACING, SOLVER_BYTES,
                                   budget_is_cancelled, &choice->cancel});
    choice->states -= answer.states;
    free(answer.moves.items);
    problem_free(&problem);
    return answer.outcome == OUTCOME_SOLVED;
}

Direction facing_choose(FacingChoice *choice, Visit arrival)
{
    static const int turns[] = {0, 1, -1, 2, -2, 3, -3, 4};
    const Room *room = choice->journey->levels->rooms.items[arrival.room].room;
    Direction walked = facing_of_walk(choice->walk, arrival);
    /* The room's own demos can start here only with its own facing. */
    Direction first = square_equal(arrival.start, room->start) ? room->facing
                                                               : arrival.facing;

    if (walked != DIR_NONE)
        return walked;
    for (int i = 0; i < COUNT_OF(turns) && room_has_monsters(room); i++) {
        arrival.facing = direction_turn(first, turns[i]);
        if (is_conquered_from(choice, room, arrival))
            return arrival.facing;
    }
    return first;
}
