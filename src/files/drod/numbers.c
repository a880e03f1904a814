/* Reader and writer share these tables. Where several numbers mean one element,
 * the first is the one that is written. */
#include "files/drod/numbers.h"

#include "files/drod/records.h"

/* A run of DROD's numbers that is one of our elements. The last run is -1. */
typedef struct {
    int first, last;
    Element ours;
} Meaning;

/* A run that is an element we lack. The last run takes in every number. */
typedef struct {
    int64_t first, last;
    const char *name;
} Lack;

static const Meaning tile_meanings[] = {
    {0, 0, EL_NONE},
    {1, 1, EL_FLOOR},
    {54, 58, EL_FLOOR},
    {65, 65, EL_FLOOR},
    {2, 2, EL_PIT},
    {82, 82, EL_PIT},
    {3, 3, EL_STAIRS},
    {61, 61, EL_STAIRS},
    {4, 4, EL_WALL},
    {66, 66, EL_WALL},
    {83, 83, EL_WALL},
    {59, 59, EL_WALL},
    {109, 109, EL_WALL},
    {5, 5, EL_CRUMBLY_WALL},
    {62, 62, EL_CRUMBLY_WALL},
    {67, 67, EL_WATER},
    {23, 23, EL_SCROLL},
    {24, 24, EL_ORB},
    {9, 9, EL_YELLOW_DOOR},
    {10, 10, EL_OPEN_YELLOW_DOOR},
    {7, 7, EL_GREEN_DOOR},
    {68, 68, EL_OPEN_GREEN_DOOR},
    {8, 8, EL_RED_DOOR},
    {70, 70, EL_OPEN_RED_DOOR},
    {11, 11, EL_TRAPDOOR},
    {72, 72, EL_WATER_TRAPDOOR},
    {13, 20, EL_ARROW_N},
    {45, 45, EL_ORTHOSQUARE},
    {12, 12, EL_OBSTACLE},
    {74, 74, EL_OBSTACLE},
    {36, 36, EL_CHECKPOINT},
    {6, 6, EL_BLUE_DOOR},
    {69, 69, EL_OPEN_BLUE_DOOR},
    {37, 37, EL_BLACK_DOOR},
    {71, 71, EL_OPEN_BLACK_DOOR},
    {21, 21, EL_INVISIBILITY_POTION},
    {22, 22, EL_MIMIC_POTION},
    {35, 35, EL_TAR},
    {TILE_FIRST_BODY, TILE_LAST_BODY, EL_SERPENT_BODY},
    {-1, -1, EL_NONE}};

static const Lack lacked_tiles[] = {{38, 38, "speed-potion"},
                                    {39, 41, "briar"},
                                    {43, 43, "bomb"},
                                    {44, 44, "fuse"},
                                    {46, 46, "token"},
                                    {47, 48, "tunnel"},
                                    {63, 64, "tunnel"},
                                    {49, 49, "mirror"},
                                    {50, 50, "clone"},
                                    {51, 51, "decoy"},
                                    {52, 53, "platform"},
                                    {60, 60, "mud"},
                                    {73, 73, "oremites"},
                                    {75, 75, "hot-tile"},
                                    {76, 76, "gel"},
                                    {77, 77, "relay-station"},
                                    {78, 78, "pressure-plate"},
                                    {79, 81, "bridge"},
                                    {86, 86, "shallow-water"},
                                    {87, 88, "horn"},
                                    {89, 89, "stepping-stone"},
                                    {90, 91, "beacon"},
                                    {92, 92, "powder-keg"},
                                    {93, 93, "floor-spikes"},
                                    {94, 101, "disabled-arrow"},
                                    {103, 104, "fluff"},
                                    {105, 106, "thin-ice"},
                                    {107, 108, "fire-trap"},
                                    {ABSENT, INT64_MAX, "unknown-tile"}};

static const Meaning monster_meanings[] = {
    {0, 0, EL_ROACH},          {1, 1, EL_QUEEN},      {3, 3, EL_GOBLIN},
    {5, 5, EL_WRAITHWING},     {6, 6, EL_EYE},        {10, 10, EL_BRAIN},
    {16, 16, EL_WATERSKIPPER}, {17, 17, EL_NEST},     {22, 22, EL_SEEP},
    {7, 7, EL_SERPENT},        {8, 8, EL_TAR_MOTHER}, {9, 9, EL_TAR_BABY},
    {11, 11, EL_MIMIC},        {12, 12, EL_SPIDER},   {-1, -1, EL_NONE}};

static const Lack lacked_monsters[] = {{2, 2, "egg"},
                                       {4, 4, "neather"},
                                       {13, 13, "adder"},
                                       {14, 14, "rattlesnake"},
                                       {15, 15, "golem"},
                                       {18, 18, "aumtlich"},
                                       {19, 19, "clone"},
                                       {20, 20, "decoy"},
                                       {21, 21, "wubba"},
                                       {23, 23, "stalwart"},
                                       {38, 38, "stalwart"},
                                       {24, 24, "halph"},
                                       {36, 36, "halph"},
                                       {25, 25, "slayer"},
                                       {37, 37, "slayer"},
                                       {26, 27, "fegundo"},
                                       {28, 28, "guard"},
                                       {30, 31, "mud"},
                                       {32, 33, "gel"},
                                       {34, 34, "citizen"},
                                       {35, 35, "rock-giant"},
                                       {39, 39, "engineer"},
                                       {40, 40, "construct"},
                                       {41, 41, "gentryii"},
                                       {42, 42, "temporal-clone"},
                                       {43, 43, "fluff"},
                                       {ABSENT, INT64_MAX, "unknown-monster"}};

static Translation translate(const Meaning *meaning, const Lack *lacked,
                             int64_t number)
{
    for (; meaning->first >= 0; meaning++) {
        if (number < meaning->first || number > meaning->last)
            continue;
        if (meaning->ours == EL_ARROW_N)
            return (Translation){
                (Element)(EL_ARROW_N + number - meaning->first), NULL};
        return (Translation){meaning->ours, NULL};
    }
    while (number < lacked->first || number > lacked->last)
        lacked++;
    return (Translation){EL_NONE, lacked->name};
}

Translation drod_tile(int64_t number)
{
    return translate(tile_meanings, lacked_tiles, number);
}

Translation drod_monster(int64_t number)
{
    return translate(monster_meanings, lacked_monsters, number);
}

int drod_number(Element element)
{
    Element first = element_is_arrow(element) ? EL_ARROW_N : element;
    const Meaning *meaning =
        element && elements[element].layer == LAYER_CREATURE ? monster_meanings
                                                             : tile_meanings;

    while (meaning->first >= 0 && meaning->ours != first)
        meaning++;
    assert(meaning->first >= 0);
    return meaning->first + element - first;
}
