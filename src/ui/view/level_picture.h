/* A level as the player knows it: its map, and the edges that lead on. */
#pragma once
#include "play/game.h"
#include "ui/view/viewport.h"

/* A sign for a room that the player knows of, and what it means. */
Glyph level_room_glyph(const Journey *journey, int room);
const char *level_room_words(const Journey *journey, int room);
/* A room's name in so many columns: "3-north-2-west" may become "3N 2W". */
Excerpt level_room_label(const char *name, int columns);
/* The rooms near the present one, a sign each. */
void picture_level(Pen *pen, const Journey *journey);
/* Points out of each square on the edge that leads on. */
void picture_add_exits(Sheet *sheet, const Game *game);
/* A room shrunk to fit a box. */
void picture_miniature(Box box, const Game *game);
