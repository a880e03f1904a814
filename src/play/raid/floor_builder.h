/* Making a raid's next floors in the background, while this one is played. */
#pragma once

#include "base/job.h"
#include "raid/raid.h"

/* Idle when zeroed, but for the descriptor. */
typedef struct {
    int wake_fd;
    Job *job;
    FloorOrder orders[STAIRS_OF_A_FLOOR];
    RaidFloor floors[STAIRS_OF_A_FLOOR];
    int count;
    Purse purse; /* of the raider whom the first floor is prepared for */
    bool prepares;
} FloorBuilder;

/* Both of those that the present floor's stairs lead to. */
void floor_builder_look_ahead(FloorBuilder *builder, const Raid *raid);
/* On a landing: returns the next floor once it is ready, and until then one
 * with no room. It is to be called again whenever the descriptor has woken. */
RaidFloor floor_builder_take(FloorBuilder *builder, const Raid *raid);
void floor_builder_stop(FloorBuilder *builder);
