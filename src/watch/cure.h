/* The search for a remedy to one route, in the background. */
#pragma once

#include "base/job.h"
#include "watch/what_if.h"

#include "dig/remedy.h"

typedef struct {
    Job *job; /* NULL once it has been answered */
    Dungeon *dungeon;
    Course course;
    Remedy remedy;
    Ghost after; /* the route with the remedy */
} Cure;

/* The dungeon is only borrowed. */
Cure *cure_seek(const Dungeon *dungeon, const Course *course, int wake_fd);
void cure_free(Cure *cure);
/* Returns whether the answer has just come. */
bool cure_poll(Cure *cure);

static inline bool cure_is_found(const Cure *cure)
{
    return !cure->job && cure->remedy.change.count;
}

/* Adds to a scene's rocks those that make the change. */
void cure_apply(const Cure *cure, Squares *rocks);
