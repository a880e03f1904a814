/* Lays a room out for speed, and keeps that in step with a state.
 *
 * Each thing that can change on a square is given a bit. Flipping one works
 * the tile out afresh from the drawing, and `lay_tile` then brings up to
 * date all that follows from it: who is blocked there, what each pathmap
 * counts as clear, and the counts of tar and trapdoors. */
#include "room/board.h"

#include "base/rng.h"

/* A bit for each Change in `flips`. */
static Tile flipped_tile(Tile drawn, unsigned flips)
{
    Tile tile = drawn;

    if (flips & 1U << CHANGE_TERRAIN) {
        Element other = elements[drawn.terrain].flips_to;
        tile.terrain = other ? other : EL_FLOOR; /* by a dig */
        if (element_is_trapdoor(drawn.terrain) &&
            (drawn.item == EL_SCROLL || drawn.item == EL_ORB))
            tile.item = EL_NONE;
    }
    if (flips & 1U << CHANGE_POTION)
        tile.item = EL_NONE;
    if (flips & 1U << CHANGE_TAR)
        tile.item = drawn.item == EL_TAR ? EL_NONE : EL_TAR;
    return tile;
}

static inline bool may_enter(Mover mover, Tile tile)
{
    if (!mover_covers(mover, tile.terrain) ||
        (mover == MOVER_SERPENT && element_is_arrow(tile.mark)))
        return false;
    if (tile.item == EL_SCROLL)
        return mover != MOVER_WATER && mover != MOVER_SERPENT;
    return !tile.item || (element_is_potion(tile.item) &&
                          (mover == MOVER_BEETHRO || mover == MOVER_MIMIC));
}

static bool is_clear(PathmapKind map_kind, Tile tile)
{
    return pathmap_covers(map_kind, tile.terrain) && !tile.item &&
           !element_is_arrow(tile.mark);
}

/* Every flip comes through here, so it counts and sets bits without branching.
 */
static void lay_tile(Board *board, Square at, Tile tile)
{
    int cell = cell_at(at);
    unsigned blocked =
        board->blocked[cell] & (BLOCKED_BY_CREATURE | BLOCKED_BY_SWORD);

    board->trapdoors += element_is_trapdoor(tile.terrain) -
                        element_is_trapdoor(board->tiles[cell].terrain);
    if ((tile.item == EL_TAR) != (board->tiles[cell].item == EL_TAR)) {
        board->tar_count += tile.item == EL_TAR ? 1 : -1;
        bitboard_put(&board->tar, at, tile.item == EL_TAR);
    }
    board->tiles[cell] = tile;
    for (PathmapKind map_kind = 0; map_kind < PATHMAP_KINDS; map_kind++) {
        bool clear = is_clear(map_kind, tile);
        if (clear != bitboard_has(&board->clear[map_kind], at))
            board->clear_hash[map_kind] ^= rng_mix(cell);
        bitboard_put(&board->clear[map_kind], at, clear);
    }
#pragma GCC unroll 8
    for (Mover mover = 0; mover < MOVER_COUNT; mover++)
        blocked |= (unsigned)!may_enter(mover, tile) << mover;
    board->blocked[cell] = (uint16_t)blocked;
}

/* `tile` is one of the forms that the square takes. */
static void note_awkward(Board *board, Square at, Tile tile)
{
    for (PathmapKind map_kind = 0; map_kind < PATHMAP_KINDS; map_kind++)
        if (may_enter((Mover)map_kind, tile) && !is_clear(map_kind, tile))
            bitboard_put(&board->awkward[map_kind], at, true);
}

/* The changes that a cell has bits for; or, with `flipped`, that have happened.
 */
static inline unsigned changes_of(const Board *board, int cell,
                                  const uint64_t *flipped)
{
    unsigned changes = 0;

    for (Change change = 0; change < CHANGE_KINDS; change++) {
        int bit = board->bit_after[change][cell] - 1;
        if (bit >= 0 && (!flipped || flipped[bit / 64] >> bit % 64 & 1))
            changes |= 1U << change;
    }
    return changes;
}

static void add_bit(Board *board, Change change, Square at)
{
    board->cell_of_bit[board->bit_count] = (uint16_t)cell_at(at);
    board->bit_after[change][cell_at(at)] = (uint16_t)++board->bit_count;
}

/* Goes through every form of a square, to learn which maps each bit bears on.
 */
static void study_forms(Board *board, Square at)
{
    Tile drawn = *room_tile(board->room, at);
    unsigned changes = changes_of(board, cell_at(at), NULL);

    for (unsigned flips = 0; flips <= changes; flips++) {
        if (flips & ~changes)
            continue;
        Tile tile = flipped_tile(drawn, flips);
        note_awkward(board, at, tile);
        for (Change change = 0; flips >> change; change++) {
            int bit = board->bit_after[change][cell_at(at)] - 1;
            Tile without = flipped_tile(drawn, flips & ~(1U << change));
            for (PathmapKind kind = 0; kind < PATHMAP_KINDS; kind++)
                if (is_clear(kind, tile) != is_clear(kind, without))
                    board->bits_that_matter[kind][bit / 64] |= UINT64_C(1)
                                                               << bit % 64;
        }
    }
}

static bool tar_may_reach(const Board *board, Square at)
{
    Tile tile = *room_tile(board->room, at);

    return !tile.mark && (!tile.item || element_is_potion(tile.item)) &&
           tile.terrain != EL_STAIRS && board_may_open(board, cell_at(at));
}

