#include "game/edit/analysis.h"

#include "room/need.h"

enum { SECONDS = 5, MEGABYTES = 384 };

static void work(void *context, const atomic_bool *cancel)
{
    Analysis *analysis = context;
    Room *room = room_clone(analysis->room);
    Setup setup = analysis->setup;
    /* One thread, so that a core is left for the designer. */
    SolveOptions options = {
        .mode = analysis->question == ASK_FEWEST ? SOLVE_FEWEST : SOLVE_ANY,
        .seconds = SECONDS,
        .bytes = alloc_allowance(MEGABYTES),
        .threads = 1,
        .cancel = cancel};

    if (analysis->question == ASK_OTHER_RULE)
        setup.rule = rule_other(setup.rule);
    else if (analysis->question >= ASK_NEED)
        need_take_away(room, &setup,
                       room->needs.items[analysis->question - ASK_NEED]);
    analysis->pending = solve_in_time(room, &setup, NO_MOVES, &options);
    room_free(room);
}

static void ask(Analysis *analysis)
{
    if (analysis->question == ASK_FEWEST &&
        (analysis->own.fewest || analysis->own.outcome == OUTCOME_IMPOSSIBLE))
        analysis->question++;
    if (analysis->question < ASK_NEED + analysis->room->needs.count)
        analysis->job = job_start(work, analysis, analysis->wake_fd);
}

Analysis *analysis_start(const Room *room, Setup setup, int wake_fd)
{
    Analysis *analysis = xmalloc(sizeof *analysis);

    *analysis =
        (Analysis){.room = room_clone(room),
                   .setup = setup,
                   .wake_fd = wake_fd,
                   .without = xcalloc(room->needs.count, sizeof(Outcome))};
    analysis->solution_moves =
        turn_moves_to_finish(room, &setup, NULL, room->solution);
    if (analysis->solution_moves >= 0)
        analysis->own =
            (Answer){.outcome = OUTCOME_SOLVED,
                     .moves = moves_clone(moves_before(
                         room->solution, analysis->solution_moves))};
    ask(analysis);
    return analysis;
}

void analysis_free(Analysis *analysis)
{
    if (!analysis)
        return;
    job_end(&analysis->job);
    free(analysis->pending.moves.items);
    free(analysis->own.moves.items);
    free(analysis->other.moves.items);
    free(analysis->without);
    room_free(analysis->room);
    free(analysis);
}

/* Keeps the better of two answers in the first. */
static void keep_better(Answer *kept, Answer *offered)
{
    bool better = kept->outcome != OUTCOME_SOLVED ||
                  (offered->outcome == OUTCOME_SOLVED &&
                   offered->moves.count <= kept->moves.count);
    Answer old = *kept;

    if (better) {
        *kept = *offered;
        *offered = old;
    }
}

bool analysis_poll(Analysis *analysis)
{
    if (!analysis || !job_is_done(analysis->job))
        return false;
    job_end(&analysis->job);
    if (analysis->question >= ASK_NEED)
        analysis->without[analysis->question - ASK_NEED] =
            analysis->pending.outcome;
    else
        keep_better(analysis->question == ASK_OTHER_RULE ? &analysis->other
                                                         : &analysis->own,
                    &analysis->pending);
    LIST_FREE(analysis->pending.moves);
    analysis->question++;
    ask(analysis);
    return true;
}
