/* A floor as the keeper sees it, and its pockets. */
#include "raid/floor.h"

RaidFloor raid_floor_clone(const RaidFloor *floor)
{
    RaidFloor copy = *floor;

    copy.room = room_clone(floor->room);
    LIST_UNSHARE(copy.tunnels);
    return copy;
}

void raid_floor_free(RaidFloor *floor)
{
    room_free(floor->room);
    free(floor->tunnels.items);
    *floor = (RaidFloor){0};
}

static SlabKind slab_of(const RaidFloor *floor, Square at)
{
    Element terrain = room_tile(floor->room, at)->terrain;

    if (bitboard_has(&floor->rock, at))
        return SLAB_ROCK;
    if (terrain == EL_WALL)
        return SLAB_EARTH;
    return terrain == EL_WATER ? SLAB_WATER : SLAB_PATH;
}

Map raid_floor_map(const RaidFloor *floor)
{
    Map map = {floor->room->width, floor->room->height, NULL};

    map.slabs = xcalloc((size_t)map_area(&map), sizeof(Slab));
    EACH_SQUARE (at, map.width, map.height)
        *map_slab(&map, at) = slab_new(slab_of(floor, at), OWNER_NEUTRAL);
    return map;
}

Course raid_floor_course(const RaidFloor *floor, Square from, Square to)
{
    return (Course){
        floor->planner, from, {.flags = FLAG_DIG | FLAG_BRIDGE, .target = to}};
}

Dungeon *raid_floor_dungeon(const RaidFloor *floor)
{
    Dungeon *dungeon = dungeon_new(floor->room->width, floor->room->height);

    dungeon->name = xstrdup(floor->room->name);
    dungeon->keepers[0].planner = floor->planner;
    free(dungeon->map.slabs);
    dungeon->map = raid_floor_map(floor);
    /* A keeper must have a heart, which to a route is open ground. */
    *map_slab(&dungeon->map, floor->tunnels.items[0].from) =
        slab_new(SLAB_HEART, 0);
    LIST_EACH (const Tunnel, tunnel, floor->tunnels) {
        Order order = {
            TASK_ROUTE, 0, tunnel->from, tunnel->to, FLAG_DIG | FLAG_BRIDGE,
            {0}};
        char *name = xformat("tunnel %d", dungeon->orders.count + 1);
        LIST_PUSH(dungeon->orders, (NamedOrder){name, order});
    }
    return dungeon;
}

static bool is_not_wall(const void *room, Square from, Square to)
{
    (void)from;
    return room_tile(room, to)->terrain != EL_WALL;
}

Flood raid_floor_chamber(const RaidFloor *floor, Square within)
{
    return flood_from((FloodRules){room_extent(floor->room), FLOOD_SIDES,
                                   is_not_wall, floor->room},
                      within);
}

typedef struct {
    const Room *room;
    int turn;
} RoomOnTurn;

static bool is_open_by_then(const void *context, Square from, Square to)
{
    const RoomOnTurn *then = context;
    Element terrain = room_tile(then->room, to)->terrain;
    int dug_on = room_dig_turn(then->room, to);

    (void)from;
    return dug_on ? dug_on <= then->turn
                  : terrain != EL_WALL && terrain != EL_WATER;
}

int raid_floor_turn_of_way(const RaidFloor *floor, Square from,
                           const Pocket *pocket)
{
    int turn = pocket->opens_at;

    for (; turn > 1; turn--) {
        RoomOnTurn before = {floor->room, turn - 1};
        Flood walk = flood_from((FloodRules){room_extent(floor->room),
                                             FLOOD_SIDES_AND_CORNERS,
                                             is_open_by_then, &before},
                                from);
        bool had_way = flood_reaches(&walk, pocket->at);
        flood_free(&walk);
        if (!had_way)
            break;
    }
    return turn;
}

Pocket *raid_floor_add_pocket(RaidFloor *floor, PocketKind kind, Square at)
{
    assert(floor->pocket_count < MOST_POCKETS);
    Pocket *pocket = &floor->pockets[floor->pocket_count];

    floor->pocket_count++;
    *pocket = (Pocket){.kind = kind, .at = at, .first = at, .last = at};
    return pocket;
}

static void take_in_chamber(const RaidFloor *floor, Pocket *pocket)
{
    Flood chamber = raid_floor_chamber(floor, pocket->at);

    LIST_EACH (const Square, at, chamber.squares) {
        pocket->first = (Square){int_min(pocket->first.x, at->x),
                                 int_min(pocket->first.y, at->y)};
        pocket->last = (Square){int_max(pocket->last.x, at->x),
                                int_max(pocket->last.y, at->y)};
    }
    flood_free(&chamber);
}

void raid_floor_wall_in_heart(RaidFloor *floor)
{
    for (int i = 0; i < floor->pocket_count; i++)
        if (floor->pockets[i].kind == POCKET_HEART)
            take_in_chamber(floor, &floor->pockets[i]);
}

const Pocket *raid_floor_pocket(const RaidFloor *floor, PocketKind kind)
{
    for (int i = 0; i < floor->pocket_count; i++)
        if (floor->pockets[i].kind == kind)
            return &floor->pockets[i];
    return NULL;
}

int pocket_distance(const Pocket *pocket, Square at)
{
    Square nearest = {int_clamp(at.x, pocket->first.x, pocket->last.x),
                      int_clamp(at.y, pocket->first.y, pocket->last.y)};

    return square_distance(nearest, at);
}

PocketSet raid_floor_opened_by(const RaidFloor *floor, Digs digs)
{
    PocketSet opened = 0;

    for (int i = 0; i < floor->pocket_count; i++) {
        const Pocket *pocket = &floor->pockets[i];
        int reach = pocket->kind == POCKET_GOLD &&
                            has_relic(floor->relics, RELIC_DOWSING_ROD)
                        ? 2
                        : 1;
        LIST_EACH (const Dig, dig, digs)
            if (!pocket->opens_at && pocket_distance(pocket, dig->at) <= reach)
                opened |= 1U << i;
    }
    return opened;
}

void raid_floor_add_digs(RaidFloor *floor, Digs digs)
{
    PocketSet opened = raid_floor_opened_by(floor, digs);
    int last = 0;

    LIST_EACH (const Dig, dig, digs) {
        room_set_dig(floor->room, dig->at, dig->turn);
        last = int_max(last, dig->turn);
    }
    for (int i = 0; i < floor->pocket_count; i++)
        if (pocket_is_in(opened, i))
            floor->pockets[i].opens_at = last;
}
