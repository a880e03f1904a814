/* The wave of clew-rules(7), on one word a row and several rows at a time.
 *
 * Ring t is every square of length t. On the ground and air maps that is the
 * whole story. On the wall and water maps the wave runs over blocked squares,
 * and when it first touches a pool, the pool is searched to its end there and
 * then, since nothing outside can change its scores any more. Under the
 * classic rule the pool's squares rejoin the wave, each in its own ring. The
 * wave stops as soon as every square that was asked for has a score. */
#include "room/pathmap.h"

#ifdef HAVE_TARGET_CLONES
#define BEST_VECTORS __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define BEST_VECTORS
#endif

enum { BAND = 4, SCORES_AT_ONCE = 8 };

#define UNSEEN UINT32_MAX /* a clear square that no search has reached */

typedef uint64_t Band
    __attribute__((vector_size(8 * BAND), aligned(8), may_alias));
typedef Score ScoreRun
    __attribute__((vector_size(4 * SCORES_AT_ONCE), aligned(4), may_alias));

#define BAND_AT(bits, row) (*(Band *)&(bits)->rows[row])
#define READ_BAND(bits, row) (*(const Band *)&(bits)->rows[row])

/* A cell, its x and its row in one number, so that one addition steps all. */
typedef uint32_t Spot;

#define SPOT(cell, x, row) ((Spot)((cell)*65536 + (row)*256 + (x)))

/* The squares of the pools that one ring touched, in order of length. */
typedef struct {
    const Spot *next, *end;
    Score crossings;
} Feed;

typedef struct {
    Score *scores;
    int height;
    int first_unfinished; /* the band above which nothing is left to score */
    Bitboard through;     /* what the wave itself has still to cross */
    Bitboard wanted;      /* blocked squares that need a score */
    Bitboard pools;       /* clear squares of the pools not yet touched */
    Spot *searched_end;
    int feed_count;
    Feed feeds[ROOM_MOST_SQUARES / 4 + 1];
    Spot searched[ROOM_MOST_SQUARES];
} Wave;

HOT_INLINE bool any_in(const Band *band)
{
    typedef uint64_t Half __attribute__((vector_size(4 * BAND)));

    Half folded = __builtin_shufflevector(*band, *band, 0, 1) |
                  __builtin_shufflevector(*band, *band, 2, 3);
    return folded[0] | folded[1];
}

/* The squares on or next to a ring, in the band that starts at `row`. */
HOT_INLINE void widen(const Bitboard *ring, int row, Band *wide)
{
    Band tall = READ_BAND(ring, row - 1) | READ_BAND(ring, row) |
                READ_BAND(ring, row + 1);
    *wide = tall | tall << 1 | tall >> 1;
}

HOT_INLINE void score_row(Score *row, uint64_t bits, Score score)
{
    for (; bits; bits &= bits - 1)
        row[__builtin_ctzll(bits)] = score;
}

/* Marks clear squares UNSEEN, and the rest and the border NO_SCORE. */
HOT_INLINE void blank(const Room *room, const Bitboard *clear, Score *scores)
{
    const ScoreRun shifts = {31, 30, 29, 28, 27, 26, 25, 24};
    int width = room->width;
    int height = room->height;

    scores[0] = NO_SCORE;
    for (int row = 0; row <= height + 1; row++) {
        Score *at = scores + (ptrdiff_t)row * CELL_STRIDE + 1;
        uint64_t bits = clear->rows[row];
#pragma GCC unroll 8
        for (int x = 0; x < ROOM_MOST_SIDE; x += SCORES_AT_ONCE) {
            if (x >= width)
                break;
            *(ScoreRun *)(at + x) =
                ((ScoreRun){0} + (Score)(bits >> x)) << shifts | NO_SCORE;
        }
        at[width] = at[CELL_STRIDE - 1] = NO_SCORE;
    }
}

/* The wave of the ground and air maps. */
typedef struct {
    Bitboard rings[2], open;
    int height;
} Flood;

HOT_INLINE void start_flood(Flood *flood, Square beethro)
{
    bitboard_put(&flood->rings[0], beethro, true);
    bitboard_put(&flood->open, beethro, false);
}

/* Makes the ring of that length, and scores it unless `scores` is NULL. Returns
 * whether it has any square. */
