/* What a raid adds to the picture of its room. */
#pragma once

#include "ui/play/raid/raid_screen.h"

/* For a RoomView whose context is a RaidScreen. */
void raid_adorn(const void *context, Sheet *sheet);

/* These are as they are on the board, for the panel to explain. */
Cell raid_pocket_cell(PocketKind kind);
Cell raid_stairs_cell(int stairs);
Cell raid_mark_cell(PocketKind kind);
Cell raid_countdown_cell(int turns);
