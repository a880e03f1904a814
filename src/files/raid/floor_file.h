/* A raid's floor as a room file, with a [raid] section as clew-room(5)
 * describes it. */
#pragma once
#include "base/diagnostic.h"
#include "raid/floor.h"

char *floor_file_text(const RaidFloor *floor, bool with_solution);
/* As it was before the first move. It has no room if there are errors. */
RaidFloor floor_file_parse(const char *text, Diagnostics *faults);
