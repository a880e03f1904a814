#include "cli/command.h"

#include "base/disk.h"
#include "files/room/room_writer.h"
#include "room/need.h"

#include <errno.h>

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
    Setup own = setup_alone(room), setup = call_setup(call, room);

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

/* The file is read again, in case it was edited during the search. */
static bool store_solution(const char *path, Moves moves)
{
    Diagnostics faults = {0};
    RoomFile *file = room_file_read(document_load(path, &faults), &faults);
    Setup setup = file->room ? setup_alone(file->room) : (Setup){0};
    bool stored = false;

    if (!file->room ||
        turn_moves_to_finish(file->room, &setup, NULL, moves) < 0) {
        complain("%s has changed meanwhile, so the solution is not stored",
                 path);
    } else {
        Room *room = room_clone(file->room);
        if (room->solution.count < moves.count &&
            turn_moves_to_finish(room, &setup, NULL, room->solution) > 0) {
            char *old = moves_text(room->solution);
            complain("warning: these %d moves are longer than the solution "
                     "that they replace, which took %d: %s",
                     moves.count, room->solution.count, old);
            free(old);
        }
        moves_replace(&room->solution, moves_clone(moves));
        char *text = room_rewrite(file, room);
        stored = disk_write(path, text, SURVIVES_POWER_CUT);
        if (!stored)
            complain("cannot write %s: %s", path, strerror(errno));
        free(text);
        room_free(room);
    }
    diagnostics_free(&faults);
    room_file_free(file);
    return stored;
}

static Answer solve_after(const Room *room, const Setup *setup, Moves opening,
                          const SolveOptions *options)
{
    if (turn_moves_to_finish(room, setup, NULL, opening) >= 0)
        return (Answer){.outcome = OUTCOME_SOLVED, .fewest = true};
    Answer answer = solve_in_time(room, setup, opening, options);
    show_progress("");
    return answer;
}

static ExitStatus give_answer(const Call *call, const Answer *answer,
                              Moves opening, const SolveOptions *options)
{
    bool gave_up = answer->outcome == OUTCOME_UNKNOWN ||
                   (options->mode == SOLVE_FEWEST && !answer->fewest);

    if (answer->outcome == OUTCOME_IMPOSSIBLE) {
        complain("impossible: no moves finish the room%s",
                 opening.count ? " after the ones given" : "");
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
    bool failed =
        call->options[OPT_WRITE] && !store_solution(call->operands[0], moves);
    free(line);
    free(moves.items);
    return failed ? EXIT_BAD_INPUT : gave_up ? EXIT_GAVE_UP : EXIT_DONE;
}

static ExitStatus run(Call *call)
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
        Answer answer = solve_after(room, &setup, opening, &options);
        status = give_answer(call, &answer, opening, &options);
        free(answer.moves.items);
    }
    free(opening.items);
    room_free(room);
    return status;
}

const Command solve_command = {
    "solve",
    "ROOM",
    "Find moves that finish a room, or prove that none do.",
    1,
    1,
    {{OPT_SHORTEST, NULL, "the fewest moves"},
     {OPT_RULE, "RULE", "classic or direct"},
     {OPT_GOAL, "GOAL", "clear, exit or escape"},
     {OPT_MOVES, "MOVES", "begin with these"},
     {OPT_START, "X,Y[,DIR]", "put Beethro there"},
     {OPT_WITHOUT, "NEED",
      "take away steering, rule, digs or X,Y; may be repeated"},
     {OPT_TIME, "SECONDS", "give up after this long; 30 by default"},
     {OPT_MEMORY, "MB", "use no more than this; 1024 by default"},
     {OPT_THREADS, "N", "one a core by default"},
     {OPT_WRITE, NULL, "store the moves as the room's solution"}},
    run};
