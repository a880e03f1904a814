/* What a raid adds to the picture and the panel of its room. Each is for a
 * RoomView whose context is a RaidScreen. */
#pragma once

#include "ui/play/raid/raid_screen.h"

void raid_adorn(const void *context, Sheet *sheet);
void raid_describe(const void *context, Pen *pen);
const char *raid_annotate(const void *context, Square at);
