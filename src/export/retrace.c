/* Each visit of the walk is played as it was, with its way in and out through
 * the padding added. Where that fails, because an entrance faces another way or
 * a room has been left out, the solver looks for other moves to the same way
 * out. Only moves that have been played in the imported level count. */
#include "export/retrace.h"

#include "play/inquiry.h"

typedef struct {
    const Exporter *exporter;
    Journey *journey; /* through the imported level */
    int played;
} Tracer;

/* What one visit has to do. */
typedef struct {
    const Stage *stage;
    const Stage *last; /* whose way out it takes */
    Doorway way_out;   /* for stairs as drawn, only `last` is set */
    bool conquers;
} Errand;

static bool is_placed(const Exporter *exporter, const Stage *stage)
{
    return exporter->placed[stage->visit.room] != NO_ROOM;
}

/* Two visits to a room become one, if all between them has been left out. */
static Errand errand_from(const Exporter *exporter, const Walk *walk,
                          const Stage *stage)
{
    const Stage *end = walk->stages.items + walk->stages.count;
    int room = stage->visit.room;
    Errand errand = {stage, stage, .conquers = stage->conquers};

    for (const Stage *next = stage + 1; next < end; next++) {
        if (!is_placed(exporter, next))
            continue;
        if (next->visit.room != room || next == errand.last + 1)
            break;
        errand.last = next;
        errand.conquers = errand.conquers || next->conquers;
    }
    const Stage *last = errand.last;
    if (last->edge == DIR_NONE)
        errand.way_out.last =
            layout_square(&exporter->layout, room, last->last_at);
    else
        errand.way_out = layout_doorway(&exporter->layout, room, last->edge,
                                        edge_offset(last->edge, last->last_at));
    return errand;
}

/* Goes on to the next visit if the moves end this one as the errand asks. */
static bool try_moves(Tracer *tracer, const Errand *errand, Moves moves)
{
    const Stage *last = errand->last;
    Workspace *workspace = tracer->journey->workspace;
    State *state = turn_replay(workspace, moves);
    Moves onward = {0};

    if (last->edge != DIR_NONE && !state_is_over(state))
        doorway_walk_out(errand->way_out,
                         last->moves.items[last->moves.count - 1], workspace,
                         state, &onward);
    bool is_done = state_has_left(state) &&
                   square_equal(state_beethro(state), errand->way_out.last) &&
                   (state->status == STATUS_WON || !errand->conquers);
    if (is_done) {
        tracer->played += moves.count + onward.count;
        journey_go_on(tracer->journey, state, tracer->played);
    }
    free(onward.items);
    free(state);
    return is_done;
}

/* The stage's moves but for a step over an edge, after those that bring him to
 * its start and its facing. */
static Moves adapt_moves(const Tracer *tracer, const Stage *stage)
{
    const Layout *layout = &tracer->exporter->layout;
    int room = stage->visit.room;
    const Visit *visit = journey_visit(tracer->journey);
    Square start = layout_square(layout, room, stage->visit.start);
    int clockwise = (stage->visit.facing - visit->facing + DIR_NONE) % DIR_NONE;
    int count = stage->moves.count;
    Moves moves = {0};

    for (int i = square_distance(visit->start, start); i > 0; i--)
        LIST_PUSH(moves, (Move)square_toward(visit->start, start));
    for (int i = int_min(clockwise, DIR_NONE - clockwise); i > 0; i--)
        LIST_PUSH(moves, clockwise < DIR_NONE / 2 ? MOVE_CLOCKWISE
                                                  : MOVE_ANTICLOCKWISE);
    if (stage->edge != DIR_NONE)
        count--;
    for (int i = 0; i < count; i++) {
        Move move = stage->moves.items[i];
        if (move_is_placement(move))
            move = move_placing(layout_square(layout, room, move_square(move)));
        LIST_PUSH(moves, move);
    }
    return moves;
}

