/* Writes levels as sections of a hold.ini. */
#pragma once
#include "level/levels.h"

/* Adds "[kind title]" and a line break, with quotes if the title needs them. */
void section_write(Text *file, const char *kind, const char *title);
/* The value of one `row`, with its columns at least so wide. NULL names are no
 * room. */
char *level_row_value(const char *const *names, const int *widths, int count);
/* The value of a `stairs` line. */
char *level_stairs_value(const Levels *levels, const LevelRoom *room,
                         Stairs stairs);
/* Rectangles that cover a room's stairs and nothing else, each leading one way.
 * The caller frees the list. */
Staircases level_staircases(const Levels *levels, int index);
void levels_write(Text *file, const Levels *levels);
