/* A tree of states that a search has come to, each with the moves from its
 * parent. States are told apart by a hash, so what it lacks proves nothing. */
#ifndef CLEW_SEARCH_TRAIL_H
#define CLEW_SEARCH_TRAIL_H

#include "search/problem.h"

typedef struct {
    int parent;
    uint32_t moves_at; /* in `moves` */
    uint32_t stored;   /* its place in `states` plus one, or 0 */
    int length;
} Knot;

/* Empty when zeroed. The first knot is the root. */
typedef struct {
    LIST(Knot) knots;
    LIST(Move) moves;
    Text states;
    uint64_t *seen;
    size_t seen_slots;
} Trail;

/* Starts again from a root, and keeps the memory. */
void trail_begin(Trail *trail, const State *root);
void trail_free(Trail *trail);
size_t trail_bytes(const Trail *trail);
/* Whether it is near to outgrowing its indices. */
bool trail_is_full(const Trail *trail);

/* Returns the new knot, or -1 if the state has come up before. */
int trail_add(Trail *trail, int parent, const Move *moves, int length,
              const State *state);
void trail_store(Trail *trail, int knot, const State *state);
/* Of a knot that was stored. It lasts until the next one is. */
const State *trail_state(const Trail *trail, int knot);

int trail_length(const Trail *trail, int knot);
/* Writes the moves from the root, of which there are `trail_length`. */
void trail_moves(const Trail *trail, int knot, Move *moves);
/* The same, as a string for the caller to free. */
char *trail_string(const Trail *trail, int knot);

#endif
