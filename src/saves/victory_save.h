/* The best moves with which the player has finished a room. The key is the
 * room's fingerprint. */
#pragma once

#include "room/room.h"
#include "saves/store.h"

typedef struct {
    Demo demo; /* without a title */
    Rule rule;
} Victory;

extern const SaveType victory_type;
