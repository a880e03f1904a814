/* The raid in progress, and those that are over. The morgues are the scores:
 * the table, the ladder of keepers and the daily raid all go by them. */
#pragma once

#include "files/raid/raid_file.h"
#include "saves/store.h"

typedef LIST(RaidResult) RaidResults;

/* The save of both is a Raid. */
extern const SaveType raid_type, morgue_type;

/* Stores the morgue of a raid that is over, and removes its save. False if the
 * morgue cannot be stored, and then the save is still there. `path` is set to a
 * new string, or to NULL if the morgue is not on the disk. */
bool raid_bury(Saves *saves, const Raid *raid, char **path);
/* Best first. The caller frees the list. */
RaidResults raid_results(Saves *saves);
/* How many of the keepers are on offer. */
int raid_rungs_earned(const RaidResults *results);
bool raid_is_scored(const RaidResults *results, uint64_t seed);
/* Today's, and as practice if it has been scored already. */
Raid raid_of_today(Saves *saves, Planner keeper);
