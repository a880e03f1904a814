/* A whole run, played ahead of the watcher a little at a time: its moments for
 * the timeline, who marked each slab, and what each task wasted. */
#pragma once
#include "dig/route.h"
#include "dig/simulation.h"

typedef enum {
    MOMENT_WALL,
    MOMENT_FAILURE,
    MOMENT_PORTAL,
    MOMENT_CONTACT
} MomentKind;

typedef struct {
    MomentKind kind;
    int frame, keeper, task; /* the task is an id, or 0 */
    Square at;
} Moment;

typedef struct {
    int frame, keeper;
    TaskKind kind;
    Square at;
} Marking;

/* A task's way to its first target, against the cheapest way when it began. */
typedef struct {
    int task, keeper, began;
    TaskKind kind;
    Square target;
    int steps, digs;
    Route best;
    bool has_arrived;
} Outing;

typedef struct {
    World *world; /* as far as it has got */
    bool is_complete;
    LIST(Moment) moments;
    LIST(Marking) markings;
    LIST(Outing) outings;   /* by task, from the first */
    uint8_t *portal_owners; /* for each slab */
    bool has_contact;
    bool is_human[OWNER_COUNT]; /* by a level script: its detours are no news */
} Chronicle;

typedef struct {
    int land, gold, portals, wasted_digs;
} KeeperTally;

/* What a run is won by, the weightiest first. */
typedef enum { MERIT_PORTALS, MERIT_LAND, MERIT_GOLD, MERIT_NONE } Merit;

typedef struct {
    int winner, second;
    Merit merit; /* that parts them; none in a draw */
    int winners_score, seconds_score;
} Ranking;

Chronicle chronicle_new(const Dungeon *dungeon);
void chronicle_free(Chronicle *chronicle);
/* One frame more, with what the watcher did before it. */
void chronicle_advance(Chronicle *chronicle, const Interventions *log);
/* The latest by that frame, or NULL. */
const Marking *chronicle_marking(const Chronicle *chronicle, Square at,
                                 int frame);
/* The first after a frame or, if `way` is negative, the last before. NULL if
 * none. */
const Moment *chronicle_moment(const Chronicle *chronicle, int frame, int way);
KeeperTally chronicle_tally(const Chronicle *chronicle, int keeper);
/* False unless two keepers play. */
bool chronicle_ranking(const Chronicle *chronicle, Ranking *ranking);
/* The outing whose steps most exceed the best, after so many worse ones, or
 * NULL. Each keeper's target counts once. */
const Outing *chronicle_detour(const Chronicle *chronicle, int rank);
