/* Breadth-first search over whole states. It tries every move from every
 * state that it has not met before, so the first solution has the fewest
 * moves, and running out of states proves that there is none. Two states are
 * the same if their keys are. It can be paused and taken up again.
 *
 * States lie end to end in blocks, in the order found, which is also the
 * queue. Each is its parent's place, then its length and last move, then its
 * key. */
#include "search/bfs.h"
#include "room/key.h"

enum {
    BLOCK_BITS = 16,
    BLOCK_WORDS = 1 << BLOCK_BITS,
    MOST_BLOCKS = (1 << (32 - BLOCK_BITS)) - 1,
    HEADER_WORDS = 2,
    FIRST_SLOTS = 1 << 10,
    MOVE_BITS = 16,
    WORK_BETWEEN_CHECKS = 4096
};

typedef uint32_t Place; /* a word of the blocks; 0 is no state's */

/* Of the open-addressed table of states. The hash saves most visits to the
 * blocks, and lets the table grow without them. */
typedef struct {
    uint32_t hash;
    Place place;
} Slot;

/* A state that has been made but not yet looked up. */
typedef struct {
    uint32_t hash;
    int words;
    Move move;
    uint32_t *key;
} Child;

struct Bfs {
    const Problem *problem;
    Workspace *workspace;
    State *parent, *child;
    size_t most_bytes;
    LIST(uint32_t *) blocks;
    Place next;           /* the head of the queue */
    Place level_end, end; /* of the states at its depth, and of them all */
    Slot *slots;
    size_t slot_count;
    Move winning_move;
    BfsProgress progress;
    uint32_t keys[MOVE_COUNT * KEY_MOST_WORDS];
};

static inline uint32_t *record_at(const Bfs *bfs, Place place)
{
    return bfs->blocks.items[place >> BLOCK_BITS] + place % BLOCK_WORDS;
}

static inline int key_words(const uint32_t *record)
{
    return (int)(record[1] >> MOVE_BITS);
}

static size_t bytes_held(const Bfs *bfs)
{
    return sizeof(uint32_t) * BLOCK_WORDS * bfs->blocks.count +
           sizeof(Slot) * bfs->slot_count;
}

static bool grow_table(Bfs *bfs)
{
    size_t count = 2 * bfs->slot_count;

    if (bytes_held(bfs) + sizeof(Slot) * count > bfs->most_bytes)
        return false;
    Slot *slots = xcalloc(count, sizeof *slots);
    for (const Slot *old = bfs->slots; old < bfs->slots + bfs->slot_count;
         old++) {
        size_t at = old->hash & (count - 1);
        while (old->place && slots[at].place)
            at = (at + 1) & (count - 1);
        if (old->place)
            slots[at] = *old;
    }
    free(bfs->slots);
    bfs->slots = slots;
    bfs->slot_count = count;
    return true;
}

