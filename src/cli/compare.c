/* clew compare: what the other pathmap rule would change. */
#include "cli/command.h"

#include "files/room/trace.h"
#include "room/lure_map.h"
#include "room/settle.h"
#include "search/compare.h"

typedef struct {
    Call *call;
    Moves moves;
    SolveOptions options;
    bool faulty, differs, unknown;
    int rooms, compared;
} Tally;

/* Replaces the comparison with the first of the demos' that is worse. */
static void compare_demos(const Room *room, Comparison *worst)
{
    LIST_EACH (const Demo, demo, room->demos) {
        if (!demo->moves.count || !demo_can_start(room, demo))
            continue;
        Comparison own = compare_demo(room, demo);
        if (worst->verdict == COMPARED_SKIPPED ||
            own.verdict > worst->verdict) {
            worst->verdict = own.verdict;
            string_replace(&worst->how,
                           own.how ? xformat("%s (in the demo '%s')", own.how,
                                             excerpt(demo->title).chars)
                                   : NULL);
        }
        free(own.how);
    }
}

static void compare_traces(Tally *tally, const char *label, const Room *room)
{
    Moves moves =
        tally->call->options[OPT_MOVES] ? tally->moves : room->solution;
    Setup setup = setup_alone(room);
    char *refusal = turn_find_refusal(room, &setup, moves);

    if (refusal) {
        complain("%s: %s", label, refusal);
        tally->faulty = true;
        free(refusal);
        return;
    }
    Comparison comparison =
        compare_demo(room, &(Demo){.moves = moves, .start = NOWHERE});

    if (!tally->call->options[OPT_MOVES])
        compare_demos(room, &comparison);

    print_line(stdout, "%s %s%s%s", label, compared_words[comparison.verdict],
               comparison.how ? " " : "", comparison.how ? comparison.how : "");
    if (comparison.verdict != COMPARED_SKIPPED)
        tally->compared++;
    if (comparison.how != NULL)
        tally->differs = true;
    free(comparison.how);
}

static bool is_interrupted(const Tally *tally)
{
    return tally->options.cancel && *tally->options.cancel;
}

static void compare_answers(Tally *tally, const char *label, const Room *room)
{
    Setup setup = setup_alone(room);
    Text line = {0};
    bool found[OUTCOME_IMPOSSIBLE + 1] = {false};

    for (setup.rule = 0; setup.rule < RULE_COUNT; setup.rule++) {
        Answer answer = solve_in_time(room, &setup, NO_MOVES, &tally->options);
        found[add_outcome(&line, room, &setup, &answer)] = true;
        free(answer.moves.items);
    }
    show_progress("");
    print_line(stdout, "%s%s", label, text_string(&line));
    fflush(stdout);
    if (found[OUTCOME_IMPOSSIBLE])
        tell_of_guess(label, room, &setup, "");
    if (found[OUTCOME_SOLVED] && found[OUTCOME_IMPOSSIBLE])
        tally->differs = true;
    if (found[OUTCOME_UNKNOWN])
        tally->unknown = true;
    else
        tally->compared++;
    text_free(&line);
}

static bool compare_room(void *context, const char *label, const Room *room)
{
    Tally *tally = context;

    if (tally->call->options[OPT_SOLVE])
        compare_answers(tally, label, room);
    else
        compare_traces(tally, label, room);
    return !is_interrupted(tally);
}

static void compare_path(Tally *tally, const char *path)
{
    Hold *hold = open_hold(path, call_scripts(tally->call), &tally->faulty);
    FILE *skipped = tally->call->options[OPT_SOLVE] ? stderr : stdout;

    if (!hold)
        return;
    tally->rooms += hold->rooms.count;
    if (!visit_hold(hold, skipped, compare_room, tally))
        tally->faulty = true;
    hold_free(hold);
}

static ExitStatus compare_squares(const char *path)
{
    Room *room = open_room(path);
    int marked = 0;

    if (!room)
        return EXIT_BAD_INPUT;
    Setup setup = setup_alone(room);
    Workspace *workspace = workspace_new(room, &setup);
    State *state = turn_replay(workspace, NO_MOVES);
    const Board *board = workspace_board(workspace, state);
    EACH_SQUARE (at, room->width, room->height) {
        bool vacant = lure_square_is_free(board, state, at);
        bool matters = vacant && settle_depends_on_rule(workspace, state, at);
        if (matters)
            marked++;
        printf("%c%s", matters ? '!' : trace_symbol(board, state, at),
               at.x + 1 < room->width ? "" : "\n");
    }
    fflush(stdout);
    if (marked)
        complain("'!' marks the %d square%s where, with Beethro on it, a "
                 "monster settles elsewhere under the other rule",
                 marked, plural(marked));
    else
        complain("wherever Beethro stands, every monster settles alike under "
                 "both rules");
    free(state);
    workspace_free(workspace);
    room_free(room);
    return marked ? EXIT_NO : EXIT_DONE;
}

static ExitStatus run(Call *call)
{
    Tally tally = {.call = call, .moves = call_moves(call, NO_MOVES)};

    call_excludes(call, OPT_SQUARES, OPT_SOLVE);
    call_excludes(call, OPT_SQUARES, OPT_MOVES);
    call_excludes(call, OPT_SOLVE, OPT_MOVES);
    call_requires(call, OPT_TIME, OPT_SOLVE);
    call_requires(call, OPT_MEMORY, OPT_SOLVE);
    if (call->options[OPT_SQUARES] && call->operand_count > 1)
        call_misuse(call, "--squares takes one room");
    if (call->options[OPT_SOLVE])
        tally.options = call_solve_options(call, SOLVE_FEWEST);
    if (call->options[OPT_SQUARES] && !call->misused)
        return compare_squares(call->operands[0]);
    for (int i = 0;
         i < call->operand_count && !call->misused && !is_interrupted(&tally);
         i++)
        compare_path(&tally, call->operands[i]);
    free(tally.moves.items);
    if (is_interrupted(&tally))
        complain("gave up when interrupted: the last room's search was cut "
                 "short, and no room after it was tried");
    if (!call->misused)
        complain("%d of %d rooms compared", tally.compared, tally.rooms);
    if (is_interrupted(&tally))
        return EXIT_GAVE_UP;
    if (tally.faulty)
        return EXIT_BAD_INPUT;
    if (tally.differs)
        return EXIT_NO;
    return tally.unknown ? EXIT_GAVE_UP : EXIT_DONE;
}

const Command compare_command = {
    "compare",
    "PATH...",
    "Tell which rooms the other pathmap rule would change.",
    1,
    INT32_MAX,
    {{OPT_MOVES, "MOVES",
      "compare these instead of each room's solution and demos"},
     {OPT_SOLVE, NULL, "compare the fewest moves under each rule"},
     {OPT_TIME, "SECONDS", "for each search; 30 by default"},
     {OPT_MEMORY, "MB", "for each search; 1024 by default"},
     {OPT_SQUARES, NULL, "mark where Beethro's place makes the rules differ"},
     IGNORE_SCRIPTS_USE},
    run};
