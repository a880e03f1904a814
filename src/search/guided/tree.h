/* A tree of states that a search has come to, each with the moves from its
 * parent. States are told apart by a hash, so what it lacks proves nothing. */
#ifndef CLEW_SEARCH_GUIDED_TREE_H
#define CLEW_SEARCH_GUIDED_TREE_H

#include "room/problem.h"

typedef struct {
    int parent;
    uint32_t moves_at; /* in `moves` */
    uint32_t stored;   /* its place in `states` plus one, or 0 */
    int length;
} Node;

/* Empty when zeroed. The first knot is the root. */
typedef struct {
    LIST(Node) nodes;
    LIST(Move) moves;
    Text states;
    uint64_t *seen;
    size_t seen_slots;
} Tree;

/* Starts again from a root, and keeps the memory. */
void tree_begin(Tree *tree, const State *root);
void tree_free(Tree *tree);
size_t tree_bytes(const Tree *tree);
/* Whether it is near to outgrowing its indices. */
bool tree_is_full(const Tree *tree);

/* Returns the new knot, or -1 if the state has come up before. */
int tree_add(Tree *tree, int parent, const Move *moves, int length,
             const State *state);
void tree_store(Tree *tree, int node, const State *state);
/* Of a knot that was stored. It lasts until the next one is. */
const State *tree_state(const Tree *tree, int node);

int tree_length(const Tree *tree, int node);
/* Writes the moves from the root, of which there are `trail_length`. */
void tree_moves(const Tree *tree, int node, Move *moves);
/* The same, as a string for the caller to free. */
char *tree_string(const Tree *tree, int node);

#endif
