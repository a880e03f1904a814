/* Progress, as versioned text in the user's data folder. Nothing here fails:
 * what goes wrong is left in `trouble`, for the player to be told once. */
#ifndef CLEW_FILES_SAVES_H
#define CLEW_FILES_SAVES_H

#include "files/ini/document.h"
#include "room/room.h"

enum { SAVE_VERSION = 1 };

typedef struct {
    char *room;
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

/* Where the player left off: in a room of a hold, or on a floor of Delve. */
typedef struct {
    char *hold; /* NULL for the campaign */
    char *room;
    Rule rule;
    Square start;
    char *moves;
    uint64_t seed;
    int depth, undos, hints, points;
} Bookmark;

typedef enum { BOOKMARK_ROOM, BOOKMARK_DELVE } BookmarkKind;

typedef struct {
    char *folder; /* NULL if there is nowhere to write */
    Achievements records;
    char *trouble;
    bool warned;
} Saves;

Saves *saves_open(const char *folder);
void saves_close(Saves *saves);
/* The fewest moves in which a room has been finished, or -1. */
int saves_best(const Saves *saves, const char *room);
/* Both merge with what other copies of clew have recorded meanwhile. */
void saves_record_room(Saves *saves, const char *room, int moves);
void saves_record_delve(Saves *saves, DelveScore score);

bool saves_load_bookmark(Saves *saves, BookmarkKind kind, Bookmark *bookmark);
/* NULL removes it. */
void saves_store_bookmark(Saves *saves, BookmarkKind kind,
                          const Bookmark *bookmark);
bool saves_delve_is_newer(const Saves *saves);

/* save_format.c. The readers return false if the text is not wholly sound. */
bool achievements_read(const Document *document, Achievements *records,
                       Diagnostics *diagnostics);
char *achievements_text(const Achievements *records);
void achievements_add_room(Achievements *records, const char *room, int moves);
void achievements_add_score(Achievements *records, DelveScore score);
void achievements_clear(Achievements *records);
bool bookmark_read(const Document *document, Bookmark *bookmark,
                   Diagnostics *diagnostics);
char *bookmark_text(const Bookmark *bookmark);
void bookmark_clear(Bookmark *bookmark);

#endif
