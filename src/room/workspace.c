/* Makes a workspace, and remembers its pathmaps. A map is looked up by all
 * that it depends on, so one that is found is the same as one made afresh. */
#include "room/workspace.h"

enum { FEWEST_SLOTS = 512, MOST_SLOTS = 2048 };

/* The hash only picks the slot. A map is used again only if everything that it
 * was computed from is the same. */
struct RememberedMap {
    uint64_t key; /* the serpents' stamp, Beethro's cell and the rule */
    uint64_t *flipped;
    Score scores[];
};

static int change_words(const Board *board)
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
    return scores_end(board) + sizeof(uint64_t) * change_words(board);
}

Workspace *workspace_new(const Room *room, const Setup *setup)
{
    unsigned slots = FEWEST_SLOTS;

    while (slots < MOST_SLOTS && (int)slots < room->width * room->height)
        slots *= 2;
    Workspace *workspace = xcalloc(
        1, sizeof *workspace + sizeof(RememberedMap *) * slots * PATHMAP_KINDS);
    board_init(&workspace->board, room);
    board_set_edges(&workspace->board, setup);
    workspace->setup = *setup;
    workspace->slot_mask = slots - 1;
    return workspace;
}

void workspace_free(Workspace *workspace)
{
    if (!workspace)
        return;
    for (unsigned i = 0; i < (workspace->slot_mask + 1) * PATHMAP_KINDS; i++)
        if (workspace->maps[i])
            free(workspace->maps[i]);
    free(workspace);
}

void workspace_set_up(Workspace *workspace, const Setup *setup)
{
    if (memcmp(workspace->setup.refusing, setup->refusing,
               sizeof setup->refusing) != 0)
        board_set_edges(&workspace->board, setup);
    workspace->setup = *setup;
}

size_t workspace_bytes(const Workspace *workspace)
{
    return sizeof *workspace + (workspace->slot_mask + 1) * PATHMAP_KINDS *
                                   map_size(&workspace->board);
}

void workspace_limit(Workspace *workspace, size_t bytes)
{
    while (workspace->slot_mask &&
           workspace_bytes(workspace) - sizeof *workspace > bytes)
        workspace->slot_mask /= 2;
}

static bool same_terrain(const Board *board, PathmapKind map_kind,
                         const RememberedMap *map)
{
    for (int word = 0; word * 64 < board->bit_count; word++)
        if ((map->flipped[word] ^ board->flipped[word]) &
            board->bits_that_matter[map_kind][word])
            return false;
    return true;
}

static uint64_t map_key(const Board *board, Rule rule, Square beethro)
{
    return board->bodies_stamp +
           (unsigned)(cell_at(beethro) * RULE_COUNT + rule);
}

__attribute__((noinline)) static const Score *
remember(const Board *board, RememberedMap **slot, PathmapKind map_kind,
         Rule rule, Square beethro)
{
    if (!*slot) {
        *slot = xmalloc(map_size(board));
        (*slot)->flipped = (uint64_t *)*slot + scores_end(board) / 8;
    }
    RememberedMap *map = *slot;
    map->key = map_key(board, rule, beethro);
    memcpy(map->flipped, board->flipped,
           sizeof(uint64_t) * change_words(board));
    pathmap_compute(board, map_kind, rule, beethro, SCORE_WHAT_MONSTERS_READ,
                    map->scores);
    return map->scores;
}

const Score *workspace_pathmap(Workspace *workspace, PathmapKind map_kind,
                               Rule rule, Square beethro)
{
    const Board *board = &workspace->board;
    unsigned place =
        (unsigned)room_index(board->room, beethro) + rule * FEWEST_SLOTS / 2;
    unsigned slot =
        (place + (unsigned)board->clear_hash[map_kind]) & workspace->slot_mask;
    RememberedMap **map = &workspace->maps[slot * PATHMAP_KINDS + map_kind];

    if (*map && (*map)->key == map_key(board, rule, beethro) &&
        same_terrain(board, map_kind, *map))
        return (*map)->scores;
    return remember(board, map, map_kind, rule, beethro);
}
