/* What the watch screen shows of a dig. */
#pragma once

#include "game/watch.h"
#include "ui/view/map_picture.h"

Sheet watch_picture(const Watch *watch);
/* Where the followed traveller is shown, or else its keeper's heart. */
Square watch_focus(const Watch *watch);
void watch_panel(const Watch *watch, Pen *pen);
