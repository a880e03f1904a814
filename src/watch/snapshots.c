/* Snapshots are evenly spaced, and thinned out as a run grows. */
#include "watch/snapshots.h"

enum { MOST_SNAPSHOTS = 24 };

static void keep_snapshot(Watch *watch)
{
    if (watch->world->frame != watch->snapshots.count * watch->snapshot_every)
        return;
    LIST_PUSH(watch->snapshots, world_clone(watch->world));
    if (watch->snapshots.count <= MOST_SNAPSHOTS)
        return;
    /* Every other one goes, and they come half as often from now on. */
    for (int i = 0; i < watch->snapshots.count; i++) {
        if (i % 2)
            world_free(watch->snapshots.items[i]);
        else
            watch->snapshots.items[i / 2] = watch->snapshots.items[i];
    }
    watch->snapshots.count = (watch->snapshots.count + 1) / 2;
    watch->snapshot_every *= 2;
}

/* A snapshot is taken before the interventions that follow its frame. */
void watch_arrive_at_frame(Watch *watch)
{
    keep_snapshot(watch);
    LIST_EACH (const Intervention, done, watch->log)
        if (done->frame == watch->world->frame)
            world_intervene(watch->world, *done, &watch->events);
}
