/* Colours and attributes, by what they are for. */
#pragma once

#include "dig/slab.h"
#include "files/ini/document.h"
#include "room/element.h"

typedef enum {
    INK_PLAIN,
    INK_DIM,
    INK_TITLE,
    INK_KEY,
    INK_GOOD,
    INK_BAD,
    INK_WARNING,
    INK_BAR,
    INK_CHOSEN,
    INK_CURSOR,
    INK_SELECTION,
    INK_SWORD,
    INK_GHOST,
    INK_PATH,
    INK_ROUTE,
    INK_SETTLE,
    INK_OTHER_RULE,
    INK_REACH,
    INK_TRAVELLER,
    INK_TRAIL,
    INK_TARGET,
    INK_RING,
    INK_LEFT,
    INK_RIGHT,
    INK_MARKED,
    INK_VACANT,
    INK_REMAINS,
    INK_FLASH,
    INK_IMP,
    INK_GOLD,
    INK_PRIZE,
    INK_SHADE, /* from near to far */
    SHADES = 6,
    INK_ZONE = INK_SHADE + SHADES, /* of the lure map, used round and round */
    ZONE_INKS = 8,
    INK_OWNER = INK_ZONE + ZONE_INKS,
    INK_ELEMENT = INK_OWNER + OWNER_COUNT,
    INK_SLAB = INK_ELEMENT + ELEMENT_COUNT,
    INK_COUNT = INK_SLAB + SLAB_KIND_COUNT
} Ink;

enum { NO_COLOUR = -1 };

typedef enum {
    STYLE_BOLD = 1,
    STYLE_DIM = 2,
    STYLE_REVERSE = 4,
    STYLE_UNDERLINE = 8
} Emphasis;

/* Colours are the 256 of xterm. */
typedef struct {
    int16_t fore, back;
    uint8_t emphasis;
} Style;

typedef struct {
    Style styles[INK_COUNT];
} Theme;

Theme theme_plain(void);
bool theme_has_colour(const Theme *theme);
/* Its name in a theme. All arrows share one. */
Excerpt ink_word(Ink ink);
/* Each entry of [colours] replaces the style of its ink. */
void theme_read(Theme *theme, const Document *document, Diagnostics *faults);
