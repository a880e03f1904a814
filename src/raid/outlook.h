/* What a bell would open, from each square that Beethro could walk to. The
 * screen's marks and the bot's goals are both read from this. */
#pragma once
#include "raid/bells.h"

/* It owns its walk and its sets. */
typedef struct {
    Bell bell;
    int turns_left;
    Flood walk;       /* from Beethro */
    PocketSet *opens; /* for each square, in reading order */
} BellMap;

/* The board shows the state. Monsters, gates and tar do not bar the walk, and
 * squares that are still to be dug do. */
BellMap bell_map_new(const RaidFloor *floor, const Board *board,
                     const State *state, Bell bell);
void bell_map_free(BellMap *bell_map);

static inline PocketSet bell_map_opens(const BellMap *bell_map, Square at)
{
    return bell_map->opens[at.y * bell_map->walk.size.x + at.x];
}

static inline bool bell_map_is_in_time(const BellMap *bell_map, Square at)
{
    return flood_reaches(&bell_map->walk, at) &&
           flood_steps(&bell_map->walk, at) <= bell_map->turns_left;
}

/* All that it can open from the squares that he can get to in time. */
PocketSet bell_map_chances(const BellMap *bell_map);

enum { BELLS_FORESEEN = 5 };

/* Of the bells that are still to ring, the next first. */
typedef struct {
    BellMap bells[BELLS_FORESEEN];
    int count;
} Outlook;

Outlook outlook_new(const RaidFloor *floor, const Board *board,
                    const State *state);
void outlook_free(Outlook *outlook);
/* Whether the next bell can open a pocket, and no later one can. */
bool outlook_is_last_chance(const Outlook *outlook, int pocket);
