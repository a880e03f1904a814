/* Pictures for kitty's protocol, laid as tiles. A board has few different
 * squares, so most of a move's tiles are in the terminal already. */
#pragma once

#include "ui/term/kitty.h"

/* Takes a frame's next tile, and adds whatever must be sent to show it. With
 * `may_wait` it leaves an old one there rather than send any pixels, and then
 * returns false. */
bool mosaic_lay(Text *out, KittyTile tile, Square cell, bool may_wait);
/* Takes away what is left of the frame before. */
void mosaic_finish_frame(Text *out);
/* Forgets everything. The caller sends `kitty_delete_all` next. */
void mosaic_clear(Text *out);
