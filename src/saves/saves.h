/* Progress, as versioned text in the user's data folder. Nothing here fails:
 * what goes wrong is left in `trouble`, for the player to be told once. */
#pragma once

#include "base/disk.h"
#include "saves/save_format.h"

typedef enum { RUN_DELVE, RUN_RAID, RUN_KINDS } RunKind;

typedef struct {
    char *folder; /* NULL if there is nowhere to write */
    Achievements records;
    char *trouble;
    bool warned;
    int locks[RUN_KINDS]; /* or -1 */
} Saves;

Saves *saves_open(const char *folder);
void saves_close(Saves *saves);

/* The fewest moves in which a room has been finished, or -1. */
int saves_best(const Saves *saves, uint64_t fingerprint);
/* The same from a record that has only a name, as those of version 1 do. */
int saves_best_by_name(const Saves *saves, const char *room);
/* Merges with what other copies of clew have recorded meanwhile. */
void saves_record_rooms(Saves *saves, const RoomRecord *records, int count);

/* By the room's fingerprint. It is left zeroed if there is none. */
bool saves_load_victory(Saves *saves, uint64_t fingerprint, Victory *victory);
void saves_store_victory(Saves *saves, uint64_t fingerprint,
                         const Victory *victory);

/* Each leaves the save zeroed, and returns false, if there is none. A place is
 * kept for each hold, where NULL is the campaign. */
bool saves_load_room(Saves *saves, const char *hold, RoomSave *save);
bool saves_load_delve(Saves *saves, DelveSave *save);
bool saves_load_journey(Saves *saves, const char *hold, JourneySave *save);
/* Whether a hold's room alone was played later than its journey. */
bool saves_room_is_later(const Saves *saves, const char *hold);
/* The last thing played in a hold that is still there, unless Delve was played
 * later. It is one of the two, and the other is left zeroed. */
bool saves_load_latest(Saves *saves, RoomSave *room, JourneySave *journey);
/* Of the file that holds a journey, to tell whether another copy has stored it.
 */
FileStamp saves_journey_stamp(const Saves *saves, const char *hold);
void saves_store_journey(Saves *saves, const JourneySave *save);
void saves_store_room(Saves *saves, const RoomSave *save);
void saves_store_delve(Saves *saves, const DelveSave *save);

/* Only one copy of clew at a time may play or end a run. False if another has
 * it. */
bool saves_claim_run(Saves *saves, RunKind kind);
void saves_release_run(Saves *saves, RunKind kind);
/* A raid's text is read by whoever knows its rules. The reader adds a fault if
 * it is not sound, and the save is then set aside. */
typedef void RaidReader(const Document *document, void *raid,
                        Diagnostics *faults);
bool saves_load_raid(Saves *saves, RaidReader *read, void *raid);
/* Both take the text. */
void saves_store_raid(Saves *saves, char *text);
/* Stores the morgue and removes the save. Returns the morgue's path, or NULL if
 * it cannot be stored, and then the save is still there. */
char *saves_end_raid(Saves *saves, const char *name, char *morgue);
void saves_list_morgues(const Saves *saves, Strings *paths);
/* Whether a raid is in progress, and was played after all else that is. */
bool saves_raid_is_latest(const Saves *saves);
/* Records the score and removes the run. If the score cannot be stored, it does
 * neither, and returns false. */
bool saves_end_delve(Saves *saves, DelveScore score);
