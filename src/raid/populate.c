/* Beethro starts a few steps from a square worth standing on, so that every
 * floor begins with somewhere to go. */
#include "raid/populate.h"

#include "raid/bells.h"
#include "raid/hall.h"
#include "raid/haul.h"

enum {
    SHORT_WALK = 3,
    SAFE_DISTANCE = 4,
    LEARNERS_DISTANCE = 8 /* so that no seep comes before the very first bell */
};

static Element element_of(char symbol)
{
    Element element = EL_BRAIN;

    while (*elements[element].symbol != symbol)
        element++;
    return element;
}

/* Its body goes along the row, and then round the corner. */
static void coil_serpent(Room *room, const Chamber *barracks)
{
    Square head = barracks->squares[0];
    int index = room->creatures.count;

    room_add_creature(room, head, EL_SERPENT, DIR_S);
    room_add_body(room, index, head.x == barracks->first.x ? DIR_E : DIR_W);
    room_add_body(room, index, head.y == barracks->first.y ? DIR_S : DIR_N);
}

static void lodge_waves(Site *site)
{
    Room *room = site->floor.room;
    const Pocket *buried = raid_floor_pocket(&site->floor, POCKET_BRAIN);
    const Pocket *heart = raid_floor_pocket(&site->floor, POCKET_HEART);
    Square brain = site->chambers[GUARDROOM].squares[5];

    for (int i = 0; i < CHAMBERS; i++) {
        const char *wave = site->recipe->waves[i];
        for (int place = 0; wave[place]; place++) {
            Element kind = element_of(wave[place]);
            if (kind == EL_SERPENT)
                coil_serpent(room, &site->chambers[i]);
            else
                room_add_creature(room, site->chambers[i].squares[place], kind,
                                  DIR_S);
        }
    }
    if (buried)
        brain = buried->at;
    if (heart)
        brain = heart->at;
    room_add_creature(room, brain, EL_BRAIN, DIR_S);
}

static int count_within(Squares squares, Square at, int distance)
{
    int count = 0;

    LIST_EACH (const Square, other, squares)
        if (square_distance(*other, at) <= distance)
            count++;
    return count;
}

static Direction facing_from(const Site *site, Square at)
{
    return square_toward(at, site->chambers[0].squares[0]);
}

/* The squares of the hall from which some bell opens the prize. */
static Squares find_prize_stands(const Site *site)
{
    const RaidFloor *floor = &site->floor;
    Map map = raid_floor_map(floor);
    Squares stands = {0};

    LIST_EACH (const Square, at, site->hall) {
        PocketSet opened = 0;
        for (int bell = 0; bell < bell_count(floor); bell++) {
            Digging digging =
                bell_plan(floor, &map, bell_numbered(floor, bell), *at);
            opened |= raid_floor_opened_by(floor, digging.digs);
            digging_free(&digging);
        }
        if (pockets_of_kind(floor, opened, POCKET_PRIZE))
            LIST_PUSH(stands, *at);
    }
    free(map.slabs);
    return stands;
}

static bool has_room_for_tar(const Site *site, Square middle)
{
    return !site_is_near(site, middle, 1, EL_WALL) &&
           !site_is_near(site, middle, 1, EL_WATER) &&
           !site_is_near(site, middle, 1, EL_YELLOW_DOOR);
}

/* Three by three, over at least half of those squares. It has no mother, since
 * growing tar plugs the tunnels for good. */
static bool lay_tar(Site *site, Squares prize_stands)
{
    Square middle = NOWHERE;
    int most = 0;

    LIST_EACH (const Square, at, site->hall) {
        int covered = count_within(prize_stands, *at, 1);
        if (covered > most && has_room_for_tar(site, *at)) {
            most = covered;
            middle = *at;
        }
    }
    if (2 * most < prize_stands.count)
        return false;
    EACH_SQUARE (in, 3, 3)
        site_tile(site, (Square){middle.x + in.x - 1, middle.y + in.y - 1})
            ->item = EL_TAR;
    return true;
}

