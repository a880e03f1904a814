/* The text of each kind of save. A save starts with its version and ends
 * with [end], so that one which was cut short is known to be. The readers
 * return false unless the text is wholly sound. */
#pragma once

#include "files/ini/document.h"
#include "room/room.h"

enum {
    RECORDS_VERSION = 2,
    ROOM_SAVE_VERSION = 1,
    DELVE_SAVE_VERSION = 1,
    JOURNEY_SAVE_VERSION = 1,
    VICTORY_VERSION = 1
};

/* It goes by the room's fingerprint, so it follows a room that is moved and not
 * one that is changed. Version 1 had only the name. */
typedef struct {
    char *room;           /* where it was when last finished */
    uint64_t fingerprint; /* or 0 */
    int best;
} RoomRecord;

typedef struct {
    uint64_t seed;
    int depth, points;
    char *date;
} DelveScore;

typedef struct {
    LIST(RoomRecord) rooms;
    LIST(DelveScore) scores; /* best first */
} Achievements;

/* Where the player left off in a hold. */
typedef struct {
    char *hold; /* NULL for the campaign */
    char *room;
    Rule rule;
    Square start; /* NOWHERE for the room's own */
    Moves moves;
} RoomSave;

/* The best moves with which the player has finished a room. */
typedef struct {
    Demo demo; /* without a title */
    Rule rule;
} Victory;

/* A journey through a hold's levels. */
typedef struct {
    char *hold;  /* NULL for the campaign */
    char *level; /* the title of the one that it began in; NULL if there is no
                    journey */
    char *place; /* where it has got to, in words */
    Rule rule;   /* RULE_COUNT for each room's own */
    Moves moves;
    int played; /* the rest can be redone */
    /* How many moves had been played as each visit after the first began. They
     * tell where a changed room makes the moves go astray. */
    LIST(int) arrivals;
} JourneySave;

/* What undo, hints and death cost. Zeroed, they cost nothing. */
typedef struct {
    bool limited; /* to these, and there is no other way back */
    int undos, hints;
    bool is_raid; /* which has thread instead, and shows what would kill */
} Stakes;

/* A Delve run. Its floor follows from the seed and the depth. */
typedef struct {
    uint64_t seed;
    int depth, points;
    Stakes stakes;
    Moves moves;
} DelveSave;

/* A save names paths, which need not be UTF-8, and version 1 wrote those raw.
 * So saves are read through this. */
Document *save_parse(const char *bytes, size_t length, Diagnostics *faults);

bool achievements_read(const Document *document, Achievements *records,
                       Diagnostics *faults);
char *achievements_text(const Achievements *records);
/* Copies the record, or merges it with the one for the same room. */
void achievements_add_room(Achievements *records, RoomRecord record);
void achievements_add_score(Achievements *records, DelveScore score);
void achievements_clear(Achievements *records);

bool room_save_read(const Document *document, RoomSave *save,
                    Diagnostics *faults);
char *room_save_text(const RoomSave *save);
void room_save_clear(RoomSave *save);
bool victory_read(const Document *document, Victory *victory,
                  Diagnostics *faults);
char *victory_text(const Victory *victory);
void victory_clear(Victory *victory);
bool journey_save_read(const Document *document, JourneySave *save,
                       Diagnostics *faults);
char *journey_save_text(const JourneySave *save);
void journey_save_clear(JourneySave *save);

bool delve_save_read(const Document *document, DelveSave *save,
                     Diagnostics *faults);
char *delve_save_text(const DelveSave *save);
void delve_save_clear(DelveSave *save);
