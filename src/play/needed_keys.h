/* Which keys are worth naming in a game as it stands. All go on working. */
#pragma once

#include "play/game.h"

bool game_needs_key(const Game *game, Action action);
