/* States lie end to end in blocks, in the order found, which is also the queue.
 * Each is its parent's place, then its length and last move, then its key. */
#include "search/exhaust.h"

enum {
    BLOCK_BITS = 16,
    BLOCK_WORDS = 1 << BLOCK_BITS,
    MOST_BLOCKS = (1 << (32 - BLOCK_BITS)) - 1,
    HEADER_WORDS = 2,
    FIRST_SLOTS = 1 << 10,
    WORK_BETWEEN_CHECKS = 4096
};

typedef uint32_t Place; /* a word of the blocks; 0 is no state's */

typedef struct {
    uint32_t hash;
    Place place;
} Slot;

typedef struct {
    uint32_t hash;
    int words;
    Move move;
    uint32_t *key;
} Child;

struct Exhaust {
    const Problem *problem;
    Workspace *workspace;
    State *parent, *child;
    size_t most_bytes;
    LIST(uint32_t *) blocks;
    Place next, level_end, end;
    Slot *slots;
    size_t slot_count;
    Move winning_move;
    ExhaustProgress progress;
    uint32_t keys[MOVE_COUNT * KEY_MOST_WORDS];
};

static inline uint32_t *record_at(const Exhaust *exhaust, Place place)
{
    return exhaust->blocks.items[place >> BLOCK_BITS] + place % BLOCK_WORDS;
}

static inline int key_words(const uint32_t *record)
{
    return (int)(record[1] >> 8);
}

static size_t bytes_held(const Exhaust *exhaust)
{
    return sizeof(uint32_t) * BLOCK_WORDS * exhaust->blocks.count +
           sizeof(Slot) * exhaust->slot_count;
}

static bool grow_table(Exhaust *exhaust)
{
    size_t count = 2 * exhaust->slot_count;

    if (bytes_held(exhaust) + sizeof(Slot) * count > exhaust->most_bytes)
        return false;
    Slot *slots = xcalloc(count, sizeof *slots);
    for (const Slot *old = exhaust->slots;
         old < exhaust->slots + exhaust->slot_count; old++) {
        size_t at = old->hash & (count - 1);
        while (old->place && slots[at].place)
            at = (at + 1) & (count - 1);
        if (old->place)
            slots[at] = *old;
    }
    free(exhaust->slots);
    exhaust->slots = slots;
    exhaust->slot_count = count;
    return true;
}

/* A block ends in a zeroed header, which tells the queue to skip the rest. */
static bool make_room(Exhaust *exhaust, int words)
{
    if (exhaust->end % BLOCK_WORDS + 2 * HEADER_WORDS + words < BLOCK_WORDS)
        return true;
    if (exhaust->blocks.count == MOST_BLOCKS ||
        bytes_held(exhaust) + sizeof(uint32_t) * BLOCK_WORDS >
            exhaust->most_bytes)
        return false;
    record_at(exhaust, exhaust->end)[1] = 0;
    exhaust->end = (Place)exhaust->blocks.count << BLOCK_BITS;
    LIST_PUSH(exhaust->blocks, xmalloc(sizeof(uint32_t) * BLOCK_WORDS));
    return true;
}

static inline bool is_same(const uint32_t *record, const Child *child)
{
    if (key_words(record) != child->words)
        return false;
    for (int i = 0; i < child->words; i++)
        if (record[HEADER_WORDS + i] != child->key[i])
            return false;
    return true;
}

static inline void add_if_new(Exhaust *exhaust, const Child *child)
{
    size_t mask = exhaust->slot_count - 1, at = child->hash & mask;

    for (; exhaust->slots[at].place; at = (at + 1) & mask)
        if (exhaust->slots[at].hash == child->hash &&
            is_same(record_at(exhaust, exhaust->slots[at].place), child))
            return;
    if (!make_room(exhaust, child->words)) {
        exhaust->progress.status = EXHAUST_FULL;
        return;
    }
    uint32_t *record = record_at(exhaust, exhaust->end);
    record[0] = exhaust->next;
    record[1] = (uint32_t)child->words << 8 | child->move;
    memcpy(record + HEADER_WORDS, child->key, sizeof *record * child->words);
    exhaust->slots[at] = (Slot){child->hash, exhaust->end};
    exhaust->end += HEADER_WORDS + child->words;
    if (++exhaust->progress.states > exhaust->slot_count / 4 * 3 &&
        !grow_table(exhaust))
        exhaust->progress.status = EXHAUST_FULL;
}

static inline Child child_of(const State *state, Move move, uint32_t *key)
{
    int words = key_pack(state, key);
    return (Child){(uint32_t)key_hash(key, words), words, move, key};
}

/* All the children are made before any is looked up, so that their slots are
 * on the way from memory meanwhile. */
