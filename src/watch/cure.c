/* The job has the cure to itself until it is done. */
#include "watch/cure.h"

static void work(void *context, const atomic_bool *cancel)
{
    Cure *cure = context;
    const SlabChange *change = &cure->remedy.change;
    Map map = map_clone(&cure->dungeon->map);

    cure->remedy = remedy_for(cure->dungeon, &cure->course, cancel);
    for (int i = 0; i < change->count; i++)
        *map_slab(&map, change->slabs[i]) =
            slab_new(change->kind, OWNER_NEUTRAL);
    cure->after.route = course_run(&map, &cure->course, &cure->after.steps);
    free(map.slabs);
}

Cure *cure_seek(const Dungeon *dungeon, const Course *course, int wake_fd)
{
    Cure *cure = xcalloc(1, sizeof *cure);

    cure->dungeon = dungeon_clone(dungeon);
    cure->course = *course;
    cure->job = job_start(work, cure, wake_fd);
    return cure;
}

void cure_free(Cure *cure)
{
    if (!cure)
        return;
    job_end(&cure->job);
    dungeon_free(cure->dungeon);
    free(cure->after.steps.items);
    free(cure);
}

bool cure_poll(Cure *cure)
{
    if (!job_is_done(cure->job))
        return false;
    job_end(&cure->job);
    return true;
}

/* All else becomes earth by way of rock. */
void cure_apply(const Cure *cure, Squares *rocks)
{
    const SlabChange *change = &cure->remedy.change;

    for (int i = 0; i < change->count; i++) {
        Square at = change->slabs[i];
        if (change->kind == SLAB_EARTH &&
            map_slab(&cure->dungeon->map, at)->kind != SLAB_ROCK)
            LIST_PUSH(*rocks, at);
        LIST_PUSH(*rocks, at);
    }
}
