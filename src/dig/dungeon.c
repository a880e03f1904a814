/* Questions about maps, and the making of dungeons. Regions are found by
 * flood fill each time they are asked for, and never remembered. */
#include "dig/dungeon.h"

#include <limits.h>
#include <strings.h>

const char *const task_words[] = {"simulate", "passage", "entrance", "gold",
                                  "attack",   "neutral", "route",    NULL};

Map map_clone(const Map *map)
{
    return (Map){map->width, map->height,
                 xmemdup(map->slabs, sizeof(Slab) * map_area(map))};
}

static bool same_slabs(const void *map, Square a, Square b)
{
    return slab_same(*map_slab(map, a), *map_slab(map, b));
}

Flood map_flood_region(const Map *map, Square first)
{
    return flood_from(map_flood_rules(map, same_slabs, map), first);
}

Squares map_region(const Map *map, Square first)
{
    Flood region = map_flood_region(map, first);

    free(region.steps);
    return region.squares;
}

Square map_middle(const Map *map, Square first)
{
    Squares region = map_region(map, first);
    Square centre = {0, 0};
    Square middle = first;
    int nearest = INT_MAX;

    LIST_EACH (const Square, at, region)
        centre = (Square){centre.x + at->x, centre.y + at->y};
    centre = (Square){centre.x / region.count, centre.y / region.count};
    LIST_EACH (const Square, at, region) {
        if (square_distance2(*at, centre) < nearest) {
            nearest = square_distance2(*at, centre);
            middle = *at;
        }
    }
    free(region.items);
    return middle;
}

Square map_heart(const Map *map, int owner)
{
    EACH_SQUARE (at, map->width, map->height)
        if (slab_same(*map_slab(map, at), slab_new(SLAB_HEART, owner)))
            return map_middle(map, at);
    return NOWHERE;
}

bool map_borders_land(const Map *map, Square at, int keeper)
{
    for (Direction way = DIR_N; way < DIR_NONE; way += 2)
        if (slab_is_land_of(map_get(map, square_step(at, way)), keeper))
            return true;
    return false;
}

bool map_lacks_bridgehead(const Map *map, Square at, int keeper)
{
    return slab_is_liquid(map_get(map, at)) &&
           !map_borders_land(map, at, keeper);
}

void map_toggle_rock(Map *map, Square at)
{
    Slab *slab = map_slab(map, at);

    if (slab->kind != SLAB_HEART)
        *slab = slab_new(slab->kind == SLAB_ROCK ? SLAB_EARTH : SLAB_ROCK,
                         OWNER_NEUTRAL);
}

TaskKind task_kind_for(Slab slab, int keeper)
{
    if (slab_is_treasure(slab))
        return TASK_GOLD;
    if (slab.kind == SLAB_ENTRANCE)
        return TASK_ENTRANCE;
    if (slab.kind == SLAB_ROOM && slab.owner == OWNER_NEUTRAL)
        return TASK_NEUTRAL;
    if (slab.kind == SLAB_HEART && slab.owner != keeper &&
        slab.owner != OWNER_NEUTRAL)
        return TASK_ATTACK;
    return TASK_ROUTE;
}

Flags task_usual_flags(TaskKind kind, const KeeperSetup *keeper)
{
    Flags flags = FLAG_DIG;

    if (kind == TASK_GOLD)
        flags |= FLAG_GOLD;
    if (keeper->bridges)
        flags |= FLAG_BRIDGE;
    return flags;
}

Squares map_prizes(const Map *map, Square heart)
{
    bool *seen = xcalloc(map_area(map), sizeof *seen);
    Squares prizes = {0};

    EACH_SQUARE (at, map->width, map->height) {
        TaskKind kind =
            task_kind_for(*map_slab(map, at), map_slab(map, heart)->owner);
        if (kind == TASK_ROUTE || seen[map_index(map, at)])
            continue;
        Squares region = map_region(map, at);
        Square nearest = at;
        LIST_EACH (const Square, member, region) {
            seen[map_index(map, *member)] = true;
            if (square_distance2(*member, heart) <
                square_distance2(nearest, heart))
                nearest = *member;
        }
        LIST_PUSH(prizes, kind == TASK_GOLD ? nearest : map_middle(map, at));
        free(region.items);
    }
    free(seen);
    return prizes;
}

