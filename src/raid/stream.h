/* The twist that is built on the classic pathmap's oddity. A blocked square
 * takes its score from the water beside it, however long a way that water has
 * come. So behind a bent stream, the best shore of a pool is not the one that
 * is nearest to Beethro. */
#pragma once
#include "raid/site.h"

/* Between the hall and its one pool. False if no stream was found that misleads
 * a skipper there from enough of the hall. */
bool stream_draw(Site *site);
