/* The slab check: turns a slab's kind and owner and a task's flags into the
 * weights and footings that a planner sees, and acts on the slabs that are
 * trodden on. It judges each slab alone, and does not promise that an imp can
 * get there. */
#pragma once

#include "dig/dungeon.h"

extern const char *const slab_action_words[];

/* Where a route is as good as there. */
typedef enum {
    ARRIVE_ON_TARGET,
    ARRIVE_IN_ITS_REGION,
    ARRIVE_BY_ITS_OWNERS_LAND
} Arrival;

/* Who wants to get where, and what they may do on the way. */
typedef struct {
    int keeper;
    Flags flags;
    Square target;
    Arrival arrival;
} RouteRequest;

/* For one request. It borrows the map's slabs, and owns what it remembers. */
typedef struct {
    Grid grid; /* first, so that a planner's view leads back here */
    Map map;
    RouteRequest request;
    /* For any slab but the target, by whether it is the keeper's and marked. */
    SlabCost by_kind[SLAB_KIND_COUNT][2][2];
} SlabCheck;

/* A real check marks the map's slabs. A dry one changes nothing, and takes
 * every action to succeed at once. Nothing else may change the map while a
 * check lives. */
SlabCheck check_real(const Map *map, RouteRequest request);
SlabCheck check_dry(const Map *map, RouteRequest request);
void check_free(SlabCheck *check);
bool check_arrived(const SlabCheck *check, Square at);

/* On a slab of the map or next to it. A weight of 0 is impassable. */
static inline Verdict check_verdict(const SlabCheck *check, Square at)
{
    const SlabCost *slab_cost = grid_cost(&check->grid, at);
    return (Verdict){slab_cost->weight, slab_cost->action};
}
