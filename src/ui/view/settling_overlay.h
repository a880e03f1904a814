/* Where monsters end up. Each says what it shows with the pen. */
#pragma once

#include "ui/view/room_view.h"

/* A monster's way, as a line that only the finer painters show. */
void sheet_add_way(Sheet *sheet, const Settling *settling);
/* Marks where it settles, unless a lure map has. */
void sheet_add_haunt(Sheet *sheet, const Settling *settling);
/* That mark, to go before the name of its square. */
const char *settling_mark(const RoomView *view);
/* Marks one monster's way and its end, and says where it is going and why.
 * Returns that end. */
Square overlay_chase(const RoomView *view, Sheet *sheet, Pen *pen, int index);
/* Where every seep and skipper settles. Returns one such place, or NOWHERE. */
Square overlay_settling(const RoomView *view, Sheet *sheet, Pen *pen);
