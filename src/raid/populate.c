/* Beethro starts a few steps from a square worth standing on, so that every
 * floor begins with somewhere to go. */
#include "raid/populate.h"

#include "raid/bells.h"
#include "raid/hall.h"

enum { SHORT_WALK = 3, SAFE_DISTANCE = 4 };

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
                room_add_creature(room, site->chambers[i].squares[place], kind, DIR_S);
        }
    }
    if (buried)
        brain = buried->at;
    if (heart)
        brain = heart->at;
    room_add_creature(room, brain, EL_BRAIN, DIR_S);
}

static bool is_within(Squares squares, Square at, int distance)
{
    LIST_EACH (const Square, other, squares)
        if (square_distance(*other, at) <= distance)
            return true;
    return false;
}

static Direction facing_from(const Site *site, Square at)
{
    return square_toward(at, site->chambers[0].squares[0]);
}

/* His sword must not strike anything before he has moved. */
static bool is_bare(const Site *site, Square at)
{
    return site_tile(site, at)->terrain == EL_FLOOR && !site_tile(site, at)->item &&
           !site_tile(site, square_step(at, facing_from(site, at)))->item;
}

static bool place_beethro(Site *site)
{
    RaidFloor *floor = &site->floor;
    Map map = raid_floor_map(floor);
    Squares paying = {0}, idle = {0}, near = {0};

    LIST_EACH (const Square, at, site->hall) {
        Digging digging = bell_plan(floor, &map, bell_next(floor), *at);
        if (raid_floor_opened_by(floor, digging.digs))
            LIST_PUSH(paying, *at);
        else if (is_bare(site, *at))
            LIST_PUSH(idle, *at);
        digging_free(&digging);
    }
    LIST_EACH (const Square, at, idle)
        if (is_within(paying, *at, SHORT_WALK))
            LIST_PUSH(near, *at);
    floor->room->start = site_take_any(site, near.count ? &near : &idle);
    floor->room->facing = facing_from(site, floor->room->start);
    free(near.items);
    free(idle.items);
    free(paying.items);
    free(map.slabs);
    return floor->room->start.x >= 0;
}

static bool hide(Site *site, Element kind, int count, int farthest_from_hall)
{
    Room *room = site->floor.room;
    Squares places = {0};

    EACH_INNER_SQUARE (at)
        if (site_tile(site, at)->terrain == elements[kind].habitat && !site_tile(site, at)->item &&
            site_from_hall(site, at) <= farthest_from_hall &&
            square_distance(at, room->start) >= SAFE_DISTANCE && room_creature_at(room, at) < 0)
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

    lodge_waves(site);
    if (!place_beethro(site))
        return false;
    if (has_twist(site->recipe->twists, TWIST_ICE))
        hall_freeze(site);
    return hide(site, EL_NEST, lurkers->nests, 1) && hide(site, EL_WATERSKIPPER, lurkers->skippers, 2) &&
           hide(site, EL_SEEP, lurkers->seep, FLOOR_WIDTH);
}
