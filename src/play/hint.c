#include "play/hint.h"

#include "search/level_graph.h"

enum { SECONDS = 15, SECONDS_LOOKING_BACK = 3, MEGABYTES = 512 };

static void choose_ways_out(Hint *hint, const Game *game)
{
    LevelGraph *graph = level_graph_new(game->journey);

    level_graph_recall_flights(graph);
    if (room_has_monsters(game->room) &&
        !game->journey->rooms[journey_visit(game->journey)->room].conquered) {
        hint->nearest = level_graph_shortest_onward(graph);
        hint->onward = level_graph_onward(graph, GATE_HERE);
    } else {
        Itinerary plan = level_graph_plan(graph, GATE_HERE);
        if (plan.gates.count)
            hint->nearest = level_graph_through(graph, plan.gates.items[0]);
        free(plan.gates.items);
    }
    hint->nearest.rule = hint->onward.rule = game->setup.rule;
    level_graph_free(graph);
}

Hint *hint_new(const Game *game, const Hint *earlier)
{
    Hint *hint = xmalloc(sizeof *hint);

    *hint = (Hint){.room = room_clone(game->room),
                   .setup = game->setup,
                   .nearest = game->setup,
                   .onward = game->setup,
                   .played = moves_clone(game_visit_moves(game)),
                   .winnable = -1};
    hint->line = moves_clone(
        earlier && earlier->line.count ? earlier->line : game_solution(game));
    if (game->journey)
        choose_ways_out(hint, game);
    return hint;
}

/* Whether the line, if it is a solution, starts with this many played moves. */
static bool line_serves(const Hint *hint, int played)
{
    return turn_moves_to_finish(hint->room, &hint->setup, NULL, hint->line) >
               played &&
           moves_equal(moves_before(hint->line, played),
                       moves_before(hint->played, played));
}

static Outcome solve_from(Hint *hint, int played, SolveOptions options)
{
    Moves opening = moves_before(hint->played, played);

    if (line_serves(hint, played))
        return OUTCOME_SOLVED;
    Answer answer = solve_in_time(hint->room, &hint->setup, opening, &options);
    if (played == hint->played.count)
        hint->why = answer.why;
    if (answer.outcome == OUTCOME_SOLVED) {
        moves_replace(&hint->line, moves_clone(opening));
        moves_append(&hint->line, answer.moves);
    }
    free(answer.moves.items);
    return answer.outcome;
}

static bool have_same_ways_out(const Setup *a, const Setup *b)
{
    return a->shuns_stairs == b->shuns_stairs &&
           !memcmp(a->refusing, b->refusing, sizeof a->refusing);
}

void hint_work(void *context, const atomic_bool *cancel)
{
    Hint *hint = context;
    SolveOptions options = {.mode = SOLVE_ANY,
                            .seconds = SECONDS,
                            .bytes = alloc_allowance(MEGABYTES),
                            .cancel = cancel};
    const Setup choices[] = {hint->nearest, hint->onward, hint->setup};
    int lost = hint->played.count;

    hint->outcome = OUTCOME_IMPOSSIBLE;
    for (int i = 0; i < COUNT_OF(choices); i++) {
        hint->setup = choices[i];
        if (hint->outcome == OUTCOME_IMPOSSIBLE &&
            !(i && have_same_ways_out(&choices[i - 1], &choices[i])))
            hint->outcome = solve_from(hint, lost, options);
    }
    options.seconds = SECONDS_LOOKING_BACK;
    /* A room that is lost stays lost, so the moves can be halved. The one just
     * before is the likeliest, and goes first. */
    for (int played = lost - 1; hint->outcome == OUTCOME_IMPOSSIBLE &&
                                played > hint->winnable && !*cancel;
         played = hint->winnable + (lost - hint->winnable) / 2) {
        if (solve_from(hint, played, options) == OUTCOME_SOLVED)
            hint->winnable = played;
        else
            lost = played;
    }
}

void hint_free(Hint *hint)
{
    if (!hint)
        return;
    room_free(hint->room);
    free(hint->played.items);
    free(hint->line.items);
    free(hint);
}
