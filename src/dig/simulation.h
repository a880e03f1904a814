/* Time passing in a world. Each frame the keepers act in order, then their
 * imps. Nothing is random, so the same dungeon and the same interventions
 * always play out the same way. */
#pragma once

#include "dig/world.h"

/* What a watcher did to a keeper or the map. Rock is dropped or removed;
 * flags go on to the next choice. */
typedef struct {
    enum {
        INTERVENE_TARGET,
        INTERVENE_ROCK,
        INTERVENE_PLANNER,
        INTERVENE_FLAGS
    } kind;

    int keeper;
    Square at;
    Planner planner;
    int frame; /* after which it was done */
} Intervention;

typedef LIST(Intervention) Interventions;

/* Plays a frame, and adds what happened to the events. */
void world_advance(World *world, DigEvents *events);
/* Whether no keeper has anything left to do. */
bool world_is_finished(const World *world);
void world_intervene(World *world, Intervention intervention,
                     DigEvents *events);
