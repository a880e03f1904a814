/* Questions about a hold's levels as drawn: which room lies where, what
 * faces a square across an edge, and where stairs and entrances lead. */
#include "level/levels.h"

#include <strings.h>

void levels_free(Levels *levels)
{
    if (!levels)
        return;
    LIST_EACH (Level, level, levels->levels) {
        free(level->folder);
        free(level->walk.items);
    }
    LIST_EACH (LevelRoom, room, levels->rooms) {
        free(room->name);
        free(room->path);
        free(room->lacks);
        free(room->fault);
        free(room->stairs.items);
        room_free(room->room);
    }
    LIST_EACH (Entrance, entrance, levels->entrances) {
        free(entrance->title);
        free(entrance->about);
    }
    free(levels->levels.items);
    free(levels->rooms.items);
    free(levels->entrances.items);
    free(levels);
}

/* A binary search, since the rooms are in reading order. */
int level_room_at(const Levels *levels, int level, Square place)
{
    int low = levels->levels.items[level].first;
    int high = low + levels->levels.items[level].count;

    while (low < high) {
        int middle = (low + high) / 2;
        Square there = levels->rooms.items[middle].place;
        if (square_equal(there, place))
            return middle;
        if (there.y != place.y ? there.y < place.y : there.x < place.x)
            low = middle + 1;
        else
            high = middle;
    }
    return NO_ROOM;
}

void levels_join(Levels *levels)
{
    LIST_EACH (LevelRoom, room, levels->rooms)
        for (int side = 0; side < SIDES; side++)
            room->neighbours[side] = level_room_at(
                levels, room->level, square_side_or_self(room->place, side));
}

Room *level_blank(int width, int height)
{
    Room *blank = room_new(width, height);

    blank->start = (Square){width / 2, height / 2};
    return blank;
}

Square level_size(const Levels *levels, int level)
{
    Square size = {0, 0};

    EACH_ROOM_OF (index, levels, level) {
        Square place = levels->rooms.items[index].place;
        size = (Square){int_max(size.x, place.x + 1),
                        int_max(size.y, place.y + 1)};
    }
    return size;
}

int levels_find_title(const Levels *levels, const char *title)
{
    for (int i = 0; i < levels->entrances.count; i++)
        if (!strcasecmp(levels->entrances.items[i].title, title))
            return i;
    return -1;
}

int level_stairs_lead(const Levels *levels, int room, Square at)
{
    int next = levels->rooms.items[room].level + 1;

    LIST_EACH (const Stairs, stairs, levels->rooms.items[room].stairs)
        if (stairs_cover(*stairs, at))
            return stairs->to;
    return next < levels->levels.count ? next : END_OF_HOLD;
}

bool level_stairs_lead_to_world_map(const Levels *levels, int room, Square at)
{
    LIST_EACH (const Stairs, stairs, levels->rooms.items[room].stairs)
        if (stairs_cover(*stairs, at))
            return stairs->to == END_OF_HOLD && stairs->to_world_map;
    return false;
}

static const Room *room_beyond(const Levels *levels, int room, Direction edge)
{
    int neighbour = levels->rooms.items[room].neighbours[edge / 2];

    return neighbour == NO_ROOM ? NULL : levels->rooms.items[neighbour].room;
}

bool *levels_entrances_led_to(const Levels *levels)
{
    bool *is_led_to = xcalloc(levels->entrances.count, sizeof *is_led_to);

    for (int i = 0; i < levels->rooms.count; i++) {
        const Room *room = levels->rooms.items[i].room;
        EACH_SQUARE (at, room->width, room->height) {
            int to = room_tile(room, at)->terrain == EL_STAIRS
                         ? level_stairs_lead(levels, i, at)
                         : END_OF_HOLD;
            if (to != END_OF_HOLD)
                is_led_to[to] = true;
        }
    }
    return is_led_to;
}

bool level_sides_differ(const Levels *levels, int room, Direction edge)
{
    const Room *own = levels->rooms.items[room].room;
    const Room *beyond = room_beyond(levels, room, edge);

    return own && beyond &&
           room_edge_length(own, edge) != room_edge_length(beyond, edge);
}

Element level_obstacle(const Room *room, Square at, bool serpents_are_gone)
{
    Element item = room_tile(room, at)->item;

    if (element_is_bulky(item) || item == EL_TAR)
        return item;
    int index = serpents_are_gone ? -1 : room_head_at(room, at);
    return index >= 0 && elements[room->creatures.items[index].kind].body
               ? room->creatures.items[index].kind
               : EL_NONE;
}

Square level_facing_square(const Levels *levels, int room, Direction edge,
                           int offset, bool gone)
{
    const Room *beyond = room_beyond(levels, room, edge);

    if (!beyond || offset >= room_edge_length(beyond, edge))
        return NOWHERE;
    Square at = room_edge_square(beyond, direction_opposite(edge), offset);
    Element terrain = room_tile(beyond, at)->terrain;
    return terrain == EL_WALL || terrain == EL_PIT || terrain == EL_WATER ||
                   level_obstacle(beyond, at, gone)
               ? NOWHERE
               : at;
}

bool level_is_doorway(const Levels *levels, int room, Direction edge,
                      int offset)
{
    const Room *own = levels->rooms.items[room].room;

    return offset < room_edge_length(own, edge) &&
           room_may_be_stood_on(own, room_edge_square(own, edge, offset)) &&
           level_facing_square(levels, room, edge, offset, true).x >= 0;
}

uint64_t level_refusing(const Levels *levels, int room, Direction edge,
                        bool gone)
{
    uint64_t squares = 0;

    for (int i = 0; i < room_edge_length(levels->rooms.items[room].room, edge);
         i++)
        if (level_facing_square(levels, room, edge, i, gone).x < 0)
            squares |= UINT64_C(1) << i;
    return squares;
}

bool level_may_step_out(const Room *room, Square at, Direction edge)
{
    unsigned outward = 1U << direction_turn(edge, -1) | 1U << edge |
                       1U << direction_turn(edge, 1);

    return (outward & ~mark_forbids(room_tile(room, at)->mark)) != 0;
}

Entrance level_entrance(const Levels *levels, int index)
{
    Entrance entrance = levels->entrances.items[index];
    const Room *room = levels->rooms.items[entrance.room].room;

    if (!room_contains(room, entrance.at) ||
        level_obstacle(room, entrance.at, false))
        entrance.at = room->start;
    if (entrance.facing == DIR_NONE)
        entrance.facing = room->facing;
    return entrance;
}
