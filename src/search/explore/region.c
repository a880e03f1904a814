/* Floods a row of squares at a time, sweeping down the room and up again until
 * nothing more is reached. Two squares of one part have the same region, so it
 * is remembered by the terrain and by the parts that the swordsmen are in. */
#include "search/explore/region.h"

#include "base/flood.h"
#include "base/rng.h"
#include "search/explore/plugs.h"

enum { MOST_REGIONS = 4096 };

struct Regions {
    int height;
    uint16_t parts[CELL_COUNT];
    Bitboard leaves[DIR_NONE]; /* the squares from which marks allow a step */
    Bitboard plain, orbs, exits, narrows, mouths;
    Bitboard soft;   /* what never stops him */
    Bitboard ground; /* what he could ever stand on */
    uint64_t bits_that_matter[BOARD_MOST_WORDS];
    unsigned mask;
    Region *known;
};

static bool is_plain(Tile tile)
{
    return tile.terrain == EL_FLOOR && !tile.mark &&
           !element_is_bulky(tile.item);
}

static bool joins(const void *room, Square from, Square to)
{
    return is_plain(*room_tile(room, from)) && is_plain(*room_tile(room, to));
}

static void number_parts(Regions *regions, const Room *room)
{
    FloodRules rules = {room_extent(room), FLOOD_SIDES_AND_CORNERS, joins,
                        room};

    EACH_SQUARE (at, room->width, room->height) {
        if (regions->parts[cell_at(at)])
            continue;
        regions->parts[cell_at(at)] = (uint16_t)cell_at(at);
        if (!is_plain(*room_tile(room, at)))
            continue;
        Flood part = flood_from(rules, at);
        LIST_EACH (const Square, square, part.squares)
            regions->parts[cell_at(*square)] = (uint16_t)cell_at(at);
        flood_free(&part);
    }
}

static void study_square(Regions *regions, const Workspace *workspace,
                         Square at)
{
    const Board *board = &workspace->board;
    Tile tile = *room_tile(board->room, at);
    int cell = cell_at(at);
    bool is_stairs = tile.terrain == EL_STAIRS;
    bool gives_way = tile.terrain == EL_CRUMBLY_WALL || board->diggable[cell];

    for (Direction way = DIR_N; way < DIR_NONE; way++)
        bitboard_put(&regions->leaves[way], at,
                     !is_stairs && board->exits[cell] >> way & 1);
    bitboard_put(&regions->plain, at, is_plain(tile));
    bitboard_put(&regions->soft, at,
                 !element_is_bulky(tile.item) &&
                     (gives_way || is_stairs || tile.terrain == EL_FLOOR));
    bitboard_put(&regions->ground, at,
                 tile_may_be_stood_on(tile, board->diggable[cell]));
    bitboard_put(&regions->orbs, at, tile.item == EL_ORB);
    bitboard_put(&regions->exits, at,
                 board->way_out[cell] &&
                     !(is_stairs && setup_shuns(&workspace->setup, at)));
}

Regions *regions_new(const Workspace *workspace, size_t most_bytes)
{
    const Board *board = &workspace->board;
    const Room *room = board->room;
    Regions *regions = xcalloc(1, sizeof *regions);

    regions->height = room->height;
    number_parts(regions, room);
    EACH_SQUARE (at, room->width, room->height)
        study_square(regions, workspace, at);
    regions->narrows = plugs_find_narrows(&regions->ground, room->height);
    regions->mouths =
        plugs_find_mouths(board, &regions->ground, &regions->narrows);
    for (int bit = 0; bit < board->bit_count; bit++) {
        Square at = cell_square(board->cell_of_bit[bit]);
        if (bit < board->terrain_bits
                ? !bitboard_has(&regions->soft, at)
                : element_is_potion(room_tile(room, at)->item))
            regions->bits_that_matter[bit / 64] |= UINT64_C(1) << bit % 64;
    }
    regions->mask = MOST_REGIONS - 1;
    while (regions->mask && (regions->mask + 1) * sizeof(Region) > most_bytes)
        regions->mask /= 2;
    regions->known = xcalloc(regions->mask + 1, sizeof(Region));
    return regions;
}

void regions_free(Regions *regions)
{
    free(regions->known);
    free(regions);
}

int regions_part(const Regions *regions, int cell)
{
    return regions->parts[cell];
}

int regions_count_encroaching(const Regions *regions, const Board *board)
{
    int count = 0;

    for (int row = 1; row <= regions->height; row++)
        count += __builtin_popcountll(board->tar.rows[row] &
                                      regions->mouths.rows[row]);
    return count;
}

bool regions_is_plain(const Regions *regions, Square at)
{
    return bitboard_has(&regions->plain, at);
}

static Bitboard find_passable(const Regions *regions, const Board *board)
{
    Bitboard passable = regions->soft;

    for (int bit = 0; bit < board->terrain_bits; bit++) {
        int cell = board->cell_of_bit[bit];
        if (!(board->blocked[cell] & BLOCKS_BEETHRO) ||
            board_gives_way(board, cell))
            bitboard_put(&passable, cell_square(cell), true);
    }
    return passable;
}

/* Where the steps from one row lead in the next, northward or southward. */
static uint64_t steps_across(const Regions *regions, const Bitboard *reached,
                             int row, int dy)
{
    uint64_t from = reached->rows[row];

    return (from & regions->leaves[direction_of(0, dy)].rows[row]) |
           (from & regions->leaves[direction_of(1, dy)].rows[row]) << 1 |
           (from & regions->leaves[direction_of(-1, dy)].rows[row]) >> 1;
}

