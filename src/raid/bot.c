/* Tries every few moves, ringing no bells, and sums a score over the positions
 * on the way. */
#include "raid/bot.h"

#include "raid/outlook.h"

enum {
    DEEPEST = 3,
    DEATH = -1000000,
    ESCAPE = 2000,
    A_MONSTER = -100,
    A_STEP = -10,
    A_SWORD_STEP = -4,
    A_SWING = -6,
    A_SERPENT_STEP = -12,
    A_SQUARE_OF_TAR = -40,
    A_BABY_OF_CUT_TAR = -20, /* or it would never dare to cut */
    AT_THE_BELL = 8,         /* times what a square is worth */
    ON_THE_WAY = 60,         /* to a better bell */
    GREAT_WORTH = 100,
    FAR = 30
};

const Taste usual_taste = {DEEPEST,
                           {[POCKET_GOLD] = 50,
                            [POCKET_PRIZE] = 100,
                            [POCKET_BRAIN] = 200,
                            [POCKET_HEART] = 200},
                           0,
                           0,
                           0};

typedef struct {
    const Stay *stay;
    const Taste *taste;
    int bell_turn; /* or 0 */
    int *worth;    /* of each square at that bell */
    int best;      /* of those that are in reach */
    Squares goals;
    Flood to_goal;   /* as if any gate were open */
    Flood past_gate; /* the same with it shut */
    Flood to_orb;
    Square orb, gate; /* or NOWHERE */
    bool cuts_tar;
    State *states[DEEPEST + 1];
    Events events;
} Bot;

typedef struct {
    const Board *board;
    bool opens_gates, cuts_tar;
} Walker;

static bool may_walk(const void *context, Square from, Square to)
{
    const Walker *walker = context;
    Tile tile = *board_tile(walker->board, to);

    (void)from;
    if (element_is_bulky(tile.item) ||
        (tile.item == EL_TAR && !walker->cuts_tar))
        return false;
    if (element_is_yellow_door(tile.terrain))
        return walker->opens_gates;
    return elements[tile.terrain].class == CLASS_GROUND ||
           walker->board->diggable[cell_at(to)];
}

static Flood measure(const Bot *bot, Squares goals, bool opens_gates)
{
    Walker walker = {stay_board(bot->stay), opens_gates, bot->cuts_tar};

    return flood_from_all((FloodRules){room_extent(bot->stay->floor.room),
                                       FLOOD_SIDES_AND_CORNERS, may_walk,
                                       &walker},
                          goals);
}

static bool goals_are_under_tar(const Bot *bot)
{
    LIST_EACH (const Square, at, bot->goals)
        if (board_tile(stay_board(bot->stay), *at)->item != EL_TAR)
            return false;
    return bot->goals.count > 0;
}

static void find_ways(Bot *bot)
{
    const Room *room = bot->stay->floor.room;

    bot->to_goal = measure(bot, bot->goals, true);
    if (goals_are_under_tar(bot) ||
        !flood_reaches(&bot->to_goal, state_beethro(bot->stay->state))) {
        flood_free(&bot->to_goal);
        bot->cuts_tar = true;
        bot->to_goal = measure(bot, bot->goals, true);
    }
    bot->orb = NOWHERE;
    if (!room->wires.count)
        return;
    bot->orb = room->wires.items[0].orb;
    bot->gate = room->wires.items[0].door;
    bot->past_gate = measure(bot, bot->goals, false);
    bot->to_orb = measure(bot, (Squares){&bot->orb, 1, 0}, false);
}

static int steps_or_far(const Flood *flood, Square at)
{
    return flood_reaches(flood, at) ? flood_steps(flood, at) : FAR;
}

static int swings_to_face(const State *state, Square at)
{
    int eighths =
        (square_toward(state_beethro(state), at) - state->beethro.facing) & 7;

    return int_min(eighths, 8 - eighths);
}

