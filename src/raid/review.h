/* How a floor plays, going by its solution. The generator keeps or drops a
 * floor by this, and the benchmark reports it. */
#pragma once
#include "raid/floor.h"

typedef struct {
    int longest_wait;
    int idle_turns; /* with no dig, and no monster but a brain within three
                       squares */
    /* A dig kills a seep or changes where a brained monster settles, or Beethro
     * walks on a dug square that is not on the way out of a barracks. */
    bool digs_matter;
    bool needs_steering;
} Review;

Review review_floor(const RaidFloor *floor);
/* Whether steps alone, with no swing or wait and no more than a few astray, can
 * take Beethro down the stairs. */
bool review_is_a_stroll(const Room *room);
