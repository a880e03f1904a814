/* KeeperFX maps: a .slb, with the .own, .lof and .lif that lie beside it. */
#pragma once

#include "base/diagnostic.h"
#include "dig/dungeon.h"

/* Whether the path names any file of such a map. */
bool path_is_keeperfx(const char *path);
/* Both return NULL if there are errors. A missing file is a NULL text. */
Dungeon *keeperfx_load(const char *path, Diagnostics *faults);
Dungeon *keeperfx_read(const Text *slb, const Text *own, const Text *lof,
                       Diagnostics *faults);