static void number_bits(Board *board)
{
    const Room *room = board->room;
    Bitboard mothers = {{0}};
    bool tar_grows = false;

    LIST_EACH (const Creature, creature, room->creatures) {
        if (creature->kind == EL_TAR_MOTHER)
            tar_grows = true;
        bitboard_put(&mothers, creature_square(creature),
                     creature->kind == EL_TAR_MOTHER);
    }
    EACH_SQUARE (at, room->width, room->height) {
        const ElementInfo *terrain = &elements[room_tile(room, at)->terrain];
        if (terrain->door)
            board->door_bits[board->bit_count / 64] |= UINT64_C(1)
                                                       << board->bit_count % 64;
        if (terrain->flips_to || board->diggable[cell_at(at)])
            add_bit(board, CHANGE_TERRAIN, at);
    }
    board->terrain_bits = board->bit_count;
    EACH_SQUARE (at, room->width, room->height) {
        Element item = room_tile(room, at)->item;
        if (element_is_potion(item))
            add_bit(board, CHANGE_POTION, at);
        if (item == EL_TAR || (tar_grows && (bitboard_has(&mothers, at) ||
                                             tar_may_reach(board, at))))
            add_bit(board, CHANGE_TAR, at);
        study_forms(board, at);
    }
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
    for (int cell = 0; cell < CELL_COUNT; cell++)
        board->blocked[cell] = BLOCKED_BY_EDGE | ((1U << MOVER_COUNT) - 1);
    memset(board->exits, 0xff, sizeof board->exits);
    LIST_EACH (const Dig, dig, room->digs)
        board->diggable[cell_at(dig->at)] = true;
    EACH_SQUARE (at, room->width, room->height) {
        Tile tile = *room_tile(room, at);
        lay_tile(board, at, tile);
        board->way_out[cell_at(at)] = tile.terrain == EL_STAIRS;
        if (tile.mark)
            apply_mark(board, cell_at(at), tile.mark);
    }
    number_bits(board);
    board->is_plain =
        board->bit_count == board->terrain_bits && !room->digs.count;
    LIST_EACH (const Creature, monster, room->creatures) {
        if (monster->kind == EL_SERPENT)
            board->has_serpents = true;
        if (monster->kind == EL_MIMIC)
            board->is_plain = false;
        /* It may start out of its element, like a waterskipper on land. */
        bitboard_put(&board->awkward[elements[monster->kind].pathmap],
                     creature_square(monster), true);
    }
}

static void set_edge(Board *board, const Setup *setup, Square at)
{
    int cell = cell_at(at);
    Tile tile = *room_tile(board->room, at);

    board->way_out[cell] = tile.terrain == EL_STAIRS;
    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        Direction edge = room_edge_crossed(board->room, at, way);
        if (edge == DIR_NONE)
            continue;
        bool leads_on =
            !(setup->refusing[edge / 2] >> edge_offset(edge, at) & 1) &&
            !(mark_forbids(tile.mark) >> way & 1);
        board->exits[cell] &= ~(1U << way);
        if (leads_on) {
            board->exits[cell] |= 1U << way;
            board->way_out[cell] = true;
        }
    }
}

void board_set_edges(Board *board, const Setup *setup)
{
    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2)
        for (int i = 0; i < room_edge_length(board->room, edge); i++)
            set_edge(board, setup, room_edge_square(board->room, edge, i));
}

bool board_is_vacant(const Board *board, int cell)
{
    Tile tile = board->tiles[cell];

    return !(board->blocked[cell] &
             (BLOCKS_WALKERS | BLOCKED_BY_CREATURE | BLOCKED_BY_SWORD)) &&
           !tile.item && !element_is_arrow(tile.mark) &&
           !element_is_trapdoor(tile.terrain) &&
           !element_is_yellow_door(tile.terrain);
}

void board_flip_bits(Board *board, int word, uint64_t bits)
{
    board->flipped[word] ^= bits;
    for (; bits; bits &= bits - 1) {
        int cell = board->cell_of_bit[word * 64 + __builtin_ctzll(bits)];
        Square at = cell_square(cell);
        lay_tile(board, at,
                 flipped_tile(*room_tile(board->room, at),
                              changes_of(board, cell, board->flipped)));
    }
}

void board_flip(Board *board, State *state, Change change, int cell)
{
    int bit = board->bit_after[change][cell] - 1;

    assert(bit >= 0 && board->flipped[bit / 64] == state->flipped[bit / 64]);
    board_flip_bits(board, bit / 64, UINT64_C(1) << bit % 64);
    state->flipped[bit / 64] = board->flipped[bit / 64];
}

void board_put_body(Board *board, Square at, bool there)
{
    bitboard_put(&board->bodies, at, there);
    board->bodies_stamp = board->stamps += STAMP_UNIT;
}

void board_show_bodies(Board *board, const State *state)
{
    Bitboard bodies = {{0}};
    bool any = false;

    for (const Creature *part = state_creatures(state);
         part < state_creatures_end(state); part++) {
        if (part->kind == EL_SERPENT_BODY) {
            bodies.rows[part->y + 1] |= UINT64_C(1) << part->x;
            any = true;
        }
    }
    if (memcmp(&bodies, &board->bodies, sizeof bodies) != 0)
        board->bodies_stamp = board->stamps += STAMP_UNIT;
    board->bodies = bodies;
    if (!any)
        board->bodies_stamp = 0;
}
