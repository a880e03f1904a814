/* On a journey it tries the best way out first, so that hints lead somewhere.
 * In a room that is lost, it looks for the last turn on which it was not. */
#include "play/hint.h"

#include "search/level_graph.h"

enum { SECONDS = 15, SECONDS_LOOKING_BACK = 3 };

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

/* Whether the line, if it is a solution, starts with this many played moves. */
static bool line_serves(const Hint *hint, int played)
{
    const Inquiry *inquiry = &hint->inquiry;

    return turn_moves_to_finish(inquiry->room, &inquiry->setup, NULL,
                                hint->line) > played &&
           moves_equal(moves_before(hint->line, played),
                       moves_before(inquiry->played, played));
}

/* A solution becomes the line, and so the answer has no moves. */
static Answer solve_from(Hint *hint, int played, const SolveOptions *options)
{
    const Inquiry *inquiry = &hint->inquiry;
    Moves opening = moves_before(inquiry->played, played);

    if (line_serves(hint, played))
        return (Answer){.outcome = OUTCOME_SOLVED};
    Answer answer =
        solve_in_time(inquiry->room, &inquiry->setup, opening, options);
    if (answer.outcome == OUTCOME_SOLVED) {
        moves_replace(&hint->line, moves_clone(opening));
        moves_append(&hint->line, answer.moves);
    }
    LIST_FREE(answer.moves);
    return answer;
}

/* A room that is lost stays lost, so the moves can be halved. The one just
 * before is the likeliest, and goes first. */
static void look_back(Hint *hint, SolveOptions options)
{
    int lost = hint->inquiry.played.count;

    options.seconds = SECONDS_LOOKING_BACK;
    for (int played = lost - 1; played > hint->winnable && !*options.cancel;
         played = hint->winnable + (lost - hint->winnable) / 2) {
        if (solve_from(hint, played, &options).outcome == OUTCOME_SOLVED)
            hint->winnable = played;
        else
            lost = played;
    }
}

static void work(Inquiry *inquiry, const atomic_bool *cancel)
{
    Hint *hint = (Hint *)inquiry;
    const Setup choices[] = {hint->nearest, hint->onward, inquiry->setup};
    SolveOptions options = inquiry_options(SOLVE_ANY, cancel);

    /* The player is waiting, and has no use for a core meanwhile. */
    options.threads = 0;
    options.seconds = SECONDS;
    for (int i = 0; i < COUNT_OF(choices); i++) {
        if (i && setup_same_ways_out(&choices[i - 1], &choices[i]))
            continue;
        inquiry->setup = choices[i];
        inquiry->answer = solve_from(hint, inquiry->played.count, &options);
        if (inquiry->answer.outcome != OUTCOME_IMPOSSIBLE)
            return;
    }
    look_back(hint, options);
}

void hint_ask(Hint *hint, const Game *game, int wake_fd)
{
    inquiry_cancel(&hint->inquiry);
    if (!hint->line.count)
        moves_replace(&hint->line, moves_clone(game_solution(game)));
    hint->nearest = hint->onward = game->setup;
    hint->winnable = -1;
    if (game->journey)
        choose_ways_out(hint, game);
    inquiry_start(&hint->inquiry, game->room, game->setup,
                  game_visit_moves(game), work, wake_fd);
}

void hint_clear(Hint *hint)
{
    inquiry_clear(&hint->inquiry);
    LIST_FREE(hint->line);
}
