/* A level has a few hundred legs at most, so they are kept in a plain list. */
#include "search/legs.h"

#include "level/journey.h"

enum {
    EARLIEST_SWING = 40, /* moves before the end */
    REMEMBERED_BYTES = 1 << 20
};

static bool same_problem(const Setup *a, const Setup *b)
{
    return square_equal(a->start, b->start) && a->facing == b->facing &&
           a->goal == b->goal && a->conquered == b->conquered &&
           a->level_is_complete == b->level_is_complete &&
           setup_same_ways_out(a, b);
}

Leg *legs_find(Legs *legs, const Room *room, const Setup *setup)
{
    LIST_EACH (Leg, leg, *legs)
        if (leg->room == room && same_problem(&leg->setup, setup))
            return leg;
    LIST_PUSH(*legs, (Leg){.room = room, .setup = *setup});
    return &legs->items[legs->count - 1];
}

void legs_free(Legs *legs)
{
    LIST_EACH (Leg, leg, *legs) {
        free(leg->answer.moves.items);
        lessons_free(&leg->lessons);
    }
    LIST_FREE(*legs);
}

void leg_try(Leg *leg, SolveOptions options)
{
    options.lessons = &leg->lessons;
    if (leg->answer.outcome == OUTCOME_UNKNOWN)
        leg->answer = solve_in_time(leg->room, &leg->setup, NO_MOVES, &options);
}

/* Clockwise by so many eighths, or the other way if that is shorter. */
static Moves with_swings(Moves moves, int before, int eighths)
{
    bool clockwise = eighths <= DIR_NONE / 2;
    Moves swung = moves_clone(moves_before(moves, before));

    for (int i = 0; i < (clockwise ? eighths : DIR_NONE - eighths); i++)
        LIST_PUSH(swung, clockwise ? MOVE_CLOCKWISE : MOVE_ANTICLOCKWISE);
    moves_append(&swung, moves_from(moves, before));
    return swung;
}

static bool ends_alike(Workspace *workspace, Moves moves, const State *end)
{
    bool is_exact = false;
    State *state = journey_play_visit(workspace, moves, &is_exact);
    bool is_alike = is_exact && state->status == end->status &&
                    state->left_by == end->left_by &&
                    state->beethro.cell == end->beethro.cell;

    free(state);
    return is_alike;
}

Moves leg_moves_facing(const Leg *leg, Direction facing)
{
    Moves moves = leg->answer.moves;
    Workspace *workspace = workspace_new(leg->room, &leg->setup);
    Moves swung = {0};

    workspace_limit(workspace, REMEMBERED_BYTES);

    State *end = turn_replay(workspace, moves);
    int eighths = (DIR_NONE + facing - end->beethro.facing) % DIR_NONE;
    for (int before = moves.count - 1;
         before >= int_max(0, moves.count - EARLIEST_SWING) && !swung.count;
         before--) {
        swung = with_swings(moves, before, eighths);
        if (!ends_alike(workspace, swung, end))
            LIST_FREE(swung);
    }
    free(end);
    workspace_free(workspace);
    return swung.count ? swung : moves_clone(moves);
}
