/* Asking the solver, in the background, whether a raid's floor can still be
 * left. */
#pragma once

#include "base/job.h"
#include "raid/raid.h"
#include "search/answer.h"

/* Idle when zeroed, but for the descriptor. */
typedef struct {
    int wake_fd;
    Job *job;
    Room *room;
    Moves moves;
    Outcome leaving, clearing; /* the second only before the first move */
    int winnable; /* if he cannot leave: the most moves after which that is not
                     proved */
} LossCheck;

void loss_check_start(LossCheck *check, const Raid *raid);
/* Returns whether its outcomes have just come. */
bool loss_check_poll(LossCheck *check);
void loss_check_stop(LossCheck *check);