/* A block ends in a zeroed header, which tells the queue to skip the rest. */
static bool make_room(Bfs *bfs, int words)
{
    if (bfs->end % BLOCK_WORDS + 2 * HEADER_WORDS + words < BLOCK_WORDS)
        return true;
    if (bfs->blocks.count == MOST_BLOCKS ||
        bytes_held(bfs) + sizeof(uint32_t) * BLOCK_WORDS > bfs->most_bytes)
        return false;
    record_at(bfs, bfs->end)[1] = 0;
    bfs->end = (Place)bfs->blocks.count << BLOCK_BITS;
    LIST_PUSH(bfs->blocks, xmalloc(sizeof(uint32_t) * BLOCK_WORDS));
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

static inline void add_if_new(Bfs *bfs, const Child *child)
{
    size_t mask = bfs->slot_count - 1;
    size_t at = child->hash & mask;

    for (; bfs->slots[at].place; at = (at + 1) & mask)
        if (bfs->slots[at].hash == child->hash &&
            is_same(record_at(bfs, bfs->slots[at].place), child))
            return;
    if (!make_room(bfs, child->words)) {
        bfs->progress.status = BFS_FULL;
        return;
    }
    uint32_t *record = record_at(bfs, bfs->end);
    record[0] = bfs->next;
    record[1] = (uint32_t)child->words << MOVE_BITS | child->move;
    memcpy(record + HEADER_WORDS, child->key, sizeof *record * child->words);
    bfs->slots[at] = (Slot){child->hash, bfs->end};
    bfs->end += HEADER_WORDS + child->words;
    if (++bfs->progress.states > bfs->slot_count / 4 * 3 && !grow_table(bfs))
        bfs->progress.status = BFS_FULL;
}

static inline Child child_of(const State *state, Move move, uint32_t *key)
{
    int words = state_key(state, key);
    return (Child){(uint32_t)key_hash(key, words), words, move, key};
}

/* Makes the children of some moves. All are made before any is looked up, so
 * that their slots are on the way from memory meanwhile. */
static void try_moves(Bfs *bfs, const Move *moves, int move_count)
{
    State *state = bfs->child;
    Child children[MOVE_COUNT];
    uint32_t *key = bfs->keys;
    int count = 0;

    for (const Move *move = moves; move < moves + move_count; move++) {
        state_copy(state, bfs->parent);
        turn_play(bfs->workspace, state, *move, NULL);
        if (problem_is_solved(bfs->problem, state)) {
            bfs->winning_move = *move;
            bfs->progress.status = BFS_FOUND;
            return;
        }
        if (state_is_over(state))
            continue;
        children[count] = child_of(state, *move, key);
        __builtin_prefetch(
            &bfs->slots[children[count].hash & (bfs->slot_count - 1)]);
        key += children[count++].words;
    }
    for (int i = 0; i < count && bfs->progress.status == BFS_PAUSED; i++)
        add_if_new(bfs, &children[i]);
}

static void expand(Bfs *bfs)
{
    Move moves[MOST_MOVES_OF_A_STATE];
    int count = state_moves(bfs->workspace, bfs->parent, moves);

    /* Waiting goes first, so that a solution waits where it might dither. */
    for (int i = count - 1; i > 0; i--) {
        if (moves[i] == MOVE_WAIT) {
            moves[i] = moves[i - 1];
            moves[i - 1] = MOVE_WAIT;
        }
    }
    for (int i = 0; i < count && bfs->progress.status == BFS_PAUSED;
         i += MOVE_COUNT)
        try_moves(bfs, moves + i, int_min(MOVE_COUNT, count - i));
}

/* Returns a measure of the work done. */
static int take_next(Bfs *bfs)
{
    if (bfs->next == bfs->level_end) {
        bfs->progress.depth++;
        bfs->level_end = bfs->end;
    }
    if (bfs->next == bfs->end) {
        bfs->progress.status = BFS_NOTHING;
        return 0;
    }
    if (!key_words(record_at(bfs, bfs->next)))
        bfs->next = (bfs->next | (BLOCK_WORDS - 1)) + 1;

    const uint32_t *record = record_at(bfs, bfs->next);
    state_from_key(bfs->parent, record + HEADER_WORDS, key_words(record));
    expand(bfs);
    if (bfs->progress.status != BFS_FOUND)
        bfs->next += HEADER_WORDS + key_words(record);
    return key_words(record);
}

BfsProgress bfs_run(Bfs *bfs, Budget *budget)
{
    while (bfs->progress.status == BFS_PAUSED && !budget_is_spent(budget)) {
        for (int work = 0; work < WORK_BETWEEN_CHECKS && budget->states &&
                           bfs->progress.status == BFS_PAUSED;) {
            uint64_t before = bfs->progress.states;
            work += take_next(bfs);
            budget_spend(budget, bfs->progress.states - before);
        }
    }
    bfs->progress.bytes = bytes_held(bfs);
    return bfs->progress;
}

Bfs *bfs_new(const Problem *problem, size_t most_bytes)
{
    Bfs *bfs = xcalloc(1, sizeof *bfs);

    assert(!state_has_ended(problem->start, problem->setup.goal));
    bfs->problem = problem;
    bfs->workspace = problem_workspace(problem, most_bytes / 8);
    size_t fixed = sizeof *bfs + workspace_bytes(bfs->workspace);
    bfs->most_bytes = most_bytes > fixed ? most_bytes - fixed : 0;
    bfs->parent = workspace_new_state(bfs->workspace);
    bfs->child = workspace_new_state(bfs->workspace);
    bfs->slot_count = FIRST_SLOTS;
    bfs->slots = xcalloc(FIRST_SLOTS, sizeof(Slot));
    LIST_PUSH(bfs->blocks, xmalloc(sizeof(uint32_t) * BLOCK_WORDS));
    bfs->end = 1;
    Child start = child_of(problem->start, MOVE_WAIT, bfs->keys);
    add_if_new(bfs, &start);
    bfs->next = 1;
    bfs->level_end = bfs->end;
    return bfs;
}

void bfs_free(Bfs *bfs)
{
    if (!bfs)
        return;
    for (int i = 0; i < bfs->blocks.count; i++)
        free(bfs->blocks.items[i]);
    free(bfs->blocks.items);
    free(bfs->slots);
    free(bfs->parent);
    free(bfs->child);
    workspace_free(bfs->workspace);
    free(bfs);
}

Moves bfs_solution(const Bfs *bfs)
{
    int length = bfs->progress.depth + 1;
    Moves moves = {xmalloc(sizeof(Move) * length), length, length};

    assert(bfs->progress.status == BFS_FOUND);
    moves.items[--length] = bfs->winning_move;
    for (const uint32_t *record = record_at(bfs, bfs->next); record[0];
         record = record_at(bfs, record[0]))
        moves.items[--length] = (Move)record[1];
    assert(length == 0);
    return moves;
}
