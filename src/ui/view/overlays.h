/* What can be laid over a room to explain it. Each draws under the
 * creatures, and says what it shows with the pen. */
#pragma once

#include "ui/view/room_view.h"

void overlay_pathmap(const RoomView *view, Sheet *sheet, Pen *pen);

void overlay_pools(const RoomView *view, Sheet *sheet, Pen *pen);

void overlay_danger(const RoomView *view, Sheet *sheet, Pen *pen);
/* The squares on which a mimic may be placed. */
void overlay_vacancies(const RoomView *view, Sheet *sheet, Pen *pen);

/* Where every seep and skipper, or just one, settles. Returns one such
 * place. */
Square overlay_settling(const RoomView *view, Sheet *sheet, Pen *pen, int only);
