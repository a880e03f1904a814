/* DROD's numbers for tiles and monsters, and our elements. */
#pragma once

#include "room/room.h"

enum { TILE_FIRST_BODY = 25, TILE_LAST_BODY = 34, TILE_LIGHT = 74 };

typedef struct {
    Element ours;
    const char
        *lacked; /* the name of what it is, if clew lacks it; else NULL */
} Translation;

Translation drod_tile(int64_t number);
Translation drod_monster(int64_t number);
/* DROD's usual number for a tile or a monster of ours. */
int drod_number(Element element);
