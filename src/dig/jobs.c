/* Each keeper's imps start at its heart, so where they can get to is a flood
 * fill from there, which grows as slabs are dug. A slab is listed when it
 * has a job and touches that, and dropped when it is next seen to have none. */
#include "dig/jobs.h"

/* The bits of a keeper's `notes`. */
enum { NOTE_REACHED = 1, NOTE_LISTED = 2 };

Urgency job_urgency(const Map *map, ImpJob job, Square site)
{
    static const Urgency by_job[] = {[JOB_DIG] = URGENCY_FIRST,
                                     [JOB_CLAIM] = URGENCY_FIRST,
                                     [JOB_MINE_GEMS] = URGENCY_GEMS,
                                     [JOB_FORTIFY] = URGENCY_FORTIFY};

    if (job == JOB_CLAIM && owner_is_keeper(map_slab(map, site)->owner))
        return URGENCY_RIVALS_LAND;
    return by_job[job];
}

/* Whether the imps can get on to a slab or beside it. */
static bool is_in_reach(const Map *map, const Keeper *keeper, Square at)
{
    for (int side = 0; side < SIDES_AND_SELF; side++) {
        Square next = square_side_or_self(at, side);
        if (map_contains(map, next) &&
            keeper->notes[map_index(map, next)] & NOTE_REACHED)
            return true;
    }
    return false;
}

static void look_round(World *world, int number, Square first)
{
    const Map *map = &world->map;
    Keeper *keeper = &world->keepers[number];
    Squares waiting = {0};

    LIST_PUSH(waiting, first);
    while (waiting.count) {
        waiting.count--;
        Square from = waiting.items[waiting.count];
        for (int side = 0; side < SIDES_AND_SELF; side++) {
            Square at = square_side_or_self(from, side);
            if (!map_contains(map, at) || (!is_in_reach(map, keeper, at) &&
                                           !square_equal(at, keeper->heart)))
                continue;
            uint8_t *notes = &keeper->notes[map_index(map, at)];
            if (!(*notes & NOTE_LISTED) && job_at(map, at, number)) {
                *notes |= NOTE_LISTED;
                LIST_PUSH(keeper->sites, at);
            }
            if (!(*notes & NOTE_REACHED) && imp_can_enter(*map_slab(map, at))) {
                *notes |= NOTE_REACHED;
                LIST_PUSH(waiting, at);
            }
        }
    }
    free(waiting.items);
}

void jobs_note_change(World *world, Square at)
{
    for (int number = 0; number < OWNER_COUNT; number++)
        if (world->keepers[number].notes)
            look_round(world, number, at);
}

bool jobs_surely_reach(const World *world, int keeper, Square at)
{
    const uint8_t *notes = world->keepers[keeper].notes;

    return notes && !world->has_had_rock &&
           notes[map_index(&world->map, at)] & NOTE_REACHED;
}

Urgency jobs_most_urgent(World *world, const Imp *imp)
{
    Keeper *keeper = &world->keepers[imp->keeper];
    Urgency most = URGENCY_NONE;

    if (!keeper->notes) {
        keeper->notes = xcalloc(map_area(&world->map), 1);
        look_round(world, imp->keeper, keeper->heart);
    }
    for (int i = keeper->sites.count - 1; i >= 0 && most < URGENCY_FIRST; i--) {
        Square site = keeper->sites.items[i];
        Urgency urgency = job_urgency(
            &world->map, job_at(&world->map, site, imp->keeper), site);
        if (!urgency) {
            keeper->notes[map_index(&world->map, site)] &= ~NOTE_LISTED;
            keeper->sites.count--;
            keeper->sites.items[i] = keeper->sites.items[keeper->sites.count];
        } else if (urgency > most && !job_is_taken(world, imp, site)) {
            most = urgency;
        }
    }
    return most;
}

ImpJob job_at(const Map *map, Square at, int keeper)
{
    Slab slab = map_get(map, at);

    if (slab_is_marked(slab, keeper))
        return slab.kind == SLAB_GEMS ? JOB_MINE_GEMS : JOB_DIG;
    bool claimable = (slab.kind == SLAB_PATH && !slab_is_unclaimable(slab)) ||
                     (slab.owner != keeper && slab.kind >= SLAB_FLOOR &&
                      slab.kind != SLAB_HEART);
    if ((!claimable && slab.kind != SLAB_EARTH) ||
        !map_borders_land(map, at, keeper))
        return JOB_NONE;
    return claimable ? JOB_CLAIM : JOB_FORTIFY;
}

bool job_is_taken(const World *world, const Imp *imp, Square site)
{
    LIST_EACH (const Imp, other, world->imps)
        if (other != imp && other->keeper == imp->keeper && other->job &&
            square_equal(other->site, site))
            return true;
    return false;
}
