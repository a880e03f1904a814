/* clew solve --level: one whole level, and why any rooms of it are left. */
#include "cli/command.h"

#include "base/clock.h"
#include "search/lost_rooms.h"

enum { LEVEL_SECONDS = 300 };

static void show_journey(const Journey *journey, double seconds)
{
    int left = journey_rooms_left(journey, journey_room(journey)->level);
    char *name = string_harmless(journey_room(journey)->name);
    char *line = xformat("%.0f s, %d room%s left: in %s", seconds, left,
                         plural(left), name);

    show_progress(line);
    free(line);
    free(name);
}

static void name_rooms_left(const Levels *levels, int level,
                            const LevelAnswer *answer, const char *cause)
{
    Prover prover = prover_new(levels, PROVE_BY_SEARCH, NULL);
    Strings lines = prover_rooms_left(&prover, level, answer);

    if (answer->rooms_left)
        complain("gave up %s, with %d room%s left:", cause, answer->rooms_left,
                 plural(answer->rooms_left));
    else
        complain("gave up %s: every required room is conquered, but no way to "
                 "the stairs was found",
                 cause);
    for (int i = 0; i < lines.count; i++)
        print_line(stderr, "  %s", lines.items[i]);
    strings_free(&lines);
    prover_free(&prover);
}

static const char *cause_of_stopping(const SolveOptions *options, double ends)
{
    if (*options->cancel)
        return "when interrupted";
    return clock_seconds() >= ends ? "at the time limit"
                                   : "with nothing more to try";
}

static ExitStatus play_level(const Call *call, const Hold *hold, int level,
                             const LevelOptions *options)
{
    double ends = clock_seconds() + options->solver.seconds;
    LevelAnswer answer = level_solve(hold->levels, level, options);
    char *line = moves_text(answer.moves);
    ExitStatus status = answer.finished ? EXIT_DONE : EXIT_GAVE_UP;

    show_progress("");
    puts(line);
    tell_of_journey(hold->levels, visit_by_entrance(hold->levels, level),
                    RULE_COUNT, answer.moves);
    if (!answer.finished)
        name_rooms_left(hold->levels, level, &answer,
                        cause_of_stopping(&options->solver, ends));
    else if (call->options[OPT_WRITE] &&
             !store_walk(hold->path, level_title(hold->levels, level),
                         answer.moves))
        status = EXIT_BAD_INPUT;
    free(line);
    level_answer_free(&answer);
    return status;
}

ExitStatus solve_level(Call *call)
{
    static const Option others[] = {OPT_SHORTEST, OPT_RULE,  OPT_GOAL,
                                    OPT_MOVES,    OPT_START, OPT_WITHOUT};
    LevelOptions options = {call_solve_options(call, SOLVE_ANY), clock_seconds,
                            show_journey};

    for (int i = 0; i < COUNT_OF(others); i++)
        call_excludes(call, others[i], OPT_LEVEL);
    if (call->options[OPT_WRITE] && path_is_drod_hold(call->operands[0]))
        call_misuse(call, "--write is for a folder; 'clew import' makes one of "
                          "a hold");
    if (!call->options[OPT_TIME])
        options.solver.seconds = LEVEL_SECONDS;
    Hold *hold = call->misused
                     ? NULL
                     : open_levels(call->operands[0], call_scripts(call));
    int level = hold ? call_level(call, hold->levels) : 0;
    if (!hold || call->misused) {
        hold_free(hold);
        return EXIT_BAD_INPUT;
    }
    ExitStatus status = play_level(call, hold, level, &options);
    hold_free(hold);
    return status;
}
