/* The table of elements, a row each, and their names as people type them. */
#include "room/element.h"
#include "base/text.h"

#include <ctype.h>
#include <strings.h>

#define TERRAIN(kind) .class = CLASS_##kind, .reach_understands = true
#define DOOR(kind, other) TERRAIN(kind), .door = true, .flips_to = (other)
#define THING(kind) .layer = LAYER_##kind, .reach_understands = true
#define ARROW(word, symbol, glyph, ascii)                             \
    {                                                                 \
        word, symbol, glyph, ascii, "Nobody steps against an arrow.", \
            THING(MARK)                                               \
    }
#define MONSTER(number) .layer = LAYER_CREATURE, .serial = (number)
#define STEERED(way) \
    .mover = MOVER_##way, .pathmap = PATHMAP_##way, .steered = true
#define CHASING(way) STEERED(way), .chases = true
/* It kills no other creature, and strikes nothing. */
#define SWORDLESS .reach_understands = true
/* It shows which way it faces, and that is all. */
#define TURNS .faces = true, .pose_is_cosmetic = true

const ElementInfo elements[ELEMENT_COUNT] = {
    [EL_NONE] = {"nothing", "", "  ", "  ", "", THING(COUNT)},
    [EL_FLOOR] = {"floor", ".", "∙ ", ". ", "Plain ground.", TERRAIN(GROUND)},
    [EL_WALL] = {"wall", "#", "██", "##", "Only seep move in it.",
                 TERRAIN(SOLID)},
    [EL_CRUMBLY_WALL] = {"crumbly-wall", "%", "▒▒", "%%",
                         "The sword cuts it down.", TERRAIN(SOLID),
                         .alias = "broken-wall", .flips_to = EL_FLOOR},
    [EL_WATER] = {"water", "~", "≈≈", "~~",
                  "You cannot swim, but your sword reaches over it.",
                  TERRAIN(WATER)},
    [EL_PIT] = {"pit", "_", "  ", "  ", "Only wraithwings cross it.",
                TERRAIN(PIT)},
    [EL_TRAPDOOR] = {"trapdoor", ",", "□ ", ", ",
                     "Drops into a pit when you step off.", TERRAIN(GROUND),
                     .flips_to = EL_PIT},
    [EL_WATER_TRAPDOOR] = {"water-trapdoor", "'", "□≈", "'~",
                           "Drops into water when you step off.",
                           TERRAIN(GROUND), .flips_to = EL_WATER},
    [EL_YELLOW_DOOR] = {"yellow-door", "+", "╬╬", "++",
                        "Orbs open and close it.",
                        DOOR(SOLID, EL_OPEN_YELLOW_DOOR)},
    [EL_OPEN_YELLOW_DOOR] = {"open-yellow-door", "/", "┼∙", "+.",
                             "Orbs open and close it.",
                             DOOR(GROUND, EL_YELLOW_DOOR)},
    [EL_GREEN_DOOR] = {"green-door", "G", "╫╫", "GG",
                       "Opens when the last monster dies.",
                       DOOR(SOLID, EL_OPEN_GREEN_DOOR)},
    [EL_OPEN_GREEN_DOOR] = {"open-green-door", "", "╎∙", "G.",
                            "Closes when the last monster dies.",
                            DOOR(GROUND, EL_GREEN_DOOR)},
    [EL_RED_DOOR] = {"red-door", "R", "╪╪", "RR",
                     "Opens when the last trapdoor drops.",
                     DOOR(SOLID, EL_OPEN_RED_DOOR)},
    [EL_OPEN_RED_DOOR] = {"open-red-door", "", "╌∙", "R.",
                          "Closes when the last trapdoor drops.",
                          DOOR(GROUND, EL_RED_DOOR)},
    [EL_BLUE_DOOR] = {"blue-door", "U", "╥╥", "UU",
                      "Open only if the room starts with no monster.",
                      DOOR(SOLID, EL_OPEN_BLUE_DOOR)},
    [EL_OPEN_BLUE_DOOR] = {"open-blue-door", "", "╷∙", "U.",
                           "Closed only if the room starts with no monster.",
                           DOOR(GROUND, EL_BLUE_DOOR)},
    [EL_BLACK_DOOR] = {"black-door", "K", "╳╳", "KK",
                       "Opens when the last tar goes.",
                       DOOR(SOLID, EL_OPEN_BLACK_DOOR)},
    [EL_OPEN_BLACK_DOOR] = {"open-black-door", "", "╱∙", "K.",
                            "Closes when the last tar goes.",
                            DOOR(GROUND, EL_BLACK_DOOR)},
    [EL_STAIRS] = {"stairs", "X", "▄█", "XX",
                   "The way out, once the room is clear.", TERRAIN(STAIRS),
                   .alias = "staircase"},
    [EL_ARROW_N] = ARROW("arrow-n", "^", "⇑ ", "^^"),
    [EL_ARROW_NE] = ARROW("arrow-ne", "", "⇗ ", "^>"),
    [EL_ARROW_E] = ARROW("arrow-e", ">", "⇒ ", ">>"),
    [EL_ARROW_SE] = ARROW("arrow-se", "", "⇘ ", "v>"),
    [EL_ARROW_S] = ARROW("arrow-s", "v", "⇓ ", "vv"),
    [EL_ARROW_SW] = ARROW("arrow-sw", "", "⇙ ", "<v"),
    [EL_ARROW_W] = ARROW("arrow-w", "<", "⇐ ", "<<"),
    [EL_ARROW_NW] = ARROW("arrow-nw", "", "⇖ ", "<^"),
    [EL_ORTHOSQUARE] = {"orthosquare", "*", "✚ ", "* ",
                        "No diagonal step on to it or off it.", THING(MARK)},
    [EL_CHECKPOINT] = {"checkpoint", "x", "× ", "x ",
                       "Step on it, and you can return to that turn.",
                       THING(CHECKPOINT)},
    [EL_ORB] = {"orb", "o", "● ", "o ", "Strike it to work yellow doors.",
                THING(ITEM)},
    [EL_OBSTACLE] = {"obstacle", "O", "▟▙", "[]", "Blocks everyone.",
                     THING(ITEM)},
    [EL_SCROLL] = {"scroll", "", "§ ", "? ", "Stand on it to read it.",
                   THING(ITEM)},
    [EL_TAR] = {"tar", "t", "▓▓", "&&",
                "Cut it on a flat edge. What is left too thin turns to babies.",
                .layer = LAYER_ITEM},
    [EL_MIMIC_POTION] = {"mimic-potion", "!", "!m", "!m",
                         "Drink it, and place a mimic.", .layer = LAYER_ITEM},
    [EL_INVISIBILITY_POTION] =
        {"invisibility-potion", "i", "!i", "!i",
         "Drink it, and only monsters within five squares sense you.",
         THING(ITEM)},
    [EL_BEETHRO] = {"beethro", "@", "@ ", "@ ",
                    "You. The sword strikes its square every turn.",
                    THING(CREATURE), .mover = MOVER_BEETHRO, .faces = true,
                    .armed = true},
    [EL_MIMIC] = {"mimic", "m", "m ", "m ",
                  "Copies your moves. Its sword can kill you.", MONSTER(1),
                  .mover = MOVER_MIMIC, .faces = true, .armed = true},
    [EL_BRAIN] = {"brain", "B", "B ", "B ",
                  "While one lives, monsters follow the pathmap.", MONSTER(29),
                  SWORDLESS, .steers = true, .rooted = true, .harmless = true},
    [EL_SEEP] = {"seep", "s", "s ", "s ",
                 "Moves in walls and doors, and lunges from them.", MONSTER(30),
                 SWORDLESS, CHASING(WALL), TURNS, .habitat = EL_WALL,
                 .lurks = true},
    [EL_WATERSKIPPER] = {"waterskipper", "w", "w ", "w ",
                         "Keeps to the water, and lunges from it.", MONSTER(31),
                         SWORDLESS, CHASING(WATER), TURNS, .habitat = EL_WATER,
                         .lurks = true, .bred = true},
    [EL_NEST] = {"nest", "N", "N ", "N ",
                 "Bears a waterskipper every tenth turn.", MONSTER(32),
                 SWORDLESS, .alias = "waterskipper-nest", STEERED(WATER),
                 .habitat = EL_WATER, .rooted = true, .harmless = true,
                 .breeds = true, .period = 10},
    [EL_ROACH] = {"roach", "r", "r ", "r ", "Comes straight for you.",
                  MONSTER(33), SWORDLESS, CHASING(GROUND), TURNS, .bred = true},
    [EL_QUEEN] = {"queen", "Q", "Q ", "Q ",
                  "Runs away, and lays eggs every 30th turn.", MONSTER(34),
                  SWORDLESS, .alias = "roach-queen", STEERED(GROUND), TURNS,
                  .harmless = true, .roundabout = true, .breeds = true,
                  .period = 30},
    [EL_EGG] = {"egg", "", "ø ", "0 ", "Hatches a roach after four turns.",
                MONSTER(35), SWORDLESS, .alias = "roach-egg", .born = true,
                .harmless = true, .bred = true, .period = 30},
    [EL_EYE] = {"eye", "e", "e ", "e ",
                "Sleeps until you cross the line that it faces.", MONSTER(36),
                SWORDLESS, .alias = "evil-eye", STEERED(GROUND), .faces = true,
                .sleeps = true},
    [EL_AWAKE_EYE] = {"awake-eye", "", "E ", "E ",
                      "Has seen you, and comes like a roach.", MONSTER(37),
                      SWORDLESS, CHASING(GROUND), TURNS, .born = true},
    [EL_WRAITHWING] = {"wraithwing", "W", "W ", "W ",
                       "Flies, and comes close only with a partner.",
                       MONSTER(38), SWORDLESS, STEERED(AIR), TURNS},
    [EL_GOBLIN] = {"goblin", "g", "g ", "g ",
                   "Keeps away from your sword, until it is cornered.",
                   MONSTER(39), SWORDLESS, STEERED(GROUND), TURNS,
                   .roundabout = true},
    [EL_SPIDER] = {"spider", "p", "p ", "p ",
                   "Comes like a roach, and hides while it stands still.",
                   MONSTER(2), SWORDLESS, CHASING(GROUND), TURNS},
    [EL_HIDDEN_SPIDER] = {"hidden-spider", "", "p?", "p?",
                          "Shows when it steps, or is within two squares.",
                          MONSTER(3), SWORDLESS, CHASING(GROUND), TURNS,
                          .born = true, .hidden = true},
    [EL_TAR_MOTHER] = {"tar-mother", "T", "T ", "T ",
                       "Makes all tar grow every 30th turn.", MONSTER(4),
                       .habitat = EL_TAR, .rooted = true, .harmless = true,
                       .breeds = true, .period = 30},
    [EL_TAR_BABY] = {"tar-baby", "b", "b ", "b ", "Comes straight for you.",
                     MONSTER(5), SWORDLESS, CHASING(GROUND), TURNS,
                     .bred = true},
    [EL_SERPENT] = {"serpent", "S", "S ", "S ",
                    "No sword harms it. Trap it, and it shrinks away.",
                    MONSTER(6), SWORDLESS, .alias = "red-serpent",
                    .body = EL_SERPENT_BODY, .mover = MOVER_SERPENT,
                    .steered = true, .faces = true, .roundabout = true,
                    .period = 10},
    [EL_SERPENT_BODY] = {"serpent-body", "z", "━━", "zz",
                         "Blocks everyone, and the pathmaps too.", MONSTER(7),
                         SWORDLESS, .part_of = EL_SERPENT,
                         .mover = MOVER_SERPENT, .harmless = true},
};

