/* The line that stays on every screen of a map whose script cannot be read. */
#pragma once

#include "dig/dungeon.h"
#include "ui/screen.h"

/* Cuts it off the top of the box, if the map needs one. */
void script_banner_draw(const Dungeon *dungeon, Box *box);
