/* The search tree: the states that a search has come to, each with the moves
 * from its parent. It doubles as the closed list, but tells states apart by
 * a hash, so what it lacks proves nothing. */
#pragma once

#include "room/key.h"

typedef struct {
    int parent;
    uint32_t moves_at; /* in the tree's `moves` */
    uint32_t stored;   /* its place in `states` plus one, or 0 */
    int depth;         /* in moves from the root */
} Node;

/* Empty when zeroed. Nodes go by their index, and the root is 0. A state is
 * kept only if the search asks, since most are never expanded. */
typedef struct {
    LIST(Node) nodes;
    Moves moves;
    Text states;
    uint64_t *seen; /* an open-addressed set of hashes; 0 is a free slot */
    size_t seen_slots;
} Tree;

/* Starts again from a root, in the same arrays. */
void tree_begin(Tree *tree, const State *root);
void tree_free(Tree *tree);
size_t tree_bytes(const Tree *tree);
/* Whether it is near to outgrowing its indices. */
bool tree_is_full(const Tree *tree);

/* Returns the new node, or -1 if the state has come up before. */
int tree_add(Tree *tree, int parent, Moves moves, const State *state);
void tree_store(Tree *tree, int node, const State *state);
/* Of a node that was stored. It lasts until the next one is. */
const State *tree_state(const Tree *tree, int node);

static inline int tree_depth(const Tree *tree, int node)
{
    return tree->nodes.items[node].depth;
}

/* Puts the moves from the root in a list, in place of what it had. */
void tree_path(const Tree *tree, int node, Moves *path);
