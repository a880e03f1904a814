/* What the searches share: the question, the limits and a state's identity. */
#ifndef CLEW_ROOM_PROBLEM_H
#define CLEW_ROOM_PROBLEM_H

#include "room/turn.h"

typedef struct {
    const Room *room;
    const State *start;
    Goal goal;
} Problem;

/* Searches count states, and never look at a clock. Their caller may. */
typedef struct {
    uint64_t states; /* how many more may be made */
    size_t bytes;    /* for everything that one search holds */
    bool (*should_stop)(void *context); /* may be NULL */
    void *context;
} Budget;

static inline bool budget_is_spent(const Budget *budget)
{
    return !budget->states ||
           (budget->should_stop && budget->should_stop(budget->context));
}

static inline void budget_spend(Budget *budget, uint64_t states)
{
    budget->states -= states < budget->states ? states : budget->states;
}

/* What searches share their time out by: about one for each monster's move. */
static inline uint64_t work_of_a_turn(const State *state)
{
    return 8U + state->creature_count;
}

enum { KEY_MOST_WORDS = 1 + 2 * BOARD_MOST_WORDS + ROOM_MOST_SQUARES };

/* A state's key holds all that affects play and nothing else: the turn only as
 * far as births go, and no facing but Beethro's and a sleeping eye's. Returns
 * the number of words. */
int key_pack(const State *state, uint32_t *key);
/* Into a state that was made for the same room and rule. */
void key_unpack(const uint32_t *key, int words, State *state);

static inline uint64_t key_hash(const uint32_t *key, int words)
{
    uint64_t hash = 0;

    for (int i = 0; i < words; i++)
        hash = ((hash << 23 | hash >> 41) ^ key[i]) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

/* The moves worth trying, a bit each. A step into a wall is just a wait. */
unsigned problem_moves(Workspace *workspace, const State *state);
/* Whether terrain alone shows that the room cannot be finished. Sound. */
bool problem_is_hopeless(const Problem *problem);
/* How many of the moves it takes to finish, or -1. */
int problem_moves_to_finish(const Problem *problem, const char *moves);

#endif
