/* A dungeon in motion: its map as dug so far, its keepers and their imps. A
 * clone is whole and apart, which is what rewinding rests on. */
#pragma once

#include "dig/task.h"

enum {
    MOST_TASKS = 3,
    REMEMBERED_TASKS = 4,
    IMP_MEMORY = 40,
    GOLD_PAY = 1024,
    DENSE_GOLD_PAY = 3072,
    GEM_PAY = 174,
    BRIDGE_PRICE = 30,
    ROOM_SLAB_PRICE = 100,
    ROOM_SLABS = 9
};

/* For each time that a slab of treasure is dug. */
static inline int treasure_pay(Slab slab)
{
    if (slab.kind == SLAB_GEMS)
        return GEM_PAY;
    return slab.variety == VARIETY_DENSE ? DENSE_GOLD_PAY : GOLD_PAY;
}

/* How long a target is left alone. */
typedef struct {
    int until, failures;
    /* It failed for want of a bridgehead at `gap`, which was no news, and is
     * left alone until there is one. */
    bool needs_bridgehead;
    Square gap;
} Rest;

/* It owns its tasks and rests. */
typedef struct {
    bool plays;
    KeeperSetup setup;
    Flags flags; /* the watcher's choice */
    Square heart;
    int gold, rooms_begun;
    Task tasks[MOST_TASKS];
    Task ended[REMEMBERED_TASKS]; /* the latest first */
    int next_to_act; /* the task whose turn it is at the map action */
    int next_order;  /* in the dungeon's list */
    int next_look;   /* the frame before which it looks for no new task */
    int last_retry;  /* the last frame on which a rested target is retried */
    bool idle;
    Rest *rests; /* one a slab */
    /* The treasure, portals, hearts and neutral rooms, nearest first. Digging
     * makes no new ones. */
    Squares prizes;
    Squares gaps; /* at which it has waited in vain for a bridgehead */
    /* For jobs.c, from when an imp first looks for work. */
    Squares sites;
    uint8_t *notes; /* one a slab */
} Keeper;

typedef enum {
    JOB_NONE,
    JOB_DIG,
    JOB_CLAIM,
    JOB_MINE_GEMS,
    JOB_FORTIFY
} ImpJob;

/* Imps do not block each other. */
typedef struct {
    Square at, site;
    int keeper;
    ImpJob job;
    /* Frames spent on the present step or job. With no job, frames since it
     * last looked for one, and 0 if it is about to look. */
    int toil;
    int looked_at; /* the frame on which it last looked for a job */
    int steps_left;
    Direction steps[IMP_MEMORY]; /* the last is the next */
} Imp;

/* It borrows the dungeon, and owns all the rest. */
typedef struct {
    const Dungeon *dungeon;
    Map map;
    int frame, tasks_begun;
    int changed_at; /* the last frame on which a keeper or watcher changed the
                       map */
    bool has_had_rock; /* dropped, so ground once reached may be cut off */
    Keeper keepers[OWNER_COUNT];
    LIST(Imp) imps;
} World;

/* The dungeon must outlive the world. */
World *world_new(const Dungeon *dungeon);
World *world_clone(const World *world);
void world_free(World *world);

/* One of its tasks, running or lately ended, by id. NULL if there is none. */
const Task *keeper_task(const Keeper *keeper, int id);
bool keeper_knows_gap(const Keeper *keeper, Square at);
/* Gives a keeper what it needs to play, if it has not got that yet. */
void world_enlist(World *world, Keeper *keeper);
