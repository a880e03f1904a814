#include "search/trail.h"

enum { FIRST_SEEN_SLOTS = 1 << 8 };

static bool add_hash(uint64_t *slots, size_t count, uint64_t hash)
{
    size_t at = hash >> 1 & (count - 1);

    while (slots[at] && slots[at] != hash)
        at = (at + 1) & (count - 1);
    bool added = !slots[at];
    slots[at] = hash;
    return added;
}

static bool is_new(Trail *trail, const State *state)
{
    uint32_t key[KEY_MOST_WORDS];

    if ((size_t)trail->knots.count > trail->seen_slots / 2) {
        uint64_t *larger = xcalloc(2 * trail->seen_slots, sizeof *larger);
        for (size_t i = 0; i < trail->seen_slots; i++)
            if (trail->seen[i])
                add_hash(larger, 2 * trail->seen_slots, trail->seen[i]);
        free(trail->seen);
        trail->seen = larger;
        trail->seen_slots *= 2;
    }
    int words = key_pack(state, key);
    return add_hash(trail->seen, trail->seen_slots, key_hash(key, words) | 1);
}

void trail_begin(Trail *trail, const State *root)
{
    free(trail->seen);
    trail->seen_slots = FIRST_SEEN_SLOTS;
    trail->seen = xcalloc(FIRST_SEEN_SLOTS, sizeof *trail->seen);
    trail->knots.count = trail->moves.count = 0;
    trail->states.length = 0;
    trail_store(trail, trail_add(trail, 0, NULL, 0, root), root);
}

void trail_free(Trail *trail)
{
    LIST_FREE(trail->knots);
    LIST_FREE(trail->moves);
    text_free(&trail->states);
    free(trail->seen);
    *trail = (Trail){0};
}

size_t trail_bytes(const Trail *trail)
{
    return sizeof(Knot) * trail->knots.capacity + trail->moves.capacity +
           trail->states.capacity + sizeof *trail->seen * trail->seen_slots;
}

bool trail_is_full(const Trail *trail)
{
    return trail->moves.count > INT32_MAX / 8 ||
           trail->states.length > UINT32_MAX;
}

int trail_add(Trail *trail, int parent, const Move *moves, int length,
              const State *state)
{
    /* A winner that has left looks like Beethro at the edge. */
    if (!state_is_over(state) && !is_new(trail, state))
        return -1;
    LIST_PUSH(trail->knots,
              (Knot){parent, (uint32_t)trail->moves.count, 0, length});
    for (int i = 0; i < length; i++)
        LIST_PUSH(trail->moves, moves[i]);
    return trail->knots.count - 1;
}

void trail_store(Trail *trail, int knot, const State *state)
{
    static const char padding[sizeof(uint64_t)];

    if (trail->knots.items[knot].stored)
        return;
    trail->knots.items[knot].stored =
        (uint32_t)(trail->states.length / sizeof padding) + 1;
    text_append(&trail->states, (const char *)state, state_size(state));
    text_append(&trail->states, padding, -state_size(state) % sizeof padding);
}

const State *trail_state(const Trail *trail, int knot)
{
    return (const State *)(trail->states.chars +
                           (trail->knots.items[knot].stored - 1) *
                               sizeof(uint64_t));
}

int trail_length(const Trail *trail, int knot)
{
    int length = 0;

    for (; knot; knot = trail->knots.items[knot].parent)
        length += trail->knots.items[knot].length;
    return length;
}

void trail_moves(const Trail *trail, int knot, Move *moves)
{
    moves += trail_length(trail, knot);
    for (; knot; knot = trail->knots.items[knot].parent) {
        const Knot *at = &trail->knots.items[knot];
        moves -= at->length;
        memcpy(moves, trail->moves.items + at->moves_at, at->length);
    }
}

char *trail_string(const Trail *trail, int knot)
{
    int length = trail_length(trail, knot);
    Move *moves = xcalloc(length + 1, sizeof *moves);
    char *string = xcalloc(length + 1, 1);

    trail_moves(trail, knot, moves);
    for (int i = 0; i < length; i++)
        string[i] = move_symbol(moves[i]);
    free(moves);
    return string;
}
