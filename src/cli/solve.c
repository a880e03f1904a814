/* clew solve, for one room. */
#include "cli/command.h"

#include "room/need.h"

static void take_away_needs(Call *call, Room *room, Setup *setup)
{
    Rule rule = setup->rule;
    Room *whole = room_clone(room);

    for (int i = 0; i < call->repeats.count; i++) {
        const char *typed = call->repeats.items[i];
        Need need;
        const char *end = need_scan(typed, &need);
        if (!end || *end)
            call_misuse(call,
                        "--without is steering, rule, digs or X,Y, not '%s'",
                        excerpt(typed).chars);
        else if (!need_fits(whole, need))
            call_misuse(call,
                        "--without %s: there is no orb, mark, trapdoor, "
                        "crumbly wall, or empty water or wall there",
                        need_word(need).chars);
        else if (need.kind == NEED_RULE)
            setup->rule = rule_other(rule);
        else
            need_take_away(room, setup, need);
    }
    room_free(whole);
}

/* As the options would have it. */
static Setup read_setup(Call *call, Room *room)
{
    Setup own = setup_alone(room);
    Setup setup = call_setup(call, room);

    call_excludes(call, OPT_WRITE, OPT_START);
    setup.goal = (Goal)call_choice(call, OPT_GOAL, goal_words, own.goal);
    call_excludes(call, OPT_WRITE, OPT_WITHOUT);
    if (call->options[OPT_WRITE] &&
        (setup.rule != own.rule || setup.goal != own.goal))
        call_misuse(
            call,
            "--write is refused under another rule or goal than the file's");
    take_away_needs(call, room, &setup);
    return setup;
}

static Answer solve_after(const Call *call, const Room *room,
                          const Setup *setup, Moves opening,
                          const SolveOptions *options)
{
    if (turn_moves_to_finish(room, setup, NULL, opening) >= 0)
        return (Answer){.outcome = OUTCOME_SOLVED, .fewest = true};
    Answer answer = solve_for_call(call, room, setup, opening, options);
    show_progress("");
    return answer;
}

static ExitStatus give_answer(const Call *call, const Setup *setup,
                              const Answer *answer, Moves opening,
                              const SolveOptions *options)
{
    bool gave_up = answer->outcome == OUTCOME_UNKNOWN ||
                   (options->mode == SOLVE_FEWEST && !answer->fewest);

    if (answer->outcome == OUTCOME_IMPOSSIBLE) {
        char *why = obstruction_words(answer->why);
        complain("impossible: no moves finish the room%s%s%s",
                 opening.count ? " after the ones given" : "",
                 why ? ", since " : "", why ? why : "");
        free(why);
        return EXIT_NO;
    }
    if (gave_up)
        complain_of_giving_up(answer, options);
    if (answer->outcome != OUTCOME_SOLVED)
        return EXIT_GAVE_UP;

    Moves moves = moves_clone(opening);
    moves_append(&moves, answer->moves);
    char *line = moves_text(moves);
    puts(line);
    bool failed = call->options[OPT_WRITE] &&
                  !store_solution(call->operands[0], setup, moves);
    free(line);
    free(moves.items);
    if (failed)
        return EXIT_BAD_INPUT;
    return gave_up ? EXIT_GAVE_UP : EXIT_DONE;
}

static ExitStatus solve_room(Call *call)
{
    SolveOptions options = call_solve_options(
        call, call->options[OPT_SHORTEST] ? SOLVE_FEWEST : SOLVE_ANY);
    Room *room = open_room(call->operands[0]);
    ExitStatus status = EXIT_BAD_INPUT;

    if (!room)
        return status;
    Moves opening = call_moves(call, NO_MOVES);
    Setup setup = read_setup(call, room);
    call_check_moves(call, room, &setup, opening);
    if (!call->misused) {
        Answer answer = solve_after(call, room, &setup, opening, &options);
        status = give_answer(call, &setup, &answer, opening, &options);
        if (answer.outcome == OUTCOME_IMPOSSIBLE)
            tell_of_guess(call->operands[0], room, &setup,
                          "; --start tries another, and solving its folder "
                          "tries each way in");
        free(answer.moves.items);
    }
    free(opening.items);
    room_free(room);
    return status;
}

static ExitStatus run(Call *call)
{
    if (path_is_hold(call->operands[0]))
        return call->options[OPT_LEVEL] ? solve_level(call) : solve_rooms(call);
    if (call->options[OPT_LEVEL])
        return call_misuse(call,
                           "--level is for a folder or a hold that has levels");
    return solve_room(call);
}

const Command solve_command = {
    "solve",
    "ROOM|FOLDER|HOLD",
    "Find moves that finish a room or a level, or prove that none do.",
    1,
    1,
    {{OPT_SHORTEST, NULL, "the fewest moves"},
     {OPT_RULE, "RULE", "classic or direct"},
     {OPT_GOAL, "GOAL", "clear, exit or escape"},
     {OPT_MOVES, "MOVES", "begin with these"},
     {OPT_START, "X,Y[,DIR]", "put Beethro there"},
     {OPT_WITHOUT, "NEED",
      "take away steering, rule, digs or X,Y; may be repeated"},
     {OPT_LEVEL, "N", "play this level, from its entrance to its stairs"},
     {OPT_TIME, "SECONDS",
      "give up after this long; 30 by default, or 300 for a level"},
     {OPT_MEMORY, "MB", "use no more than this; 1024 by default"},
     {OPT_THREADS, "N", "one a core by default"},
     {OPT_WRITE, NULL,
      "store the moves as the room's solution, or the level's walk"},
     IGNORE_SCRIPTS_USE},
    run};
