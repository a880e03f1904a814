/* clew replay: playing moves, and printing or showing what comes of them. */
#include "cli/command.h"

#include "files/raid/raid_file.h"
#include "files/room/room_file.h"
#include "files/room/trace.h"

/* Every line of a visit's trace, or the last without its changes. Takes the
 * moves that it plays off the list, and returns the state that they lead to. */
static State *print_trace(Workspace *workspace, Moves *left, bool whole)
{
    Moves moves = *left;
    State *before = workspace_new_state(workspace);
    State *state = turn_replay(workspace, NO_MOVES);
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
    *left = moves_from(moves, played);
    return state;
}

static void print_journey(Journey *journey, Moves moves, bool whole)
{
    for (bool going = true; going && !ferror(stdout);) {
        Text lines = {0};
        trace_journey(&lines, journey);
        fputs(lines.chars, stdout);
        text_free(&lines);
        if (journey->has_ended)
            return;
        int played = journey_visit(journey)->first + moves.count;
        State *state = print_trace(journey->workspace, &moves, whole);
        going = state_has_left(state);
        if (going)
            journey_go_on(journey, state, played - moves.count);
        free(state);
    }
}

void tell_of_world_map(const char *room)
{
    complain("the stairs in '%s' lead to a world map, which clew lacks; "
             "--level N starts another level",
             room);
}

void tell_of_journey(const Levels *levels, Visit first, Rule rule, Moves moves)
{
    Journey *journey = journey_new(levels, first, rule);
    int played = 0;
    State *state = journey_replay(journey, moves, false, &played);

    for (int level = 0; level < levels->levels.count; level++) {
        bool is_behind =
            journey->has_ended || level != journey_room(journey)->level;
        char *blanks =
            is_behind ? journey_blanks_crossed(journey, level) : NULL;
        if (blanks)
            complain("warning: in '%s' the moves cross %s. In DROD they may "
                     "not work",
                     excerpt(level_title(levels, level)).chars, blanks);
        free(blanks);
    }
    if (journey_ends_at_world_map(journey, state))
        tell_of_world_map(journey_room(journey)->name);
    free(state);
    journey_free(journey);
}

static void check_journey(Call *call, const Levels *levels, Visit first,
                          Rule rule, Moves moves)
{
    Journey *journey = journey_new(levels, first, rule);
    int played = 0;
    State *state = journey_replay(journey, moves, false, &played);
    char *refusal =
        played < moves.count && !state_is_over(state)
            ? turn_explain_refusal(state, moves.items[played], played + 1)
            : NULL;

    if (refusal)
        call_misuse(call, "in --moves, %s", refusal);
    free(refusal);
    free(state);
    journey_free(journey);
}

static ExitStatus watch_journey(Call *call, Hold *hold, Visit first, Rule rule,
                                Moves moves)
{
    if (!call->options[OPT_MOVES])
        moves = hold->levels->levels.items[first.entrance].walk;
    if (!moves.count)
        return call_misuse(call, "there is nothing to watch: the level has no "
                                 "walk, and no --moves are given");

    App *app = open_app();
    if (!app)
        return EXIT_BAD_INPUT;
    replay_journey_open(app, journey_new(hold->levels, first, rule), moves);
    return run_app(app, NULL);
}

