/* What opens over the watch screen: the planner's parameters, and the card that
 * a run ends on. */
#pragma once
#include "ui/dig/watcher.h"

void parameters_open(Watcher *watcher);
void card_open(Watcher *watcher);
