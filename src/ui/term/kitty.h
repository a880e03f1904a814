/* The commands of kitty's graphics protocol. An image is sent once, and may
 * then be placed any number of times. */
#pragma once

#include "base/square.h"
#include "base/text.h"
#include "ui/term/raster.h"

/* Part of a picture. */
typedef struct {
    Raster raster;
    bool has_alpha; /* the top byte of each pixel is its opacity */
    Square corner;  /* on the screen, in pixels */
} KittyTile;

/* Both are from 1. */
typedef struct {
    int image, number;
} KittyPlacement;

extern const char kitty_delete_all[];

/* `cell` is the size of a character, in pixels. */
void kitty_send_image(Text *out, int image, KittyTile tile, Square cell);
void kitty_delete_image(Text *out, int image);
/* It moves the cursor. */
void kitty_place(Text *out, KittyPlacement placement, Square corner,
                 Square cell);
void kitty_take_away(Text *out, KittyPlacement placement);
