/* Pictures by kitty's graphics protocol. */
#pragma once

#include "base/text.h"
#include "ui/term/raster.h"

extern const char kitty_delete_all[];

/* Shows a picture at the cursor, in place of any other with that number. With
 * `has_alpha`, the top byte of each pixel is its opacity. */
void kitty_add_picture(Text *out, int number, Raster raster, bool has_alpha);
void kitty_add_deletion(Text *out, int number);
