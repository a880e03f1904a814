/* A whole level on one sheet, for a picture that goes to a file. */
#pragma once

#include "level/levels.h"
#include "ui/view/sheet.h"

enum { MOST_LEVEL_SIDE = 1500 };

/* A whole level as it was drawn, with its rooms edge to edge, and words on what
 * it holds. Returns false if it has more squares a side than that. */
bool picture_of_level(const Levels *levels, int level, Sheet *sheet,
                      Prose *words);
