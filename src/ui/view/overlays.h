/* The small things that can be laid over a room to explain it. Each draws under
 * the creatures, and says what it shows with the pen. */
#pragma once

#include "ui/view/room_view.h"

void overlay_danger(const RoomView *view, Sheet *sheet, Pen *pen);
/* The squares on which a mimic may be placed. */
void overlay_vacancies(const RoomView *view, Sheet *sheet, Pen *pen);
/* While Beethro is invisible: how near a monster must be to sense him, and how
 * many do. */
void overlay_sensing(const RoomView *view, Sheet *sheet, Pen *pen);
/* The wires of an orb, or those that lead to a door, and what each does. */
void overlay_wires(const Room *room, Square at, Sheet *sheet, Pen *pen);