HOT_INLINE bool spread(Flood *flood, Score length, Score *scores)
{
    const Bitboard *ring = &flood->rings[~length & 1];
    Bitboard *next = &flood->rings[length & 1];
    bool reached = false;

#pragma GCC unroll 16
    for (int row = 1; row <= ROOM_MOST_SIDE; row += BAND) {
        if (row > flood->height)
            break;
        Band band;
        widen(ring, row, &band);
        band &= BAND_AT(&flood->open, row);
        BAND_AT(next, row) = band;
        if (!any_in(&band))
            continue;
        BAND_AT(&flood->open, row) ^= band;
        reached = true;
#pragma GCC unroll 4
        for (int i = 0; scores && i < BAND; i++)
            score_row(scores + (ptrdiff_t)(row + i) * CELL_STRIDE + 1,
                      next->rows[row + i], length);
    }
    return reached;
}

BEST_VECTORS static void score_by_steps(const Board *board,
                                        PathmapKind map_kind, Square beethro,
                                        Score *scores)
{
    Flood flood = {.open = board_clear(board, map_kind),
                   .height = board->room->height};

    int cells = pathmap_cells(board->room);
#pragma GCC unroll 16
    for (int cell = 0; cell < cells - SCORES_AT_ONCE; cell += SCORES_AT_ONCE)
        *(ScoreRun *)(scores + cell) = (ScoreRun){0} + NO_SCORE;
    *(ScoreRun *)(scores + cells - SCORES_AT_ONCE) = (ScoreRun){0} + NO_SCORE;
    scores[cell_at(beethro)] = 0;
    start_flood(&flood, beethro);
    for (Score length = 1; spread(&flood, length, scores);)
        length++;
}

BEST_VECTORS static Direction race_to(const Board *board, Square beethro,
                                      Square from, unsigned ways)
{
    Flood flood = {.open = board_clear(board, PATHMAP_GROUND),
                   .height = board->room->height};

    start_flood(&flood, beethro);
    for (Score length = 0; !length || spread(&flood, length, NULL); length++) {
        const Bitboard *ring = &flood.rings[length & 1];
        if (!(ring->rows[from.y] | ring->rows[from.y + 1] |
              ring->rows[from.y + 2]))
            continue;
        for (int rank = 0; rank < 8; rank++)
            if (ways >> rank_order[rank] & 1 &&
                bitboard_has(ring, square_step(from, rank_order[rank])))
                return rank_order[rank];
        if (bitboard_has(ring, from))
            break;
    }
    return DIR_NONE;
}

Direction pathmap_best_way(const Board *board, Square beethro, Square from,
                           unsigned ways)
{
    return race_to(board, beethro, from, ways);
}

/* Breadth first, from the entrances that lie between `from` and the end. */
HOT_INLINE void search_pools(Wave *wave, const Spot *from)
{
    Spot *end = wave->searched_end;
    Score *scores = wave->scores;

    for (; from < end; from++) {
        Spot spot = *from;
        Score *at = scores + (size_t)(spot >> 16);
        Score farther = *at + 1;
        wave->pools.rows[spot >> 8 & 0xff] &= ~(UINT64_C(1) << (spot & 63));
#pragma GCC unroll 8
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int offset = cell_step(0, way);
            if (at[offset] == UNSEEN) {
                at[offset] = farther;
                *end++ =
                    spot + SPOT(offset, direction_dx(way), direction_dy(way));
            }
        }
    }
    wave->searched_end = end;
}

HOT_INLINE bool anything_is_left(Wave *wave)
{
    for (int row = wave->first_unfinished; row <= wave->height; row += BAND) {
        Band left =
            (BAND_AT(&wave->wanted, row) & BAND_AT(&wave->through, row)) |
            BAND_AT(&wave->pools, row);
        wave->first_unfinished = row;
        if (any_in(&left))
            return true;
    }
    return false;
}

