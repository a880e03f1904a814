/* A room that is being played alone. Each room in progress has a place of its
 * own, and a hold's latest is where the player left off in it. */
#pragma once

#include "room/room.h"
#include "saves/move_log.h"
#include "saves/store.h"

typedef struct {
    char *hold;           /* NULL for the campaign */
    char *room;           /* its path within the hold */
    uint64_t fingerprint; /* or 0 */
    Rule rule;
    bool is_rule_forced; /* for one run of clew, by --rule */
    bool ignores_scripts;
    Square start; /* NOWHERE for the room's own */
    MoveLog history;
} Place;

extern const SaveType place_type;

/* Moves the one place that release 1.0 kept in among the others. */
void places_migrate(Saves *saves);
