#include "cli/command.h"

#include "game/trace.h"

static void print_turn(Workspace *workspace, State *before, const State *state,
                       char move)
{
    Text line = {0};

    trace_state(&line, state, move);
    trace_terrain(&line, workspace, before, state);
    puts(line.chars);
    text_free(&line);
    state_copy(before, state);
}

static void print_trace(const Room *room, const char *moves,
                        Workspace *workspace)
{
    State *before = state_new(room, room->rule),
          *state = turn_replay(room, room->rule, NULL, workspace);

    print_turn(workspace, before, state, '-');
    for (; *moves && !state_is_over(state) && !ferror(stdout); moves++) {
        turn_play(room, state, move_parse(*moves), workspace, NULL);
        print_turn(workspace, before, state, *moves);
    }
    free(before);
    free(state);
}

static void print_ending(const Room *room, const char *moves,
                         Workspace *workspace)
{
    State *state = turn_replay(room, room->rule, moves, workspace);
    Text line = {0};

    trace_state(&line, state, *(state->turn ? &moves[state->turn - 1] : "-"));
    puts(line.chars);
    text_free(&line);
    free(state);
}

static ExitStatus watch(Call *call, const Room *room, const char *moves)
{
    if (!*moves)
        return call_misuse(call, "there is nothing to watch: the room has no "
                                 "solution, and no --moves are given");

    App *app = open_app();
    if (!app)
        return EXIT_BAD_INPUT;
    replay_open(app, room_clone(room), moves);
    return run_app(app, NULL);
}

static ExitStatus run(Call *call)
{
    Room *room = open_room(call->operands[0]);

    if (!room)
        return EXIT_BAD_INPUT;
    char *moves = call_moves(call, room->solution ? room->solution : "");
    ExitStatus status = EXIT_DONE;
    room->rule = (Rule)call_choice(call, OPT_RULE, rule_words, room->rule);
    call_excludes(call, OPT_WATCH, OPT_TRACE);
    if (!call->misused && call->options[OPT_WATCH]) {
        status = watch(call, room, moves);
    } else if (!call->misused) {
        Workspace *workspace = workspace_new(room);
        (call->options[OPT_TRACE] ? print_trace : print_ending)(room, moves,
                                                                workspace);
        workspace_free(workspace);
    }
    free(moves);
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
