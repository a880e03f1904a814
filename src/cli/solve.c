#include "cli/command.h"

#include "base/disk.h"
#include "files/room/room_writer.h"
#include "room/need.h"

#include <errno.h>

static void take_away_needs(Call *call, Room *room)
{
    Room *whole = room_clone(room);

    for (int i = 0; i < call->withouts.count; i++) {
        const char *typed = call->withouts.items[i];
        Need need;
        const char *end = need_scan(typed, &need);
        if (!end || *end)
            call_misuse(call, "--without is steering, rule or X,Y, not '%s'",
                        excerpt(typed).chars);
        else if (!need_fits(whole, need))
            call_misuse(call,
                        "--without %s: there is no orb, mark, trapdoor, "
                        "crumbly wall, or empty water or wall there",
                        need_word(need).chars);
        else if (need.kind == NEED_RULE)
            room->rule = rule_other(whole->rule);
        else
            need_take_away(room, need);
    }
    room_free(whole);
}

/* The room as the options would have it. */
static void adjust_room(Call *call, Room *room)
{
    Rule rule = room->rule;
    Goal goal = room_goal(room);

    room->rule = (Rule)call_choice(call, OPT_RULE, rule_words, rule);
    room->goal = (Goal)call_choice(call, OPT_GOAL, goal_words, goal);
    call_excludes(call, OPT_WRITE, OPT_WITHOUT);
    if (call->options[OPT_WRITE] && (room->rule != rule || room->goal != goal))
        call_misuse(
            call,
            "--write is refused under another rule or goal than the file's");
    take_away_needs(call, room);
}

/* The file is read again, in case it was edited during the search. */
static bool store_solution(const char *path, const char *moves)
{
    Diagnostics diagnostics = {0};
    RoomFile *file =
        room_file_read(document_load(path, &diagnostics), &diagnostics);
    bool stored = false;

    if (!file->room ||
        turn_moves_to_finish(file->room, file->room->rule, moves) < 0) {
        complain("%s has changed meanwhile, so the solution is not stored",
                 path);
    } else {
        Room *room = room_clone(file->room);
        string_replace(&room->solution, xstrdup(moves));
        char *text = room_rewrite(file, room);
        stored = disk_write(path, text, SURVIVES_POWER_CUT);
        if (!stored)
            complain("cannot write %s: %s", path, strerror(errno));
        free(text);
        room_free(room);
    }
    diagnostics_free(&diagnostics);
    room_file_free(file);
    return stored;
}

static Answer solve_after(const Room *room, const char *opening,
                          const SolveOptions *options)
{
    Workspace *workspace = workspace_new(room);

    workspace_limit(workspace, options->bytes / 2);
    State *start = turn_replay(room, room->rule, opening, workspace);
    workspace_free(workspace);
    Answer answer =
        turn_moves_to_finish(room, room->rule, opening) >= 0
            ? (Answer){.outcome = OUTCOME_SOLVED,
                       .moves = xstrdup(""),
                       .fewest = true}
            : solve_in_time(&(Problem){room, start, room->goal}, options);
    show_progress("");
    free(start);
    return answer;
}

static ExitStatus give_answer(const Call *call, const Answer *answer,
                              const char *opening, const SolveOptions *options)
{
    bool gave_up = answer->outcome == OUTCOME_UNKNOWN ||
                   (options->mode == SOLVE_FEWEST && !answer->fewest);

    if (answer->outcome == OUTCOME_IMPOSSIBLE) {
        complain("impossible: no moves finish the room%s",
                 *opening ? " after the ones given" : "");
        return EXIT_NO;
    }
    if (gave_up)
        complain_of_giving_up(answer, options);
    if (!answer->moves)
        return EXIT_GAVE_UP;

    char *line = xformat("%s%s", opening, answer->moves);
    puts(line);
    bool failed =
        call->options[OPT_WRITE] && !store_solution(call->operands[0], line);
    free(line);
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
    char *opening = call_moves(call, "");
    adjust_room(call, room);
    if (!call->misused) {
        Answer answer = solve_after(room, opening, &options);
        status = give_answer(call, &answer, opening, &options);
        free(answer.moves);
    }
    free(opening);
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
     {OPT_GOAL, "GOAL", "clear or exit"},
     {OPT_MOVES, "MOVES", "begin with these"},
     {OPT_WITHOUT, "NEED", "take away steering, rule or X,Y; may be repeated"},
     {OPT_TIME, "SECONDS", "give up after this long; 30 by default"},
     {OPT_MEMORY, "MB", "use no more than this; 1024 by default"},
     {OPT_THREADS, "N", "one a core by default"},
     {OPT_WRITE, NULL, "store the moves as the room's solution"}},
    run};
