#include "search/guided/tree.h"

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

static bool is_new(Tree *tree, const State *state)
{
    uint32_t key[KEY_MOST_WORDS];

    if ((size_t)tree->nodes.count > tree->seen_slots / 2) {
        uint64_t *larger = xcalloc(2 * tree->seen_slots, sizeof *larger);
        for (size_t i = 0; i < tree->seen_slots; i++)
            if (tree->seen[i])
                add_hash(larger, 2 * tree->seen_slots, tree->seen[i]);
        free(tree->seen);
        tree->seen = larger;
        tree->seen_slots *= 2;
    }
    int words = key_pack(state, key);
    return add_hash(tree->seen, tree->seen_slots, key_hash(key, words) | 1);
}

void tree_begin(Tree *tree, const State *root)
{
    free(tree->seen);
    tree->seen_slots = FIRST_SEEN_SLOTS;
    tree->seen = xcalloc(FIRST_SEEN_SLOTS, sizeof *tree->seen);
    tree->nodes.count = tree->moves.count = 0;
    tree->states.length = 0;
    tree_store(tree, tree_add(tree, 0, NULL, 0, root), root);
}

void tree_free(Tree *tree)
{
    LIST_FREE(tree->nodes);
    LIST_FREE(tree->moves);
    text_free(&tree->states);
    free(tree->seen);
    *tree = (Tree){0};
}

size_t tree_bytes(const Tree *tree)
{
    return sizeof(Node) * tree->nodes.capacity + tree->moves.capacity +
           tree->states.capacity + sizeof *tree->seen * tree->seen_slots;
}

bool tree_is_full(const Tree *tree)
{
    return tree->moves.count > INT32_MAX / 8 ||
           tree->states.length > UINT32_MAX;
}

int tree_add(Tree *tree, int parent, const Move *moves, int length,
             const State *state)
{
    /* A winner that has left looks like Beethro at the edge. */
    if (!state_is_over(state) && !is_new(tree, state))
        return -1;
    LIST_PUSH(tree->nodes,
              (Node){parent, (uint32_t)tree->moves.count, 0, length});
    for (int i = 0; i < length; i++)
        LIST_PUSH(tree->moves, moves[i]);
    return tree->nodes.count - 1;
}

void tree_store(Tree *tree, int node, const State *state)
{
    static const char padding[sizeof(uint64_t)];

    if (tree->nodes.items[node].stored)
        return;
    tree->nodes.items[node].stored =
        (uint32_t)(tree->states.length / sizeof padding) + 1;
    text_append(&tree->states, (const char *)state, state_size(state));
    text_append(&tree->states, padding, -state_size(state) % sizeof padding);
}

const State *tree_state(const Tree *tree, int node)
{
    return (const State *)(tree->states.chars +
                           (tree->nodes.items[node].stored - 1) *
                               sizeof(uint64_t));
}

int tree_length(const Tree *tree, int node)
{
    int length = 0;

    for (; node; node = tree->nodes.items[node].parent)
        length += tree->nodes.items[node].length;
    return length;
}

void tree_moves(const Tree *tree, int node, Move *moves)
{
    moves += tree_length(tree, node);
    for (; node; node = tree->nodes.items[node].parent) {
        const Node *at = &tree->nodes.items[node];
        moves -= at->length;
        memcpy(moves, tree->moves.items + at->moves_at, at->length);
    }
}

char *tree_string(const Tree *tree, int node)
{
    int length = tree_length(tree, node);
    Move *moves = xcalloc(length + 1, sizeof *moves);
    char *string = xcalloc(length + 1, 1);

    tree_moves(tree, node, moves);
    for (int i = 0; i < length; i++)
        string[i] = move_symbol(moves[i]);
    free(moves);
    return string;
}
