/* Following a level's walk through what the level has become. */
#pragma once

#include "export/exporter.h"

/* `imported` is what a reader makes of the export. Returns NO_ROOM if the level
 * is finished there, and otherwise the room as drawn at which the walk fails.
 */
int retrace_walk(const Exporter *exporter, int level, const Levels *imported);
