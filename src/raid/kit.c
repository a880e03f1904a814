/* The tables of wares, relics and prizes. Their words are in saves. */
#include "raid/kit.h"

#include "base/text.h"

#define RETIRED(word, name, note)                                           \
    {                                                                       \
        word, name, note " It does nothing on a floor with bells.", 0, true \
    }

const KitInfo wares[WARE_COUNT] = {
    {"boulder", "boulder",
     "Turns a square of earth to rock, which later tunnels must go round.", 40,
     false},
    {"pick", "pick",
     "Digs out a square of earth or water beside the floor, on the next turn. "
     "It opens and crushes as any dig does.",
     60, false},
    {"lure", "lure",
     "Lay it on earth or water. The next tunnel goes there first, and then to "
     "you.",
     60, false},
    {"mimic", "mimic potion",
     "Lay it before your first move. Drunk, it places a double who copies your "
     "moves.",
     80, true},
    {"invisibility", "invisibility potion",
     "Lay it before your first move. Drunk, it hides you from all that are "
     "over five squares off.",
     50, true},
    {"thread", "thread",
     "Takes back a death and the 14 turns before it, or a floor that is lost.",
     150, false}};

const KitInfo relics[RELIC_COUNT] = {
    RETIRED("left-hand", "The Sinister Glove",
            "In doubt, the keeper takes the left hand."),
    RETIRED("lead-boots", "Lead Boots", "Its robots tire after six rounds."),
    {"hourglass", "The Hourglass", "Bells are two turns further apart.", 0,
     false},
    RETIRED("late-bell", "The Late Bell", "It starts to dig nine turns late."),
    {"greed", "The Miser's Ring",
     "Piles of gold count double, but bells are two turns closer.", 0, false},
    RETIRED("tithe", "The Tithe", "Half the gold that it reaches is yours."),
    {"embargo", "The Embargo",
     "Each wave, and the guards, lose their last roach, goblin or wraithwing, "
     "unless it is the only one.",
     0, false},
    {"silver-tongue", "The Silver Tongue", "Shops ask half their price.", 0,
     false},
    RETIRED("bounty", "The Smiter's Warrant",
            "A floor that you clear pays 50 more."),
    RETIRED("long-arm", "The Long Arm",
            "A vault's prize is yours once the floor is clear."),
    {"masons-mark", "The Mason's Mark",
     "You are given a boulder on each floor, unless your tools are full.", 0,
     false},
    {"spindle", "The Spindle",
     "A thread now, and each takes back 28 turns before a death.", 0, false},
    RETIRED("glass", "The Surveyor's Glass",
            "You see the keeper's whole route."),
    {"dowsing-rod", "The Dowsing Rod", "A dig opens gold from two squares off.",
     0, false},
    {"millstone", "The Millstone",
     "Seep, skippers and nests that a dig or a door crushes pay double.", 0,
     false}};

const KitInfo prizes[PRIZE_KINDS] = {{"gold", "100 gold", NULL, 100, false},
                                     {"tool", "a tool", NULL, 30, false},
                                     {"thread", "a thread", NULL, 60, false},
                                     {"relic", "a relic", NULL, 100, false}};

int kit_find(const KitInfo *table, int count, const char *word)
{
    for (int i = 0; i < count; i++)
        if (word_equal(table[i].word, word))
            return i;
    return -1;
}
