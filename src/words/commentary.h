/* The words for a dig. Each of these sets a caption, about a task that may
 * be NULL. */
#pragma once

#include "dig/remedy.h"
#include "dig/task.h"

/* News stays up until there is more. The others only while they are true. */
typedef enum { CAPTION_NEWS, CAPTION_PHASE, CAPTION_SILENCE } CaptionSubject;

typedef struct {
    char *text; /* or NULL */
    bool is_bad;
    CaptionSubject subject;
} Caption;

void commentary_say(Caption *caption, bool bad, const char *format, ...)
    PRINTF_LIKE(3);
/* Takes the caption down, if it is about that. */
void commentary_drop(Caption *caption, CaptionSubject subject);
void commentary_silence(Caption *caption);
/* For the game's digger: in place of a wall, and when scouts that were sent
 * with no wall in the way have changed its hand. */
void commentary_stop(Caption *caption, PlannerEvent retreat);
void commentary_scouts(Caption *caption, PlannerEvent seen);
void commentary_wall(Caption *caption, const Task *task);
void commentary_verdict(Caption *caption, const Task *task, PlannerEvent seen);
/* When a planner that thinks ahead has begun to. */
void commentary_plan(Caption *caption, PlannerEvent seen);
void commentary_event(Caption *caption, const Map *map, const Task *task,
                      const DigEvent *event);
/* When a task has gone on to another phase, or begun to wait. */
void commentary_phase(Caption *caption, const Task *task);
/* For a list of tasks: "waits for gold to bridge 4,1". */
Excerpt task_state_words(const Map *map, const Task *task);
/* Why the game's digger ended with this error: "it ran out of its 355
 * turns...". */
Excerpt ending_words(Result result, Ending ending);
/* "robot" or "scout" */
const char *robot_word(const Planner *planner);
/* Why a hand was taken: "both robots ran out of rounds". */
Excerpt verdict_words(const Planner *planner, PlannerEvent verdict);
/* "right hand at 40,61, as ...; the left saves 3,310". The caller frees it. */
char *detour_words(const Planner *planner, Route route, const Detour *detour);
char *finding_words(const Finding *finding);
/* What one of its slabs does, for the map as it was. The caller frees it. */
char *remedy_words(const Map *map, const Remedy *remedy, int slab);
/* "3,435", or for a route that does not arrive, its error. */
Excerpt route_steps_words(Route route);
/* Why a KeeperFX map's routes are not to be trusted, or NULL. */
const char *scenario_warning(const Scenario *scenario);
/* How a run on a KeeperFX map differs from the game, with no full stop. */
const char *run_caveat(const Dungeon *dungeon);
