/* A room is lost if each way in is, by the quick proof or else by breadth-first
 * search from each of its squares and facings. The first search that does not
 * run out of moves ends the matter, so a sound room costs only one. */
#include "search/lost_rooms.h"

#include "level/level_check.h"
#include "search/solve.h"

enum {
    STATES_A_VISIT = 30000,
    STATES_A_HOLD = 300000,
    SEARCH_BYTES = 32 << 20
};

Prover prover_new(const Levels *levels, ProofEffort effort,
                  const atomic_bool *cancel)
{
    static const atomic_bool never = false;
    Prover prover = {levels, cancel ? cancel : &never,
                     .is_walked = xcalloc(levels->levels.count, sizeof(bool))};

    prover.reached = levels_reach_until(levels, prover.cancel);
    if (effort == PROVE_AT_A_GLANCE)
        return prover;
    prover.states = int_min(STATES_A_VISIT,
                            STATES_A_HOLD / int_max(1, levels->rooms.count));
    for (int i = 0; i < levels->levels.count && !*prover.cancel; i++) {
        prover.is_walked[i] =
            level_is_finished_by(levels, i, levels->levels.items[i].walk);
    }
    return prover;
}

void prover_free(Prover *prover)
{
    free(prover->reached);
    free(prover->is_walked);
}

static bool is_proved_by_search(const Prover *prover, const WayIn *way,
                                const Room *room)
{
    const atomic_bool *cancel = prover->cancel;
    Budget budget = {prover->states, SEARCH_BYTES, budget_is_cancelled,
                     &cancel};
    Setups setups = way_in_setups(way, room);
    bool is_lost = true;

    for (int i = 0; i < setups.count && is_lost; i++) {
        Problem problem = problem_new(room, &setups.items[i], NO_MOVES);
        Answer answer = solve(&problem, tuned_portfolio, SOLVE_PROOF, budget);
        is_lost = answer.outcome == OUTCOME_IMPOSSIBLE;
        free(answer.moves.items);
        problem_free(&problem);
    }
    free(setups.items);
    return is_lost;
}

static bool is_lost_by_all(const Prover *prover, const LevelRoom *place,
                           WaysIn ways)
{
    bool is_won =
        prover->is_walked[place->level] && level_room_is_required(place);

    if (place->lacks || is_won || !ways.count)
        return false;
    LIST_EACH (const WayIn, way, ways)
        if (way_in_obstruction(way, place->room).kind == OBSTRUCTION_NONE &&
            (!prover->states || !is_proved_by_search(prover, way, place->room)))
            return false;
    return true;
}

char *prover_warning(const Prover *prover, int room)
{
    const Levels *levels = prover->levels;
    const LevelRoom *place = &levels->rooms.items[room];
    WaysIn ways = level_ways_in(levels, room, prover->reached);
    char *words = NULL;

    if (is_lost_by_all(prover, place, ways)) {
        words = ways_in_explain(ways, place->room);
        string_replace(
            &words,
            xformat("'%s' cannot be won in '%s', however Beethro comes in: %s",
                    excerpt(place->name).chars,
                    excerpt(level_title(levels, place->level)).chars, words));
    }
    free(ways.items);
    return words;
}

void levels_warn_of_lost_rooms(const Levels *levels, ProofEffort effort,
                               const atomic_bool *cancel, Diagnostics *faults)
{
    Prover prover = prover_new(levels, effort, cancel);

    for (int i = 0; i < levels->rooms.count && !*prover.cancel; i++) {
        char *warning = prover_warning(&prover, i);
        if (warning)
            diagnostics_warn(faults, levels->rooms.items[i].position, "%s",
                             warning);
        free(warning);
    }
    prover_free(&prover);
}

static bool is_reached(const Prover *prover, int room)
{
    static const Bitboard none = {{0}};

    return memcmp(&prover->reached[room], &none, sizeof none) != 0;
}

static char *why_lost(const Prover *prover, int room)
{
    const LevelRoom *place = &prover->levels->rooms.items[room];
    char *why = NULL;

    if (!is_reached(prover, room))
        return xstrdup("it cannot be reached from any entrance");
    WaysIn ways = level_ways_in(prover->levels, room, prover->reached);
    if (is_lost_by_all(prover, place, ways)) {
        why = ways_in_explain(ways, place->room);
        string_replace(&why, xformat("it cannot be won: %s", why));
    }
    free(ways.items);
    return why;
}

Strings prover_rooms_lost(const Prover *prover, int level)
{
    Strings lines = {0};

    EACH_ROOM_OF (room, prover->levels, level) {
        const LevelRoom *place = &prover->levels->rooms.items[room];
        char *why =
            level_room_is_required(place) ? why_lost(prover, room) : NULL;
        if (why)
            LIST_PUSH(lines, xformat("%s: %s", place->name, why));
        free(why);
    }
    return lines;
}

/* What is proved comes before how the bot fared, which proves nothing. */
static char *why_left(const Prover *prover, int room, Headway headway)
{
    static const char *const experiences[] = {
        [HEADWAY_NONE] = "no way to get to it was found",
        [HEADWAY_LOST] =
            ("each try at it proved impossible, from where he came "
             "in to where he had to leave"),
        [HEADWAY_UNSOLVED] = "he got there, but the solver found no way to win",
        [HEADWAY_WON] = "it was won, but not on one walk with the others"};
    char *why = why_lost(prover, room);

    return why ? why : xstrdup(experiences[headway]);
}

Strings prover_rooms_left(const Prover *prover, int level,
                          const LevelAnswer *answer)
{
    const Levels *levels = prover->levels;
    Journey *journey =
        journey_new(levels, visit_by_entrance(levels, level), RULE_COUNT);
    Strings lines = {0};
    int played = 0;

    free(journey_replay(journey, answer->moves, true, &played));
    EACH_ROOM_OF (room, levels, level) {
        const LevelRoom *place = &levels->rooms.items[room];
        if (!level_room_is_required(place) || journey->rooms[room].conquered)
            continue;
        char *why = why_left(prover, room, answer->headway[room]);
        LIST_PUSH(lines, xformat("%s: %s", place->name, why));
        free(why);
    }
    journey_free(journey);
    return lines;
}
