#include "game/hint.h"

enum { SECONDS = 15, SECONDS_LOOKING_BACK = 3, MEGABYTES = 512 };

Hint *hint_new(const Game *game, const Hint *earlier)
{
    Hint *hint = xmalloc(sizeof *hint);

    *hint = (Hint){.room = room_clone(game->room),
                   .played = game_moves_played(game),
                   .turn = -1};
    hint->line = xstrdup(earlier && earlier->line ? earlier->line
                                                  : game->room->solution);
    return hint;
}

/* Whether the line, if it is a solution, starts with this many played moves. */
static bool line_serves(const Hint *hint, int turn)
{
    return hint->line && !strncmp(hint->line, hint->played, turn) &&
           turn_moves_to_finish(hint->room, hint->room->rule, hint->line) >
               turn;
}

static Outcome solve_from(Hint *hint, int turn, SolveOptions options)
{
    if (line_serves(hint, turn))
        return OUTCOME_SOLVED;

    char *opening = xstrndup(hint->played, turn);
    Workspace *workspace = workspace_new(hint->room);
    State *start =
        turn_replay(hint->room, hint->room->rule, opening, workspace);
    Answer answer = solve_in_time(
        &(Problem){hint->room, start, room_goal(hint->room)}, &options);
    if (answer.moves)
        string_replace(&hint->line, xformat("%s%s", opening, answer.moves));
    free(answer.moves);
    free(start);
    workspace_free(workspace);
    free(opening);
    return answer.outcome;
}

void hint_work(void *context, const atomic_bool *cancel)
{
    Hint *hint = context;
    SolveOptions options = {.mode = SOLVE_ANY,
                            .seconds = SECONDS,
                            .bytes = (size_t)MEGABYTES << 20,
                            .cancel = cancel};
    int lost = (int)strlen(hint->played);

    hint->outcome = solve_from(hint, lost, options);
    options.seconds = SECONDS_LOOKING_BACK;
    /* A room that is lost stays lost, so the turns can be halved. The turn just
     * before is the likeliest, and goes first. */
    for (int turn = lost - 1;
         hint->outcome == OUTCOME_IMPOSSIBLE && turn > hint->turn && !*cancel;
         turn = hint->turn + (lost - hint->turn) / 2) {
        if (solve_from(hint, turn, options) == OUTCOME_SOLVED)
            hint->turn = turn;
        else
            lost = turn;
    }
}

void hint_free(Hint *hint)
{
    if (!hint)
        return;
    room_free(hint->room);
    free(hint->played);
    free(hint->line);
    free(hint);
}
