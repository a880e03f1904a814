/* Plays a whole level. The level's graph says which room to conquer next and
 * by which gates to get there, and the solver plays each room on the way.
 *
 * A sortie is the walk to a room and the fight in it. One that fails is
 * taken back whole, so the moves never wander, and the graph is told, so the
 * next plan differs. So may the square and the facing that he comes in with. */
#include "search/level_bot.h"

#include "search/legs.h"
#include "search/level_graph.h"

enum {
    DEAD_END_COST =
        100, /* a plan that was so much cheaper earlier was lost on the way */
    TRIES_A_PROOF =
        4,        /* against every arrival, with the ways out as they are */
    HOPELESS = 64 /* so many failures or retreats, and a way is given up */
};

static const double first_fight_seconds = 0.3, first_walk_seconds = 0.2;

/* Where a sortie has ended. */
typedef struct {
    int played, gate;
    int aim; /* the gate that it was planned to end by */
} Camp;

typedef struct {
    const LevelOptions *options;
    double began;
    int level;
    Journey *journey;
    LevelGraph *graph;
    Moves moves;
    Legs legs;
    LIST(Camp) camps;
    LevelAnswer best;
} Bot;

static double seconds_left(const Bot *bot)
{
    const SolveOptions *solver = &bot->options->solver;

    return solver->cancel && *solver->cancel
               ? 0
               : solver->seconds - (bot->options->clock() - bot->began);
}

