/* Cutting and growing tar, on one word a row. Two rows and-ed together, and
 * then with themselves shifted by a column, give every block of two by two.
 * Tar in no block is loose, and turns to babies. */
#include "room/tar.h"

#include "room/doors.h"

/* Bit x is the block whose top left square is x in this row. */
static uint64_t blocks_in_row(const Bitboard *tar, int row)
{
    uint64_t tall = tar->rows[row] & tar->rows[row + 1];

    return tall & tall >> 1;
}

/* The squares of a row that are in some block. */
static uint64_t held_in_row(const Bitboard *tar, int row)
{
    uint64_t blocks = blocks_in_row(tar, row - 1) | blocks_in_row(tar, row);

    return blocks | blocks << 1;
}

bool tar_can_be_cut(const Bitboard *tar, Square at)
{
    uint64_t above = blocks_in_row(tar, at.y);
    uint64_t below = blocks_in_row(tar, at.y + 1);
    bool nw = above << 1 >> at.x & 1;
    bool ne = above >> at.x & 1;
    bool sw = below << 1 >> at.x & 1;
    bool se = below >> at.x & 1;

    /* Two blocks, and not two that meet only at this square. */
    return nw != se && ne != sw;
}

static bool is_loose(const Board *board, Square at)
{
    return board_tile(board, at)->item == EL_TAR &&
           !(held_in_row(&board->tar, at.y + 1) >> at.x & 1);
}

static void flip(Turn *turn, Square at)
{
    board_flip(turn->board, turn->state, CHANGE_TAR, cell_at(at));
}

void tar_remove_loose(Turn *turn)
{
    const Room *room = turn->board->room;

    if (!turn->board->tar_count)
        return;
    EACH_SQUARE (at, room->width, room->height)
        if (is_loose(turn->board, at))
            flip(turn, at);
}

static bool holds_mother(const Turn *turn, Square at)
{
    return turn->board->blocked[cell_at(at)] & BLOCKED_BY_CREATURE &&
           state_creatures(turn->state)[state_creature_at(turn->state, at)]
                   .kind == EL_TAR_MOTHER;
}

static void turn_to_baby(Turn *turn, Square at)
{
    TerrainClass class = elements[board_tile(turn->board, at)->terrain].class;

    flip(turn, at);
    if ((class == CLASS_GROUND || class == CLASS_SOLID) &&
        !(turn->board->blocked[cell_at(at)] &
          (BLOCKED_BY_CREATURE | BLOCKED_BY_SWORD)))
        turn_bear(turn, at, at, EL_TAR_BABY,
                  square_toward(at, state_beethro(turn->state)));
}

void tar_break(Turn *turn)
{
    const Board *board = turn->board;
    uint16_t loose[ROOM_MOST_SQUARES];
    Bitboard listed = {{0}};
    int count = 0;

    while (turn->cut_count) {
        Square cut = cell_square(turn->workspace->cuts[--turn->cut_count]);
        if (bitboard_has(&board->tar, cut))
            flip(turn, cut);
        EACH_SQUARE (around, 3, 3) {
            Square at = {cut.x + around.x - 1, cut.y + around.y - 1};
            if (is_loose(board, at) && !bitboard_has(&listed, at) &&
                !holds_mother(turn, at)) {
                bitboard_put(&listed, at, true);
                loose[count++] = (uint16_t)cell_at(at);
            }
        }
    }
    for (int i = 0; i < count; i++)
        if (board->tiles[loose[i]].item == EL_TAR)
            turn_to_baby(turn, cell_square(loose[i]));
    if (!board->tar_count)
        doors_swap(turn, EL_BLACK_DOOR);
}

static Bitboard find_reached(const Turn *turn)
{
    const Board *board = turn->board;
    const uint64_t *tar = board->tar.rows;
    Bitboard reached = {{0}};

    for (int row = 1; row <= board->room->height; row++) {
        uint64_t tall = tar[row - 1] | tar[row] | tar[row + 1];
        for (uint64_t bits = (tall | tall << 1 | tall >> 1) &
                             board->clear[PATHMAP_GROUND].rows[row];
             bits; bits &= bits - 1) {
            int cell = cell_at((Square){__builtin_ctzll(bits), row - 1});
            if (!board->tiles[cell].mark &&
                !(board->blocked[cell] & BLOCKED_BY_CREATURE) &&
                cell != turn->state->beethro.cell)
                reached.rows[row] |= bits & -bits;
        }
    }
    return reached;
}

static void spread_to(Turn *turn, Square at)
{
    flip(turn, at);
    TURN_REPORT(turn, .kind = EVENT_GREW, .who = EL_TAR, .to = at);
}

/* Column by column from the east, each from the south. */
static void bear_babies(Turn *turn, const Bitboard *thin, uint64_t columns)
{
    for (int x = turn->board->room->width - 1; x >= 0; x--) {
        for (int y = turn->board->room->height - 1; columns >> x & 1 && y >= 0;
             y--) {
            Square at = {x, y};
            if (bitboard_has(thin, at) &&
                !(turn->board->blocked[cell_at(at)] & BLOCKED_BY_SWORD))
                turn_bear(turn, at, at, EL_TAR_BABY, DIR_NW);
        }
    }
}

void tar_grow(Turn *turn)
{
    const Board *board = turn->board;
    bool had_tar = board->tar_count;
    uint64_t thin_columns = 0;

    for (const Creature *mother = state_creatures(turn->state);
         mother < state_creatures_end(turn->state); mother++)
        if (mother->kind == EL_TAR_MOTHER && !board->tiles[mother->cell].item)
            spread_to(turn, creature_square(mother));

    Bitboard reached = find_reached(turn);
    Bitboard whole = board->tar;
    for (int row = 1; row <= board->room->height; row++)
        whole.rows[row] |= reached.rows[row];
    for (int row = 1; row <= board->room->height; row++) {
        uint64_t thick = reached.rows[row] & held_in_row(&whole, row);
        reached.rows[row] &= ~thick;
        thin_columns |= reached.rows[row];
        for (; thick; thick &= thick - 1)
            spread_to(turn, (Square){__builtin_ctzll(thick), row - 1});
    }
    bear_babies(turn, &reached, thin_columns);
    if (!had_tar)
        doors_swap(turn, EL_BLACK_DOOR);
}
