/* Everything about a room that play changes, in one flat block.
 *
 * Terrain that can change has just two forms (a door is open or closed, a
 * trapdoor stands or has dropped), so the state holds one bit for each such
 * square: whether it has flipped from how it was drawn. The monsters follow
 * those bits. To read terrain, look at the state through a workspace. */
#pragma once

#include "room/room.h"

typedef enum {
    STATUS_PLAYING,
    STATUS_CLEARED,
    STATUS_DEAD,
    STATUS_WON,
    STATUS_FLED
} ONE_BYTE Status;

extern const char *const status_words[];

typedef struct {
    int turn;
    uint16_t creature_count;
    uint16_t terrain_words;
    Creature beethro;
    Status status;
    uint64_t flipped[];
} State;

/* The room as drawn, before turn 0, with space for all that may be born. */
State *state_new(const Room *room, const Setup *setup);

static inline const Creature *state_creatures(const State *state)
{
    return (const Creature *)(state->flipped + state->terrain_words);
}

static inline Creature *state_edit_creatures(State *state)
{
    return (Creature *)(state->flipped + state->terrain_words);
}

/* The bytes in use. A copy of this size can be read but not played on. */
static inline size_t state_size(const State *state)
{
    return sizeof *state + sizeof(uint64_t) * state->terrain_words +
           sizeof(Creature) * state->creature_count;
}

static inline void state_copy(State *to, const State *from)
{
    memcpy(to, from, state_size(from));
}

/* Such a copy, for the caller to free. */
static inline State *state_snapshot(const State *state)
{
    return xmemdup(state, state_size(state));
}

static inline Square state_beethro(const State *state)
{
    return creature_square(&state->beethro);
}

static inline Square state_sword(const State *state)
{
    return square_step(state_beethro(state), state->beethro.facing);
}

static inline bool state_is_over(const State *state)
{
    return state->status >= STATUS_DEAD;
}

static inline bool state_finishes(const State *state, Goal goal)
{
    return state->status == STATUS_WON ||
           (goal == GOAL_CLEAR && state->status == STATUS_CLEARED);
}

/* Whether there is no point in another move. */
static inline bool state_has_ended(const State *state, Goal goal)
{
    return state_is_over(state) || state_finishes(state, goal);
}

/* The only way in which a monster may read the turn, since a state's key keeps
 * no more of it. */
static inline int turn_phase(const State *state, Element kind)
{
    assert(elements[kind].period);
    return state->turn % elements[kind].period;
}

/* Whether two states look alike, whatever their turns. */
bool state_same_picture(const State *a, const State *b);
/* The place in the move order of the monster on a square, or -1. */
int state_creature_at(const State *state, Square at);
