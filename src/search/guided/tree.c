/* Nodes, moves and states lie in three growing arrays and refer to each
 * other by index, so a node costs no allocation of its own. */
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
    int words = state_key(state, key);
    return add_hash(tree->seen, tree->seen_slots, key_hash(key, words) | 1);
}

void tree_begin(Tree *tree, const State *root)
{
    free(tree->seen);
    tree->seen_slots = FIRST_SEEN_SLOTS;
    tree->seen = xcalloc(FIRST_SEEN_SLOTS, sizeof *tree->seen);
    tree->nodes.count = tree->moves.count = 0;
    tree->states.length = 0;
    tree_store(tree, tree_add(tree, 0, NO_MOVES, root), root);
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
    return sizeof(Node) * tree->nodes.capacity +
           sizeof(Move) * tree->moves.capacity + tree->states.capacity +
           sizeof *tree->seen * tree->seen_slots;
}

bool tree_is_full(const Tree *tree)
{
    return tree->moves.count > INT32_MAX / 8 ||
           tree->states.length > UINT32_MAX;
}

int tree_add(Tree *tree, int parent, Moves moves, const State *state)
{
    /* A winner that has left looks like Beethro at the edge. */
    if (!state_is_over(state) && !is_new(tree, state))
        return -1;
    int depth = tree->nodes.count ? tree_depth(tree, parent) + moves.count : 0;
    LIST_PUSH(tree->nodes,
              (Node){parent, (uint32_t)tree->moves.count, 0, depth});
    moves_append(&tree->moves, moves);
    return tree->nodes.count - 1;
}

void tree_store(Tree *tree, int node, const State *state)
{
    /* States are counted in words, which keeps their change bits aligned. */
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
    assert(tree->nodes.items[node].stored);
    return (const State *)(tree->states.chars +
                           (tree->nodes.items[node].stored - 1) *
                               sizeof(uint64_t));
}

void tree_path(const Tree *tree, int node, Moves *path)
{
    for (path->count = 0; path->count < tree_depth(tree, node);)
        LIST_PUSH(*path, MOVE_WAIT);
    for (; node; node = tree->nodes.items[node].parent) {
        const Node *at = &tree->nodes.items[node];
        int first = tree_depth(tree, at->parent);
        for (int i = first; i < at->depth; i++)
            path->items[i] = tree->moves.items[at->moves_at + i - first];
    }
}