/* The way through a shut gate is by its orb. */
static int steps_to_goal(const Bot *bot, const Board *board, const State *state)
{
    Square at = state_beethro(state);

    if (!bot->goals.count)
        return 0;
    if (bot->orb.x < 0 ||
        board_tile(board, bot->gate)->terrain != EL_YELLOW_DOOR)
        return steps_or_far(&bot->to_goal, at);
    return int_min(steps_or_far(&bot->past_gate, at),
                   steps_or_far(&bot->to_orb, at) +
                       swings_to_face(state, bot->orb) + 2 +
                       steps_or_far(&bot->to_goal, bot->gate));
}

static int score_place(const Bot *bot, const State *state)
{
    const Board *board = workspace_board(bot->stay->workspace, state);
    int steps = steps_to_goal(bot, board, state),
        left = bot->bell_turn - state->turn;
    int score = bot->cuts_tar ? A_SQUARE_OF_TAR * board->tar_count : 0;

    if (!bot->bell_turn)
        return score + A_STEP * steps * (100 + 2 * bot->taste->daring) / 100;
    if (left < 0)
        return score;
    if (!left)
        score += AT_THE_BELL *
                 bot->worth[room_index(board->room, state_beethro(state))];
    return score + A_STEP * steps - int_max(0, steps - left) * bot->best / 4;
}

static int score_threat(const State *state, const Creature *monster)
{
    const ElementInfo *kind = &elements[monster->kind];
    Square at = creature_square(monster);
    int distance = square_distance(at, state_beethro(state));

    if (monster->kind == EL_SERPENT)
        return A_SERPENT_STEP *
               int_max(0, 4 - square_straight_steps(at, state_beethro(state)));
    if (kind->harmless || distance > (kind->lurks ? 1 : 5))
        return 0;
    return A_SWING * swings_to_face(state, at) * (7 - distance);
}

static int score_monsters(const Bot *bot, const State *state)
{
    int score = 0, nearest = 4;

    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++) {
        const ElementInfo *kind = &elements[monster->kind];
        if (kind->part_of)
            continue;
        score +=
            score_threat(state, monster) * (100 - bot->taste->daring) / 100;
        if (kind->lurks && bot->taste->crush)
            continue;
        score += bot->cuts_tar && monster->kind == EL_TAR_BABY
                     ? A_BABY_OF_CUT_TAR
                     : A_MONSTER;
        if (!kind->harmless && monster->kind != EL_SERPENT)
            nearest = int_min(nearest, square_distance(creature_square(monster),
                                                       state_sword(state)));
    }
    return score + A_SWORD_STEP * nearest;
}

/* Of the move just tried, for so many positions. */
static int score_lurkers(const Bot *bot, int positions)
{
    int score = 0;

    LIST_EACH (const Event, event, bot->events) {
        if (event->kind == EVENT_STRANDED)
            score += bot->taste->crush;
        else if (event->kind == EVENT_SLAIN && elements[event->who].lurks)
            score -= bot->taste->crush / 4;
    }
    return score * positions;
}

/* The best sum of scores that begins with this move. A step into something is
 * only a wait, and is not tried twice. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static int score_move(Bot *bot, int depth, Move move)
{
    State *state = bot->states[depth + 1];
    int positions = bot->taste->lookahead - depth;

    state_copy(state, bot->states[depth]);
    bot->events.count = 0;
    turn_play(bot->stay->workspace, state, move,
              bot->taste->crush ? &bot->events : NULL);
    if (move < MOVE_WAIT &&
        state->beethro.cell == bot->states[depth]->beethro.cell)
        return INT32_MIN;
    if (state_has_left(state) && !bot->bell_turn &&
        !flood_steps(&bot->to_goal, state_beethro(state)))
        return ESCAPE * positions;
    if (state_is_over(state))
        return DEATH * positions;

    int score = score_lurkers(bot, positions) + score_monsters(bot, state) +
                score_place(bot, state);
    int best = positions > 1 ? INT32_MIN : 0;
    for (Move next = 0; positions > 1 && next < MOVE_COUNT; next++)
        best = int_max(best, score_move(bot, depth + 1, next));
    return score + best;
}

/* Frees what the bot holds, but for its goals. */
static Move choose(Bot *bot, Rng *rng)
{
    Move chosen = MOVE_WAIT;
    int best = INT32_MIN;

    find_ways(bot);
    for (int i = 0; i <= DEEPEST; i++)
        bot->states[i] = workspace_new_state(bot->stay->workspace);
    state_copy(bot->states[0], bot->stay->state);
    for (Move move = 0; move < MOVE_COUNT; move++) {
        int score =
            score_move(bot, 0, move) + rng_between(rng, 0, bot->taste->whim);
        /* Of equals, it would rather do nothing. */
        if (score > best || (score == best && move == MOVE_WAIT)) {
            best = score;
            chosen = move;
        }
    }
    for (int i = 0; i <= DEEPEST; i++)
        free(bot->states[i]);
    free(bot->events.items);
    flood_free(&bot->to_goal);
    flood_free(&bot->past_gate);
    flood_free(&bot->to_orb);
    return chosen;
}

