/* A raid's choices: tools, relics, the shop, and what to do about a death. */
#pragma once
#include "ui/play/raid/raider.h"

void raid_kit_open(Raider *raider);
void raid_relics_open(Raider *raider);
void raid_shop_open(Raider *raider);
/* When he is dead or trapped. Nothing else on this screen ends a raid. */
void raid_defeat_open(Raider *raider);
/* Buries a raid that is over, and tells how it went. */
void raid_ending_open(Raider *raider);
