/* Everything here is found by running the real pathmap or the real turn on a
 * copy of the game, so that it cannot differ from what will happen. */
#include "words/explain.h"

#include "room/monsters.h"
#include "words/narrate.h"

#include <stdio.h>

enum { LONGEST_FORECAST = 120 };

/* All of a pool has the crossings of its entrance, whose score is the lowest.
 */
static void count_pool_steps(Chart *chart, Bitboard *left, Square first)
{
    Squares pool = {0};
    Score lowest = NO_SCORE;

    bitboard_put(left, first, false);
    LIST_PUSH(pool, first);
    for (int next = 0; next < pool.count; next++) {
        Score score = chart->scores[cell_at(pool.items[next])];
        lowest = score < lowest ? score : lowest;
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            Square to = square_step(pool.items[next], way);
            if (chart->scores[cell_at(to)] < NO_SCORE &&
                bitboard_has(left, to)) {
                bitboard_put(left, to, false);
                LIST_PUSH(pool, to);
            }
        }
    }
    LIST_EACH (const Square, at, pool)
        chart->steps[cell_at(*at)] =
            chart->scores[cell_at(*at)] - lowest / (CROSSING + 1) * CROSSING;
    free(pool.items);
}

Chart *explain_chart(const Board *board, PathmapKind kind, Rule rule,
                     Square beethro)
{
    Chart *chart = xcalloc(1, sizeof *chart);
    Bitboard left = chart->clear = board_clear(board, kind);

    chart->kind = kind;
    chart->rule = rule;
    chart->beethro = beethro;
    pathmap_compute(board, kind, rule, beethro, SCORE_EVERY_SQUARE,
                    chart->scores);
    memcpy(chart->steps, chart->scores, sizeof chart->steps);
    EACH_SQUARE (at, pathmap_crosses(kind) ? board->room->width : 0,
                 board->room->height) {
        if (!bitboard_has(&chart->clear, at))
            chart->steps[cell_at(at)] /= CROSSING + 1;
        else if (bitboard_has(&left, at))
            count_pool_steps(chart, &left, at);
    }
    return chart;
}

/* The neighbour that passed a square its score. */
static Square source_of(const Chart *chart, Square at)
{
    bool clear = bitboard_has(&chart->clear, at);
    Square best = square_step(at, square_toward(at, chart->beethro));

    if (!clear && chart->rule == RULE_DIRECT)
        return best;
    Score lowest = NO_SCORE;
    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        Square next = square_step(at, way);
        Score offer = (clear ? chart->scores : chart->steps)[cell_at(next)];
        if (offer < lowest ||
            (offer == lowest && !direction_is_diagonal(way) &&
             direction_is_diagonal(square_toward(at, best)))) {
            lowest = offer;
            best = next;
        }
    }
    return best;
}

ScoreRoute explain_route(const Chart *chart, Square from)
{
    ScoreRoute route = {0};
    bool straight =
        false; /* under the direct rule, once it has left the pool */

    while (chart->scores[cell_at(from)] < NO_SCORE &&
           !square_equal(from, chart->beethro) &&
           route.count < ROOM_MOST_SQUARES) {
        bool clear = bitboard_has(&chart->clear, from);
        if (!clear && chart->rule == RULE_DIRECT)
            straight = true;
        Square source =
            straight ? square_step(from, square_toward(from, chart->beethro))
                     : source_of(chart, from);
        bool charged = !clear && !straight &&
                       !square_equal(source, chart->beethro) &&
                       bitboard_has(&chart->clear, source);
        LIST_PUSH(route, (Waypoint){from, charged});
        from = source;
    }
    return route;
}

Excerpt explain_score(const Chart *chart, Square at)
{
    Score score = chart->scores[cell_at(at)], steps = chart->steps[cell_at(at)],
          crossings = chart_crossings(chart, at);
    Excerpt words;

    if (score >= NO_SCORE)
        return excerpt("none");
    if (pathmap_crosses(chart->kind))
        snprintf(words.chars, sizeof words.chars,
                 "%u = %u crossing%s, %u step%s", score, crossings,
                 plural(crossings), steps, plural(steps));
    else
        snprintf(words.chars, sizeof words.chars, "%u step%s", score,
                 plural(score));
    return words;
}

Direction explain_flow(const Board *board, const Chart *chart, Square at)
{
    Score lowest = chart->scores[cell_at(at)];
    Direction best = DIR_NONE;

    for (int rank = 0; rank < 8; rank++) {
        Score score = chart->scores[cell_step(cell_at(at), rank_order[rank])];
        if (score < lowest &&
            board_is_open(board, cell_at(at), rank_order[rank],
                          1U << chart->kind)) {
            lowest = score;
            best = rank_order[rank];
        }
    }
    return best;
}

/* A switch, so that the compiler names a reason that has no words. */
static const char *reason_words(Reason reason)
{
    switch (reason) {
    case REASON_ROOTED:
        return "it never moves";
    case REASON_ASLEEP:
        return "it is asleep, and you are not on the line that it faces";
    case REASON_LUNGE:
        return "it kills you";
    case REASON_LOWEST_SCORE:
        return "the lowest score open to it";
    case REASON_NO_GOOD_STEP:
        return "no score is good enough, so it slides toward you";
    case REASON_NOT_BRAINED:
        return "it is not brained, so it slides toward you";
    case REASON_HOVERS:
        return "it has no partner, and keeps five squares off";
    case REASON_SHIES:
        return "it has no partner, and backs away";
    case REASON_FLEES:
        return "it runs from you";
    case REASON_SKIRTS_SWORD:
        return "its best square that is clear of your sword";
    case REASON_CORNERED:
        return "it cannot keep clear of your sword";
    case REASON_UNAWARE:
        return "it does not sense you";
    case REASON_COPIES:
        return "it copies you";
    case REASON_IN_LINE:
        return "you are on its line, ahead or behind, so it goes straight on";
    case REASON_ACROSS_FIRST:
        return "toward you; on turns that end in 0 to 4 it prefers east and "
               "west";
    case REASON_DOWN_FIRST:
        return "toward you; on turns that end in 5 to 9 it prefers north and "
               "south";
    case REASON_FIRST_OPEN:
        return "it cannot go toward you, so it takes the first open way of "
               "north, east, south and west";
    case REASON_STUCK:
        return "it has no way to go, so it loses its tail";
    }
    return "it has its reasons";
}