bool flags_parse(const char *typed, Flags *flags)
{
    static const char between[] = ", \t";
    Flags found = 0;
    int count = 0;
    bool none = false;

    for (typed += strspn(typed, between); *typed;
         typed += strspn(typed, between), count++) {
        size_t length = strcspn(typed, between);
        Flags flag = 0;
        while (flag <= FLAG_BRIDGE &&
               (strlen(flags_words(flag)) != length ||
                strncasecmp(typed, flags_words(flag), length) != 0))
            flag++;
        if (flag > FLAG_BRIDGE)
            return false;
        if (!flag)
            none = true;
        found |= flag;
        typed += length;
    }
    if (!count || (none && count > 1))
        return false;
    *flags = found;
    return true;
}

const char *flags_words(Flags flags)
{
    static const char *const words[] = {
        "none",   "dig",        "gold",        "dig,gold",
        "bridge", "dig,bridge", "gold,bridge", "dig,gold,bridge",
        "usual"};
    return words[flags];
}

Order order_new(TaskKind kind, int keeper)
{
    return (Order){kind, keeper, NOWHERE, NOWHERE, FLAGS_USUAL, {0}};
}

KeeperSetup keeper_usual_setup(void)
{
    return (KeeperSetup){.gold = 1000,
                         .imps = 4,
                         .bridges = true,
                         .planner = planner_usual(planners[0])};
}

Planner dungeon_makers_planner(const Dungeon *dungeon, int keeper)
{
    const KeeperSetup *setup = &dungeon->keepers[keeper];

    return dungeon->scenario.is_keeperfx && !setup->names_planner
               ? planner_usual(&keeperfx_planner)
               : setup->planner;
}

Dungeon *dungeon_new(int width, int height)
{
    Dungeon *dungeon = xcalloc(1, sizeof *dungeon);

    dungeon->map = (Map){width, height, xmalloc(sizeof(Slab) * width * height)};
    EACH_SQUARE (at, width, height) {
        bool rim = !at.x || !at.y || at.x == width - 1 || at.y == height - 1;
        *map_slab(&dungeon->map, at) =
            slab_new(rim ? SLAB_ROCK : SLAB_EARTH, OWNER_NEUTRAL);
    }
    for (int owner = 0; owner < OWNER_COUNT; owner++)
        dungeon->keepers[owner] = keeper_usual_setup();
    return dungeon;
}

Dungeon *dungeon_clone(const Dungeon *dungeon)
{
    Dungeon *copy = xmemdup(dungeon, sizeof *dungeon);

    copy->name = xstrdup(dungeon->name);
    copy->author = xstrdup(dungeon->author);
    copy->about = xstrdup(dungeon->about);
    copy->lesson.point = xstrdup(dungeon->lesson.point);
    copy->map = map_clone(&dungeon->map);
    LIST_UNSHARE(copy->orders);
    LIST_EACH (NamedOrder, order, copy->orders)
        order->name = xstrdup(order->name);
    LIST_UNSHARE(copy->doubts);
    for (int i = 0; i < copy->doubts.count; i++)
        copy->doubts.items[i] = xstrdup(copy->doubts.items[i]);
    return copy;
}

void dungeon_free(Dungeon *dungeon)
{
    if (!dungeon)
        return;
    LIST_EACH (NamedOrder, order, dungeon->orders)
        free(order->name);
    free(dungeon->orders.items);
    strings_free(&dungeon->doubts);
    free(dungeon->map.slabs);
    free(dungeon->name);
    free(dungeon->author);
    free(dungeon->about);
    free(dungeon->lesson.point);
    free(dungeon);
}
