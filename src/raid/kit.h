/* What a raider can carry: tools, which are spent, and relics, which last.
 * Neither ever changes a monster's rules. */
#pragma once
#include <stdbool.h>

typedef enum {
    TOOL_BOULDER,
    TOOL_PICK,
    TOOL_LURE,
    TOOL_MIMIC,
    TOOL_INVISIBILITY,
    TOOL_KINDS
} RaidTool;

/* The potions are no longer offered. */
#define TOOLS_ON_OFFER TOOL_MIMIC

/* A shop sells tools, and thread. */
enum { WARE_THREAD = TOOL_KINDS, WARE_COUNT, MOST_TOOLS = 3, MOST_THREAD = 3 };

typedef enum {
    RELIC_LEFT_HAND,
    RELIC_LEAD_BOOTS,
    RELIC_HOURGLASS,
    RELIC_LATE_BELL,
    RELIC_GREED,
    RELIC_TITHE,
    RELIC_EMBARGO,
    RELIC_SILVER_TONGUE,
    RELIC_BOUNTY,
    RELIC_LONG_ARM,
    RELIC_MASONS_MARK,
    RELIC_SPINDLE,
    RELIC_GLASS,
    RELIC_DOWSING_ROD,
    RELIC_MILLSTONE,
    RELIC_COUNT
} Relic;

/* A bit for each Relic. */
typedef unsigned Relics;

typedef enum {
    PRIZE_GOLD,
    PRIZE_TOOL,
    PRIZE_THREAD,
    PRIZE_RELIC,
    PRIZE_KINDS
} RaidPrize;

typedef struct {
    const char *word; /* in files */
    const char *name, *note;
    int price;
    bool is_retired; /* a raid from release 1.1 may have it; no other is given
                        it */
} KitInfo;

extern const KitInfo wares[WARE_COUNT], relics[RELIC_COUNT],
    prizes[PRIZE_KINDS];

/* By its word, or -1. */
int kit_find(const KitInfo *table, int count, const char *word);

static inline bool has_relic(Relics owned, Relic relic)
{
    return owned >> relic & 1;
}
