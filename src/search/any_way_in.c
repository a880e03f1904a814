/* The ways take turns, in rounds that get longer, so that an easy one is not
 * kept waiting by a hard one. Each is besieged as the level bot would. */
#include "search/any_way_in.h"

#include "search/legs.h"
#include "search/outlook.h"
#include "search/siege.h"
#include "search/way_in.h"

enum { POOR_PART = 8 /* of a turn, for a way that looks lost */ };

static const double first_seconds = 0.4, growth = 2.5;

typedef struct {
    Setups setups; /* as way_in_setups gives them */
    int facings;
    int left; /* how many of them have not been proved impossible */
    bool looks_poor;
    Siege siege;
} Front;

typedef struct {
    const Room *room;
    SolveOptions options;
    double (*clock)(void);
    double ends;
    Legs legs;
    Answer answer;
    Setup won;
} Assault;

static bool goes_on(const Assault *assault)
{
    return assault->answer.outcome != OUTCOME_SOLVED &&
           assault->clock() < assault->ends &&
           !(assault->options.cancel && *assault->options.cancel);
}

static Front open_front(Assault *assault, const WayIn *way)
{
    const Room *room = assault->room;
    Front front = {.facings = way->edge == DIR_NONE ? 1 : DIR_NONE};

    if (way_in_obstruction(way, room).kind != OBSTRUCTION_NONE)
        return front;
    front.setups = way_in_setups(way, room);
    front.left = front.setups.count;
    front.looks_poor = outlook_of(room, &way->setup) == OUTLOOK_POOR;
    if (assault->answer.outcome != OUTCOME_SOLVED)
        assault->answer =
            way_in_try_solution(room, front.setups, &assault->won);
    return front;
}

/* Returns the outcome. */
static Outcome try_arrival(Assault *assault, Front *front, double seconds)
{
    int places = front->setups.count / front->facings;
    Arrival arrival = siege_arrival(&front->siege, places, front->facings);
    Leg *leg =
        legs_find(&assault->legs, assault->room,
                  &front->setups.items[arrival.turn * places + arrival.place]);
    bool was_open = leg->answer.outcome == OUTCOME_UNKNOWN;
    SolveOptions options = assault->options;

    options.seconds = assault->ends - assault->clock();
    if (seconds < options.seconds)
        options.seconds = seconds;
    leg_try(leg, options);
    if (leg->answer.outcome != OUTCOME_IMPOSSIBLE) {
        assault->answer = leg->answer;
        assault->won = leg->setup;
        leg->answer.moves = NO_MOVES;
    } else if (was_open) {
        front->left--;
    }
    siege_note(&front->siege, &leg->answer, front->setups.count);
    return leg->answer.outcome;
}

/* Returns whether it is not yet proved hopeless. */
static bool take_turn(Assault *assault, Front *front, double seconds)
{
    Outcome outcome = OUTCOME_IMPOSSIBLE;

    while (outcome == OUTCOME_IMPOSSIBLE && front->left && goes_on(assault))
        outcome = try_arrival(
            assault, front, front->looks_poor ? seconds / POOR_PART : seconds);
    return front->left > 0;
}

Answer solve_any_way_in(const Room *room, WaysIn ways,
                        const SolveOptions *options, double (*clock)(void),
                        Setup *won)
{
    Assault assault = {room, *options, clock,
                       .ends = clock() + options->seconds};
    Front *fronts = xcalloc(ways.count + 1, sizeof *fronts);
    double seconds = first_seconds;
    bool has_hope = true;

    for (int i = 0; i < ways.count; i++)
        fronts[i] = open_front(&assault, &ways.items[i]);
    do {
        has_hope = false;
        for (int i = 0; i < ways.count; i++)
            has_hope |= take_turn(&assault, &fronts[i], seconds);
        seconds *= growth;
    } while (has_hope && goes_on(&assault));

    for (int i = 0; i < ways.count; i++)
        free(fronts[i].setups.items);
    free(fronts);
    legs_free(&assault.legs);
    if (assault.answer.outcome == OUTCOME_SOLVED)
        *won = assault.won;
    /* Another square or facing may take fewer. */
    assault.answer.fewest = false;
    return has_hope ? assault.answer : (Answer){.outcome = OUTCOME_IMPOSSIBLE};
}
