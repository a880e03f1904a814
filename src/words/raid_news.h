/* What is said under a raid's floor: on coming to it, and after each turn. */
#pragma once

#include "config/prose.h"
#include "play/raid_session.h"

/* How a floor stood when the player was last told of it. */
typedef struct {
    Haul haul;
    int rung;
} RaidTold;

/* The text of each is a new string, which may be empty. */
Phrase raid_greeting(const RaidSession *raider, const Keymap *keys);
Phrase raid_news(const RaidSession *raider, RaidTold before,
                 const Keymap *keys);

/* "gold and the prize", or "nothing". The caller frees it. */
char *pockets_in_words(const RaidFloor *floor, PocketSet set);
/* Of a square that is looked at, while that bell is shown, if any is. It may be
 * NULL, and the caller frees it. */
char *raid_square_note(const RaidSession *raider, const BellMap *shown,
                       Square at);
