/* The list of a hold's rooms, with the player's records. */
#pragma once

#include "play/room_session.h"
#include "ui/widget/picker.h"

/* Adds a line a room, whose id is the room's index. With `tries_other_rule`
 * each says what that would do to the player's victory. */
void room_list_fill(Picker *picker, const RoomSession *rooms,
                    bool tries_other_rule);
/* Says how many victories the other rule breaks, and goes to the first. */
void room_list_tell_breakage(Picker *picker, const RoomSession *rooms);
/* Opens a room's demos. */
void room_list_watch(Picker *picker, const RoomSession *rooms, int index);
