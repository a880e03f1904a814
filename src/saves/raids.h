/* The raid in progress, and those that are over. The morgues are the scores:
 * the table, the ladder of keepers and the daily raid all go by them. */
#pragma once
#include "files/raid/raid_file.h"
#include "saves/saves.h"

typedef LIST(RaidResult) RaidResults;

/* False, with the raid zeroed, if there is none. */
bool raid_load(Saves *saves, Raid *raid);
void raid_keep(Saves *saves, const Raid *raid);
/* For one that is over. Returns the path of its morgue, or NULL. */
char *raid_bury(Saves *saves, const Raid *raid);
/* Best first. The caller frees the list. */
RaidResults raid_results(const Saves *saves);
/* The keepers in the order that they are offered, and how many have been
 * earned. */
Planner raid_ladder(int rung);
int raid_rungs_earned(const RaidResults *results);
/* Today's, and as practice if it has been scored already. */
Raid raid_of_today(const Saves *saves, Planner keeper);
