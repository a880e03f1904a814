/* Finding a saved journey's rooms in a hold that may have been changed since:
 * its levels renamed or reordered, and its rooms redrawn, renamed or moved. */
#pragma once

#include "saves/journey_save.h"

/* A hold's levels, and the fingerprint of each of their rooms. */
typedef struct {
    const Levels *levels; /* borrowed */
    uint64_t *fingerprints;
} Atlas;

Atlas atlas_new(const Levels *levels);
void atlas_free(Atlas *atlas);
/* For each known room, the hold's room or NO_ROOM. No two get the same. The
 * caller frees the array. */
int *atlas_match(const Atlas *atlas, KnownRooms known);
/* Whether most of the rooms are this hold's, and not merely named alike. */
bool atlas_recognises(const Atlas *atlas, KnownRooms known);
