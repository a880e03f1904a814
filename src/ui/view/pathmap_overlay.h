/* A pathmap laid over a room. Each says what it shows with the pen. */
#pragma once

#include "ui/view/room_view.h"

/* Every square's score. */
void overlay_pathmap(const RoomView *view, Sheet *sheet, Pen *pen);
/* Each body of water or wall, and where a sword can reach into it. */
void overlay_pools(const RoomView *view, Sheet *sheet, Pen *pen);
/* The trail by which a square got its score. */
void overlay_trail(const RoomView *view, Sheet *sheet, Pen *pen,
                   PathmapKind map_kind, Square from);
