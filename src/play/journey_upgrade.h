/* Journeys that release 1.1 stored, which have moves but no rooms. */
#pragma once

#include "play/room_matching.h"

/* Works out the rooms of such a save, and makes it one of today's. Returns how
 * many of its visits had to be guessed at, or -1, leaving it as it was, if it
 * does not seem to be of this hold. */
int journey_upgrade(const Atlas *atlas, JourneySave *save);
