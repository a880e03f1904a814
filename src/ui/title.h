/* The room that plays itself beside the menu. */
#pragma once
#include "ui/view/room_view.h"

typedef struct {
    RoomView view;
    double began;
} Title;

/* Its game is NULL if the room cannot be read. */
Title title_new(void);
void title_release(Title *title);
/* It plays for a minute and then rests, so that a menu left open costs nothing.
 */
void title_draw(Title *title, Box box);
