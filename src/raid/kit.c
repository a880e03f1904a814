/* The tables of wares, relics and prizes. Their words are in saves. */
#include "raid/kit.h"

#include "base/text.h"

const KitInfo wares[WARE_COUNT] = {
    {"boulder", "boulder",
     "Turns a slab of earth to rock, which the keeper must go round.", 40},
    {"pick", "pick", "Opens a slab of earth at once.", 60},
    {"lure", "lure", "The tunnel whose end is nearest leads to it instead.",
     60},
    {"mimic", "mimic potion",
     "Lay it on the floor. Drunk, it places a double who copies your moves.",
     80},
    {"invisibility", "invisibility potion",
     "Lay it on the floor. Drunk, it hides you from all that are over five "
     "squares off.",
     50},
    {"thread", "thread", "Takes back a death, or a floor that is lost.", 150}};

const KitInfo relics[RELIC_COUNT] = {
    {"left-hand", "The Sinister Glove",
     "When its robots cannot decide, the keeper takes the left hand.", 0},
    {"lead-boots", "Lead Boots",
     "Its robots tire after six rounds, so it takes the long way more often.",
     0},
    {"hourglass", "The Hourglass", "It digs only every fourth turn.", 0},
    {"late-bell", "The Late Bell", "It starts to dig nine turns late.", 0},
    {"greed", "The Miser's Ring",
     "Gold that you pick up counts double, but the keeper digs faster.", 0},
    {"tithe", "The Tithe", "Half the gold that it reaches is yours.", 0},
    {"embargo", "The Embargo", "Its monsters cost it twice as much.", 0},
    {"silver-tongue", "The Silver Tongue", "Shops ask half their price.", 0},
    {"bounty", "The Smiter's Warrant",
     "Each floor that you clear pays 50 more.", 0},
    {"long-arm", "The Long Arm",
     "A vault's prize is yours once the floor is clear, without the walk.", 0},
    {"masons-mark", "The Mason's Mark",
     "You are given a boulder on each floor, unless your tools are full.", 0},
    {"spindle", "The Spindle",
     "A thread now, and each takes back ten turns before a death.", 0},
    {"glass", "The Surveyor's Glass",
     "You see the keeper's whole route, all the time.", 0}};

const KitInfo prizes[PRIZE_KINDS] = {{"gold", "100 gold", NULL, 100},
                                     {"tool", "a tool", NULL, 30},
                                     {"thread", "thread", NULL, 60},
                                     {"relic", "a relic", NULL, 100}};

int kit_find(const KitInfo *table, int count, const char *word)
{
    for (int i = 0; i < count; i++)
        if (word_equal(table[i].word, word))
            return i;
    return -1;
}