static void expand(Exhaust *exhaust)
{
    const Problem *problem = exhaust->problem;
    State *state = exhaust->child;
    Child children[MOVE_COUNT];
    uint32_t *key = exhaust->keys;
    int count = 0;

    for (unsigned moves = problem_moves(exhaust->workspace, exhaust->parent);
         moves;) {
        /* Waiting goes first, so that a solution waits where it might
         * dither. */
        Move move =
            moves >> MOVE_WAIT & 1 ? MOVE_WAIT : (Move)__builtin_ctz(moves);
        moves &= ~(1U << move);
        state_copy(state, exhaust->parent);
        turn_play(problem->room, state, move, exhaust->workspace, NULL);
        if (state_finishes(state, problem->goal)) {
            exhaust->winning_move = move;
            exhaust->progress.status = EXHAUST_FOUND;
            return;
        }
        if (state_is_over(state))
            continue;
        children[count] = child_of(state, move, key);
        __builtin_prefetch(
            &exhaust->slots[children[count].hash & (exhaust->slot_count - 1)]);
        key += children[count++].words;
    }
    for (int i = 0; i < count && exhaust->progress.status == EXHAUST_PAUSED;
         i++)
        add_if_new(exhaust, &children[i]);
}

/* Returns a measure of the work done. */
static int take_next(Exhaust *exhaust)
{
    if (exhaust->next == exhaust->level_end) {
        exhaust->progress.depth++;
        exhaust->level_end = exhaust->end;
    }
    if (exhaust->next == exhaust->end) {
        exhaust->progress.status = EXHAUST_NOTHING;
        return 0;
    }
    if (!key_words(record_at(exhaust, exhaust->next)))
        exhaust->next = (exhaust->next | (BLOCK_WORDS - 1)) + 1;

    const uint32_t *record = record_at(exhaust, exhaust->next);
    key_unpack(record + HEADER_WORDS, key_words(record), exhaust->parent);
    expand(exhaust);
    if (exhaust->progress.status != EXHAUST_FOUND)
        exhaust->next += HEADER_WORDS + key_words(record);
    return key_words(record);
}

ExhaustProgress exhaust_run(Exhaust *exhaust, Budget *budget)
{
    while (exhaust->progress.status == EXHAUST_PAUSED &&
           !budget_is_spent(budget)) {
        for (int work = 0; work < WORK_BETWEEN_CHECKS && budget->states &&
                           exhaust->progress.status == EXHAUST_PAUSED;) {
            uint64_t before = exhaust->progress.states;
            work += take_next(exhaust);
            budget_spend(budget, exhaust->progress.states - before);
        }
    }
    exhaust->progress.bytes = bytes_held(exhaust);
    return exhaust->progress;
}

Exhaust *exhaust_new(const Problem *problem, size_t most_bytes)
{
    Exhaust *exhaust = xcalloc(1, sizeof *exhaust);

    exhaust->problem = problem;
    exhaust->workspace = workspace_new(problem->room);
    size_t fixed =
        sizeof *exhaust + workspace_limit(exhaust->workspace, most_bytes / 8);
    exhaust->most_bytes = most_bytes > fixed ? most_bytes - fixed : 0;
    exhaust->parent = state_new(problem->room, problem->start->rule);
    exhaust->child = state_new(problem->room, problem->start->rule);
    exhaust->slot_count = FIRST_SLOTS;
    exhaust->slots = xcalloc(FIRST_SLOTS, sizeof(Slot));
    LIST_PUSH(exhaust->blocks, xmalloc(sizeof(uint32_t) * BLOCK_WORDS));
    exhaust->end = 1;
    Child start = child_of(problem->start, MOVE_WAIT, exhaust->keys);
    add_if_new(exhaust, &start);
    exhaust->next = 1;
    exhaust->level_end = exhaust->end;
    return exhaust;
}

void exhaust_free(Exhaust *exhaust)
{
    if (!exhaust)
        return;
    for (int i = 0; i < exhaust->blocks.count; i++)
        free(exhaust->blocks.items[i]);
    free(exhaust->blocks.items);
    free(exhaust->slots);
    free(exhaust->parent);
    free(exhaust->child);
    workspace_free(exhaust->workspace);
    free(exhaust);
}

char *exhaust_solution(const Exhaust *exhaust)
{
    int length = exhaust->progress.depth + 1;
    char *moves = xcalloc(length + 1, 1);

    moves[--length] = move_symbol(exhaust->winning_move);
    for (const uint32_t *record = record_at(exhaust, exhaust->next); record[0];
         record = record_at(exhaust, record[0]))
        moves[--length] = move_symbol((Move)(record[1] & 0xff));
    return moves;
}
