/* The single entries of a dungeon's file. */
#pragma once

#include "dig/dungeon.h"
#include "files/ini/document.h"

/* "door owner 1", from [legend] or [patch]. */
Slab slab_read(const Line *line, Diagnostics *faults);
/* Each reads one entry of its section, and ignores a key that is not its. */
void keeper_read_key(KeeperSetup *keeper, const Line *line,
                     Diagnostics *faults);
void order_read_key(Order *order, const Map *map, const Line *line,
                    Diagnostics *faults);
