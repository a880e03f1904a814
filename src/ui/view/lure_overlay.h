/* The lure map: where to stand to bring a monster to the sword. */
#pragma once

#include "ui/view/room_view.h"

/* For the chosen monster. Returns where Beethro's own square sends it, or
 * NOWHERE. */
Square overlay_lure(const RoomView *view, Sheet *sheet, Pen *pen);
