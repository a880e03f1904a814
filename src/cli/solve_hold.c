/* 'solve' for a folder or a hold: each room by itself, and a word of any that
 * its level gives no way to win. */
#include "cli/command.h"

#include "base/clock.h"
#include "base/disk.h"
#include "level/level_check.h"
#include "search/any_way_in.h"
#include "search/other_starts.h"

typedef struct {
    Call *call;
    SolveOptions options;
    const Levels *levels; /* of a folder that has any, or NULL */
    Bitboard *reached;    /* in each of their rooms */
    Strings paths;        /* of each, absolute; NULL if it is missing */
    int found[OUTCOME_IMPOSSIBLE + 1]; /* for so many rooms */
    int lost_in_level;
    bool unwritten;
} Tally;

static Outcome judge_ways_in(const Tally *tally, const Room *room, WaysIn ways)
{
    SolveOptions options = tally->options;
    Setup won;

    options.mode = SOLVE_ANY;
    options.polish = POLISH_NONE;

    Answer answer = solve_any_way_in(room, ways, &options, clock_seconds, &won);
    free(answer.moves.items);
    show_progress("");
    return answer.outcome;
}

/* The room's line goes by its own Beethro, where no journey starts. */
static void judge_in_level(Tally *tally, const char *label, const Room *room,
                           int index, Rule rule)
{
    const Levels *levels = tally->levels;
    Excerpt level =
        excerpt(level_title(levels, levels->rooms.items[index].level));
    WaysIn ways = level_ways_in(levels, index, tally->reached);

    LIST_EACH (WayIn, way, ways)
        way->setup.rule = rule;
    Outcome outcome = judge_ways_in(tally, room, ways);
    char *why = ways.count && outcome == OUTCOME_IMPOSSIBLE
                    ? ways_in_explain(ways, room)
                    : NULL;

    if (!ways.count)
        complain("warning: %s cannot be reached in '%s'", label, level.chars);
    else if (why)
        complain("warning: %s cannot be won in '%s', however Beethro comes "
                 "in: %s",
                 label, level.chars, why);
    else if (outcome == OUTCOME_UNKNOWN && !*tally->options.cancel)
        complain("warning: no way was found to win %s from where Beethro comes "
                 "in, in '%s'",
                 label, level.chars);
    if (outcome == OUTCOME_IMPOSSIBLE)
        tally->lost_in_level++;
    free(why);
    free(ways.items);
}

static void judge_in_levels(Tally *tally, const char *label, const Room *room,
                            Rule rule)
{
    char *path = path_absolute(label);

    for (int i = 0; i < tally->paths.count; i++)
        if (string_equal(tally->paths.items[i], path))
            judge_in_level(tally, label, room, i, rule);
    free(path);
}

static void tell_of_start(const char *label, const Room *room, Outcome outcome,
                          const Setup *guessed, const Setup *won)
{
    if (outcome == OUTCOME_IMPOSSIBLE)
        tell_of_guess(label, room, guessed,
                      room->guess.ways_in.count
                          ? ", but it is impossible from every way in"
                          : ", and no way in is known");
    else if (!square_equal(won->start, guessed->start) ||
             won->facing != guessed->facing)
        complain("%s: solved with --start %d,%d,%s and not from the start that "
                 "was guessed",
                 label, won->start.x, won->start.y,
                 direction_word(won->facing));
}

static bool solve_one(void *context, const char *label, const Room *room)
{
    Tally *tally = context;
    Setup setup = call_setup(tally->call, room);
    Text line = {0};

    setup.goal =
        (Goal)call_choice(tally->call, OPT_GOAL, goal_words, setup.goal);
    if (tally->call->misused)
        return false;
    Answer answer =
        solve_for_call(tally->call, room, &setup, NO_MOVES, &tally->options);
    Setup guessed = setup;
    answer = solve_from_other_starts(room, &setup, answer, &tally->options,
                                     clock_seconds);
    int known = turn_moves_to_finish(room, &setup, NULL, room->solution);
    Outcome outcome = add_outcome(&line, room, &setup, &answer);
    tally->found[outcome]++;
    show_progress("");
    print_line(stdout, "%s%s", label, text_string(&line));
    fflush(stdout);
    tell_of_start(label, room, outcome, &guessed, &setup);
    if (tally->call->options[OPT_WRITE] && answer.moves.count &&
        (known < 0 || answer.moves.count < known) &&
        !store_solution(label, &setup, answer.moves))
        tally->unwritten = true;
    if (outcome == OUTCOME_SOLVED)
        judge_in_levels(tally, label, room, setup.rule);
    free(answer.moves.items);
    text_free(&line);
    return !*tally->options.cancel;
}

static void print_count(const Tally *tally, int rooms)
{
    int impossible = tally->found[OUTCOME_IMPOSSIBLE];
    int unknown = tally->found[OUTCOME_UNKNOWN];
    int solved = tally->found[OUTCOME_SOLVED];
    int untried = rooms - solved - impossible - unknown;
    Text rest = {0};

    if (impossible)
        text_printf(&rest, ", %d impossible", impossible);
    if (unknown)
        text_printf(&rest, ", %d unknown", unknown);
    if (untried)
        text_printf(&rest, ", %d not tried", untried);
    if (tally->lost_in_level)
        text_printf(&rest, "; %d cannot be won in a level",
                    tally->lost_in_level);
    complain("%d of %d rooms solved%s", solved, rooms, text_string(&rest));
    text_free(&rest);
}

/* Returns false if some file is faulty. */
static bool solve_hold(Tally *tally, const Hold *hold)
{
    if (hold->levels && !hold->from_drod) {
        tally->levels = hold->levels;
        tally->reached = levels_reach(hold->levels);
        LIST_EACH (const LevelRoom, room, hold->levels->rooms)
            LIST_PUSH(tally->paths,
                      room->path ? path_absolute(room->path) : NULL);
    }
    bool is_sound = visit_hold(hold, stderr, solve_one, tally);

    if (*tally->options.cancel)
        complain("gave up when interrupted: no room after the last one listed "
                 "was tried");
    if (!tally->call->misused)
        print_count(tally, hold->rooms.count);
    free(tally->reached);
    strings_free(&tally->paths);
    return is_sound;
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

    bool faulty = false;
    Hold *hold = call->misused ? NULL
                               : open_hold(call->operands[0],
                                           call_scripts(call), &faulty);
    bool is_sound = hold && solve_hold(&tally, hold);
    hold_free(hold);
    if (!is_sound || faulty || tally.unwritten)
        return EXIT_BAD_INPUT;
    if (tally.found[OUTCOME_IMPOSSIBLE])
        return EXIT_NO;
    if (tally.found[OUTCOME_UNKNOWN] || *tally.options.cancel)
        return EXIT_GAVE_UP;
    return EXIT_DONE;
}
