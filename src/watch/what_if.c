/* Dry runs on a copy of a dungeon with the watcher's rock in it, and the
 * judging of a lesson's task by one. */
#include "watch/what_if.h"

#include "words/commentary.h"

#include <stdio.h>

Dungeon *scene_dungeon(const Scene *scene)
{
    Dungeon *dungeon = dungeon_clone(scene->dungeon);

    LIST_EACH (const Square, at, scene->rocks)
        map_toggle_rock(&dungeon->map, *at);
    return dungeon;
}

Ghost ghost_run(const Dungeon *dungeon, const DigChoices *choices)
{
    Ghost ghost = {0};
    Course course;

    if (race_find_course(dungeon, choices, &course))
        ghost.route = course_run(&dungeon->map, &course, &ghost.steps);
    return ghost;
}

Excerpt ghost_change_words(const Ghost *before, const Ghost *after,
                           const char *arrow)
{
    Excerpt words;

    snprintf(words.chars, sizeof words.chars, "%.16s %s %.16s%s",
             route_steps_words(before->route).chars, arrow,
             route_steps_words(after->route).chars,
             after->route.result == RESULT_REACHED ? " steps" : "");
    return words;
}

bool scene_meets_task(const Scene *scene)
{
    Dungeon *dungeon = scene_dungeon(scene);
    Course course;
    int changed = 0;

    for (int i = 0; i < map_area(&dungeon->map); i++)
        if (!slab_same(dungeon->map.slabs[i], scene->dungeon->map.slabs[i]))
            changed++;
    /* The course is found on the map as drawn, so that rock cannot move the
     * target. */
    Route route = race_find_course(scene->dungeon, &NO_DIG_CHOICES, &course)
                      ? course_run(&dungeon->map, &course, NULL)
                      : (Route){0};
    bool meets = changed <= dungeon->lesson.slabs &&
                 route.result == RESULT_REACHED &&
                 route.steps <= dungeon->lesson.steps;
    dungeon_free(dungeon);
    return meets;
}
