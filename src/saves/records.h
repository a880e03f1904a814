/* The fewest moves for each finished room, and Delve's scores. Every copy of
 * clew adds to the one file. */
#pragma once

#include "saves/store.h"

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
    Excerpt date;
} DelveScore;

typedef struct {
    LIST(RoomRecord) rooms;
    LIST(DelveScore) scores; /* best first */
} Records;

extern const SaveType records_type;

/* The caller frees them with save_clear. */
Records records_load(Saves *saves);
/* The fewest moves in which a room has been finished, or -1. */
int records_best(const Records *records, uint64_t fingerprint);
/* The same from a record that has only a name. */
int records_best_by_name(const Records *records, const char *room);

/* Copies them, and merges each with any for the same room. */
void records_add_rooms(Saves *saves, const RoomRecord *rooms, int count);
/* If the score does not reach the disk and `or_nothing` is set, it is not added
 * at all, and this returns false. */
bool records_add_score(Saves *saves, DelveScore score, bool or_nothing);
