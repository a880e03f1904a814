/* A floor while it is being drawn. Each step may fail, and the drawing is then
 * thrown away; most are, cheaply. Distances are in king's moves. */
#pragma once
#include "base/rng.h"
#include "raid/floor.h"

enum { FLOOR_WIDTH = 22, FLOOR_HEIGHT = 14, LARGEST_CHAMBER = 6 };

#define THE_MIDDLE ((Square){11, 7})

/* Visits every square inside the rim, in reading order. */
#define EACH_INNER_SQUARE(at)                                   \
    for (Square at = {1, 1}; at.y < FLOOR_HEIGHT - 1;           \
         at = at.x + 2 < FLOOR_WIDTH ? (Square){at.x + 1, at.y} \
                                     : (Square){1, at.y + 1})

typedef enum { SHAPE_CAVE, SHAPE_RING, SHAPE_TWINS, SHAPE_COUNT } HallShape;

/* A barracks or the guardroom. */
typedef struct {
    Square first, last;              /* its corners */
    Square squares[LARGEST_CHAMBER]; /* the nearest to the middle first */
    int count;                       /* 0 if the floor has no such barracks */
} Chamber;

/* It owns its lists, and its floor until that is taken. */
typedef struct {
    RaidFloor floor;
    const Recipe *recipe;
    Rng *rng;
    Squares hall;
    Flood from_hall;
    Chamber chambers[CHAMBERS];
    Square pool; /* a square of the one that a stream runs by */
} Site;

/* All earth, in a rim of rock. */
Site site_new(const Recipe *recipe, Planner planner, Rng *rng);
/* Of one that has only its hall. */
Site site_clone(const Site *site);
void site_free(Site *site);

static inline Tile *site_tile(const Site *site, Square at)
{
    return room_tile(site->floor.room, at);
}

static inline bool site_is_inner(Square at)
{
    return square_within((Square){at.x - 1, at.y - 1}, FLOOR_WIDTH - 2,
                         FLOOR_HEIGHT - 2);
}

static inline int site_from_hall(const Site *site, Square at)
{
    return flood_steps(&site->from_hall, at);
}

/* Takes all the floor that there is for the hall. */
void site_measure_hall(Site *site);
/* Whether it is big enough, and all joined by straight steps. */
bool site_hall_is_whole(const Site *site);
/* Whether there is such terrain within so many squares. */
bool site_is_near(const Site *site, Square at, int distance, Element terrain);
/* Takes one out of a list, evenly, or gives NOWHERE if it is empty. */
Square site_take_any(const Site *site, Squares *squares);
int chamber_distance(const Chamber *chamber, Square at);