/* It lasts until the next call. */
static const Leg *find_leg(Bot *bot, const Setup *setup, double first_seconds,
                           int tries)
{
    Leg *leg = legs_find(&bot->legs, journey_room(bot->journey)->room, setup);
    SolveOptions solver = bot->options->solver;
    double seconds = first_seconds * (double)(1 << int_min(tries, 16));

    if (leg->answer.outcome != OUTCOME_UNKNOWN)
        return leg;
    if (bot->options->progress)
        bot->options->progress(bot->journey,
                               bot->options->clock() - bot->began);
    solver.seconds = seconds_left(bot);
    if (seconds < solver.seconds)
        solver.seconds = seconds;
    solver.polish = POLISH_NONE;
    solver.progress = NULL;
    leg_try(leg, solver);
    return leg;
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

/* A gate's first arrival is however the walk happens to end, so the last is the
 * same as the siege's first. */
static void note_failure(Gate *gate, const Answer *answer)
{
    if (answer->outcome != OUTCOME_IMPOSSIBLE)
        gate->tries++;
    if (!siege_note(&gate->siege, answer, gate->count * DIR_NONE + 1))
        gate->tries += TRIES_A_PROOF;
}

/* A required room is fought for by plans of its own. */
static bool may_fight_through(const Bot *bot)
{
    const LevelRoom *place = journey_room(bot->journey);

    return !level_room_is_required(place) && room_has_monsters(place->room) &&
           !bot->journey->rooms[journey_visit(bot->journey)->room].conquered;
}

static Setup way_through(Bot *bot, int to, int failures)
{
    Setup setup = level_graph_through(bot->graph, to);

    /* Where running has failed, fighting may be easier. */
    if (failures % 2 && may_fight_through(bot))
        setup.goal = GOAL_EXIT;
    return setup;
}

static bool walk(Bot *bot, int from, int to)
{
    int *failures = level_graph_failures(bot->graph, from, to);
    Setup setup = way_through(bot, to, *failures);
    Answer answer =
        find_leg(bot, &setup, first_walk_seconds, *failures)->answer;

    if (answer.outcome == OUTCOME_SOLVED && play_leg(bot, answer.moves) == to)
        return true;
    *failures +=
        answer.outcome == OUTCOME_IMPOSSIBLE && setup.goal == GOAL_ESCAPE
            ? HOPELESS
            : 1;
    return false;
}

/* A walk that ends on the square, and with the facing, that the siege of the
 * room beyond asks for. */
static bool approach(Bot *bot, int from, int to)
{
    Gate *gate = level_graph_gate(bot->graph, to);

    if (!gate->siege.present)
        return walk(bot, from, to);

    Arrival arrival = siege_arrival(&gate->siege, gate->count, DIR_NONE);
    int offset = gate->first + (gate->count / 2 + arrival.place) % gate->count;
    int failures = *level_graph_failures(bot->graph, from, to);
    Setup setup = way_through(bot, to, failures);
    setup.refusing[gate->edge / 2] |= ~(UINT64_C(1) << offset);

    const Leg *leg = find_leg(bot, &setup, first_walk_seconds, failures);
    if (leg->answer.outcome != OUTCOME_SOLVED) {
        if (leg->answer.outcome == OUTCOME_UNKNOWN)
            gate->tries++;
        note_failure(gate, &(Answer){.outcome = OUTCOME_IMPOSSIBLE});
        return false;
    }
    Moves moves =
        leg_moves_facing(leg, direction_turn(gate->edge, arrival.turn));
    int taken = play_leg(bot, moves);
    free(moves.items);
    assert(taken == to);
    return taken == to;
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
    Answer answer =
        find_leg(bot, &setup, first_fight_seconds, way_in->tries)->answer;

    note_headway(bot, journey_visit(bot->journey)->room, answer.outcome);
    int gate =
        answer.outcome == OUTCOME_SOLVED ? play_leg(bot, answer.moves) : -1;

    if (gate >= 0 &&
        (level_graph_gate(bot->graph, gate)->beyond.room != NO_ROOM ||
         !journey_rooms_left(bot->journey, bot->level)))
        return gate;
    note_failure(way_in, &answer);
    return -1;
}

static void return_to_camp(Bot *bot)
{
    bot->moves.count = bot->camps.items[bot->camps.count - 1].played;
    journey_rewind(bot->journey, bot->moves.count);
}

static void pitch_camp(Bot *bot, int gate, int aim)
{
    int left = journey_rooms_left(bot->journey, bot->level);

    bot->best.finished =
        level_graph_gate(bot->graph, gate)->beyond.room == NO_ROOM;
    if (left < bot->best.rooms_left || bot->best.finished) {
        moves_replace(&bot->best.moves, moves_clone(bot->moves));
        bot->best.rooms_left = left;
    }
    LIST_PUSH(bot->camps, (Camp){bot->moves.count, gate, aim});
    if (!bot->best.finished)
        level_graph_settle(bot->graph, gate);
}

static void make_sortie(Bot *bot, const Itinerary *plan)
{
    int at = GATE_HERE;
    int aim = plan->gates.count ? plan->gates.items[plan->gates.count - 1]
                                : bot->camps.items[bot->camps.count - 1].gate;
    int left = journey_rooms_left(bot->journey, bot->level);

    for (int i = 0; i < plan->gates.count && at >= 0; i++) {
        /* A room conquered on the way may have changed what is best. */
        if (journey_rooms_left(bot->journey, bot->level) < left) {
            pitch_camp(bot, at, aim);
            return;
        }
        int to = plan->gates.items[i];
        bool is_through = i + 1 == plan->gates.count ? approach(bot, at, to)
                                                     : walk(bot, at, to);
        at = is_through ? to : -1;
    }
    if (at >= 0 && level_graph_gate(bot->graph, at)->beyond.room != NO_ROOM &&
        !bot->journey->rooms[journey_visit(bot->journey)->room].conquered)
        at = fight(bot, at);
    if (at >= 0)
        pitch_camp(bot, at, aim);
    else
        return_to_camp(bot);
}

/* Takes back the sorties since a camp from which the way on is much cheaper.
 * The first of them becomes dearer, so that the cheap way gets its turn. */
static bool retreat(Bot *bot, const Itinerary *plan)
{
    for (int camp = bot->camps.count - 2;
         camp >= 0 && plan->cost > DEAD_END_COST; camp--) {
        Camp later = bot->camps.items[camp + 1];
        Gate *next = level_graph_gate(bot->graph, later.gate);
        Itinerary earlier =
            level_graph_plan(bot->graph, bot->camps.items[camp].gate);
        free(earlier.gates.items);
        if (earlier.cost < plan->cost - DEAD_END_COST &&
            next->rued < HOPELESS) {
            next->rued++;
            level_graph_gate(bot->graph, later.aim)->tries++;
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
    LIST_PUSH(bot.camps, (Camp){0, GATE_ENTRANCE, GATE_ENTRANCE});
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
    legs_free(&bot.legs);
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
