/* The small examples that a new file starts as. */
#pragma once

extern const char starter_room[];
extern const char starter_dungeon[];
