/* The page that tells the story of a raid that is over. */
#pragma once

#include "ui/play/raid/raid_screen.h"

/* Buries the raid. */
void raid_ending_open(RaidScreen *screen);
void raid_ending_draw(const RaidScreen *screen, Box box);
