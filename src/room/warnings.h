/* What a designer would not notice. Each warning is about one square. */
#pragma once

#include "base/diagnostic.h"
#include "room/room.h"

/* Whether DROD's editor would let this element stand on this terrain. */
bool element_suits_terrain(Element element, Element terrain);

/* A set of these says what to look for. Delve rejects a floor that has a
 * warning, so a new kind needs a bit of its own, which Delve does not ask for.
 */
typedef enum {
    WARN_PLACEMENT = 1,
    WARN_WIRING = 2,
    WARN_BRAINS = 4,
    WARN_TURN_ZERO = 8,
    WARN_IDLE_ACTIONS = 16,
    WARN_OF_ALL = 31
} WarningKinds;

void room_find_warnings(const Room *room, WarningKinds kinds,
                        Diagnostics *faults);
