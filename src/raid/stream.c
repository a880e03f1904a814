/* Streams are drawn at random and then tried, since which of them mislead is
 * far easier to measure than to foresee. */
#include "raid/stream.h"

#include "room/settle.h"
#include "room/turn.h"

enum {
    STREAMS_TRIED = 40,
    REACHES = 3, /* straight stretches, with a bend between each two */
    SHORTEST_REACH = 2,
    LONGEST_REACH = 7,
    SHORTEST_STREAM = 7,
    FARTHEST_FROM_HALL = 3,
    SAMPLING = 3,    /* one square of the hall in so many is tried */
    LEAST_SHARE = 35 /* of the hall, in hundredths */
};

static bool may_flow(const Site *site, Square at)
{
    return site_is_inner(at) &&
           site_from_hall(site, at) <= FARTHEST_FROM_HALL &&
           !site_is_near(site, at, 1, EL_WATER);
}

/* It bends the same way each time, like a hook. */
static Squares propose(const Site *site)
{
    Square at = site->hall.items[rng_below(site->rng, site->hall.count)];
    Direction way = (Direction)(2 * rng_below(site->rng, SIDES));
    int bend = rng_percent(site->rng, 50) ? 2 : -2;
    Squares stream = {0};

    for (int reach = 0; reach < REACHES; reach++) {
        int length = rng_between(site->rng, SHORTEST_REACH, LONGEST_REACH);
        for (; length && may_flow(site, square_step(at, way)); length--) {
            at = square_step(at, way);
            LIST_PUSH(stream, at);
        }
        way = direction_turn(way, bend);
    }
    return stream;
}

static bool misleads(Workspace *workspace, const State *state, Creature skipper,
                     Square beethro)
{
    Settling classic =
        settle(workspace, state, skipper, beethro, RULE_CLASSIC, true);
    Settling direct =
        settle(workspace, state, skipper, beethro, RULE_DIRECT, true);
    bool differ = !settlings_agree(&classic, &direct);

    free(classic.path.items);
    free(direct.path.items);
    return differ;
}

static bool misleads_enough(const Site *site, Square in_pool)
{
    Setup setup = setup_alone(site->floor.room);
    Workspace *workspace = workspace_new(site->floor.room, &setup);
    State *state = turn_replay(workspace, NO_MOVES);
    Creature skipper = creature_new(in_pool, EL_WATERSKIPPER, DIR_S);
    int count = 0;

    for (int i = 0; i < site->hall.count; i += SAMPLING)
        if (misleads(workspace, state, skipper, site->hall.items[i]))
            count += SAMPLING;
    free(state);
    workspace_free(workspace);
    return 100 * count >= LEAST_SHARE * site->hall.count;
}

/* Leaves the site as it was, unless the stream will do. */
static bool try_stream(Site *site, Squares stream, Square in_pool)
{
    Room *dry = room_clone(site->floor.room);

    LIST_EACH (const Square, at, stream)
        site_tile(site, *at)->terrain = EL_WATER;
    site_measure_hall(site);
    if (site_hall_is_whole(site) && misleads_enough(site, in_pool)) {
        room_free(dry);
        return true;
    }
    room_free(site->floor.room);
    site->floor.room = dry;
    site_measure_hall(site);
    return false;
}

bool stream_draw(Site *site)
{
    bool is_drawn = false;

    EACH_INNER_SQUARE (at)
        if (site_tile(site, at)->terrain == EL_WATER)
            site->pool = at;
    for (int tries = 0; tries < STREAMS_TRIED && !is_drawn; tries++) {
        Squares stream = propose(site);
        is_drawn = stream.count >= SHORTEST_STREAM &&
                   try_stream(site, stream, site->pool);
        free(stream.items);
    }
    return is_drawn;
}