/* Has the solver go on from an opening. */
static bool try_solver(Tracer *tracer, const Errand *errand, Moves opening)
{
    Setup setup = tracer->journey->workspace->setup;
    SolveOptions options = inquiry_options(SOLVE_ANY, tracer->exporter->cancel);
    Doorway way_out = errand->way_out;

    options.polish = POLISH_NONE;
    setup.goal = errand->conquers ? GOAL_EXIT : GOAL_ESCAPE;
    setup_close_ways_out(&setup);
    if (errand->last->edge == DIR_NONE || way_out.kind == DOORWAY_STAIRS)
        setup_open_stairs(&setup, way_out.last);
    else
        setup.refusing[way_out.edge / 2] =
            ~(UINT64_C(1) << edge_offset(way_out.edge, way_out.last));
    Answer answer = solve_in_time(journey_room(tracer->journey)->room, &setup,
                                  opening, &options);
    Moves moves = moves_clone(opening);
    moves_append(&moves, answer.moves);
    bool is_done =
        answer.outcome == OUTCOME_SOLVED && try_moves(tracer, errand, moves);
    free(moves.items);
    free(answer.moves.items);
    return is_done;
}

/* Takes the stairs that he has arrived on, if they are a landing. */
static void leave_landing(Tracer *tracer, const Stage *stage)
{
    Journey *journey = tracer->journey;
    const Visit *visit = journey_visit(journey);
    const Levels *levels = journey->levels;
    Square start = layout_square(&tracer->exporter->layout, stage->visit.room,
                                 stage->visit.start);

    if (square_equal(visit->start, start) ||
        room_tile(journey_room(journey)->room, visit->start)->terrain !=
            EL_STAIRS)
        return;
    int to = level_stairs_lead(levels, visit->room, visit->start);
    if (to == END_OF_HOLD || levels->entrances.items[to].room != visit->room)
        return;
    State *state = turn_replay(journey->workspace, NO_MOVES);
    turn_play(journey->workspace, state, MOVE_WAIT, NULL);
    if (state_has_left(state))
        journey_go_on(journey, state, ++tracer->played);
    free(state);
}

static bool run_errand(Tracer *tracer, const Errand *errand)
{
    const Stage *stage = errand->stage;

    if (tracer->journey->has_ended ||
        journey_visit(tracer->journey)->room !=
            tracer->exporter->placed[stage->visit.room])
        return false;
    if (errand->last->edge != DIR_NONE &&
        (errand->way_out.kind == DOORWAY_NONE ||
         errand->way_out.kind == DOORWAY_LOST))
        return false;
    leave_landing(tracer, stage);
    Moves moves = adapt_moves(tracer, stage);
    bool is_done = try_moves(tracer, errand, moves) ||
                   (stage->conquers && try_solver(tracer, errand, moves)) ||
                   try_solver(tracer, errand, NO_MOVES);
    free(moves.items);
    return is_done;
}

/* Returns the stage that fails, or NULL. */
static const Stage *follow(Tracer *tracer, const Walk *walk)
{
    const Exporter *exporter = tracer->exporter;
    const Stage *end = walk->stages.items + walk->stages.count;

    for (const Stage *stage = walk->stages.items; stage < end;) {
        if (!is_placed(exporter, stage))
            return stage;
        Errand errand = errand_from(exporter, walk, stage);
        const Stage *next = errand.last + 1;
        if (next < end && !is_placed(exporter, next))
            return next;
        if (!run_errand(tracer, &errand))
            return stage;
        stage = next;
    }
    return NULL;
}

int retrace_walk(const Exporter *exporter, int level, const Levels *imported)
{
    const Walk *walk = &exporter->walks[level];
    int twin = exporter_level_of(exporter, level);
    Tracer tracer = {
        exporter,
        journey_new(imported, visit_by_entrance(imported, twin), RULE_COUNT),
        0};
    const Stage *failed = follow(&tracer, walk);
    bool is_out = tracer.journey->has_ended ||
                  journey_room(tracer.journey)->level != twin;

    if (!failed && (!is_out || journey_rooms_left(tracer.journey, twin)))
        failed = &walk->stages.items[walk->stages.count - 1];
    journey_free(tracer.journey);
    return failed ? failed->visit.room : NO_ROOM;
}
