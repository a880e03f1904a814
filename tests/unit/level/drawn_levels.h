/* Levels drawn in a test, with no files. */
#pragma once

#include "support.h"

#include "level/levels.h"

/* Adds a level, with its main entrance in the first room that is then added.
 * Further entrances must come after every level. Level N is at line 100 N. */
static inline void add_level(Levels *levels, const char *title)
{
    int line = 100 * (levels->levels.count + 1);

    LIST_PUSH(levels->levels, (Level){.first = levels->rooms.count,
                                      .position = {line, 1},
                                      .walk_position = {line + 1, 1}});
    LIST_PUSH(levels->entrances,
              (Entrance){xstrdup(title), NULL, levels->rooms.count, NOWHERE,
                         DIR_NONE});
}

static inline Levels *begin_levels(void)
{
    Levels *levels = xcalloc(1, sizeof *levels);

    add_level(levels, "One");
    return levels;
}

/* Adds to the last level, in reading order. Rooms are named a, b and so on, and
 * are at lines 1, 2 and so on. */
static inline LevelRoom *add_room(Levels *levels, int x, int y,
                                  const char *drawing)
{
    int index = levels->rooms.count;
    int level = levels->levels.count - 1;

    LIST_PUSH(levels->rooms, (LevelRoom){.name = xformat("%c", 'a' + index),
                                         .level = level,
                                         .place = {x, y},
                                         .room = draw_room(drawing),
                                         .position = {index + 1, 1}});
    levels->levels.items[level].count++;
    levels_join(levels);
    return &levels->rooms.items[index];
}

/* One level of two rooms, from the west. */
static inline Levels *side_by_side(const char *west, const char *east)
{
    Levels *levels = begin_levels();

    add_room(levels, 0, 0, west);
    add_room(levels, 1, 0, east);
    return levels;
}