/* Returns whether any more of the row is reached. */
static bool spread_into(const Regions *regions, const Bitboard *passable,
                        Bitboard *reached, int row)
{
    uint64_t open = passable->rows[row];
    uint64_t before = reached->rows[row];
    uint64_t now =
        before | (open & (steps_across(regions, reached, row - 1, 1) |
                          steps_across(regions, reached, row + 1, -1)));

    for (uint64_t last = 0; now != last;) {
        last = now;
        now |= open & ((now & regions->leaves[DIR_E].rows[row]) << 1 |
                       (now & regions->leaves[DIR_W].rows[row]) >> 1);
    }
    reached->rows[row] = now;
    return now != before;
}

static void spread(const Regions *regions, const Bitboard *passable,
                   Bitboard *reached)
{
    for (bool grew = true; grew;) {
        grew = false;
        for (int row = 1; row <= regions->height; row++)
            grew |= spread_into(regions, passable, reached, row);
        for (int row = regions->height; row > 0; row--)
            grew |= spread_into(regions, passable, reached, row);
    }
}

static int count_potions(const Board *board, const Bitboard *reached)
{
    int count = 0;

    for (int bit = board->terrain_bits; bit < board->bit_count; bit++) {
        int cell = board->cell_of_bit[bit];
        if (element_is_potion(board->tiles[cell].item) &&
            bitboard_has(reached, cell_square(cell)))
            count++;
    }
    return count;
}

static bool meets_exit(const Regions *regions, const Bitboard *reached)
{
    for (int row = 1; row <= regions->height; row++)
        if (reached->rows[row] & regions->exits.rows[row])
            return true;
    return false;
}

static uint64_t struck_in_row(const Bitboard *reached, int row)
{
    uint64_t tall =
        reached->rows[row - 1] | reached->rows[row] | reached->rows[row + 1];

    return tall | tall << 1 | tall >> 1;
}

/* Returns whether Beethro himself comes to an exit. */
static bool flood(const Regions *regions, Bitboard passable,
                  const Bitboard *plugs, const State *state, Bitboard *reached)
{
    for (int row = 1; row <= regions->height; row++)
        passable.rows[row] &= ~plugs->rows[row];
    bitboard_put(reached, state_beethro(state), true);
    spread(regions, &passable, reached);

    bool has_exit = meets_exit(regions, reached);
    for (const Creature *mimic = state_creatures(state);
         mimic < state_monsters(state); mimic++) {
        if (bitboard_has(reached, creature_square(mimic)))
            continue;
        bitboard_put(reached, creature_square(mimic), true);
        spread(regions, &passable, reached);
    }
    return has_exit;
}

static void find_sealed(const Regions *regions, const Bitboard *plugs,
                        const State *state, Region *region)
{
    Bitboard reached = {{0}};

    region->is_sealed_in =
        !flood(regions, regions->ground, plugs, state, &reached);
    for (int row = 1; row <= regions->height; row++)
        region->sealed.rows[row] = ~struck_in_row(&reached, row);
}

static void take_stock(const Regions *regions, const Board *board,
                       Region *region)
{
    const Bitboard *reached = &region->reached;

    region->prizes = count_potions(board, reached);
    for (int row = 1; row <= regions->height; row++) {
        region->struck.rows[row] = struck_in_row(reached, row);

        uint64_t orbs = region->struck.rows[row] & regions->orbs.rows[row];
        uint64_t floor = reached->rows[row] & regions->plain.rows[row];
        /* A plug that is only longer makes no new stage. */
        if (board->tar_count)
            floor &= ~regions->narrows.rows[row];
        region->prizes += __builtin_popcountll(orbs);
        region->hash = rng_mix(region->hash ^ orbs ^ floor);
    }
    for (int word = 0; word * 64 < board->terrain_bits; word++) {
        uint64_t doors = board->flipped[word] & board->door_bits[word];
        region->doors += __builtin_popcountll(doors);
        region->hash = rng_mix(region->hash ^ doors);
    }
}

static uint64_t key_of(const Regions *regions, const State *state,
                       uint64_t plugs)
{
    /* A plug divides a part, so then the very squares count. */
    uint64_t key =
        rng_mix(plugs + (plugs ? state->beethro.cell
                               : regions->parts[state->beethro.cell]));

    for (int word = 0; word < state->change_words; word++)
        if (regions->bits_that_matter[word])
            key = rng_mix(
                key ^ (state->flipped[word] & regions->bits_that_matter[word]));
    for (const Creature *mimic = state_creatures(state);
         mimic < state_monsters(state); mimic++)
        key =
            rng_mix(key + (plugs ? mimic->cell : regions->parts[mimic->cell]));
    return key;
}

const Region *regions_get(Regions *regions, const Board *board,
                          const State *state)
{
    static const Bitboard none;
    Bitboard plugs;
    uint64_t plugged =
        board->tar_count ? plugs_find(board, &regions->narrows, &plugs) : 0;
    uint64_t key = key_of(regions, state, plugged);
    Region *region = &regions->known[key & regions->mask];

    if (region->key == key)
        return region;
    *region = (Region){.key = key};
    Bitboard passable = find_passable(regions, board);
    region->has_exit = flood(regions, passable, plugged ? &plugs : &none, state,
                             &region->reached);
    if (plugged)
        find_sealed(regions, &plugs, state, region);
    take_stock(regions, board, region);
    return region;
}
