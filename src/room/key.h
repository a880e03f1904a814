/* A state's identity for a search, and the moves to try from it.
 *
 * The key is the whole state, less what an element's row says cannot matter.
 * So two states with one key play any moves alike, and a search that merges
 * them loses nothing. */
#pragma once

#include "room/workspace.h"

enum {
    KEY_MOST_WORDS = 2 + 2 * BOARD_MOST_WORDS + ROOM_MOST_SQUARES,
    MOST_MOVES_OF_A_STATE = ROOM_MOST_SQUARES
};

/* Of a state that is not over. Returns the number of words. */
int state_key(const State *state, uint32_t *key);
/* Into a state that was made for the same room. Its turn is then right only as
 * far as the rules can tell. */
void state_from_key(State *state, const uint32_t *key, int words);

static inline uint64_t key_hash(const uint32_t *key, int words)
{
    uint64_t hash = 0;

    for (int i = 0; i < words; i++)
        hash = ((hash << 23 | hash >> 41) ^ key[i]) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

/* The moves worth trying, in the order of their numbers: a step into a wall is
 * just a wait. Returns how many there are. */
int state_moves(Workspace *workspace, const State *state,
                Move moves[MOST_MOVES_OF_A_STATE]);
