/* Rooms joined into levels, and levels into a hold, as drawn. Play never
 * changes them: see journey.h. Rooms, levels and entrances go by their index.
 */
#pragma once
#include "base/diagnostic.h"
#include "room/room.h"

enum { NO_ROOM = -1, END_OF_HOLD = -1, LEVELS_MOST_ROOMS = 5000 };

/* Of one level's grid, with its empty places. A DROD level is 100 rooms high,
 * and may have an empty column after each room. */
enum { LEVEL_MOST_SIDE = 10000, LEVEL_MOST_PLACES = 1000000 };

typedef enum { ROOM_REQUIRED, ROOM_OPTIONAL, ROOM_SECRET } Standing;

/* Where the stairs in a rectangle lead. */
typedef struct {
    Square least, most;
    int to;            /* an entrance, or END_OF_HOLD */
    bool to_world_map; /* an end only because clew lacks those */
} Stairs;

#define ALL_STAIRS(entrance) \
    ((Stairs){.most = {ROOM_MOST_SIDE, ROOM_MOST_SIDE}, .to = (entrance)})

typedef LIST(Stairs) Staircases;

typedef struct {
    char *name; /* as in a row of hold.ini, without .ini */
    char *path; /* of its file, or NULL */
    int level;
    Square place; /* on the level's grid */
    Standing standing;
    Room *room;  /* a blank if it is missing; NULL only in a faulty hold */
    char *lacks; /* NULL unless it is missing */
    char *fault; /* why its file cannot be read, or NULL */
    Staircases stairs; /* the first that covers a square counts */
    int neighbours[SIDES];
    Position position; /* in hold.ini */
} LevelRoom;

typedef struct {
    char *title, *about; /* the text may be NULL */
    int room;
    Square at;        /* NOWHERE for the room's own Beethro's */
    Direction facing; /* DIR_NONE for the same */
} Entrance;

/* Its title and text are those of its main entrance, which has its index. */
typedef struct {
    char *folder;     /* from hold.ini, or NULL */
    int first, count; /* of its rooms, which are in reading order */
    Moves walk;
    Position position, walk_position;
} Level;

/* It owns everything that it points to. */
typedef struct {
    LIST(Level) levels;
    LIST(LevelRoom) rooms;
    LIST(Entrance) entrances;
    int start; /* a level */
} Levels;

#define EACH_ROOM_OF(index, all, level)                                       \
    for (int index = (all)->levels.items[level].first;                        \
         index <                                                              \
         (all)->levels.items[level].first + (all)->levels.items[level].count; \
         index++)

void levels_free(Levels *levels);
/* Finds each room's neighbours, once all are in their places. */
void levels_join(Levels *levels);
/* Bare floor, for a room that is missing. */
Room *level_blank(int width, int height);

static inline const char *level_title(const Levels *levels, int level)
{
    return levels->entrances.items[level].title;
}

static inline bool level_room_is_required(const LevelRoom *room)
{
    return room->standing == ROOM_REQUIRED && !room->lacks;
}

/* From two opposite corners. */
static inline Stairs stairs_between(Square a, Square b)
{
    return (Stairs){{int_min(a.x, b.x), int_min(a.y, b.y)},
                    {int_max(a.x, b.x), int_max(a.y, b.y)},
                    END_OF_HOLD,
                    false};
}

static inline bool stairs_cover(Stairs stairs, Square at)
{
    return at.x >= stairs.least.x && at.x <= stairs.most.x &&
           at.y >= stairs.least.y && at.y <= stairs.most.y;
}

/* The room on a square of a level's grid, or NO_ROOM. */
int level_room_at(const Levels *levels, int level, Square place);
/* How many columns and rows its rooms span. */
Square level_size(const Levels *levels, int level);
/* The entrance with a title, in any case, or -1. */
int levels_find_title(const Levels *levels, const char *title);
/* The entrance that a square of stairs leads to, or END_OF_HOLD. */
int level_stairs_lead(const Levels *levels, int room, Square at);
bool level_stairs_lead_to_world_map(const Levels *levels, int room, Square at);
/* For each entrance, whether any stairs lead to it. The caller frees them. */
bool *levels_entrances_led_to(const Levels *levels);
/* Whether a room and its neighbour on one side, if both are there, differ in
 * the length of that side. */
bool level_sides_differ(const Levels *levels, int room, Direction edge);
/* The square of the neighbour that faces one along an edge, or NOWHERE if there
 * is none or it refuses Beethro. Serpents count unless they are `gone`. */
Square level_facing_square(const Levels *levels, int room, Direction edge,
                           int offset, bool gone);
/* Whether Beethro could ever stand on a square along an edge, and cross to the
 * neighbour from it. */
bool level_is_doorway(const Levels *levels, int room, Direction edge,
                      int offset);
/* The squares along an edge that have no facing square, a bit each. */
uint64_t level_refusing(const Levels *levels, int room, Direction edge,
                        bool gone);
/* Whether the mark on a square of an edge lets him step over it. */
bool level_may_step_out(const Room *room, Square at, Direction edge);
/* What keeps an entrance from being on a square of a room, or EL_NONE. */
Element level_obstacle(const Room *room, Square at, bool serpents_are_gone);

/* The room may have been redrawn since, with something in the way. */
static inline bool demo_can_start(const Room *room, const Demo *demo)
{
    return demo->start.x < 0 || (room_contains(room, demo->start) &&
                                 !level_obstacle(room, demo->start, false));
}

/* With its defaults filled in, which also stand in for a square that will not
 * do. */
Entrance level_entrance(const Levels *levels, int index);
