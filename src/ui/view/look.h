/* Everything that there is to say about the square under the cursor. */
#pragma once

#include "ui/view/room_view.h"

Square overlay_look(const RoomView *view, Sheet *sheet, Pen *pen);
/* While Beethro is invisible: how near a monster must be to sense him, and how
 * many do. */
void overlay_sensing(const RoomView *view, Sheet *sheet, Pen *pen);

/* The wires of an orb, or those that lead to a door. */
void overlay_wires(const Room *room, Square at, Sheet *sheet, Pen *pen);
