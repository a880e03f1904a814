/* What a designer says a room cannot be finished without. */
#pragma once

#include "room/room.h"

/* "steering", "rule" or "x,y". Returns where it ends, or NULL. */
const char *need_scan(const char *typed, Need *need);
Excerpt need_word(Need need);
/* As they follow "needs =", or NULL for none. */
char *needs_text(Needs needs);
bool need_equal(Need a, Need b);
/* Whether the room has such a thing to take away. */
bool need_fits(const Room *room, Need need);
/* Takes the thing away, and keeps the goal. Only a square changes the room. */
void need_take_away(Room *room, Setup *setup, Need need);
