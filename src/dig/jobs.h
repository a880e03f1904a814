/* What there is for imps to do, and each keeper's list of the slabs where
 * there may be some. The list only lets a search stop early: it may hold too
 * much, but never too little. */
#pragma once

#include "dig/world.h"

/* An imp takes the most urgent job, and of those the nearest. Others' land
 * waits, or two keepers would do nothing but take one slab from each other. */
typedef enum {
    URGENCY_NONE,
    URGENCY_FORTIFY,
    URGENCY_GEMS,
    URGENCY_RIVALS_LAND,
    URGENCY_FIRST
} Urgency;

static inline bool imp_can_enter(Slab slab)
{
    return !slab_kinds[slab.kind].solid && slab.kind != SLAB_LAVA;
}

/* Whether a slab is known to be joined to the keeper's heart by open ground. */
bool jobs_surely_reach(const World *world, int keeper, Square at);

ImpJob job_at(const Map *map, Square at, int keeper);
Urgency job_urgency(const Map *map, ImpJob job, Square site);
/* By one of the imp's workmates. */
bool job_is_taken(const World *world, const Imp *imp, Square site);

/* To be called for every slab that is changed or marked. */
void jobs_note_change(World *world, Square at);
/* No job that the imp could take is more urgent than this. */
Urgency jobs_most_urgent(World *world, const Imp *imp);
