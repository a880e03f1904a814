/* Whether a room that has just been changed can be won, for its designer. */
#pragma once

#include "play/game.h"
#include "play/inquiry.h"

/* From where the visit began, with the room's monsters back. */
void verdict_ask(Inquiry *verdict, const Game *game, int wake_fd);
