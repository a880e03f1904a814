/* The list of a hold's rooms, with the player's records. */
#pragma once

#include "game/progress.h"
#include "ui/picker.h"

/* Adds a line a room, whose id is the room's index. */
void room_list_fill(Picker *picker, const Progress *progress);
