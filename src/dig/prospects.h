/* What a keeper's imps will come to, dig and claim in time if nothing more is
 * marked and no rival interferes. A task waits only for what is in prospect. */
#pragma once
#include "dig/route.h"
#include "dig/world.h"

enum { NO_PROSPECT = UNREACHED };

/* It borrows the map, which must not change while it lasts. */
typedef struct {
    const Map *map;
    const World *world; /* or NULL */
    int keeper;
    Square heart;
    uint8_t *to_heart, *to_land; /* what is known so far, a byte a slab */
} Prospects;

/* With no heart there are none. */
Prospects prospects_new(const Map *map, int keeper, Square heart);
/* Quicker, by what a world's imps know. The map is the world's, or a copy in
 * which more is marked or bridged. */
Prospects prospects_in(const World *world, const Map *map, int keeper);
void prospects_free(Prospects *prospects);

/* How many slabs of gold, or of gems, are marked and will be mined. */
int prospects_treasure(const Prospects *prospects, SlabKind kind);
/* How many slabs must be claimed on the way to one, or NO_PROSPECT. */
int prospects_claims(const Prospects *prospects, Square at);
/* The least of those for the slabs that share a side with one. */
int prospects_claims_beside(const Prospects *prospects, Square at);
/* Whether imps will get on to a slab or, if it is gems, beside it. */
bool prospects_reach(const Prospects *prospects, Square at);
/* Whether a task of this kind that has arrived on a slab will get what it came
 * for. */
bool prospects_reward(const Prospects *prospects, TaskKind kind, Square at);
/* The first slab to dig or bridge on the shortest way to the liquid that shares
 * a side with a vein, or NOWHERE. */
Square prospects_way_to_faces(const Prospects *prospects, const Squares *vein);
