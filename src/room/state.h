/* Everything about a room that play changes, in one flat block.
 *
 * Whatever can change on a square has just two forms (a door is open or closed,
 * a potion is there or gone, tar is there or not), so the state holds a bit for
 * each: whether it has flipped from how it was drawn. The creatures follow
 * those bits, mimics first. To read a square, look at the state through a
 * workspace. */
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
    uint16_t change_words;
    Creature beethro;
    Status status;
    bool invisible : 1;
    bool placing : 1; /* the next move must place a mimic */
    bool
        refilled : 1; /* it has monsters again, after the green doors swapped */
    bool digging : 1; /* the timetable has digs to come */
    unsigned
        left_by : 4; /* once he has left: the edge, or DIR_NONE for stairs */
    uint64_t flipped[];
} State;

/* The room as drawn, before turn 0, with space for all that may be born. */
State *state_new(const Room *room, const Setup *setup, int bits);

static inline const Creature *state_creatures(const State *state)
{
    return (const Creature *)(state->flipped + state->change_words);
}

static inline Creature *state_edit_creatures(State *state)
{
    return (Creature *)(state->flipped + state->change_words);
}

static inline const Creature *state_creatures_end(const State *state)
{
    return state_creatures(state) + state->creature_count;
}

static inline bool state_has_monsters(const State *state)
{
    return state->creature_count &&
           state_creatures_end(state)[-1].kind != EL_MIMIC;
}

static inline int state_count_mimics(const State *state)
{
    int count = 0;

    while (count < state->creature_count &&
           state_creatures(state)[count].kind == EL_MIMIC)
        count++;
    return count;
}

/* Where the monsters start, after the mimics. */
static inline const Creature *state_monsters(const State *state)
{
    return state_creatures(state) + state_count_mimics(state);
}

/* A serpent counts once. */
static inline int state_count_monsters(const State *state)
{
    int count = 0;

    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++)
        if (monster->kind != EL_SERPENT_BODY)
            count++;
    return count;
}

static inline int state_rank(const State *state, int index)
{
    return creature_rank(state_creatures(state), state_creatures_end(state),
                         &state_creatures(state)[index]);
}

/* The bytes in use. A copy of this size can be read but not played on. */
static inline size_t state_size(const State *state)
{
    return sizeof *state + sizeof(uint64_t) * state->change_words +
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

static inline bool state_has_left(const State *state)
{
    return state->status == STATUS_WON || state->status == STATUS_FLED;
}

static inline bool state_finishes(const State *state, Goal goal)
{
    return state->status == STATUS_WON ||
           (goal == GOAL_CLEAR && state->status == STATUS_CLEARED) ||
           (goal == GOAL_ESCAPE && state->status == STATUS_FLED);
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
