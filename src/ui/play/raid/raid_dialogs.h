/* A raid's choices: tools, relics, the shop, and what to do about a death. */
#pragma once
#include "ui/play/raid/raid_screen.h"

void raid_kit_open(RaidScreen *screen);
void raid_relics_open(RaidScreen *screen);
void raid_shop_open(RaidScreen *screen);
/* When he is dead or trapped. Nothing else on this screen ends a raid. */
void raid_defeat_open(RaidScreen *screen);
