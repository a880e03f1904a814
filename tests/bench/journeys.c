/* journeys FOLDER|HOLD SAVES: times what a player waits for on a journey of
 * 100,000 moves, saving in a folder. The moves are a random walk that goes back
 * on a death. */
#include <stdio.h>

#include "base/clock.h"
#include "base/rng.h"
#include "files/hold/hold_file.h"
#include "play/journey_session.h"
#include "play/travel.h"

enum { MOVES = 100000 };

static void wander(Game *game)
{
    Rng rng = {1};

    while (game->played < MOVES) {
        Move move = (Move)rng_below(&rng, MOVE_COUNT);
        for (int steps = move < MOVE_WAIT ? rng_between(&rng, 1, 20) : 1; steps;
             steps--)
            game_play(game, move);
        if (game_has_ended(game) || game->state->placing)
            game_seek(game, game->played - rng_between(&rng, 1, 60));
    }
}

static double report(const char *what, double began)
{
    printf("%-44s %7.2f ms\n", what, (clock_seconds() - began) * 1000);
    return clock_seconds();
}

int main(int argc, char **argv)
{
    Diagnostics faults = {0};
    Hold *hold = argc == 3 ? hold_open(argv[1], &faults) : NULL;

    if (!hold || !hold->levels) {
        fputs("usage: journeys FOLDER|HOLD SAVES\n", stderr);
        return 2;
    }
    Saves *saves = saves_open(argv[2]);
    Session *session = &journey_session_open(hold_share(hold), saves,
                                             (PlayChoices){.level = 1})
                            ->session;
    wander(session->game);
    printf("a journey of %d moves and %d visits\n", session->game->played,
           session->game->journey->visits.count);

    double began = clock_seconds();
    session_keep(session);
    report("save", began);
    session_close(session);
    began = clock_seconds();
    session = &journey_session_open(hold, saves, (PlayChoices){0})->session;
    began = report("resume", began);
    game_seek(session->game, session->game->first - 1);
    began = report("undo into the visit before", began);
    travel_to(session->game, (Destination){.kind = TO_STAIRS});
    report("search every conquered room for stairs", began);
    session_close(session);
    saves_close(saves);
    return 0;
}
