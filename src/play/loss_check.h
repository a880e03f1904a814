/* Asking the solver whether a raid's floor can still be left. */
#pragma once

#include "play/game.h"
#include "play/inquiry.h"

/* Idle when zeroed. The inquiry's answer is about leaving. */
typedef struct {
    Inquiry inquiry;
    Outcome clearing; /* only before the first move */
    int winnable; /* if he cannot leave: the most moves after which that is not
                     proved */
} LossCheck;

void loss_check_start(LossCheck *check, const Game *game, int wake_fd);
/* Whether it has been proved that he can no longer leave. */
bool loss_check_has_failed(const LossCheck *check);