static int worth_of(const Bot *bot, PocketSet opened)
{
    int worth = 0;

    for (PocketKind kind = 0; kind < POCKET_KINDS; kind++)
        worth += bot->taste->worth[kind] *
                 pockets_of_kind(&bot->stay->floor, opened, kind);
    return worth;
}

/* The squares from which a bell opens the most. Returns what that is worth. */
static int find_best(const Bot *bot, const BellMap *bell_map, Squares *squares)
{
    int best = 0;

    LIST_EACH (const Square, at, bell_map->walk.squares) {
        int worth = worth_of(bot, bell_map_opens(bell_map, *at));
        if (worth > best)
            squares->count = 0;
        best = int_max(best, worth);
        if (worth && worth == best)
            LIST_PUSH(*squares, *at);
    }
    return best;
}

static bool is_near_any(Squares squares, Square at)
{
    LIST_EACH (const Square, other, squares)
        if (square_distance(*other, at) <= 3)
            return true;
    return false;
}

static void set_goals(Bot *bot, const BellMap *now, const BellMap *after)
{
    const Room *room = bot->stay->floor.room;
    Squares present = {0}, later = {0};
    int best_later = find_best(bot, after, &later);
    bool looks_on =
        best_later >= GREAT_WORTH && best_later > find_best(bot, now, &present);

    LIST_EACH (const Square, at, now->walk.squares) {
        int worth = worth_of(bot, bell_map_opens(now, *at));
        if (looks_on && is_near_any(later, *at))
            worth += ON_THE_WAY;
        bot->worth[room_index(room, *at)] = worth;
        if (!worth || worth < bot->best || !bell_map_is_in_time(now, *at))
            continue;
        if (worth > bot->best)
            bot->goals.count = 0;
        bot->best = worth;
        LIST_PUSH(bot->goals, *at);
    }
    /* With nothing in reach, it sets out for the bell after. */
    for (int i = 0; !bot->best && i < later.count; i++)
        LIST_PUSH(bot->goals, later.items[i]);
    free(present.items);
    free(later.items);
}

Move bot_await_bell(const Stay *stay, const Taste *taste, Rng *rng)
{
    const RaidFloor *floor = &stay->floor;
    BellMap now =
        bell_map_new(floor, stay_board(stay), stay->state, bell_next(floor));
    BellMap after = bell_map_new(floor, stay_board(stay), stay->state,
                                 bell_numbered(floor, floor->rung + 1));
    Bot bot = {.stay = stay, .taste = taste, .bell_turn = now.bell.turn};

    bot.worth =
        xcalloc((size_t)floor->room->width * floor->room->height, sizeof(int));
    set_goals(&bot, &now, &after);
    Move move = choose(&bot, rng);
    free(bot.goals.items);
    free(bot.worth);
    bell_map_free(&now);
    bell_map_free(&after);
    return move;
}

Move bot_make_for(const Stay *stay, const Taste *taste, Squares goals, Rng *rng)
{
    Bot bot = {.stay = stay, .taste = taste, .goals = goals};

    return choose(&bot, rng);
}
