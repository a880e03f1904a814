/* A room and a setup, laid out for speed: the board, and the pathmaps
 * computed so far. A workspace never changes a result. It serves one thread,
 * and its room must stay as it is for as long as it lives. */
#pragma once

#include "room/pathmap.h"

typedef struct RememberedMap RememberedMap;

typedef struct {
    Board board;
    Setup setup;
    uint16_t cuts[ROOM_MOST_SQUARES]; /* cells of tar, while a turn lasts */
    unsigned slot_mask;
    RememberedMap *maps[]; /* a slot has a place for each kind */
} Workspace;

Workspace *workspace_new(const Room *room, const Setup *setup);
void workspace_free(Workspace *workspace);
/* For another visit to the same room. */
void workspace_set_up(Workspace *workspace, const Setup *setup);
/* Before first use: remember no more maps than fit in this many bytes. */
void workspace_limit(Workspace *workspace, size_t bytes);
/* The most that it can come to take up. */
size_t workspace_bytes(const Workspace *workspace);

/* The state before turn 0, for the caller to free. */
static inline State *workspace_new_state(const Workspace *workspace)
{
    return state_new(workspace->board.room, &workspace->setup,
                     workspace->board.bit_count);
}

/* The terrain of a state, until the workspace is next used. */
static inline const Board *workspace_board(Workspace *workspace,
                                           const State *state)
{
    board_show(&workspace->board, state);
    return &workspace->board;
}

/* What monsters read of a map, on the board as it stands. It lasts until
 * another map of the same kind is asked for. */
const Score *workspace_pathmap(Workspace *workspace, PathmapKind map_kind,
                               Rule rule, Square beethro);
