/* A floor in the making, as this folder shares it. The floor is a grid of
 * plots, each with a chamber. Some also have a lair, which the keeper takes for
 * rock and digs round. */
#pragma once

#include "base/rng.h"
#include "delve/floor.h"

enum { PLOT_WIDTH = 9, PLOT_HEIGHT = 9, MOST_PLOTS = 8 };

typedef struct {
    Square corner;
    Square chamber, chamber_size;
    bool has_lair;
} Plot;

typedef enum {
    LAIR_CANAL,
    LAIR_SPUR,
    LAIR_SLUICE,
    LAIR_LOOSE_STONE,
    LAIR_SHOAL,
    LAIR_KINDS
} LairKind;

/* What gives a floor its character. */
typedef struct {
    const char *name;
    int from_depth;
    SlabKind liquid;
    int puddles;
    Element favourite;
    Element litter; /* on some squares of the passages */
} FloorStyle;

typedef struct {
    Floor floor;
    Rng *rng;
    int depth;
    const FloorStyle *style;
    LairKind lair;
    Plot plots[MOST_PLOTS];
    int plot_count;
    Text about;
    Squares passages; /* dug, and outside every chamber */
} Site;

/* Makes the floor's room and map. False if the keeper could not finish. */
bool site_dig(Site *site);
void site_populate(Site *site, int monsters);

/* Harder kinds come deeper. */
LairKind lair_pick(int depth, Rng *rng);
/* Lays out a plot with a lair in the room and the map alike: a brained monster
 * that no sword can reach until its pathmap brings it out. Returns what the
 * player is told of it. */
const char *lair_build(Room *room, Map *map, Plot *plot, bool upside_down,
                       LairKind kind, Rng *rng);
/* Whether some lurker comes to a shore only when it is brained. */
bool lair_needs_steering(const Room *room);
