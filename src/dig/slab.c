/* The one table of slabs, which files, the palette and the legend go by. */
#include "dig/slab.h"

#define SYMBOLS(...) .symbols = {__VA_ARGS__}

const SlabInfo slab_kinds[SLAB_KIND_COUNT] = {
    [SLAB_ROCK] = {"rock", "██", "##", "Nothing gets through it.",
                   SYMBOLS(0, 0, '#'), .solid = true},
    [SLAB_EARTH] = {"earth", "░░", "::", "Imps dig it into path.",
                    SYMBOLS(0, 0, '.'), .solid = true},
    [SLAB_GOLD] = {"gold", "$░", "$:", "Pays 1,024 when dug.",
                   SYMBOLS(0, 0, '$'), .solid = true},
    [SLAB_GEMS] = {"gems", "♦♦", "**", "Pay 174 a time, for ever.",
                   SYMBOLS(0, 0, '*'), .solid = true},
    [SLAB_WALL] = {"wall", "▓▓", "%%", "Only its owner can dig it.",
                   SYMBOLS('w', 'W', '%'), .ownable = true, .solid = true},
    [SLAB_WATER] = {"water", "≈≈", "~~", "Waded, or bridged.",
                    SYMBOLS(0, 0, '~')},
    [SLAB_LAVA] = {"lava", "≋≋", "!!", "Crossed only by a bridge.",
                   SYMBOLS(0, 0, '!')},
    [SLAB_PATH] = {"path", "  ", "  ", "Dug, but not yet claimed.",
                   SYMBOLS(0, 0, '_')},
    [SLAB_FLOOR] = {"floor", "∙ ", ". ", "Claimed land.", SYMBOLS('f', 'F', 0),
                    .ownable = true},
    [SLAB_ROOM] = {"room", "▪▪", "[]", "Routes start from the nearest.",
                   SYMBOLS('r', 'R', '?'), .ownable = true},
    [SLAB_BRIDGE] = {"bridge", "══", "==", "Costs 30 gold.",
                     SYMBOLS('b', 'B', 0), .ownable = true},
    [SLAB_DOOR] = {"door", "╬╬", "++", "Others must break it down.",
                   SYMBOLS('d', 'D', 0), .ownable = true},
    [SLAB_HEART] = {"heart", "♥ ", "H ", "A keeper with one plays.",
                    SYMBOLS('h', 'H', 0), .ownable = true},
    [SLAB_ENTRANCE] = {"entrance", "Ω ", "E ", "A portal, worth claiming.",
                       SYMBOLS(0, 0, 'E'), .ownable = true},
};