/* Scores what a new ring has reached. Returns whether anything is left. */
HOT_INLINE bool score_ring(Wave *wave, const Bitboard *found, Score length)
{
    Spot *entrances = wave->searched_end;
    Spot *end = entrances;
    Score crossings = CROSSING * (length - 1);
    int height = wave->height;

    for (int band = 1; band <= height; band += BAND) {
#pragma GCC unroll 4
        for (int row = band; row < band + BAND; row++) {
            if (!found->rows[row])
                continue;
            int first = row * CELL_STRIDE + 1;
            score_row(wave->scores + first,
                      found->rows[row] & wave->wanted.rows[row],
                      (CROSSING + 1) * length);
            for (uint64_t bits = found->rows[row] & wave->pools.rows[row]; bits;
                 bits &= bits - 1) {
                int x = __builtin_ctzll(bits);
                wave->scores[first + x] = crossings + length;
                *end++ = SPOT(first + x, x, row);
            }
        }
    }
    if (end != entrances) {
        wave->searched_end = end;
        search_pools(wave, entrances);
        wave->feeds[wave->feed_count++] =
            (Feed){end, wave->searched_end, crossings};
    }
    return anything_is_left(wave);
}

/* Adds to a ring the pool squares of its length. */
HOT_INLINE void feed_ring(Wave *wave, Bitboard *ring, Score length)
{
    for (int i = wave->feed_count - 1; i >= 0; i--) {
        Feed *feed = &wave->feeds[i];
        const Spot *spot = feed->next;
        const Spot *end = feed->end;
        Score score = feed->crossings + length;
        for (; spot < end && wave->scores[*spot >> 16] == score; spot++)
            ring->rows[*spot >> 8 & 0xff] |= UINT64_C(1) << (*spot & 63);
        feed->next = spot;
        if (spot == end)
            *feed = wave->feeds[--wave->feed_count];
    }
}

HOT_INLINE void start_wave(Wave *wave, const Board *board, PathmapKind map_kind,
                           Rule rule, Coverage coverage)
{
    uint64_t whole_row = UINT64_MAX >> (64 - board->room->width);

    wave->height = board->room->height;
    wave->first_unfinished = 1;
    wave->searched_end = wave->searched;
    wave->feed_count = 0;
    wave->pools = board_clear(board, map_kind);
    wave->through = wave->wanted = (Bitboard){{0}};
    for (int row = 1; row <= wave->height; row++) {
        uint64_t blocked = whole_row & ~wave->pools.rows[row];
        /* Under the direct rule a pool neither delays nor hastens the wave. */
        wave->through.rows[row] = rule == RULE_DIRECT ? whole_row : blocked;
        wave->wanted.rows[row] =
            coverage == SCORE_EVERY_SQUARE
                ? blocked
                : blocked & board->awkward[map_kind].rows[row];
    }
}

BEST_VECTORS static void score_by_crossings(const Board *board,
                                            PathmapKind map_kind, Rule rule,
                                            Square beethro, Coverage coverage,
                                            Score *scores)
{
    Bitboard rings[2] = {{{0}}};
    int height = board->room->height;
    Bitboard found = {{0}};
    Wave wave;

    wave.scores = scores;
    start_wave(&wave, board, map_kind, rule, coverage);
    blank(board->room, &wave.pools, scores);
    scores[cell_at(beethro)] = 0;
    bitboard_put(&rings[0], beethro, true);
    bitboard_put(&wave.through, beethro, false);
    bitboard_put(&wave.wanted, beethro, false);
    bitboard_put(&wave.pools, beethro, false);
    for (Score length = 1;; length++) {
        const Bitboard *ring = &rings[~length & 1];
        Bitboard *next = &rings[length & 1];

        Band all_found = {0};
#pragma GCC unroll 16
        for (int row = 1; row <= ROOM_MOST_SIDE; row += BAND) {
            if (row > height)
                break;
            Band band;
            widen(ring, row, &band);
            band &= BAND_AT(&wave.through, row) | BAND_AT(&wave.pools, row);
            BAND_AT(&wave.through, row) &= ~band;
            BAND_AT(next, row) = band;
            band &= BAND_AT(&wave.wanted, row) | BAND_AT(&wave.pools, row);
            BAND_AT(&found, row) = band;
            all_found |= band;
        }
        /* The first ring also finds out whether anything is wanted at all. */
        if ((any_in(&all_found) || length == 1) &&
            !score_ring(&wave, &found, length))
            return;
        if (rule == RULE_CLASSIC)
            feed_ring(&wave, next, length);
    }
}

void pathmap_compute(const Board *board, PathmapKind map_kind, Rule rule,
                     Square beethro, Coverage coverage, Score *scores)
{
    if (pathmap_crosses(map_kind))
        score_by_crossings(board, map_kind, rule, beethro, coverage, scores);
    else
        score_by_steps(board, map_kind, beethro, scores);
}
