/* The state of a dig that is being watched. watch.h is the way in. */
#pragma once

#include "watch/chronicle.h"
#include "words/commentary.h"

typedef struct {
    Dungeon *dungeon;
    World *world; /* as the map is to be shown */
    World *next;  /* after the frame that is being shown in beats, or NULL */
    DigEvents events;
    int told; /* how many of those have been shown */

    int keeper, task;     /* followed; the task is an id, or 0 */
    int lingering;        /* frames since it ended */
    bool keeps_to_keeper; /* even when it has nothing to show */
    int held_until;       /* a frame, before which it keeps to the task */
    int quiet_frames;     /* since the task last did anything */
    int silent_frames;    /* since any task did */
    int walls;            /* that it has shown in this frame */
    int hug_steps, turns; /* since it met its wall */
    PlannerEvents robots; /* since the last wall, or what a search has seen */
    PlannerEvent wall;    /* its best distance is 0 once the hug is over */
    Square retreat;       /* a digger's, at that wall, or else NOWHERE */
    How hand;             /* that a digger was last seen to have */

    Caption caption;

    LIST(World *) snapshots;
    int snapshot_every;
    Interventions log;
    Chronicle chronicle;
} Watch;

static inline bool watch_has_ended(const Watch *watch)
{
    return !watch->next && world_is_finished(watch->world);
}

/* The tasks to show, which may be a frame ahead of the map. */
static inline const World *watch_tasks(const Watch *watch)
{
    return watch->next ? watch->next : watch->world;
}

/* The followed task, running or ended, or NULL. */
static inline const Task *watch_task(const Watch *watch)
{
    return keeper_task(&watch_tasks(watch)->keepers[watch->keeper],
                       watch->task);
}
