/* The questions are numbered and asked in turn, through one inquiry. An audit
 * adds more to the end, once there is a solution to judge them by. */
#include "edit/analysis.h"

#include "room/need.h"
#include "search/audit.h"

/* The question and the needs stay as they are while this runs. */
static void work(Inquiry *inquiry, const atomic_bool *cancel)
{
    const Analysis *analysis = (const Analysis *)inquiry;
    int question = analysis->question;
    SolveOptions options = inquiry_options(
        question == ASK_FEWEST ? SOLVE_FEWEST : SOLVE_ANY, cancel);

    if (question < ASK_NEED)
        inquiry->answer =
            solve_in_time(inquiry->room, &inquiry->setup, NO_MOVES, &options);
    else
        inquiry->answer = solve_in_time_without(
            inquiry->room, analysis->needs.items[question - ASK_NEED],
            analysis->own.moves, &options);
}

static void add_need(Analysis *analysis, Need need)
{
    LIST_EACH (const Need, known, analysis->needs)
        if (need_equal(*known, need))
            return;
    LIST_PUSH(analysis->needs, need);
    analysis->without =
        xrealloc(analysis->without, sizeof(Answer) * analysis->needs.count);
    analysis->without[analysis->needs.count - 1] = (Answer){0};
}

static void ask(Analysis *analysis)
{
    Setup setup = analysis->setup;

    if (analysis->question == ASK_OTHER_RULE)
        setup.rule = rule_other(setup.rule);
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
        inquiry_start(&analysis->inquiry, analysis->room, setup, NO_MOVES, work,
                      analysis->wake_fd);
}

void analysis_audit(Analysis *analysis)
{
    analysis->is_auditing = true;
    if (!analysis_is_working(analysis))
        ask(analysis);
}

void analysis_end_audit(Analysis *analysis)
{
    int own = analysis->room->needs.count;

    analysis->is_auditing = false;
    if (analysis->question >= ASK_NEED + own) {
        inquiry_clear(&analysis->inquiry);
        analysis->question = ASK_NEED + own;
    }
    for (int i = own; i < analysis->needs.count; i++)
        free(analysis->without[i].moves.items);
    analysis->needs.count = own;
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
    analysis->own = answer_of_solution(room, &setup);
    analysis->solution_moves = analysis->own.outcome == OUTCOME_SOLVED
                                   ? analysis->own.moves.count
                                   : -1;
    ask(analysis);
    return analysis;
}

void analysis_free(Analysis *analysis)
{
    if (!analysis)
        return;
    inquiry_clear(&analysis->inquiry);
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

static Answer *present_answer(Analysis *analysis)
{
    if (analysis->question >= ASK_NEED)
        return &analysis->without[analysis->question - ASK_NEED];
    return analysis->question == ASK_OTHER_RULE ? &analysis->other
                                                : &analysis->own;
}

bool analysis_poll(Analysis *analysis)
{
    if (!analysis || !inquiry_poll(&analysis->inquiry))
        return false;
    keep_better(present_answer(analysis), &analysis->inquiry.answer);
    analysis->question++;
    ask(analysis);
    return true;
}