const char *const pathmap_words[] = {"ground", "air", "wall", "water", NULL};

/* In any case, and wherever hyphens are put or left out. */
static bool spells(const char *typed, const char *name)
{
    for (;; typed++, name++) {
        typed += strspn(typed, "- ");
        if (*name == '-')
            name++;
        if (tolower((unsigned char)*typed) != *name)
            return false;
        if (!*name)
            return true;
    }
}

Element element_parse(const char *word)
{
    static const char *const prefixes[] = {"force-", "closed-"};
    static const char arrow[] = "arrow-";

    for (int i = 0; i < COUNT_OF(prefixes); i++)
        if (!strncasecmp(word, prefixes[i], strlen(prefixes[i])))
            word += strlen(prefixes[i]);
    if (!strncasecmp(word, arrow, sizeof arrow - 1)) {
        Direction way = direction_parse(word + sizeof arrow - 1);
        return way == DIR_NONE ? EL_NONE : (Element)(EL_ARROW_N + way);
    }
    for (Element element = EL_FLOOR; element < ELEMENT_COUNT; element++)
        if (spells(word, elements[element].word) ||
            (elements[element].alias && spells(word, elements[element].alias)))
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

Excerpt element_name(Element element)
{
    if (element == EL_BEETHRO)
        return excerpt("Beethro");
    if (element_is_arrow(element))
        return excerpt("arrow");

    Excerpt name = excerpt(elements[element].word);
    for (char *letter = name.chars; *letter; letter++)
        if (*letter == '-')
            *letter = ' ';
    return name;
}
