#include "room/workspace.h"

enum { FEWEST_SLOTS = 512, MOST_SLOTS = 2048 };

/* The hash only picks the slot. A map is used again only if everything that it
 * was computed from is the same. */
struct RememberedMap {
    uint32_t key; /* the rule and Beethro's cell */
    uint64_t *flipped;
    Score scores[];
};

static int terrain_words(const Board *board)
{
    return (board->bit_count + 63) / 64;
}

static size_t scores_end(const Board *board)
{
    size_t bytes = offsetof(RememberedMap, scores) +
                   sizeof(Score) * pathmap_cells(board->room);
    return (bytes + 7) / 8 * 8;
}

static size_t map_size(const Board *board)
{
    return scores_end(board) + sizeof(uint64_t) * terrain_words(board);
}

Workspace *workspace_new(const Room *room)
{
    unsigned slots = FEWEST_SLOTS;

    while (slots < MOST_SLOTS && (int)slots < room->width * room->height)
        slots *= 2;
    Workspace *workspace = xcalloc(
        1, sizeof *workspace + sizeof(RememberedMap *) * slots * GAIT_COUNT);
    board_init(&workspace->board, room);
    workspace->slot_mask = slots - 1;
    return workspace;
}

void workspace_free(Workspace *workspace)
{
    if (!workspace)
        return;
    for (unsigned i = 0; i < (workspace->slot_mask + 1) * GAIT_COUNT; i++)
        if (workspace->maps[i])
            free(workspace->maps[i]);
    free(workspace);
}

size_t workspace_limit(Workspace *workspace, size_t bytes)
{
    size_t slot = GAIT_COUNT * map_size(&workspace->board);

    while (workspace->slot_mask && (workspace->slot_mask + 1) * slot > bytes)
        workspace->slot_mask /= 2;
    return sizeof *workspace + (workspace->slot_mask + 1) * slot;
}

static bool same_terrain(const Board *board, Gait gait,
                         const RememberedMap *map)
{
    for (int word = 0; word * 64 < board->bit_count; word++)
        if ((map->flipped[word] ^ board->flipped[word]) &
            board->bits_that_matter[gait][word])
            return false;
    return true;
}

static uint32_t map_key(Rule rule, Square beethro)
{
    return (uint32_t)cell_at(beethro) * RULE_COUNT + rule;
}

__attribute__((noinline)) static const Score *remember(const Board *board,
                                                       RememberedMap **slot,
                                                       Gait gait, Rule rule,
                                                       Square beethro)
{
    if (!*slot) {
        *slot = xmalloc(map_size(board));
        (*slot)->flipped = (uint64_t *)*slot + scores_end(board) / 8;
    }
    RememberedMap *map = *slot;
    map->key = map_key(rule, beethro);
    memcpy(map->flipped, board->flipped,
           sizeof(uint64_t) * terrain_words(board));
    pathmap_compute(board, gait, rule, beethro, SCORE_WHAT_MONSTERS_READ,
                    map->scores);
    return map->scores;
}

const Score *workspace_pathmap(Workspace *workspace, Gait gait, Rule rule,
                               Square beethro)
{
    const Board *board = &workspace->board;
    unsigned place =
        (unsigned)room_index(board->room, beethro) + rule * FEWEST_SLOTS / 2;
    unsigned slot =
        (place + (unsigned)board->clear_hash[gait]) & workspace->slot_mask;
    RememberedMap **map = &workspace->maps[slot * GAIT_COUNT + gait];

    if (*map && (*map)->key == map_key(rule, beethro) &&
        same_terrain(board, gait, *map))
        return (*map)->scores;
    return remember(board, map, gait, rule, beethro);
}

Score *workspace_whole_pathmap(Workspace *workspace, const State *state,
                               Gait gait)
{
    const Board *board = workspace_board(workspace, state);
    Score *scores = xmalloc(sizeof(Score) * pathmap_cells(board->room));

    pathmap_compute(board, gait, state->rule, state_beethro(state),
                    SCORE_EVERY_SQUARE, scores);
    return scores;
}
