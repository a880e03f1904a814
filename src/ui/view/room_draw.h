/* Puts a room, its overlays and its panel on the screen. */
#pragma once

#include "ui/view/room_view.h"

/* The room with its overlays, whose words go to the pen. `interest` is set to a
 * square that is worth keeping in view. Returns whether any was on. */
bool room_view_compose(const RoomView *view, Sheet *sheet, Pen *pen,
                       Square *interest);

/* Everything but the title bar. The keys are for when no cursor is out. */
void room_view_draw(RoomView *view, const Keymap *keymap, Frame frame,
                    const KeyHint *keys);

/* The map alone, in a space. Frees the sheet. */
void room_view_paint(RoomView *view, Sheet *sheet, Box space, Square interest);
/* It also chooses the scale. */
Frame room_view_frame(RoomView *view, Box box);

/* "turn 12  par 31  classic" */
Excerpt room_view_status(const RoomView *view);
