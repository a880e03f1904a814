/* A journey through a hold's levels. Its progress is which rooms are conquered
 * and where Beethro arrived, by name. The moves are only its history, so a room
 * that is changed cannot take the progress with it. A hold may have many
 * journeys, and the latest is the one that goes on. */
#pragma once

#include "level/journey.h"
#include "saves/move_log.h"
#include "saves/store.h"

/* A room that he has been in, or died in before going back. */
typedef struct {
    char *level, *name;
    uint64_t fingerprint; /* which finds it when either has been renamed */
    int visited, conquered, deaths; /* as in Explored */
} KnownRoom;

typedef LIST(KnownRoom) KnownRooms;

typedef struct {
    int room; /* among the known */
    Square start;
    Direction facing;
    bool by_entrance;
    Rule rule;
    int first; /* how many moves had been played */
} SavedVisit;

typedef struct {
    char *hold;  /* NULL for the campaign */
    char *place; /* where it has got to, in words */
    Rule rule;   /* that it was begun under; RULE_COUNT for each room's own */
    bool has_ended, ignores_scripts;
    KnownRooms rooms;
    LIST(SavedVisit) arrivals;
    MoveLog history;
    /* Version 1 knew no rooms, and of an arrival only `first`. It had instead
     * the title of the level that it began in. */
    char *first_level;
} JourneySave;

extern const SaveType journey_type;

void known_rooms_free(KnownRooms *rooms);
