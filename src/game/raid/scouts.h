/* A raid's work in the background: making the floors below, and watching for
 * the present one to be lost. */
#pragma once
#include "game/job.h"
#include "raid/raid.h"
#include "search/answer.h"

/* Idle when zeroed, but for the descriptor. */
typedef struct {
    int wake_fd;
    Job *job;
    FloorOrder orders[STAIRS_OF_A_FLOOR];
    RaidFloor floors[STAIRS_OF_A_FLOOR];
    int count;
    Purse purse; /* of the raider whom the first floor is prepared for */
    bool prepares;
} Builder;

/* Both of those that the present floor's stairs lead to. */
void builder_look_ahead(Builder *builder, const Raid *raid);
/* On a landing: returns the next floor once it is ready, and until then one
 * with no room. It is to be called again whenever the descriptor has woken. */
RaidFloor builder_take(Builder *builder, const Raid *raid);
void builder_stop(Builder *builder);

/* The same. */
typedef struct {
    int wake_fd;
    Job *job;
    Room *room;
    Moves moves;
    Outcome leaving, clearing; /* the second only before the first move */
    int winnable; /* if he cannot leave: the most moves after which that is not
                     proved */
} Lookout;

void lookout_start(Lookout *lookout, const Raid *raid);
/* Returns whether its outcomes have just come. */
bool lookout_poll(Lookout *lookout);
void lookout_stop(Lookout *lookout);
