/* A dungeon in motion. Each frame the keepers act in order, then their imps.
 * Nothing is random, so the same dungeon always plays out the same way. */
#ifndef CLEW_DIG_WORLD_H
#define CLEW_DIG_WORLD_H

#include "dig/check.h"
#include "dig/failure.h"

enum {
    MOST_TASKS = 3,
    REMEMBERED_TASKS = 4,
    IMP_MEMORY = 40,
    BRIDGE_PRICE = 30,
    ROOM_SLAB_PRICE = 100,
    ROOM_SLABS = 9
};

typedef enum {
    PHASE_TRAVELLING,
    PHASE_AWAITING_BRIDGE,
    PHASE_AWAITING_DIG,   /* gold: the fifth slab */
    PHASE_AWAITING_CLAIM, /* attack: the last slab */
    PHASE_RINGING_GEMS,
    PHASE_MARKING_BLOCK,
    PHASE_LAYING_ROOM,
    PHASE_DONE,
    PHASE_FAILED,
} Phase;

typedef struct {
    Square at;
    How how;
} Track;

typedef struct {
    int id; /* 0 in a free place */
    TaskKind kind;
    Phase phase;
    Failure failure;
    RouteRequest request;
    Square first_target;
    Traveller traveller;
    LIST(Track) trail;
    int began, waiting_since, gold_marked;
    bool ordered;
} Task;

static inline bool task_has_ended(const Task *task)
{
    return task->phase >= PHASE_DONE;
}

/* How long a target is left alone. */
typedef struct {
    int until, failures;
} Rest;

typedef struct {
    bool plays;
    KeeperSetup setup;
    Flags flags; /* the watcher's choice */
    Square heart;
    int gold, rooms_begun;
    Task tasks[MOST_TASKS];
    Task ended[REMEMBERED_TASKS]; /* the latest first */
    int next_to_act, next_order, next_look;
    int last_retry; /* the last frame on which a rested target is retried */
    bool idle;
    Rest *rests; /* one a slab */
} Keeper;

typedef enum {
    JOB_NONE,
    JOB_DIG,
    JOB_CLAIM,
    JOB_MINE_GEMS,
    JOB_FORTIFY
} ImpJob;

typedef struct {
    Square at, site;
    int keeper;
    ImpJob job;
    int toil;      /* frames spent on the present step or job */
    int looked_at; /* the frame on which it last looked for a job */
    int steps_left;
    Direction steps[IMP_MEMORY]; /* the last is the next */
} Imp;

typedef enum {
    DIG_MARK,
    DIG_BRIDGE,
    DIG_ROOM,
    DIG_START,
    DIG_DONE,
    DIG_FAILED,
    DIG_STEPPED_BACK,
    DIG_PLANNER
} DigEventKind;

typedef struct {
    DigEventKind kind;
    int keeper, task;
    TaskKind task_kind;
    Square at;
    Failure failure;
    PlannerEvent seen;
} DigEvent;

typedef LIST(DigEvent) DigEvents;

typedef struct {
    const Dungeon *dungeon;
    Map map;
    int frame, tasks_begun;
    int changed_at; /* the last frame on which a keeper or watcher changed the
                       map */
    Keeper keepers[OWNER_COUNT];
    LIST(Imp) imps;
} World;

/* What a watcher can do to a keeper or the map. */
typedef struct {
    enum { MEDDLE_TARGET, MEDDLE_ROCK, MEDDLE_PLANNER, MEDDLE_FLAGS } kind;

    int keeper;
    Square at;
} Meddling;

/* The dungeon must outlive the world. */
World *world_new(const Dungeon *dungeon);
World *world_clone(const World *world);
void world_free(World *world);
/* Plays a frame and adds what happened to the news. */
void world_advance(World *world, DigEvents *events);
/* Whether no keeper has anything left to do. */
bool world_is_finished(const World *world);
/* Rock is dropped or removed; planner and flags go on to the next choice. */
void world_meddle(World *world, Meddling meddling, DigEvents *events);

#endif
