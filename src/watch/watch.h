/* A dig being watched. The world moves a frame at a time, but the watcher sees
 * one task's frame in beats: each round of its robots, and each of its steps.
 * Rewinding replays from a snapshot and the log of the watcher's interventions.
 */
#pragma once

#include "watch/chronicle.h"
#include "words/commentary.h"

typedef enum { BEAT_FRAME, BEAT_STEP, BEAT_ROBOTS, BEAT_VERDICT } Beat;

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
    int walls;            /* that it has shown in this frame */
    int hug_steps, turns; /* since it met its wall */
    PlannerEvents robots; /* since the last wall, or what a search has seen */
    PlannerEvent wall;    /* its best distance is 0 once the hug is over */

    Caption caption;

    LIST(World *) snapshots;
    int snapshot_every;
    Interventions log;
    Chronicle chronicle;
} Watch;

/* Takes the dungeon. */
Watch *watch_new(Dungeon *dungeon);
void watch_free(Watch *watch);
Beat watch_beat(Watch *watch);
/* To the end of this frame, or through the next. */
void watch_frame(Watch *watch);
void watch_seek(Watch *watch, int frame);
/* From the start, with the rock, planners and flags that the watcher has chosen
 * or, if it is at the start already, without. Returns whether any are kept. */
bool watch_restart(Watch *watch);
/* To just before a frame, following a keeper and, unless it is 0, a task. */
void watch_go_to(Watch *watch, int frame, int keeper, int task);
/* How long a beat that has just been played deserves, in ordinary frames. */
double watch_beat_length(const Watch *watch, Beat beat);
void watch_intervene(Watch *watch, Intervention intervention);
void watch_follow_next_task(Watch *watch);
void watch_follow_next_keeper(Watch *watch);
/* The slabs whose rock the watcher has dropped or lifted so far. The caller
 * frees the list. */
Squares watch_rocks(const Watch *watch);
/* What names the followed task's route, and its keeper's planner. */
DigChoices watch_choices(const Watch *watch);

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
const Task *watch_task(const Watch *watch);
/* How much of a task's trail has been walked in the beats so far. */
int watch_trail_length(const Watch *watch, const Task *task);
