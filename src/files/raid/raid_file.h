/* A raid as text: each floor as a room file, and then what was done there. A
 * save and a morgue are the same, but that a morgue ends with its result. */
#pragma once
#include "files/ini/document.h"
#include "raid/raid.h"

enum { RAID_FILE_VERSION = 2 };

/* What a morgue says of itself. */
typedef struct {
    uint64_t seed;
    Planner keeper;
    bool is_daily, is_practice, is_won;
    int score, depth;
    bool is_of_release_1_1; /* whose keepers came in another order */
    Excerpt date, fate;
} RaidResult;

typedef enum {
    RAID_READ_DAMAGED,
    RAID_READ_ILLEGAL,
    RAID_READ_SOUND
} RaidReading;

/* The date goes into a morgue. */
char *raid_file_text(const Raid *raid, const char *date);
/* The same without [clew] and [end], which the store adds. */
void raid_file_add(Text *text, const Raid *raid, const char *date);
bool document_is_raid(const Document *document);
/* Plays it all again. If it is astray, the rules refused something, and the
 * raid is lost there. The raid is to be freed in any case. */
RaidReading raid_file_read(const Document *document, Raid *raid,
                           Diagnostics *faults);
/* Without playing anything. False if it has no result. */
bool raid_file_result(const Document *document, RaidResult *result);
/* "won 1250" */
Excerpt raid_verdict(const Raid *raid);
/* "killed by a roach", "resigned" or "struck the heart" */
Excerpt raid_fate(const Raid *raid);
