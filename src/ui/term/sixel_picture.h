/* Pictures as sixel. */
#pragma once

#include "base/text.h"
#include "ui/term/raster.h"

/* Shows a picture at the cursor, in no more than so many colours. */
void sixel_add_picture(Text *out, Raster raster, int most_colours);
