/* The pictures of big squares, as data/sprites/6.ini describes them. */
#pragma once
#include "config/theme.h"

enum { SPRITE_SMALL = 4, SPRITE_LARGE = 6 };

/* Each pixel is its letter in the file. */
typedef struct {
    char pictures[2][SPRITE_LARGE]
                 [SPRITE_LARGE]; /* facing north, and north-east */
    bool is_drawn, turns;
    char edge, corner; /* or 0 */
} Sprite;

/* The sprites of one size, by what they are of. */
typedef struct {
    int side;
    Sprite of[INK_COUNT];
} SpriteSet;

typedef struct {
    SpriteSet small, large;
} Sprites;

/* Each section replaces the sprite that it names. */
void sprites_read(SpriteSet *set, const Document *document,
                  Diagnostics *faults);
/* Reads clew's own, and then the user's. Returns NULL, or the path of the file
 * that has the faults. */
char *sprites_load(Sprites *sprites, Diagnostics *faults);
