/* What the watch screen shows of a dig. */
#pragma once

#include "ui/view/map_picture.h"
#include "watch/watch.h"

Sheet watch_picture(const Watch *watch);
/* Where the followed traveller is shown, or else its keeper's heart. */
Square watch_focus(const Watch *watch);
/* A flat box gets a line a keeper, and a tall one everything. */
void watch_panel(const Watch *watch, Pen *pen);
void watch_describe_slab(const Watch *watch, Square at, Pen *pen);
