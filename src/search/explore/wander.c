/* Sets of moves are bits of a word. */
#include "search/explore/wander.h"

#include "room/tar.h"
#include "search/explore/tactics.h"

/* In a hundred. */
enum {
    CHANCE_OF_FIGHTING = 75,
    CHANCE_OF_CUTTING = 50,
    CHANCE_OF_STRIKING = 90
};

Wander wander_begin(Rng *rng)
{
    Wander wander = {.persistence = ONE_OF(rng, 50, 75, 90, 95)};

    wander.fights = rng_percent(rng, CHANCE_OF_FIGHTING);
    wander.cuts = wander.fights && rng_percent(rng, CHANCE_OF_CUTTING);
    wander.heading = (Move)rng_below(rng, MOVE_COUNT);
    return wander;
}

/* All but steps into walls, which are just waits. */
static unsigned find_open(const Board *board, int cell)
{
    unsigned moves =
        1U << MOVE_WAIT | 1U << MOVE_ANTICLOCKWISE | 1U << MOVE_CLOCKWISE;

    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        unsigned blocked = board->blocked[cell_step(cell, way)];
        if ((!(blocked & BLOCKS_BEETHRO) || blocked & BLOCKED_BY_EDGE) &&
            board->exits[cell] >> way & 1)
            moves |= 1U << way;
    }
    return moves;
}

static Square sword_after(const Creature *swordsman, Move move)
{
    Square at = creature_square(swordsman);

    if (move < MOVE_WAIT)
        at = square_step(at, (Direction)move);
    return square_step(at, move_turns(move, swordsman->facing));
}

static bool can_be_cut(const Board *board, Square at)
{
    return room_contains(board->room, at) &&
           (board_tile(board, at)->terrain == EL_CRUMBLY_WALL ||
            (bitboard_has(&board->tar, at) && tar_can_be_cut(&board->tar, at)));
}

static unsigned find_strikes(const Wander *wander, const Board *board,
                             const State *state, const Creature *swordsman)
{
    unsigned moves = 0;

    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++) {
        Square at = creature_square(monster);
        if (square_distance(at, creature_square(swordsman)) > 2 ||
            element_is_serpent(monster->kind))
            continue;
        for (Move move = 0; move < MOVE_COUNT; move++)
            if (square_equal(at, sword_after(swordsman, move)))
                moves |= 1U << move;
    }
    for (Move move = 0; wander->cuts && move < MOVE_COUNT; move++)
        if (can_be_cut(board, sword_after(swordsman, move)))
            moves |= 1U << move;
    return moves;
}

static Move any_of(unsigned moves, Rng *rng)
{
    for (int skip = rng_below(rng, __builtin_popcount(moves)); skip; skip--)
        moves &= moves - 1;
    return (Move)__builtin_ctz(moves);
}

/* A step slides by an eighth of a turn where it is barred. */
static unsigned find_onward(Move heading, unsigned open)
{
    if (heading >= MOVE_WAIT || open >> heading & 1)
        return open & 1U << heading;
    return open & (1U << direction_turn((Direction)heading, 1) |
                   1U << direction_turn((Direction)heading, -1));
}

Move wander_choose(Wander *wander, const Board *board, const State *state,
                   unsigned fatal, Rng *rng)
{
    unsigned open = find_open(board, state->beethro.cell) & ~fatal;

    if (!open)
        return MOVE_COUNT;
    if (wander->fights && rng_percent(rng, CHANCE_OF_STRIKING)) {
        unsigned strikes = find_strikes(wander, board, state, &state->beethro);
        for (const Creature *mimic = state_creatures(state);
             mimic < state_monsters(state); mimic++)
            strikes |= find_strikes(wander, board, state, mimic);
        if (strikes & open)
            return any_of(strikes & open, rng);
    }
    /* Spinning on and on gets nowhere. */
    int chance = wander->heading > MOVE_WAIT ? 50 : wander->persistence;
    unsigned onward = find_onward(wander->heading, open);
    wander->heading =
        any_of(onward && rng_percent(rng, chance) ? onward : open, rng);
    return wander->heading;
}
