/* Each imp walks to the nearest job that no workmate has taken, found by
 * breadth-first search. Gems never run out and walls can wait, so those two
 * come only when there is nothing else. Jobs are taken greedily, so an imp
 * may cross the map for one that another would soon have been beside. */
#include "dig/imps.h"
#include "dig/jobs.h"

enum {
    WADING_FRAMES = 2,
    PATH_FRAMES = 2,  /* to claim */
    EARTH_FRAMES = 4, /* to dig */
    WALL_FRAMES = 16, /* to build or to dig */
    DOOR_FRAMES = 20, /* to break down */
    OTHER_FRAMES = 8,
    IDLE_FRAMES = 8 /* between the looks of an imp with no job */
};

/* A job, its slab, and the slab beside it to work from. */
typedef struct {
    ImpJob job;
    Square site, stand;
    Urgency urgency;
} Vacancy;

static bool is_foreign_door(Slab slab, int keeper)
{
    return slab.kind == SLAB_DOOR && slab.owner != keeper;
}

/* Breadth first, until it has a job as urgent as any: this is the hot loop of a
 * run, and a whole flood would cost far more. `came` gets the way into each
 * slab, plus one. */
static Vacancy search(World *world, const Imp *imp, uint8_t *came)
{
    const Map *map = &world->map;
    Vacancy best = {.job = JOB_NONE};
    Urgency most = jobs_most_urgent(world, imp);
    Squares queue = {0};

    came[map_index(map, imp->at)] = DIR_NONE + 1;
    LIST_PUSH(queue, imp->at);
    for (int next = 0; next < queue.count && best.urgency < most; next++) {
        for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
            Square at = queue.items[next], to = square_step(at, way);
            if (!map_contains(map, to) ||
                (came[map_index(map, to)] && !square_equal(to, imp->at)))
                continue;
            ImpJob job = job_at(map, to, imp->keeper);
            Vacancy vacancy = {job, to, at, job_urgency(map, job, to)};
            if (vacancy.urgency > best.urgency && !job_is_taken(world, imp, to))
                best = vacancy;
            if (came[map_index(map, to)])
                continue;
            came[map_index(map, to)] = way + 1;
            if (imp_can_enter(*map_slab(map, to)))
                LIST_PUSH(queue, to);
        }
    }
    free(queue.items);
    return best;
}

static void find_job(World *world, Imp *imp)
{
    const Map *map = &world->map;
    uint8_t *came = xcalloc(map_area(map), 1);
    Vacancy vacancy = search(world, imp, came);

    imp->job = vacancy.job;
    imp->site = vacancy.site;
    imp->toil = 0;
    imp->steps_left = 0;
    /* Of a long way it remembers the beginning, and then looks again. */
    for (Square at = vacancy.stand;
         vacancy.job && !square_equal(at, imp->at);) {
        Direction way = came[map_index(map, at)] - 1;
        if (imp->steps_left == IMP_MEMORY) {
            imp->steps_left--;
            memmove(imp->steps, imp->steps + 1, imp->steps_left);
        }
        imp->steps[imp->steps_left++] = way;
        at = square_step(at, direction_opposite(way));
    }
    /* A lone slab of path under its feet is claimed from where it stands. */
    if (!vacancy.job && job_at(map, imp->at, imp->keeper) == JOB_CLAIM) {
        imp->job = JOB_CLAIM;
        imp->site = imp->at;
    }
    free(came);
}

static int frames_to_enter(Slab slab, int keeper)
{
    if (is_foreign_door(slab, keeper))
        return DOOR_FRAMES;
    return slab.kind == SLAB_WATER ? WADING_FRAMES : 1;
}

static void walk(World *world, Imp *imp)
{
    Square to = square_step(imp->at, imp->steps[imp->steps_left - 1]);
    Slab *slab = map_slab(&world->map, to);

    if (!imp_can_enter(*slab)) {
        imp->job = JOB_NONE;
        return;
    }
    imp->toil++;
    if (imp->toil < frames_to_enter(*slab, imp->keeper))
        return;
    imp->toil = 0;
    if (is_foreign_door(*slab, imp->keeper)) {
        slab->kind = SLAB_FLOOR;
        jobs_note_change(world, to);
        return;
    }
    imp->at = to;
    imp->steps_left--;
}

static int frames_for(ImpJob job, SlabKind kind)
{
    if (job == JOB_FORTIFY || kind == SLAB_WALL)
        return WALL_FRAMES;
    if (kind == SLAB_DOOR)
        return DOOR_FRAMES;
    if (kind == SLAB_PATH)
        return PATH_FRAMES;
    return kind == SLAB_EARTH ? EARTH_FRAMES : OTHER_FRAMES;
}

static void claim(World *world, Square site, int keeper)
{
    Map *map = &world->map;
    Slab *slab = map_slab(map, site);

    if (slab->kind == SLAB_ROOM || slab->kind == SLAB_ENTRANCE) {
        Squares region = map_region(map, site);
        LIST_EACH (const Square, at, region)
            map_slab(map, *at)->owner = (uint8_t)keeper;
        LIST_EACH (const Square, at, region)
            jobs_note_change(world, *at);
        free(region.items);
    } else if (slab->kind == SLAB_DOOR) {
        slab->kind = SLAB_FLOOR;
    } else {
        *slab = slab_new(slab->kind == SLAB_BRIDGE ? SLAB_BRIDGE : SLAB_FLOOR,
                         keeper);
    }
}

static void work(World *world, Imp *imp)
{
    Slab *slab = map_slab(&world->map, imp->site);
    int *gold = &world->keepers[imp->keeper].gold;

    imp->toil++;
    if (imp->toil < frames_for(imp->job, slab->kind))
        return;
    if (slab_is_treasure(*slab))
        *gold = int_min(MOST_GOLD, *gold + treasure_pay(*slab));
    if (imp->job == JOB_DIG)
        *slab = slab_new(SLAB_PATH, OWNER_NEUTRAL);
    else if (imp->job == JOB_FORTIFY)
        *slab = slab_new(SLAB_WALL, imp->keeper);
    else if (imp->job == JOB_CLAIM)
        claim(world, imp->site, imp->keeper);
    jobs_note_change(world, imp->site);
    imp->job = JOB_NONE;
    imp->toil = 0;
}

static bool is_at_site(const Imp *imp)
{
    return square_straight_steps(imp->at, imp->site) <= 1;
}

/* An imp with no job looks for one only now and then. */
static void idle(World *world, Imp *imp)
{
    if (imp->toil % IDLE_FRAMES != 0) {
        imp->toil++;
        return;
    }
    find_job(world, imp);
    imp->looked_at = world->frame;
    imp->toil = imp->job ? 0 : 1;
}

void imps_act(World *world)
{
    LIST_EACH (Imp, imp, world->imps) {
        if (imp->job &&
            (job_at(&world->map, imp->site, imp->keeper) != imp->job ||
             (!imp->steps_left && !is_at_site(imp)))) {
            imp->job = JOB_NONE;
            imp->toil = 0;
        }
        if (!imp->job)
            idle(world, imp);
        if (imp->job && imp->steps_left)
            walk(world, imp);
        else if (imp->job)
            work(world, imp);
    }
}
