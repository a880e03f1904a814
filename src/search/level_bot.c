/* Plays a whole level. The level's graph says which room to conquer next and
 * by which gates to get there, and the solver plays each room on the way.
 *
 * A sortie is the walk to a room and the fight in it. One that fails is
 * taken back whole, so the moves never wander, and the graph is told, so the
 * next plan differs. */
#include "search/level_bot.h"

#include "base/rng.h"
#include "search/level_graph.h"

enum {
    DEAD_END_COST =
        100, /* a plan that was so much cheaper earlier was lost on the way */
    HOPELESS = 64 /* so many failures or retreats, and a way is given up */
};

static const double first_fight_seconds = 0.3, first_walk_seconds = 0.2;

/* Moves through one room that have been found, for when it is met again. */
typedef struct {
    int room;
    Setup setup;
    Moves moves;
} Leg;

/* Where a sortie has ended. */
typedef struct {
    int played, gate;
} Camp;

typedef struct {
    const LevelOptions *options;
    double began;
    int level;
    Journey *journey;
    LevelGraph *graph;
    Moves moves;
    LIST(Leg) legs;
    LIST(Camp) camps;
    Rng rng;
    LevelAnswer best;
} Bot;

static double seconds_left(const Bot *bot)
{
    const SolveOptions *solver = &bot->options->solver;

    return solver->cancel && *solver->cancel
               ? 0
               : solver->seconds - (bot->options->clock() - bot->began);
}

static bool same_problem(const Setup *a, const Setup *b)
{
    return square_equal(a->start, b->start) && a->facing == b->facing &&
           a->goal == b->goal && a->conquered == b->conquered &&
           a->level_is_complete == b->level_is_complete &&
           setup_same_ways_out(a, b);
}

/* The answer's moves are the bot's. */
static Answer find_leg(Bot *bot, const Setup *setup, double first_seconds,
                       int tries)
{
    int room = journey_visit(bot->journey)->room;
    SolveOptions solver = bot->options->solver;
    double seconds = first_seconds * (double)(1 << int_min(tries, 16));

    LIST_EACH (const Leg, leg, bot->legs)
        if (leg->room == room && same_problem(&leg->setup, setup))
            return (Answer){.outcome = OUTCOME_SOLVED, .moves = leg->moves};
    if (bot->options->progress)
        bot->options->progress(bot->journey,
                               bot->options->clock() - bot->began);
    solver.seconds = seconds_left(bot);
    if (seconds < solver.seconds)
        solver.seconds = seconds;
    solver.polish = POLISH_NONE;
    solver.progress = NULL;

    Answer answer = solve_in_time(journey_room(bot->journey)->room, setup,
                                  NO_MOVES, &solver);
    if (answer.outcome == OUTCOME_SOLVED)
        LIST_PUSH(bot->legs, (Leg){room, *setup, answer.moves});
    return answer;
}

/* Returns the gate that the moves leave by, or -1 if they do not. */
static int play_leg(Bot *bot, Moves moves)
{
    State *state = turn_replay(bot->journey->workspace, moves);
    int gate = state_has_left(state)
                   ? level_graph_gate_taken(
                         bot->graph, journey_visit(bot->journey)->room, state)
                   : -1;

    if (gate >= 0) {
        moves_append(&bot->moves, moves);
        journey_go_on(bot->journey, state, bot->moves.count);
    }
    free(state);
    return gate;
}

/* Coming in a square to one side makes another fight of it. */
static void narrow_gate(Bot *bot, Setup *setup, const Gate *gate)
{
    uint64_t square = UINT64_C(1)
                      << (gate->first + rng_below(&bot->rng, gate->count));

    if (!(setup->refusing[gate->edge / 2] & square))
        setup->refusing[gate->edge / 2] = ~square;
}

static bool walk(Bot *bot, int from, int to, bool is_last)
{
    Gate *gate = level_graph_gate(bot->graph, to);
    Setup setup = level_graph_through(bot->graph, to);
    int *failures = level_graph_failures(bot->graph, from, to);
    bool narrows = is_last && gate->count > 1 && gate->tries % 2;

    /* Where running has failed, a green door may need the monsters dead. */
    if (*failures % 2)
        setup.goal = GOAL_EXIT;
    if (narrows)
        narrow_gate(bot, &setup, gate);
    Answer answer = find_leg(bot, &setup, first_walk_seconds, *failures);
    if (answer.outcome == OUTCOME_SOLVED && play_leg(bot, answer.moves) == to)
        return true;
    if (narrows)
        gate->tries++;
    else
        *failures +=
            answer.outcome == OUTCOME_IMPOSSIBLE && setup.goal == GOAL_ESCAPE
                ? HOPELESS
                : 1;
    return false;
}

