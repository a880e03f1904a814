#include "edit/analysis.h"

#include "room/need.h"
#include "search/audit.h"

enum { SECONDS = 5, MEGABYTES = 384 };

static void work(void *context, const atomic_bool *cancel)
{
    Analysis *analysis = context;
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
    analysis->pending =
        analysis->question < ASK_NEED
            ? solve_in_time(analysis->room, &setup, NO_MOVES, &options)
            : solve_in_time_without(
                  analysis->room,
                  analysis->needs.items[analysis->question - ASK_NEED],
                  analysis->own.moves, &options);
}

static void add_need(Analysis *analysis, Need need)
{
    LIST_EACH (const Need, known, analysis->needs)
        if (known->kind == need.kind &&
            (need.kind != NEED_SQUARE || square_equal(known->at, need.at)))
            return;
    LIST_PUSH(analysis->needs, need);
    analysis->without =
        xrealloc(analysis->without, sizeof(Answer) * analysis->needs.count);
    analysis->without[analysis->needs.count - 1] = (Answer){0};
}

static void ask(Analysis *analysis)
{
    if (analysis->question == ASK_FEWEST &&
        (analysis->own.fewest || analysis->own.outcome == OUTCOME_IMPOSSIBLE))
        analysis->question++;
    if (analysis->is_auditing && analysis->question >= ASK_NEED &&
        analysis->own.outcome == OUTCOME_SOLVED) {
        Needs candidates = audit_list(analysis->room, analysis->own.moves);
        LIST_EACH (const Need, need, candidates)
            add_need(analysis, *need);
        free(candidates.items);
    }
    if (analysis->question < ASK_NEED + analysis->needs.count)
        analysis->job = job_start(work, analysis, analysis->wake_fd);
}

void analysis_audit(Analysis *analysis)
{
    analysis->is_auditing = true;
    if (!analysis->job)
        ask(analysis);
}

Analysis *analysis_start(const Room *room, Setup setup, int wake_fd)
{
    Analysis *analysis = xmalloc(sizeof *analysis);

    *analysis =
        (Analysis){.room = room_clone(room),
                   .setup = setup,
                   .wake_fd = wake_fd,
                   .needs = room->needs,
                   .without = xcalloc(room->needs.count, sizeof(Answer))};
    LIST_UNSHARE(analysis->needs);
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
    for (int i = 0; i < analysis->needs.count; i++)
        free(analysis->without[i].moves.items);
    free(analysis->without);
    free(analysis->needs.items);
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
    keep_better(analysis->question >= ASK_NEED
                    ? &analysis->without[analysis->question - ASK_NEED]
                : analysis->question == ASK_OTHER_RULE ? &analysis->other
                                                       : &analysis->own,
                &analysis->pending);
    LIST_FREE(analysis->pending.moves);
    analysis->question++;
    ask(analysis);
    return true;
}
