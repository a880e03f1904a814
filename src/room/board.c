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

static bool may_enter(Mover mover, Tile tile)
{
    return mover_covers(mover, tile.terrain) && !element_is_bulky(tile.item) &&
           (mover != MOVER_WATER || tile.item != EL_SCROLL);
}

static bool is_clear(PathmapKind map_kind, Tile tile)
{
    return pathmap_covers(map_kind, tile.terrain) && !tile.item &&
           !element_is_arrow(tile.mark);
}

static void lay_tile(Board *board, Square at, Tile tile)
{
    int cell = cell_at(at);
    unsigned blocked =
        board->blocked[cell] & (BLOCKED_BY_CREATURE | BLOCKED_BY_SWORD);

    board->trapdoors += element_is_trapdoor(tile.terrain) -
                        element_is_trapdoor(board->tiles[cell].terrain);
    board->tiles[cell] = tile;
    for (PathmapKind map_kind = 0; map_kind < PATHMAP_KINDS; map_kind++) {
        bool clear = is_clear(map_kind, tile);
        if (clear != bitboard_has(&board->clear[map_kind], at))
            board->clear_hash[map_kind] ^= rng_mix(cell);
        bitboard_put(&board->clear[map_kind], at, clear);
    }
    for (Mover mover = 0; mover < MOVER_COUNT; mover++)
        blocked |= (unsigned)!may_enter(mover, tile) << mover;
    board->blocked[cell] = (uint8_t)blocked;
}

static void number_flip(Board *board, Square at, Tile tile)
{
    int bit = board->bit_count++;

    board->bit_of_cell[cell_at(at)] = (uint16_t)bit;
    board->cell_of_bit[bit] = (uint16_t)cell_at(at);
    board->door_bits[bit / 64] |= (uint64_t)elements[tile.terrain].door
                                  << bit % 64;
    for (PathmapKind map_kind = 0; map_kind < PATHMAP_KINDS; map_kind++)
        if (is_clear(map_kind, tile) != is_clear(map_kind, flipped_tile(tile)))
            board->bits_that_matter[map_kind][bit / 64] |= UINT64_C(1)
                                                           << bit % 64;
}

/* `tile` is one of the forms that the square takes. */
static void note_awkward(Board *board, Square at, Tile tile)
{
    for (PathmapKind map_kind = 0; map_kind < PATHMAP_KINDS; map_kind++)
        if (may_enter((Mover)map_kind, tile) && !is_clear(map_kind, tile))
            bitboard_put(&board->awkward[map_kind], at, true);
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
    memset(board->blocked, ~(BLOCKED_BY_CREATURE | BLOCKED_BY_SWORD),
           sizeof board->blocked);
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
    LIST_EACH (const Creature, monster, room->creatures)
        bitboard_put(&board->awkward[elements[monster->kind].pathmap],
                     creature_square(monster), true);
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

    assert(board->cell_of_bit[board->bit_of_cell[cell]] == cell);
    assert(board_shows(board, state));
    board_flip_bits(board, word, UINT64_C(1) << board->bit_of_cell[cell] % 64);
    state->flipped[word] = board->flipped[word];
}