static const char *way_of(const Event *event)
{
    return direction_name(square_toward(event->from, event->to));
}

static void tell_act(Text *words, const Event *act, const Events *events)
{
    const Event *blocked = NULL, *tied = NULL;

    LIST_EACH (const Event, event, *events) {
        if (!square_equal(event->from, act->from))
            continue;
        /* A blocked slide says less than a better score that cannot be
         * reached. */
        if (event->kind == EVENT_BLOCKED &&
            (!blocked || (blocked->barrier == BARRIER_TERRAIN &&
                          event->barrier != BARRIER_TERRAIN)))
            blocked = event;
        tied = event->kind == EVENT_TIED && !tied ? event : tied;
    }
    if (square_equal(act->from, act->to))
        text_add(words, "it stays");
    else
        text_printf(words, "it goes %s", way_of(act));
    text_printf(words, ": %s", reason_words(act->reason));
    if (tied && act->reason == REASON_LOWEST_SCORE)
        text_printf(words,
                    "; a tie with %s, broken by the order n w e s nw ne sw se",
                    way_of(tied));
    if (blocked)
        text_printf(words, "; %s is blocked by %s", way_of(blocked),
                    narrate_barrier(blocked).chars);
}

/* The event that settles what becomes of the monster on a square, or NULL. */
static const Event *fate_of(const Events *events, Square at)
{
    LIST_EACH (const Event, event, *events) {
        if ((event->kind == EVENT_ACTED || event->kind == EVENT_STRANDED ||
             event->kind == EVENT_SLAIN || event->kind == EVENT_HATCHED) &&
            square_equal(event->from, at))
            return event;
    }
    return NULL;
}

static void follow_path(const Game *game, State *state, Forecast *forecast)
{
    Events events = {0};

    for (Square at = forecast->next; forecast->path.count < LONGEST_FORECAST;) {
        LIST_PUSH(forecast->path, at);
        events.count = 0;
        if (!state_is_over(state))
            turn_play(game->workspace, state, MOVE_WAIT, &events);
        const Event *fate = fate_of(&events, at);
        if (!fate)
            break;
        at = fate->to;
    }
    free(events.items);
}

Forecast explain_monster(const Game *game, int index)
{
    Events events = {0};
    State *state = game_foresee(game, MOVE_WAIT, &events);
    const Event *fate =
        fate_of(&events, creature_square(&state_creatures(game->state)[index]));
    Forecast forecast = {.next = fate ? fate->to : NOWHERE};
    Text words = {0};

    if (!fate)
        text_add(&words, game->state->placing
                             ? "nothing, until the mimic is placed"
                             : "nothing: the game is over before it acts");
    else if (fate->kind == EVENT_ACTED)
        tell_act(&words, fate, &events);
    else
        text_add(&words,
                 fate->kind == EVENT_HATCHED ? "it hatches" : "it dies");
    forecast.reason = text_take(&words);
    if (fate)
        follow_path(game, state, &forecast);
    free(events.items);
    free(state);
    return forecast;
}

void forecast_free(Forecast *forecast)
{
    free(forecast->reason);
    free(forecast->path.items);
}

int explain_countdown(const State *state, Element kind)
{
    return elements[kind].period - turn_phase(state, kind);
}

bool explain_sensing(const Game *game, Square at)
{
    Square beethro = state_beethro(game->state);

    return monsters_sense(
        game->state, monsters_are_brained(&game->setup, game->state, beethro),
        at, beethro);
}

Growth explain_growth(const Game *game)
{
    const State *state = game->state;
    Growth growth = {0};
    Events events = {0};

    for (const Creature *mother = state_monsters(state);
         mother < state_creatures_end(state); mother++) {
        if (elements[mother->kind].habitat != EL_TAR)
            continue;
        growth.turns = explain_countdown(state, mother->kind);
        growth.is_called =
            growth.is_called || explain_sensing(game, creature_square(mother));
    }
    if (growth.turns && !state_is_over(state))
        turn_foresee_growth(game->workspace, state, &events);
    LIST_EACH (const Event, event, events) {
        if (event->kind == EVENT_GREW)
            LIST_PUSH(growth.tar, event->to);
        if (event->kind == EVENT_BORN) {
            LIST_PUSH(growth.babies, event->to);
            growth.baby = event->who;
        }
    }
    free(events.items);
    return growth;
}

void growth_free(Growth *growth)
{
    free(growth->tar.items);
    free(growth->babies.items);
}

unsigned explain_pathmaps(const State *state)
{
    unsigned map_kinds = 0;

    for (int i = 0; i < state->creature_count; i++) {
        const ElementInfo *kind = &elements[state_creatures(state)[i].kind];
        if (kind->steered)
            map_kinds |= 1U << kind->pathmap;
    }
    return map_kinds;
}

unsigned explain_danger(const Game *game)
{
    unsigned deadly = 0;

    for (Move move = 0; move < MOVE_COUNT && !game_has_ended(game); move++) {
        State *state = game_foresee(game, move, NULL);
        if (state->status == STATUS_DEAD)
            deadly |= 1U << move;
        free(state);
    }
    return deadly;
}
