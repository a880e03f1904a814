/* A journey through a hold's levels, kept after every move. No journey replaces
 * another: a new one, or one that goes back to an earlier room, gets a save of
 * its own, and the others are offered again. */
#pragma once

#include "play/choices.h"
#include "play/journey_resume.h"

/* The journey as it was before it went back into an earlier room. */
typedef struct {
    char *key;   /* NULL if it has not */
    Moves moves; /* that had been played */
    int visits, conquests;
    bool is_by_undo; /* alone, a move at a time */
} Parent;

typedef struct {
    Session session;
    Hold *hold;
    char *hold_name, *index_path;
    PlayChoices choices;
    Atlas atlas;
    FileStamp *stamps; /* of each room's file, when the hold was read */
    Resumed resumed;
    Rule own_rule; /* that the journey was begun under, as in JourneySave */
    KnownRooms strays;
    char *key;     /* NULL until its first move */
    SaveTime time; /* of its save, when this copy last read or wrote it */
    Moves played;  /* when it was last kept or resumed */
    int visits, conquests; /* then */
    Parent parent;
} JourneySession;

/* Another journey through the same hold. */
typedef struct {
    char *key, *place;
    int conquests, moves;
    bool has_ended;
} KeptJourney;

typedef LIST(KeptJourney) KeptJourneys;

/* Takes the hold, which has levels, and goes on with its latest journey unless
 * the choices name a level. */
JourneySession *journey_session_open(Hold *hold, Saves *saves,
                                     PlayChoices choices);
/* Each of these two replaces the game, if it can. */
void journey_session_begin(JourneySession *trip, int level);
bool journey_session_take_up(JourneySession *trip, const char *key);
/* Makes it the one that goes on, though no move has been made. */
void journey_session_make_latest(JourneySession *trip);
/* Latest first. */
KeptJourneys journey_session_others(const JourneySession *trip);
void kept_journeys_free(KeptJourneys *kept);
/* Whether the player has since played a room of the hold alone, and left it in
 * progress. */
bool journey_session_yields(const JourneySession *trip);
/* Of any game on a journey. */
Heading journey_heading(const Journey *journey);
