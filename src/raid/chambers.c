/* The guardroom lies close to the hall, and the barracks against the rim. */
#include "raid/chambers.h"

enum { PLACES_TRIED = 300, LOOSE_BARS = 5, CHAMBERS_APART = 3 };

static Chamber chamber_at(Square first, Square size)
{
    Chamber chamber = {.first = first,
                       .last = {first.x + size.x - 1, first.y + size.y - 1}};

    EACH_SQUARE (in, size.x, size.y) {
        Square at = {first.x + in.x, first.y + in.y};
        int place = chamber.count;
        for (;
             place && square_distance2(chamber.squares[place - 1], THE_MIDDLE) >
                          square_distance2(at, THE_MIDDLE);
             place--)
            chamber.squares[place] = chamber.squares[place - 1];
        chamber.squares[place] = at;
        chamber.count++;
    }
    return chamber;
}

static Chamber propose(const Site *site, bool is_guardroom)
{
    Square size = {2, 2};

    if (is_guardroom)
        size = rng_percent(site->rng, 50) ? (Square){3, 2} : (Square){2, 3};
    int x = rng_between(site->rng, 1, FLOOR_WIDTH - 1 - size.x);
    int y = rng_between(site->rng, 1, FLOOR_HEIGHT - 1 - size.y);
    return chamber_at((Square){x, y}, size);
}

static bool touches_rim(const Chamber *chamber)
{
    return !site_is_inner(square_step(chamber->first, DIR_NW)) ||
           !site_is_inner(square_step(chamber->last, DIR_SE));
}

static bool fits(const Site *site, const Chamber *chamber, bool is_guardroom)
{
    int from_hall = FLOOR_WIDTH;

    if (!is_guardroom && !touches_rim(chamber))
        return false;
    for (int i = 0; i < chamber->count; i++) {
        Square at = chamber->squares[i];
        from_hall = int_min(from_hall, site_from_hall(site, at));
        if (site_is_near(site, at, 1, EL_WATER))
            return false;
        for (int other = 0; other < CHAMBERS; other++)
            if (site->chambers[other].count &&
                chamber_distance(&site->chambers[other], at) < CHAMBERS_APART)
                return false;
    }
    return is_guardroom ? from_hall == 2 || from_hall == 3 : from_hall >= 3;
}

static bool place(Site *site, int index)
{
    for (int tries = 0; tries < PLACES_TRIED; tries++) {
        Chamber chamber = propose(site, index == GUARDROOM);
        if (!fits(site, &chamber, index == GUARDROOM))
            continue;
        site->chambers[index] = chamber;
        for (int i = 0; i < chamber.count; i++)
            site_tile(site, chamber.squares[i])->terrain = EL_FLOOR;
        return true;
    }
    return false;
}

static void add_bar(Site *site, Square through, Direction way)
{
    int length = rng_between(site->rng, 2, 4);
    int before = rng_between(site->rng, (length - 1) / 2, length / 2);

    for (int i = -before; i < length - before; i++) {
        Square at = {through.x + i * direction_dx(way),
                     through.y + i * direction_dy(way)};
        if (site_is_inner(at) && site_tile(site, at)->terrain == EL_WALL)
            bitboard_put(&site->floor.rock, at, true);
    }
}

static void add_rock(Site *site)
{
    for (int i = 0; i < site->recipe->barracks; i++) {
        Square start = site->chambers[i].squares[0];
        bool runs_across =
            abs(start.x - THE_MIDDLE.x) > abs(start.y - THE_MIDDLE.y);
        add_bar(site,
                square_between(start, THE_MIDDLE, rng_between(site->rng, 2, 3)),
                runs_across ? DIR_S : DIR_E);
    }
    for (int i = 0; i < LOOSE_BARS; i++) {
        int x = rng_between(site->rng, 1, FLOOR_WIDTH - 2);
        int y = rng_between(site->rng, 1, FLOOR_HEIGHT - 2);
        add_bar(site, (Square){x, y},
                rng_percent(site->rng, 50) ? DIR_S : DIR_E);
    }
}

/* By their bells, and those that ring together by number. */
static void add_tunnels(Site *site)
{
    RaidFloor *floor = &site->floor;

    for (int i = 0; i < CHAMBERS; i++) {
        Tunnel tunnel = {site->recipe->bells[i], site->chambers[i].squares[0],
                         NOWHERE};
        if (!tunnel.bell)
            continue;
        LIST_PUSH(floor->tunnels, tunnel);
        Tunnel *slot = &floor->tunnels.items[floor->tunnels.count - 1];
        for (; slot > floor->tunnels.items && slot[-1].bell > tunnel.bell;
             slot--)
            *slot = slot[-1];
        *slot = tunnel;
    }
}

bool chambers_draw(Site *site)
{
    if (!place(site, GUARDROOM))
        return false;
    for (int i = 0; i < site->recipe->barracks; i++)
        if (!place(site, i))
            return false;
    add_rock(site);
    add_tunnels(site);

    /* The heart stands in front of the stairs, and any other brain behind. */
    const Chamber *guardroom = &site->chambers[GUARDROOM];
    site->floor.stairs[0] =
        guardroom->squares[site->recipe->depth == RAID_FLOORS ? 5 : 4];
    site_tile(site, site->floor.stairs[0])->terrain = EL_STAIRS;
    return true;
}
