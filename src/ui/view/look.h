/* Everything that there is to say about the square under the cursor. */
#pragma once

#include "ui/view/room_view.h"

/* Each returns a square that is worth keeping in view, or NOWHERE. */
Square overlay_look(const RoomView *view, Sheet *sheet, Pen *pen);
Square overlay_look_at_monster(const RoomView *view, Sheet *sheet, Pen *pen,
                               int index);
/* What an element does. A blue door answers to the level, if there is one. */
const char *look_note_on(const RoomView *view, Element element);
