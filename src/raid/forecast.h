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
} Forecast;

/* The board shows the state. Monsters, gates and tar do not bar the walk, and
 * squares that are still to be dug do. */
Forecast forecast_new(const RaidFloor *floor, const Board *board, const State *state, Bell bell);
void forecast_free(Forecast *forecast);

static inline PocketSet forecast_opens(const Forecast *forecast, Square at)
{
    return forecast->opens[at.y * forecast->walk.size.x + at.x];
}

static inline bool forecast_is_in_time(const Forecast *forecast, Square at)
{
    return flood_reaches(&forecast->walk, at) &&
           flood_steps(&forecast->walk, at) <= forecast->turns_left;
}

/* All that it can open from the squares that he can get to in time. */
PocketSet forecast_chances(const Forecast *forecast);
