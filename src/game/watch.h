/* A dig being watched. The world moves a frame at a time, but the watcher sees
 * one task's frame in beats: each round of its robots, and each of its steps.
 * Rewinding replays from a snapshot and the log of the watcher's interventions.
 */
#pragma once

#include "dig/simulation.h"
#include "game/commentary.h"

typedef enum { BEAT_FRAME, BEAT_STEP, BEAT_ROBOTS, BEAT_VERDICT } Beat;

typedef struct {
    Dungeon *dungeon;
    World *world; /* as the map is to be shown */
    World *next;  /* after the frame that is being shown in beats, or NULL */
    DigEvents events;
    int told; /* how many of those have been shown */

    int keeper, task;          /* followed; the task is an id, or 0 */
    int lingering;             /* frames since it ended */
    LIST(PlannerEvent) robots; /* since the last wall */
    PlannerEvent wall;         /* its best distance is 0 once the hug is over */
    int robots_stopped;
    Caption caption;

    LIST(World *) snapshots;
    int snapshot_every;
    LIST(Intervention) log;
} Watch;

/* Takes the dungeon. */
Watch *watch_new(Dungeon *dungeon);
void watch_free(Watch *watch);
Beat watch_beat(Watch *watch);
/* To the end of this frame, or through the next. */
void watch_frame(Watch *watch);
void watch_seek(Watch *watch, int frame);
/* From the start, with the interventions forgotten. */
void watch_restart(Watch *watch);
void watch_intervene(Watch *watch, Intervention intervention);
void watch_follow_next_task(Watch *watch);

/* The tasks to show, which may be a frame ahead of the map. */
static inline const World *watch_tasks(const Watch *watch)
{
    return watch->next ? watch->next : watch->world;
}

/* The followed task, running or ended, or NULL. */
const Task *watch_task(const Watch *watch);
/* How much of a task's trail has been walked in the beats so far. */
int watch_trail_length(const Watch *watch, const Task *task);
