/* The list of a hold's rooms, with the player's records. */
#ifndef CLEW_UI_ROOM_LIST_H
#define CLEW_UI_ROOM_LIST_H

#include "game/progress.h"
#include "ui/picker.h"

/* Adds a line a room, whose id is the room's index. */
void room_list_fill(Picker *picker, const Progress *progress);

#endif
