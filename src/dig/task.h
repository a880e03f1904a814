/* A task: one route that a keeper wants dug, and what it reports. */
#pragma once

#include "dig/check.h"
#include "dig/failure.h"

/* Those up to PHASE_AWAITING_CLAIM are on the way; the next are at the end
 * of it. */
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

/* A slab that the traveller has been on. */
typedef struct {
    Square at;
    How how;
    bool at_wall; /* a hug began from it */
} Track;

/* What a task is waiting for. */
typedef struct {
    Failure failure; /* that it comes to if it is in vain; none if there is no
                        wait */
    Square at;
    int since, gained; /* the frames on which it began, and last came nearer */
    int left;          /* how far it had to go then */
} Wait;

/* It owns its lists and its traveller. */
typedef struct {
    int id; /* 0 in a free place */
    TaskKind kind;
    Phase phase;
    Failure failure;
    Ending ending; /* of its route, or its dry run, if that failed */
    RouteRequest request;
    Flags ordered_flags;
    Square first_target; /* a gold task goes on to others */
    Traveller traveller;
    LIST(Track) trail;
    Squares dry_run; /* as it went when the task began */
    int dry_steps;
    Slab sought; /* the target, when the traveller set out */
    Wait wait;
    int began; /* a frame */
    int gold_marked;
    bool ordered; /* by the dungeon's file or the watcher */
} Task;

static inline bool task_has_ended(const Task *task)
{
    return task->phase >= PHASE_DONE;
}

/* Those up to DIG_ROOM are map actions, of which a keeper has one a frame. */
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

/* Something that a task did. */
typedef struct {
    DigEventKind kind;
    int keeper, task;
    TaskKind task_kind;
    Square at;
    Failure failure;   /* of DIG_FAILED */
    PlannerEvent seen; /* of DIG_PLANNER */
} DigEvent;

typedef LIST(DigEvent) DigEvents;

/* Adds an event, which lasts until the next is added. */
DigEvent *task_announce(const Task *task, DigEvents *events, DigEventKind kind,
                        Square at);
/* Gives the task a new traveller, and sets it travelling. */
void task_set_out(Task *task, const Map *map, Planner planner, Square from,
                  Square to);
/* Where the traveller can go on from: gems and rock are only touched. */
Square task_foothold(const Map *map, const Task *task);
/* Whether the task has to mark the slab that it has arrived on, since its
 * planner has left that undone. */
bool task_marks_its_target(const Task *task, Slab target);
void task_end(Task *task, DigEvents *events, Failure failure);
void task_free(Task *task);
