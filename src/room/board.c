#include "room/board.h"

#include "base/rng.h"

static Tile flipped_tile(Tile drawn)
{
    Tile tile = drawn;

    tile.terrain = elements[drawn.terrain].flips_to;
    if (element_is_trapdoor(drawn.terrain) && drawn.item == EL_SCROLL)
        tile.item = EL_NONE;
    return tile;
}

static bool may_enter(Gait gait, Tile tile)
{
    return gait_covers(gait, tile.terrain) && !element_is_bulky(tile.item) &&
           (gait != GAIT_WATER || tile.item != EL_SCROLL);
}

static bool is_clear(Gait gait, Tile tile)
{
    return gait_covers(gait, tile.terrain) && !tile.item &&
           !element_is_arrow(tile.mark);
}

static void lay_tile(Board *board, Square at, Tile tile)
{
    int cell = cell_at(at);
    unsigned bars = board->bars[cell] & (BARS_MONSTER_THERE | BARS_SWORD_THERE);

    board->trapdoors += element_is_trapdoor(tile.terrain) -
                        element_is_trapdoor(board->tiles[cell].terrain);
    board->tiles[cell] = tile;
    for (Gait gait = 0; gait < GAIT_COUNT; gait++) {
        bool clear = is_clear(gait, tile);
        if (clear != bitboard_has(&board->clear[gait], at))
            board->clear_hash[gait] ^= rng_mix(cell);
        bitboard_put(&board->clear[gait], at, clear);
        if (!may_enter(gait, tile))
            bars |= 1U << gait;
    }
    bool stairs = tile.terrain == EL_STAIRS && !element_is_bulky(tile.item);
    if (!stairs && !may_enter(GAIT_GROUND, tile))
        bars |= BARS_BEETHRO;
    board->bars[cell] = (uint8_t)bars;
}

static void number_flip(Board *board, Square at, Tile tile)
{
    int bit = board->bit_count++;

    board->bit_of_cell[cell_at(at)] = (uint16_t)bit;
    board->cell_of_bit[bit] = (uint16_t)cell_at(at);
    board->door_bits[bit / 64] |= (uint64_t)element_is_door(tile.terrain)
                                  << bit % 64;
    for (Gait gait = 0; gait < GAIT_COUNT; gait++)
        if (is_clear(gait, tile) != is_clear(gait, flipped_tile(tile)))
            board->bits_that_matter[gait][bit / 64] |= UINT64_C(1) << bit % 64;
}

/* `tile` is one of the forms that the square takes. */
static void note_awkward(Board *board, Square at, Tile tile)
{
    for (Gait gait = 0; gait < GAIT_COUNT; gait++)
        if (may_enter(gait, tile) && !is_clear(gait, tile))
            bitboard_put(&board->awkward[gait], at, true);
}

static void apply_mark(Board *board, int cell, Element mark)
{
    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        if (mark_forbids(mark) >> way & 1) {
            board->exits[cell] &= ~(1U << way);
            board->exits[cell_step(cell, direction_opposite(way))] &=
                ~(1U << way);
        }
    }
}

void board_init(Board *board, const Room *room)
{
    board->room = room;
    memset(board->bars, ~(BARS_MONSTER_THERE | BARS_SWORD_THERE),
           sizeof board->bars);
    memset(board->exits, 0xff, sizeof board->exits);
    EACH_SQUARE (at, room->width, room->height) {
        Tile tile = *room_tile(room, at);
        lay_tile(board, at, tile);
        note_awkward(board, at, tile);
        if (tile.mark)
            apply_mark(board, cell_at(at), tile.mark);
        if (elements[tile.terrain].flips_to) {
            number_flip(board, at, tile);
            note_awkward(board, at, flipped_tile(tile));
        }
    }
    /* A monster may start out of its element, like a waterskipper on land. */
    LIST_EACH (const Monster, monster, room->monsters)
        bitboard_put(&board->awkward[elements[monster->kind].gait],
                     monster_square(monster), true);
}

void board_flip_bits(Board *board, int word, uint64_t bits)
{
    board->flipped[word] ^= bits;
    for (; bits; bits &= bits - 1) {
        int bit = __builtin_ctzll(bits);
        Square at = cell_square(board->cell_of_bit[word * 64 + bit]);
        Tile drawn = *room_tile(board->room, at);
        lay_tile(board, at,
                 board->flipped[word] >> bit & 1 ? flipped_tile(drawn) : drawn);
    }
}

void board_flip(Board *board, State *state, int cell)
{
    int word = board->bit_of_cell[cell] / 64;

    board_flip_bits(board, word, UINT64_C(1) << board->bit_of_cell[cell] % 64);
    state->flipped[word] = board->flipped[word];
}