static ExitStatus run_journey(Call *call)
{
    Hold *hold = open_levels(call->operands[0], call_scripts(call));
    ExitStatus status = EXIT_DONE;

    if (!hold)
        return EXIT_BAD_INPUT;
    Moves moves = call_moves(call, NO_MOVES);
    Visit first =
        visit_by_entrance(hold->levels, call_level(call, hold->levels));
    Rule rule = (Rule)call_choice(call, OPT_RULE, rule_words, RULE_COUNT);
    if (!call->misused)
        check_journey(call, hold->levels, first, rule, moves);
    if (!call->misused && call->options[OPT_WATCH]) {
        status = watch_journey(call, hold, first, rule, moves);
    } else if (!call->misused) {
        Journey *journey = journey_new(hold->levels, first, rule);
        print_journey(journey, moves, call->options[OPT_TRACE]);
        journey_free(journey);
        tell_of_journey(hold->levels, first, rule, moves);
        if (!call->options[OPT_MOVES] &&
            hold->levels->levels.items[first.entrance].walk.count)
            complain("no --moves are given; --watch shows the level's walk");
    }
    free(moves.items);
    hold_free(hold);
    return status;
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

/* That of --demo, or else the solution. */
static Demo choose_demo(Call *call, const Room *room)
{
    const char *title = call->options[OPT_DEMO];
    const Demo *demo = title ? room_find_demo(room, title) : NULL;
    Text titles = {0};

    if (demo && demo_can_start(room, demo))
        return *demo;
    LIST_EACH (const Demo, other, room->demos) {
        text_separate(&titles, ", ");
        text_printf(&titles, "'%s'", excerpt(other->title).chars);
    }
    if (demo)
        call_misuse(call, "Beethro cannot stand where that demo starts");
    else if (title)
        call_misuse(call, "there is no demo '%s': the room has %s",
                    excerpt(title).chars,
                    titles.length ? titles.chars : "none");
    text_free(&titles);
    return room_solution_as_demo(room);
}

static ExitStatus run_room(Call *call, const Room *room)
{
    Demo demo = choose_demo(call, room);
    Moves moves = call_moves(call, demo.moves);
    Setup setup = call_setup(call, room);
    ExitStatus status = EXIT_DONE;

    if (demo.start.x >= 0) {
        setup.start = demo.start;
        setup.facing = demo.facing;
    }
    call_check_moves(call, room, &setup, moves);
    if (!call->misused && call->options[OPT_WATCH]) {
        status = watch(call, room, setup, moves);
    } else if (!call->misused) {
        Workspace *workspace = workspace_new(room, &setup);
        Moves left = moves;
        free(print_trace(workspace, &left, call->options[OPT_TRACE]));
        workspace_free(workspace);
    }
    free(moves.items);
    return status;
}

static ExitStatus run(Call *call)
{
    call_excludes(call, OPT_WATCH, OPT_TRACE);
    call_excludes(call, OPT_DEMO, OPT_MOVES);
    call_excludes(call, OPT_DEMO, OPT_START);
    if (path_is_hold(call->operands[0]))
        return call->options[OPT_START] || call->options[OPT_DEMO]
                   ? call_misuse(call,
                                 "--%s is for a room, not a folder or a hold",
                                 call->options[OPT_START] ? "start" : "demo")
                   : run_journey(call);
    if (call->options[OPT_LEVEL])
        return call_misuse(call,
                           "--level is for a folder or a hold, not a room");

    Diagnostics faults = {0};
    Document *document = document_load(call->operands[0], &faults);
    if (document_is_raid(document)) {
        ExitStatus status = replay_morgue(call, document);
        document_free(document);
        diagnostics_free(&faults);
        return status;
    }
    RoomFile *file = room_file_read(document, &faults);
    report_diagnostics(stderr, call->operands[0], &faults);
    ExitStatus status =
        file->room ? run_room(call, file->room) : EXIT_BAD_INPUT;
    room_file_free(file);
    return status;
}

const Command replay_command = {
    "replay",
    "ROOM|FOLDER|HOLD|MORGUE",
    "Play moves in a room, through levels or of a raid, and print how they "
    "end.",
    1,
    1,
    {{OPT_MOVES, "MOVES", "these moves instead of the room's solution"},
     {OPT_DEMO, "TITLE", "or the demo of this title"},
     {OPT_RULE, "RULE", "classic or direct"},
     {OPT_LEVEL, "N", "start at this level"},
     {OPT_START, "X,Y[,DIR]", "put Beethro there"},
     {OPT_TRACE, NULL, "print a line for every turn"},
     {OPT_WATCH, NULL, "show the moves on the screen"},
     IGNORE_SCRIPTS_USE},
    run};
