/* Asking the solver whether a raid's floor can still be left. */
#pragma once

#include "play/game.h"
#include "play/inquiry.h"

/* Idle when zeroed. */
typedef struct {
    Inquiry inquiry;
    int earliest; /* it looks back no further than so many moves */
    /* If he cannot leave: the most moves after which that is not proved. It is
     * less than `earliest` if he was lost by then. */
    int winnable;
} LossCheck;

void loss_check_start(LossCheck *check, const Game *game, int earliest,
                      int wake_fd);
/* Whether it has been proved that he can no longer leave. */
bool loss_check_has_failed(const LossCheck *check);
