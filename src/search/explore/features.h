/* The kinds of progress that the explorer tells apart, and the other things by
 * which it sorts a state. Monsters are known only by their traits. While
 * something breeds, its kind of offspring are the brood; the rest are majors.
 */
#pragma once

#include "search/explore/region.h"
#include "search/explore/tactics.h"
#include "search/heuristic/distances.h"

typedef enum {
    FEATURE_MAJORS,      /* breeders count for more */
    FEATURE_SHUT,        /* majors that no sword reaches, and an exit cut off */
    FEATURE_SEALED,      /* the same for good: plugs, or serpents unblocked */
    FEATURE_ENCROACHING, /* growing tar, near passages that it could plug */
    FEATURE_SEGMENTS,    /* of serpents' bodies */
    FEATURE_TRAPDOORS,   /* standing, if there is a red door */
    FEATURE_TAR,         /* if there is a black door */
    FEATURE_SWARM,       /* 1 if the brood is large */
    FEATURE_PRIZES,      /* orbs and potions in reach */
    FEATURE_DOORS,       /* that have changed */
    FEATURE_MIMICS,      /* placed, or being placed */
    FEATURE_OBSTACLES,   /* doors to open, and steps to lure monsters by */
    FEATURE_LOST,        /* 1 if the room most likely is */
    FEATURES
} Feature;

typedef struct {
    int16_t of[FEATURES];
} Features;

/* What is made of one state. */
typedef struct {
    Features features;
    uint64_t layout; /* a hash of the region, and of the parts with majors */
    uint64_t glance; /* changes when the last two features are out of date */
    int majors, brood;
} Reading;

typedef struct Estimate Estimate;

/* What reads the states of one problem, for one thread. */
typedef struct {
    Regions *regions;
    Distances *distances;
    const Tactics *tactics;
    Estimate *estimates; /* a cache of the last two features */
    Goal goal;
    bool has_red_door, has_black_door;
} Reader;

/* It borrows all three. The workspace must be set up as it will be used. */
Reader reader_new(const Workspace *workspace, DoorGraph *graph,
                  const Tactics *tactics, size_t most_bytes);
/* So that what it has read so far changes no later reading. */
void reader_forget(Reader *reader);
void reader_free(Reader *reader);

/* The board shows the state. `before` is the reading of the state before it,
 * or zeroed. */
Reading features_read(const Reader *reader, const Board *board,
                      const State *state, const Reading *before);
/* With the larger counts rounded down to a power of two. */
Features features_merge(Features features);
uint64_t features_hash(const Features *features);
