/* The records of a hold that matter to us, as they stand in its XML. */
#pragma once

#include "files/hold/hold.h"

#include <stdio.h>

/* The largest hold that was measured inflates to 6 MB, nests 4 deep and has 350
 * rooms. */
enum {
    DROD_MOST_INFLATED = 192 << 20,
    DROD_MOST_ELEMENT = 48 << 20, /* one tag with its attributes */
    DROD_MOST_KEPT = 64 << 20,    /* what is not media and has to be stored */
    DROD_MOST_DEPTH = 32,
    DROD_MOST_NAMES = 50000,
    DROD_MOST_ROOMS = 5000,
};

typedef enum {
    TAG_ROOT,
    TAG_PLAYER,
    TAG_HOLD,
    TAG_ENTRANCE,
    TAG_LEVEL,
    TAG_ROOM,
    TAG_MONSTER,
    TAG_PIECE,
    TAG_ORB,
    TAG_AGENT,
    TAG_SCROLL,
    TAG_CHECKPOINT,
    TAG_EXIT,
    TAG_SAVED_GAME,
    TAG_DEMO,
    TAG_ABOUT,
    TAG_NEEDS,
    TAG_CHARACTER, /* a custom one, with its default script */
    TAG_COUNT
} Tag;

/* A record's numbers. Attributes that play the same part share a field. */
typedef enum {
    FIELD_ID,
    FIELD_OWNER,
    FIELD_X,
    FIELD_Y,
    FIELD_FACING,
    FIELD_TYPE,
    FIELD_ORDER,
    FIELD_OLD_ORDER,
    FIELD_WIDTH,
    FIELD_HEIGHT,
    FIELD_ROLE,
    FIELD_WEAPON,
    FIELD_COUNT
} Field;

enum { ABSENT = -1, COMMAND_PLACE = 21, LEVEL_SPAN = 100, USUAL_ORIGIN = 50 };

/* DROD's rooms have no names, and it refuses unknown tags and attributes. So
 * ours go in a processing instruction, which XML's readers pass over, and come
 * back as the description in the room's record. */
#define DROD_NAME_INSTRUCTION "clew-room-name"
/* These come back as records inside the room's. */
#define DROD_ABOUT_INSTRUCTION "clew-about"
#define DROD_NEEDS_INSTRUCTION "clew-needs"

typedef struct {
    Tag tag;
    int64_t fields[FIELD_COUNT];
    Text data, description; /* decoded from base64 */
    bool data_breaks_off;   /* or is no base64 */
    int end;                /* the records before this index lie inside it */
} Record;

typedef LIST(Record) Records;

bool records_read(FILE *file, Records *records, Diagnostics *faults);
/* Whether the file inflates to what begins as a hold does. */
bool records_are_in(FILE *file);
void records_free(Records *records);

/* Whether the hold is from before a version of DROD, such as 200 for 2.0. */
static inline bool records_are_older(const Records *records, int version)
{
    return records->items[0].tag == TAG_ROOT &&
           records->items[0].fields[FIELD_TYPE] < version;
}

/* -1, 0 or 1, for sorting. */
static inline int compare_numbers(int64_t a, int64_t b)
{
    if (a == b)
        return 0;
    return a < b ? -1 : 1;
}

/* From UTF-16, with plain line breaks. */
char *record_text(const Text *data);
Square record_square(const Record *record);
Direction record_facing(const Record *record, Direction otherwise);

/* squares.c: a room's record and those inside it, as one of our rooms, without
 * a start or its characters. NULL if it is damaged. Adds to the names of what
 * it has that clew lacks. */
Room *drod_room(const Records *records, int index, Strings *lacks);

/* The tile of a square of a serpent's body, which ends before `end`. */
int drod_body_tile(const Creature *part, const Creature *end);

/* notes.c: gives a room that has its start the `about` and `needs` that an
 * export left in its record. */
void drod_read_notes(const Records *records, const Record *record, Room *room);

/* starts.c */
int drod_command(Move move);

typedef struct {
    const Record *record;
    int level;
    int x, y;
    Room *shape; /* even if it has something that clew lacks */
} Placed;

static inline bool placed_together(const Placed *a, const Placed *b)
{
    return a->level == b->level && a->x == b->x && a->y == b->y;
}

typedef struct {
    const Records *records;
    const Placed *rooms;
    int room_count;
    LIST(const Record *) starts; /* entrances and demos' saved games, by room */
} Survey;

void survey_begin(Survey *survey);
/* Gives a playable room its start, its entries and perhaps its solution. */
void survey_start_room(const Survey *survey, const Placed *placed,
                       HoldRoom *room);

/* A name made fit for a title: on one line, with no space at either end, and
 * `otherwise` if nothing is left. */
char *drod_title(const char *name, const char *otherwise);

/* levels.c: joins the rooms, which go with the hold's, into levels. `by_order`
 * has a record for each chapter. NULL if they cannot be joined. */
Levels *drod_levels(const Survey *survey, const Record *const *by_order,
                    const Hold *hold);
