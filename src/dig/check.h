/* The slab check: turns a slab's kind and owner and a task's flags into the
 * results that a planner sees, and acts on the slabs that are trodden on. */
#ifndef CLEW_DIG_CHECK_H
#define CLEW_DIG_CHECK_H

#include "dig/dungeon.h"

typedef enum {
    ACTION_WALK,
    ACTION_DIG,
    ACTION_BRIDGE,
    ACTION_TOUCH
} ONE_BYTE Action;

extern const char *const action_words[];

typedef struct {
    uint8_t weight;
    Action action;
} Verdict;

/* Where a route is as good as there. */
typedef enum {
    ARRIVE_ON_TARGET,
    ARRIVE_IN_ITS_REGION,
    ARRIVE_BY_ITS_OWNERS_LAND
} Arrival;

typedef struct {
    int keeper;
    Flags flags;
    Square target;
    Arrival arrival;
} Errand;

typedef struct {
    Ground ground; /* first, so that a planner's view leads back here */
    Map map;
    Errand errand;
    /* For any slab but the target, by whether it is the keeper's and marked. */
    Glimpse by_kind[SLAB_KIND_COUNT][2][2];
    bool is_dry;
} SlabCheck;

/* A real check marks the map's slabs. A dry one changes nothing, and takes
 * every action to succeed at once. Nothing else may change the map while a
 * check lives. */
SlabCheck check_real(Map *map, Errand errand);
SlabCheck check_dry(const Map *map, Errand errand);
void check_free(SlabCheck *check);
bool check_arrived(const SlabCheck *check, Square at);

/* On a slab of the map or next to it. */
static inline Verdict check_verdict(const SlabCheck *check, Square at)
{
    const Glimpse *glimpse = ground_glimpse(&check->ground, at);
    return (Verdict){glimpse->weight, glimpse->action};
}

#endif