static void note_headway(Bot *bot, int room, Outcome outcome)
{
    static const Headway headways[] = {[OUTCOME_IMPOSSIBLE] = HEADWAY_LOST,
                                       [OUTCOME_UNKNOWN] = HEADWAY_UNSOLVED,
                                       [OUTCOME_SOLVED] = HEADWAY_WON};

    if (headways[outcome] > bot->best.headway[room])
        bot->best.headway[room] = headways[outcome];
}

/* Returns the gate that he leaves by, or -1. */
static int fight(Bot *bot, int from)
{
    Setup setup = level_graph_onward(bot->graph, from);
    Gate *way_in = level_graph_gate(bot->graph, from);
    Answer answer = find_leg(bot, &setup, first_fight_seconds, way_in->tries);

    note_headway(bot, journey_visit(bot->journey)->room, answer.outcome);
    int gate =
        answer.outcome == OUTCOME_SOLVED ? play_leg(bot, answer.moves) : -1;

    if (gate >= 0 &&
        (level_graph_gate(bot->graph, gate)->beyond.room != NO_ROOM ||
         !journey_rooms_left(bot->journey, bot->level)))
        return gate;
    way_in->tries += answer.outcome == OUTCOME_IMPOSSIBLE ? 4 : 1;
    return -1;
}

static void return_to_camp(Bot *bot)
{
    bot->moves.count = bot->camps.items[bot->camps.count - 1].played;
    journey_rewind(bot->journey, bot->moves.count);
}

static void pitch_camp(Bot *bot, int gate)
{
    int left = journey_rooms_left(bot->journey, bot->level);

    bot->best.finished =
        level_graph_gate(bot->graph, gate)->beyond.room == NO_ROOM;
    if (left < bot->best.rooms_left || bot->best.finished) {
        moves_replace(&bot->best.moves, moves_clone(bot->moves));
        bot->best.rooms_left = left;
    }
    LIST_PUSH(bot->camps, (Camp){bot->moves.count, gate});
    if (!bot->best.finished)
        level_graph_settle(bot->graph, gate);
}

static void make_sortie(Bot *bot, const Itinerary *plan)
{
    int at = GATE_HERE;
    int left = journey_rooms_left(bot->journey, bot->level);

    for (int i = 0; i < plan->gates.count && at >= 0; i++) {
        /* A room conquered on the way may have changed what is best. */
        if (journey_rooms_left(bot->journey, bot->level) < left) {
            pitch_camp(bot, at);
            return;
        }
        at = walk(bot, at, plan->gates.items[i], i + 1 == plan->gates.count)
                 ? plan->gates.items[i]
                 : -1;
    }
    if (at >= 0 && level_graph_gate(bot->graph, at)->beyond.room != NO_ROOM &&
        !bot->journey->rooms[journey_visit(bot->journey)->room].conquered)
        at = fight(bot, at);
    if (at >= 0)
        pitch_camp(bot, at);
    else
        return_to_camp(bot);
}

/* Takes back the sorties since a camp from which the way on is much cheaper. */
static bool retreat(Bot *bot, const Itinerary *plan)
{
    for (int camp = bot->camps.count - 2;
         camp >= 0 && plan->walking > DEAD_END_COST; camp--) {
        Gate *next =
            level_graph_gate(bot->graph, bot->camps.items[camp + 1].gate);
        Itinerary earlier =
            level_graph_plan(bot->graph, bot->camps.items[camp].gate);
        free(earlier.gates.items);
        if (earlier.cost < plan->cost - DEAD_END_COST &&
            next->rued < HOPELESS) {
            next->rued++;
            next->tries++;
            bot->camps.count = camp + 1;
            return_to_camp(bot);
            level_graph_settle(bot->graph, bot->camps.items[camp].gate);
            return true;
        }
    }
    return false;
}

LevelAnswer level_solve(const Levels *levels, int level,
                        const LevelOptions *options)
{
    Bot bot = {options, options->clock(), level,
               .journey = journey_new(levels, visit_by_entrance(levels, level),
                                      RULE_COUNT)};

    bot.graph = level_graph_new(bot.journey);
    bot.best.headway = xcalloc(levels->rooms.count, sizeof(Headway));
    bot.best.rooms_left = journey_rooms_left(bot.journey, level);
    LIST_PUSH(bot.camps, (Camp){0, GATE_ENTRANCE});
    for (bool has_hope = true;
         has_hope && !bot.best.finished && seconds_left(&bot) > 0;) {
        Itinerary plan = level_graph_plan(bot.graph, GATE_HERE);
        if (!retreat(&bot, &plan)) {
            has_hope = plan.cost != NO_COST;
            if (has_hope)
                make_sortie(&bot, &plan);
        }
        free(plan.gates.items);
    }
    LIST_EACH (Leg, leg, bot.legs)
        free(leg->moves.items);
    free(bot.legs.items);
    free(bot.camps.items);
    free(bot.moves.items);
    level_graph_free(bot.graph);
    journey_free(bot.journey);
    return bot.best;
}

void level_answer_free(LevelAnswer *answer)
{
    free(answer->moves.items);
    free(answer->headway);
}
