/* The solver's options and outcomes, as several commands share them. */
#include "cli/command.h"

#include "base/clock.h"
#include "room/guess.h"
#include "search/solve.h"

#include <signal.h>

/* What the program itself takes up, besides the searches. */
enum { RESERVED_MEGABYTES = 5, FEWEST_MEGABYTES = 1, MOST_MEGABYTES = 1 << 20 };

static atomic_bool interrupted;

static void interrupt(int signal)
{
    (void)signal;
    interrupted = true;
}

static void show_search(const Answer *so_far, double seconds)
{
    Text line = {0};

    text_printf(&line, "%.0f s, %.1f million states: ", seconds,
                (double)so_far->states / 1e6);
    if (so_far->outcome == OUTCOME_SOLVED)
        text_printf(&line, "solved in %d moves, none in %d",
                    so_far->moves.count, so_far->depth);
    else
        text_printf(&line, "none in %d moves, %d monsters left at best",
                    so_far->depth, so_far->fewest_monsters);
    show_progress(line.chars);
    text_free(&line);
}

SolveOptions call_solve_options(Call *call, SolveMode mode)
{
    uint64_t megabytes = call_number(call, OPT_MEMORY, FEWEST_MEGABYTES,
                                     MOST_MEGABYTES, SOLVE_USUAL_MEGABYTES);

    sigaction(
        SIGINT,
        &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART},
        NULL);
    return (SolveOptions){
        .mode = mode,
        .seconds = call_seconds(call),
        .bytes = megabytes > RESERVED_MEGABYTES
                     ? alloc_allowance(megabytes - RESERVED_MEGABYTES)
                     : 0,
        .threads = (int)call_number(call, OPT_THREADS, 1, 64, 0),
        .polish = POLISH_THOROUGH,
        .cancel = &interrupted,
        .progress = show_search};
}

typedef struct {
    double ends;
    const atomic_bool *cancel;
} Deadline;

static bool has_passed(void *context)
{
    const Deadline *deadline = context;

    return *deadline->cancel || clock_seconds() >= deadline->ends;
}

Answer solve_for_call(const Call *call, const Room *room, const Setup *setup,
                      Moves opening, const SolveOptions *options)
{
    /* About what the editor's proof gets through. It is counted in states so
     * that a busy machine does not store worse moves. */
    enum { PROOF_STATES = 10000000 };

    Deadline deadline = {clock_seconds() + options->seconds, options->cancel};
    Answer answer = solve_in_time(room, setup, opening, options);

    if (!call->options[OPT_WRITE] || options->mode != SOLVE_ANY ||
        answer.outcome != OUTCOME_SOLVED || answer.fewest)
        return answer;
    Problem problem = problem_new(room, setup, opening);
    Answer proof =
        solve(&problem, tuned_portfolio, SOLVE_PROOF,
              (Budget){PROOF_STATES, options->bytes, has_passed, &deadline});
    problem_free(&problem);
    if (proof.outcome != OUTCOME_SOLVED)
        return answer;
    free(answer.moves.items);
    return proof;
}

void tell_of_guess(const char *label, const Room *room, const Setup *setup,
                   const char *more)
{
    char *caveat = guess_caveat(room, setup);

    if (caveat)
        complain("%s: %s%s", label, caveat, more);
    free(caveat);
}

void complain_of_giving_up(const Answer *answer, const SolveOptions *options)
{
    const char *cause = "at the time limit";

    if (*options->cancel)
        cause = "when interrupted";
    else if (answer->out_of_memory)
        cause = "at the memory limit";
    if (answer->outcome == OUTCOME_SOLVED)
        complain("gave up %s: these %d moves are not proved the fewest, but "
                 "it takes more than %d",
                 cause, answer->moves.count, answer->depth);
    else
        complain("gave up %s after %llu states: it takes more than %d moves, "
                 "and the best try left %d monster%s",
                 cause, (unsigned long long)answer->states, answer->depth,
                 answer->fewest_monsters, plural(answer->fewest_monsters));
}

Outcome add_outcome(Text *line, const Room *room, const Setup *setup,
                    const Answer *answer)
{
    int known = turn_moves_to_finish(room, setup, NULL, room->solution),
        found = answer->outcome == OUTCOME_SOLVED ? answer->moves.count : -1,
        least = known >= 0 && (found < 0 || known < found) ? known : found;

    if (least >= 0)
        text_printf(line, " %s%d",
                    least <= answer->depth + 1 ? "" : "<=", least);
    else
        text_add(line, answer->outcome == OUTCOME_IMPOSSIBLE ? " impossible"
                                                             : " unknown");
    return least >= 0 ? OUTCOME_SOLVED : answer->outcome;
}
