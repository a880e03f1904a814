/* The chronicle plays a world of its own, with the watcher's interventions, and
 * notes what the events and the map say after each frame. */
#include "watch/chronicle.h"

#include "dig/survey.h"

/* A run that goes on for longer is chronicled only so far. */
enum { MOST_FRAMES = 100000 };

Chronicle chronicle_new(const Dungeon *dungeon)
{
    Chronicle chronicle = {.world = world_new(dungeon),
                           .portal_owners = xmalloc(map_area(&dungeon->map))};

    for (int i = 0; i < map_area(&dungeon->map); i++)
        chronicle.portal_owners[i] = dungeon->map.slabs[i].owner;
    for (int owner = 0; owner < OWNER_COUNT; owner++)
        chronicle.is_human[owner] = survey_has_computers(dungeon) &&
                                    !dungeon->scenario.is_computer[owner];
    return chronicle;
}

void chronicle_free(Chronicle *chronicle)
{
    world_free(chronicle->world);
    free(chronicle->moments.items);
    free(chronicle->markings.items);
    free(chronicle->outings.items);
    free(chronicle->portal_owners);
}

static void add_moment(Chronicle *chronicle, MomentKind kind, int keeper,
                       int task, Square at)
{
    LIST_PUSH(chronicle->moments,
              (Moment){kind, chronicle->world->frame, keeper, task, at});
}

static void begin_outing(Chronicle *chronicle, const DigEvent *start)
{
    const World *world = chronicle->world;
    const Task *task = keeper_task(&world->keepers[start->keeper], start->task);
    Outing outing = {.task = start->task,
                     .keeper = start->keeper,
                     .began = world->frame,
                     .kind = start->task_kind,
                     .target = start->at};

    if (task && task->dry_run.count) {
        RouteRequest request = task->request;
        request.target = start->at;
        outing.best = route_best(&world->map, task->dry_run.items[0], request);
    }
    LIST_PUSH(chronicle->outings, outing);
}

static void note_event(Chronicle *chronicle, const DigEvent *event)
{
    if (event->kind == DIG_START)
        begin_outing(chronicle, event);

    Outing *outing = &chronicle->outings.items[event->task - 1];
    if (event->kind == DIG_MARK) {
        LIST_PUSH(chronicle->markings,
                  (Marking){chronicle->world->frame, event->keeper,
                            event->task_kind, event->at});
        if (!outing->has_arrived)
            outing->digs++;
    } else if (event->kind == DIG_FAILED) {
        add_moment(chronicle, MOMENT_FAILURE, event->keeper, event->task,
                   event->at);
    } else if (event->kind == DIG_DONE) {
        outing->has_arrived = true;
    } else if (event->kind == DIG_PLANNER && event->seen.kind == PLANNER_WALL) {
        add_moment(chronicle, MOMENT_WALL, event->keeper, event->task,
                   event->at);
    } else if (event->kind == DIG_PLANNER && event->seen.kind == PLANNER_STEP &&
               !outing->has_arrived) {
        if (event->seen.how != HOW_START)
            outing->steps++;
        outing->has_arrived = square_equal(event->at, outing->target);
    }
}

/* True of just one slab of a region. Of two that are equally central,
 * map_middle gives the nearer to the slab it is asked about, so ask about the
 * first in reading order. */
static bool stands_for_region(const Map *map, Square at)
{
    Squares region = map_region(map, at);
    Square first = at;

    LIST_EACH (const Square, member, region)
        if (map_index(map, *member) < map_index(map, first))
            first = *member;
    free(region.items);
    return square_equal(at, map_middle(map, first));
}

/* Only the first time that a keeper wins each, since rivals may swap one for
 * ever. */
static void note_land(Chronicle *chronicle)
{
    const Map *map = &chronicle->world->map;

    EACH_SQUARE (at, map->width, map->height) {
        Slab slab = *map_slab(map, at);
        if (!owner_is_keeper(slab.owner) || slab_kinds[slab.kind].solid)
            continue;
        uint8_t *owner = &chronicle->portal_owners[map_index(map, at)];
        if (slab.kind == SLAB_ENTRANCE && !owner_is_keeper(*owner) &&
            stands_for_region(map, at))
            add_moment(chronicle, MOMENT_PORTAL, slab.owner, 0, at);
        *owner = slab.owner;
        for (Direction way = DIR_N; way < DIR_NONE && !chronicle->has_contact;
             way += 2) {
            Slab next = map_get(map, square_step(at, way));
            chronicle->has_contact =
                owner_is_keeper(next.owner) && next.owner != slab.owner;
            if (chronicle->has_contact)
                add_moment(chronicle, MOMENT_CONTACT, slab.owner, 0, at);
        }
    }
}

