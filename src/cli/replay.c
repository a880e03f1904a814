#include "cli/command.h"

#include "game/trace.h"

/* Every line of the trace, or the last without its changes. */
static void print_trace(Workspace *workspace, Moves moves, bool whole)
{
    State *before = workspace_new_state(workspace),
          *state = turn_replay(workspace, NO_MOVES);
    int played = 0;

    while (!whole && played < moves.count && !state_is_over(state))
        turn_play(workspace, state, moves.items[played++], NULL);
    for (; !ferror(stdout); played++) {
        Text line = {0};
        trace_state(&line, state, moves_before(moves, played));
        if (whole)
            trace_changes(&line, workspace, before, state);
        state_copy(before, state);
        puts(line.chars);
        text_free(&line);
        if (played == moves.count || state_is_over(state))
            break;
        turn_play(workspace, state, moves.items[played], NULL);
    }
    free(before);
    free(state);
}

static ExitStatus watch(Call *call, const Room *room, Setup setup, Moves moves)
{
    if (!moves.count)
        return call_misuse(call, "there is nothing to watch: the room has no "
                                 "solution, and no --moves are given");

    App *app = open_app();
    if (!app)
        return EXIT_BAD_INPUT;
    replay_open(app, room, setup, moves);
    return run_app(app, NULL);
}

static ExitStatus run(Call *call)
{
    Room *room = open_room(call->operands[0]);

    if (!room)
        return EXIT_BAD_INPUT;
    Moves moves = call_moves(call, room->solution);
    Setup setup = setup_alone(room);
    ExitStatus status = EXIT_DONE;
    setup.rule = (Rule)call_choice(call, OPT_RULE, rule_words, room->rule);
    call_excludes(call, OPT_WATCH, OPT_TRACE);
    call_check_moves(call, room, &setup, moves);
    if (!call->misused && call->options[OPT_WATCH]) {
        status = watch(call, room, setup, moves);
    } else if (!call->misused) {
        Workspace *workspace = workspace_new(room, &setup);
        print_trace(workspace, moves, call->options[OPT_TRACE]);
        workspace_free(workspace);
    }
    free(moves.items);
    room_free(room);
    return status;
}

const Command replay_command = {
    "replay",
    "ROOM",
    "Play a room's moves and print how they end.",
    1,
    1,
    {{OPT_MOVES, "MOVES", "these moves instead of the room's solution"},
     {OPT_RULE, "RULE", "classic or direct"},
     {OPT_TRACE, NULL, "print a line for every turn"},
     {OPT_WATCH, NULL, "show the moves on the screen"}},
    run};
