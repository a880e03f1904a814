/* What a raid adds to the picture of its room, and its panel. The context of
 * each is the Raider. */
#pragma once
#include "ui/play/raid/raider.h"

void raid_adorn(const void *context, Sheet *sheet);
void raid_describe(const void *context, Pen *pen);
/* "2 thread  135 gold" */
Excerpt raid_purse_words(const Raider *raider);

const char *raid_annotate(const void *context, Square at);