void chronicle_advance(Chronicle *chronicle, const Interventions *log)
{
    World *world = chronicle->world;
    DigEvents events = {0};

    LIST_EACH (const Intervention, done, *log)
        if (done->frame == world->frame)
            world_intervene(world, *done, &events);
    chronicle->is_complete =
        world->frame == MOST_FRAMES ||
        (world_is_finished(world) &&
         (!log->count || log->items[log->count - 1].frame <= world->frame));
    if (!chronicle->is_complete)
        world_advance(world, &events);
    LIST_EACH (const DigEvent, event, events)
        note_event(chronicle, event);
    note_land(chronicle);
    free(events.items);
}

const Marking *chronicle_marking(const Chronicle *chronicle, Square at,
                                 int frame)
{
    const Marking *latest = NULL;

    LIST_EACH (const Marking, marking, chronicle->markings)
        if (marking->frame <= frame && square_equal(marking->at, at))
            latest = marking;
    return latest;
}

const Moment *chronicle_moment(const Chronicle *chronicle, int frame, int way)
{
    const Moment *before = NULL;

    LIST_EACH (const Moment, moment, chronicle->moments) {
        if (way >= 0 && moment->frame > frame)
            return moment;
        if (way < 0 && moment->frame < frame)
            before = moment;
    }
    return before;
}

KeeperTally chronicle_tally(const Chronicle *chronicle, int keeper)
{
    const Map *map = &chronicle->world->map;
    KeeperTally tally = {.gold = chronicle->world->keepers[keeper].gold};

    EACH_SQUARE (at, map->width, map->height) {
        Slab slab = *map_slab(map, at);
        if (!slab_is_land_of(slab, keeper))
            continue;
        tally.land++;
        if (slab.kind == SLAB_ENTRANCE && stands_for_region(map, at))
            tally.portals++;
    }
    LIST_EACH (const Outing, outing, chronicle->outings)
        if (outing->keeper == keeper)
            tally.wasted_digs += int_max(
                0, outing->digs -
                       (outing->has_arrived ? outing->best.digs + 1 : 0));
    return tally;
}

static int excess(const Outing *outing)
{
    return outing->best.result == RESULT_REACHED
               ? outing->steps - outing->best.steps
               : 0;
}

static bool is_worse(const Outing *a, const Outing *b)
{
    return excess(a) > excess(b) || (excess(a) == excess(b) && a < b);
}

/* A task that is tried again and again is one detour. */
static bool is_worst_try(const Chronicle *chronicle, const Outing *outing)
{
    LIST_EACH (const Outing, other, chronicle->outings)
        if (other->keeper == outing->keeper &&
            square_equal(other->target, outing->target) &&
            is_worse(other, outing))
            return false;
    return true;
}

const Outing *chronicle_detour(const Chronicle *chronicle, int rank)
{
    const Outing *worse = NULL;

    for (; rank >= 0; rank--) {
        const Outing *next = NULL;
        LIST_EACH (const Outing, outing, chronicle->outings)
            if (excess(outing) > 0 && !chronicle->is_human[outing->keeper] &&
                (!worse || is_worse(worse, outing)) &&
                (!next || is_worse(outing, next)) &&
                is_worst_try(chronicle, outing))
                next = outing;
        if (!next)
            return NULL;
        worse = next;
    }
    return worse;
}

static int score(KeeperTally tally, Merit merit)
{
    if (merit == MERIT_PORTALS)
        return tally.portals;
    return merit == MERIT_LAND ? tally.land : tally.gold;
}

/* On the first merit in which two keepers differ. */
static Ranking compare_keepers(const Chronicle *chronicle, int a, int b)
{
    KeeperTally first = chronicle_tally(chronicle, a);
    KeeperTally second = chronicle_tally(chronicle, b);

    for (Merit merit = 0; merit < MERIT_NONE; merit++) {
        int of_a = score(first, merit), of_b = score(second, merit);
        if (of_a > of_b)
            return (Ranking){a, b, merit, of_a, of_b};
        if (of_b > of_a)
            return (Ranking){b, a, merit, of_b, of_a};
    }
    return (Ranking){a, b, MERIT_NONE, 0, 0};
}

/* Of those who play, but for one. -1 if there is none. */
static int best_keeper(const Chronicle *chronicle, int but)
{
    int best = -1;

    for (int keeper = 0; keeper < OWNER_COUNT; keeper++)
        if (keeper != but && chronicle->world->keepers[keeper].plays)
            best = best < 0 ? keeper
                            : compare_keepers(chronicle, best, keeper).winner;
    return best;
}

bool chronicle_ranking(const Chronicle *chronicle, Ranking *ranking)
{
    int winner = best_keeper(chronicle, -1);
    int second = best_keeper(chronicle, winner);

    if (second >= 0)
        *ranking = compare_keepers(chronicle, winner, second);
    return second >= 0;
}