/* Whether any gate lies between a square and all of those. */
static bool is_gated_off(const Site *site, Square at, Squares prize_stands)
{
    const Room *room = site->floor.room;

    if (!room->wires.count)
        return true;
    int gate = room->wires.items[0].door.x;
    LIST_EACH (const Square, stand, prize_stands)
        if (int_sign(stand->x - gate) == int_sign(at.x - gate))
            return false;
    return true;
}

/* His sword must not strike anything before he has moved. */
static bool is_bare(const Site *site, Square at)
{
    return site_tile(site, at)->terrain == EL_FLOOR &&
           !site_tile(site, at)->item &&
           !site_tile(site, square_step(at, facing_from(site, at)))->item;
}

static bool place_beethro(Site *site, Squares prize_stands)
{
    RaidFloor *floor = &site->floor;
    Map map = raid_floor_map(floor);
    /* The twist promises that the first bell can open the brain. */
    bool seeks_brain = raid_floor_pocket(floor, POCKET_BRAIN) != NULL;
    Squares paying = {0}, idle = {0}, near = {0};

    LIST_EACH (const Square, at, site->hall) {
        Digging digging = bell_plan(floor, &map, bell_next(floor), *at);
        PocketSet opened = raid_floor_opened_by(floor, digging.digs);
        if (opened &&
            (!seeks_brain || pockets_of_kind(floor, opened, POCKET_BRAIN)))
            LIST_PUSH(paying, *at);
        if (!opened && is_bare(site, *at) &&
            is_gated_off(site, *at, prize_stands))
            LIST_PUSH(idle, *at);
        digging_free(&digging);
    }
    LIST_EACH (const Square, at, idle)
        if (count_within(paying, *at, SHORT_WALK))
            LIST_PUSH(near, *at);
    floor->room->start =
        site_take_any(site, near.count || seeks_brain ? &near : &idle);
    floor->room->facing = facing_from(site, floor->room->start);
    free(near.items);
    free(idle.items);
    free(paying.items);
    free(map.slabs);
    return floor->room->start.x >= 0;
}

static bool is_water(const void *site, Square from, Square to)
{
    (void)from;
    return site_tile(site, to)->terrain == EL_WATER;
}

/* A stream misleads only those that are not in it. */
static bool is_in_stream(const Site *site, Square at)
{
    if (!has_twist(site->recipe->twists, TWIST_STREAM) ||
        site_tile(site, at)->terrain != EL_WATER)
        return false;
    Flood water = flood_from((FloodRules){{FLOOR_WIDTH, FLOOR_HEIGHT},
                                          FLOOD_SIDES_AND_CORNERS,
                                          is_water,
                                          site},
                             at);
    bool is_pool = flood_reaches(&water, site->pool);

    flood_free(&water);
    return !is_pool;
}

static bool hide(Site *site, Element kind, int count, int farthest_from_hall)
{
    Room *room = site->floor.room;
    int nearest = site->recipe->depth == 1 ? LEARNERS_DISTANCE : SAFE_DISTANCE;
    Squares places = {0};

    EACH_INNER_SQUARE (at)
        if (site_tile(site, at)->terrain == elements[kind].habitat &&
            !site_tile(site, at)->item &&
            site_from_hall(site, at) <= farthest_from_hall &&
            square_distance(at, room->start) >= nearest &&
            room_creature_at(room, at) < 0 && !is_in_stream(site, at))
            LIST_PUSH(places, at);
    bool has_space = places.count >= count;
    for (int i = 0; has_space && i < count; i++)
        room_add_creature(room, site_take_any(site, &places), kind, DIR_S);
    free(places.items);
    return has_space;
}

bool populate(Site *site)
{
    const Lurkers *lurkers = &site->recipe->lurkers;
    Squares prize_stands = find_prize_stands(site);

    lodge_waves(site);
    bool is_placed = (!has_twist(site->recipe->twists, TWIST_TAR) ||
                      lay_tar(site, prize_stands)) &&
                     place_beethro(site, prize_stands);
    free(prize_stands.items);
    if (!is_placed)
        return false;
    if (has_twist(site->recipe->twists, TWIST_ICE))
        hall_freeze(site);
    return hide(site, EL_NEST, lurkers->nests, 1) &&
           hide(site, EL_WATERSKIPPER, lurkers->skippers, 2) &&
           hide(site, EL_SEEP, lurkers->seep, FLOOR_WIDTH);
}
