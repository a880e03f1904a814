/* What the solver makes of a room that is being designed. It works through its
 * questions one job at a time, so that each answer shows when it comes. */
#pragma once

#include "play/inquiry.h"

typedef enum {
    ASK_SOLVABLE,
    ASK_OTHER_RULE,
    ASK_FEWEST,
    ASK_NEED /* and on, one a need */
} Question;

typedef struct {
    Inquiry inquiry; /* first, so that its work can find the question */
    Room *room;
    Setup setup;
    int wake_fd;
    int question; /* being worked on; those before it are answered */

    Answer own, other;
    /* The room's own needs, and then any that an audit adds. */
    Needs needs;
    Answer *without; /* for each */
    bool is_auditing;
    int solution_moves; /* that the stored solution takes to finish, or -1 */
} Analysis;

Analysis *analysis_start(const Room *room, Setup setup, int wake_fd);
void analysis_free(Analysis *analysis);
/* Once it knows a solution, goes on to everything that the room might not need.
 */
void analysis_audit(Analysis *analysis);
/* Stops that, and forgets what it found. */
void analysis_end_audit(Analysis *analysis);

static inline bool analysis_is_working(const Analysis *analysis)
{
    return inquiry_is_pending(&analysis->inquiry);
}

/* Takes an answer if one has come, and goes on. Returns whether one had. */
bool analysis_poll(Analysis *analysis);
