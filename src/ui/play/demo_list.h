/* What there is to watch in a room: its solution, its demos and the player's
 * best moves. */
#pragma once

#include "room/room.h"
#include "ui/screen.h"

/* Copies the room, whose file may be NULL. With only its solution to choose
 * from, that is played at once. The message must outlast the list. */
void demo_list_open(App *app, const Room *room, const char *path,
                    Message *message);
