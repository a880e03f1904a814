/* The room's own solution is tried first, since it mostly still works. */
#include "play/verdict.h"

static void work(Inquiry *inquiry, const atomic_bool *cancel)
{
    const Room *room = inquiry->room;
    SolveOptions options = inquiry_options(SOLVE_ANY, cancel);
    int used =
        turn_moves_to_finish(room, &inquiry->setup, NULL, room->solution);

    if (used < 0)
        inquiry->answer =
            solve_in_time(room, &inquiry->setup, NO_MOVES, &options);
    else
        inquiry->answer =
            (Answer){.outcome = OUTCOME_SOLVED,
                     .moves = moves_clone(moves_before(room->solution, used))};
}

void verdict_ask(Inquiry *verdict, const Game *game, int wake_fd)
{
    Setup setup = game->setup;

    /* Unless he came in where one of them stands. */
    if (room_creature_at(game->room, setup.start) < 0)
        setup.conquered = false;
    inquiry_start(verdict, game->room, setup, NO_MOVES, work, wake_fd);
}
