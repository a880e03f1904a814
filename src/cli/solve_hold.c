/* 'solve' for a folder or a hold: each room by itself, or one whole level. */
#include "cli/command.h"

#include "base/clock.h"
#include "search/level_bot.h"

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

static void name_rooms_left(const Levels *levels, int level, Moves moves,
                            const char *cause)
{
    Journey *journey =
        journey_new(levels, visit_by_entrance(levels, level), RULE_COUNT);
    Text names = {0};
    int played = 0;

    free(journey_replay(journey, moves, true, &played));
    EACH_ROOM_OF (room, levels, level) {
        if (level_room_is_required(&levels->rooms.items[room]) &&
            !journey->rooms[room].conquered) {
            text_separate(&names, ", ");
            text_add(&names, levels->rooms.items[room].name);
        }
    }
    if (names.length)
        complain("gave up %s, with these rooms left: %s", cause, names.chars);
    else
        complain("gave up %s: every required room is conquered, but no way to "
                 "the stairs was found",
                 cause);
    text_free(&names);
    journey_free(journey);
}

static const char *cause_of_stopping(const SolveOptions *options, double ends)
{
    if (*options->cancel)
        return "when interrupted";
    return clock_seconds() >= ends ? "at the time limit"
                                   : "with nothing more to try";
}

ExitStatus solve_level(Call *call)
{
    static const Option others[] = {OPT_SHORTEST, OPT_RULE,  OPT_GOAL,
                                    OPT_MOVES,    OPT_START, OPT_WITHOUT,
                                    OPT_WRITE};
    LevelOptions options = {call_solve_options(call, SOLVE_ANY), clock_seconds,
                            show_journey};

    for (int i = 0; i < COUNT_OF(others); i++)
        call_excludes(call, others[i], OPT_LEVEL);
    if (!call->options[OPT_TIME])
        options.solver.seconds = LEVEL_SECONDS;
    Hold *hold = call->misused ? NULL : open_levels(call->operands[0]);
    int level = hold ? call_level(call, hold->levels) : 0;
    if (!hold || call->misused) {
        hold_free(hold);
        return EXIT_BAD_INPUT;
    }
    double ends = clock_seconds() + options.solver.seconds;
    LevelAnswer answer = level_solve(hold->levels, level, &options);
    char *line = moves_text(answer.moves);
    show_progress("");
    puts(line);
    if (!answer.finished)
        name_rooms_left(hold->levels, level, answer.moves,
                        cause_of_stopping(&options.solver, ends));
    free(line);
    free(answer.moves.items);
    hold_free(hold);
    return answer.finished ? EXIT_DONE : EXIT_GAVE_UP;
}

typedef struct {
    Call *call;
    SolveOptions options;
    bool found[OUTCOME_IMPOSSIBLE + 1]; /* for some room */
    bool unwritten;
} Tally;

static bool solve_one(void *context, const char *label, const Room *room)
{
    Tally *tally = context;
    Setup setup = call_setup(tally->call, room);
    Text line = {0};

    setup.goal =
        (Goal)call_choice(tally->call, OPT_GOAL, goal_words, setup.goal);
    if (tally->call->misused)
        return false;
    Answer answer = solve_in_time(room, &setup, NO_MOVES, &tally->options);
    int known = turn_moves_to_finish(room, &setup, NULL, room->solution);
    tally->found[add_outcome(&line, room, &setup, &answer)] = true;
    show_progress("");
    print_line(stdout, "%s%s", label, text_string(&line));
    fflush(stdout);
    if (tally->call->options[OPT_WRITE] && answer.moves.count &&
        (known < 0 || answer.moves.count < known) &&
        !store_solution(label, answer.moves))
        tally->unwritten = true;
    free(answer.moves.items);
    text_free(&line);
    return !*tally->options.cancel;
}

ExitStatus solve_rooms(Call *call)
{
    Tally tally = {
        .call = call,
        .options = call_solve_options(
            call, call->options[OPT_SHORTEST] ? SOLVE_FEWEST : SOLVE_ANY)};

    if (call->options[OPT_MOVES] || call->options[OPT_START] ||
        call->options[OPT_WITHOUT])
        call_misuse(call, "--moves, --start and --without are for one room");
    if (call->options[OPT_WRITE] && path_is_drod_hold(call->operands[0]))
        call_misuse(
            call,
            "--write is for room files; 'clew import' makes them of a hold");
    call_excludes(call, OPT_WRITE, OPT_RULE);
    call_excludes(call, OPT_WRITE, OPT_GOAL);
    if (call->misused ||
        !visit_rooms(call->operands[0], stderr, solve_one, &tally) ||
        tally.unwritten)
        return EXIT_BAD_INPUT;
    if (*tally.options.cancel)
        complain("gave up when interrupted: no room after the last one listed "
                 "was tried");
    if (tally.found[OUTCOME_IMPOSSIBLE])
        return EXIT_NO;
    if (tally.found[OUTCOME_UNKNOWN] || *tally.options.cancel)
        return EXIT_GAVE_UP;
    return EXIT_DONE;
}
