/* A dig being watched. The world moves a frame at a time, but the watcher sees
 * one task's frame in beats: each round of its robots, and each of its steps.
 * Rewinding replays from a snapshot and the log of the watcher's interventions.
 */
#pragma once

#include "watch/beats.h"
#include "watch/follow.h"

/* Takes the dungeon. */
Watch *watch_new(Dungeon *dungeon);
void watch_free(Watch *watch);
void watch_seek(Watch *watch, int frame);
/* From the start, with the rock, planners and flags that the watcher has chosen
 * or, if it is at the start already, without. Returns whether any are kept. */
bool watch_restart(Watch *watch);
/* To just before a frame, following a keeper and, unless it is 0, a task. */
void watch_go_to(Watch *watch, int frame, int keeper, int task);
void watch_intervene(Watch *watch, Intervention intervention);
/* The slabs whose rock the watcher has dropped or lifted so far. The caller
 * frees the list. */
Squares watch_rocks(const Watch *watch);
/* What names the followed task's route, and its keeper's planner. */
DigChoices watch_choices(const Watch *watch);
