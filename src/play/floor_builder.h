/* Making a run's next floor in the background, while this one is played. */
#pragma once

#include "base/job.h"

#include <stddef.h>

/* A commission is a struct that says what floor is wanted, and has a place for
 * it. */
typedef struct {
    size_t size;
    JobWork *make;
    void (*clear)(void *commission); /* made or not */
} FloorMaker;

/* Idle when zeroed. */
typedef struct {
    const FloorMaker *maker;
    void *commission;
    Job *job;
} FloorBuilder;

/* Takes a copy of the commission, and drops any that it had. */
void floor_builder_start(FloorBuilder *builder, const FloorMaker *maker,
                         const void *commission, int wake_fd);
/* If the floor is ready, hands the commission back and is idle. */
bool floor_builder_take(FloorBuilder *builder, void *commission);
void floor_builder_stop(FloorBuilder *builder);
