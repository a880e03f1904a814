#include "room/element.h"

#include <strings.h>

#define ARROW(word, symbol, glyph, ascii)                             \
    {                                                                 \
        word, symbol, glyph, ascii, "Nobody steps against an arrow.", \
            .layer = LAYER_MARK                                       \
    }
#define STEERED(way) .layer = LAYER_CREATURE, .map_kind = (way), .steered = true

const ElementInfo elements[ELEMENT_COUNT] = {
    [EL_NONE] = {"nothing", "", "  ", "  ", "", .layer = LAYER_COUNT},
    [EL_FLOOR] = {"floor", ".", "∙ ", ". ", "Plain ground.",
                  .class = CLASS_GROUND},
    [EL_WALL] = {"wall", "#", "██", "##", "Only seep move in it.",
                 .class = CLASS_SOLID},
    [EL_CRUMBLY_WALL] = {"crumbly-wall", "%", "▒▒", "%%",
                         "The sword cuts it down.", .class = CLASS_SOLID,
                         .flips_to = EL_FLOOR},
    [EL_WATER] = {"water", "~", "≈≈", "~~",
                  "You cannot swim, but your sword reaches over it.",
                  .class = CLASS_WATER},
    [EL_PIT] = {"pit", "_", "  ", "  ", "Only wraithwings cross it.",
                .class = CLASS_PIT},
    [EL_TRAPDOOR] = {"trapdoor", ",", "□ ", ", ",
                     "Drops into a pit when you step off.", .flips_to = EL_PIT},
    [EL_WATER_TRAPDOOR] = {"water-trapdoor", "'", "□≈", "'~",
                           "Drops into water when you step off.",
                           .flips_to = EL_WATER},
    [EL_YELLOW_DOOR] = {"yellow-door", "+", "╬╬", "++",
                        "Orbs open and close it.", .class = CLASS_SOLID,
                        .flips_to = EL_OPEN_YELLOW_DOOR},
    [EL_OPEN_YELLOW_DOOR] = {"open-yellow-door", "/", "┼∙", "+.",
                             "Orbs open and close it.",
                             .flips_to = EL_YELLOW_DOOR},
    [EL_GREEN_DOOR] = {"green-door", "G", "╫╫", "GG",
                       "Opens when the last monster dies.",
                       .class = CLASS_SOLID, .flips_to = EL_OPEN_GREEN_DOOR},
    [EL_OPEN_GREEN_DOOR] = {"open-green-door", "", "╎∙", "G.",
                            "Closes when the last monster dies.",
                            .flips_to = EL_GREEN_DOOR},
    [EL_RED_DOOR] = {"red-door", "R", "╪╪", "RR",
                     "Opens when the last trapdoor drops.",
                     .class = CLASS_SOLID, .flips_to = EL_OPEN_RED_DOOR},
    [EL_OPEN_RED_DOOR] = {"open-red-door", "", "╌∙", "R.",
                          "Closes when the last trapdoor drops.",
                          .flips_to = EL_RED_DOOR},
    [EL_STAIRS] = {"stairs", "X", "▄█", "XX",
                   "The way out, once the room is clear.",
                   .class = CLASS_STAIRS},
    [EL_ARROW_N] = ARROW("arrow-n", "^", "⇑ ", "^^"),
    [EL_ARROW_NE] = ARROW("arrow-ne", "", "⇗ ", "^>"),
    [EL_ARROW_E] = ARROW("arrow-e", ">", "⇒ ", ">>"),
    [EL_ARROW_SE] = ARROW("arrow-se", "", "⇘ ", "v>"),
    [EL_ARROW_S] = ARROW("arrow-s", "v", "⇓ ", "vv"),
    [EL_ARROW_SW] = ARROW("arrow-sw", "", "⇙ ", "<v"),
    [EL_ARROW_W] = ARROW("arrow-w", "<", "⇐ ", "<<"),
    [EL_ARROW_NW] = ARROW("arrow-nw", "", "⇖ ", "<^"),
    [EL_ORTHOSQUARE] = {"orthosquare", "*", "✚ ", "* ",
                        "No diagonal step on to it or off it.",
                        .layer = LAYER_MARK},
    [EL_CHECKPOINT] = {"checkpoint", "x", "× ", "x ",
                       "Step on it, and you can return to that turn.",
                       .layer = LAYER_CHECKPOINT},
    [EL_ORB] = {"orb", "o", "● ", "o ", "Strike it to work yellow doors.",
                .layer = LAYER_ITEM},
    [EL_OBSTACLE] = {"obstacle", "O", "▟▙", "[]", "Blocks everyone.",
                     .layer = LAYER_ITEM},
    [EL_SCROLL] = {"scroll", "", "§ ", "? ", "Stand on it to read it.",
                   .layer = LAYER_ITEM},
    [EL_BEETHRO] = {"beethro", "@", "@ ", "@ ",
                    "You. The sword strikes its square every turn.",
                    .layer = LAYER_CREATURE, .faces = true},
    [EL_BRAIN] = {"brain", "B", "B ", "B ",
                  "While one lives, monsters follow the pathmap.",
                  .layer = LAYER_CREATURE, .serial = 29},
    [EL_SEEP] = {"seep", "s", "s ", "s ",
                 "Moves in walls and doors, and lunges from them.",
                 STEERED(PATHMAP_WALL), .habitat = EL_WALL, .faces = true,
                 .serial = 30},
    [EL_WATERSKIPPER] = {"waterskipper", "w", "w ", "w ",
                         "Keeps to the water, and lunges from it.",
                         STEERED(PATHMAP_WATER), .habitat = EL_WATER,
                         .faces = true, .serial = 31},
    [EL_NEST] = {"nest", "N", "N ", "N ",
                 "Bears a waterskipper every tenth turn.",
                 STEERED(PATHMAP_WATER), .habitat = EL_WATER, .serial = 32},
    [EL_ROACH] = {"roach", "r", "r ", "r ", "Comes straight for you.",
                  STEERED(PATHMAP_GROUND), .faces = true, .serial = 33},
    [EL_QUEEN] = {"queen", "Q", "Q ", "Q ",
                  "Runs away, and lays eggs every 30th turn.",
                  STEERED(PATHMAP_GROUND), .faces = true, .serial = 34},
    [EL_EGG] = {"egg", "", "ø ", "0 ", "Hatches a roach after four turns.",
                .layer = LAYER_CREATURE, .born = true, .serial = 35},
    [EL_EYE] = {"eye", "e", "e ", "e ",
                "Sleeps until you cross the line that it faces.",
                STEERED(PATHMAP_GROUND), .faces = true, .serial = 36},
    [EL_AWAKE_EYE] = {"awake-eye", "", "E ", "E ",
                      "Has seen you, and comes like a roach.",
                      STEERED(PATHMAP_GROUND), .faces = true, .born = true,
                      .serial = 37},
    [EL_WRAITHWING] = {"wraithwing", "W", "W ", "W ",
                       "Flies, and comes close only with a partner.",
                       STEERED(PATHMAP_AIR), .faces = true, .serial = 38},
    [EL_GOBLIN] = {"goblin", "g", "g ", "g ", "Keeps away from your sword.",
                   STEERED(PATHMAP_GROUND), .faces = true, .serial = 39},
};

const char *const pathmap_words[] = {"ground", "air", "wall", "water", NULL};

Element element_parse(const char *word)
{
    static const char arrow[] = "arrow-";

    if (!strncasecmp(word, arrow, sizeof arrow - 1)) {
        Direction way = direction_parse(word + sizeof arrow - 1);
        return way == DIR_NONE ? EL_NONE : (Element)(EL_ARROW_N + way);
    }
    for (Element element = EL_FLOOR; element < ELEMENT_COUNT; element++)
        if (!strcasecmp(word, elements[element].word))
            return element;
    return EL_NONE;
}

unsigned mark_forbids(Element mark)
{
    if (mark == EL_ORTHOSQUARE)
        return 1U << DIR_NE | 1U << DIR_SE | 1U << DIR_SW | 1U << DIR_NW;
    if (!element_is_arrow(mark))
        return 0;
    Direction way = (Direction)(mark - EL_ARROW_N);
    return 1U << direction_turn(way, 3) | 1U << direction_turn(way, 4) |
           1U << direction_turn(way, 5);
}
