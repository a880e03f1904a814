/* What the solver makes of a room that is being designed. It works through its
 * questions one job at a time, so that each answer shows when it comes. */
#pragma once

#include "game/job.h"
#include "search/parallel.h"

typedef enum {
    ASK_SOLVABLE,
    ASK_OTHER_RULE,
    ASK_FEWEST,
    ASK_NEED /* and on, one a need */
} Question;

typedef struct {
    Room *room;
    Setup setup;
    int wake_fd;
    Job *job;
    int question; /* being worked on; those before it are answered */
    Answer pending;
    Answer own, other;
    Outcome *without;   /* for each need */
    int solution_moves; /* that the stored solution takes to finish, or -1 */
} Analysis;

Analysis *analysis_start(const Room *room, Setup setup, int wake_fd);
void analysis_free(Analysis *analysis);
/* Takes an answer if one has come, and goes on. Returns whether one had. */
bool analysis_poll(Analysis *analysis);
