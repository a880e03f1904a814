/* The panel beside a raid's floor. */
#pragma once

#include "ui/play/raid/raid_screen.h"

/* For a RoomView whose context is a RaidScreen. */
void raid_describe(const void *context, Pen *pen);
