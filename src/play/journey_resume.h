/* From a game on a journey to its save, and back into a hold that may have been
 * changed. A change may cost the present visit's moves, and undo beyond the
 * changed room, but never a conquest. */
#pragma once

#include "play/room_matching.h"
#include "play/session.h"

typedef struct {
    Game *game; /* NULL if none of the save's rooms is in the hold */
    Resumed resumed;
    /* Rooms that are not in the hold now, and may be again. */
    KnownRooms strays;
} Resumption;

/* A save of all but the hold's name and the journey's own rule. */
JourneySave journey_to_save(const Atlas *atlas, const Journey *journey,
                            MoveLog history, KnownRooms strays);
/* `rule` is for what is to come, as in Journey. Unless it is forced, a visit
 * that was begun under another keeps that where it makes a difference. */
Resumption journey_from_save(const Atlas *atlas, const JourneySave *save,
                             Rule rule, bool is_forced);
