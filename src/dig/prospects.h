/* What a keeper's imps will come to, dig and claim in time if nothing more is
 * marked and no rival interferes. A task waits only for what is in prospect. */
#pragma once
#include "dig/route.h"

enum { NO_PROSPECT = UNREACHED };

/* It borrows the map, and owns the rest. */
typedef struct {
    const Map *map;
    int keeper;
    Flood reached; /* the slabs that imps will be able to stand on */
    Flood claims;  /* its steps are the slabs to be claimed on the way */
    bool has_gems; /* that are marked, and will be mined */
    int gold;      /* that is marked, in slabs */
} Prospects;

/* With no heart there are none. */
Prospects prospects_new(const Map *map, int keeper, Square heart);
void prospects_free(Prospects *prospects);

/* How many slabs must be claimed on the way to one, or NO_PROSPECT. */
static inline int prospects_claims(const Prospects *prospects, Square at)
{
    return flood_steps(&prospects->claims, at);
}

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
