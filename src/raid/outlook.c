/* Plans the bell once for each square. */
#include "raid/outlook.h"

/* Stairs would take him away. */
static bool may_walk(const void *board, Square from, Square to)
{
    Tile tile = *board_tile(board, to);

    (void)from;
    return !element_is_bulky(tile.item) &&
           (elements[tile.terrain].class == CLASS_GROUND ||
            elements[tile.terrain].door);
}

BellMap bell_map_new(const RaidFloor *floor, const Board *board,
                     const State *state, Bell bell)
{
    const Room *room = floor->room;
    Map map = raid_floor_map(floor);
    BellMap bell_map = {
        bell, bell.turn - state->turn,
        flood_from((FloodRules){room_extent(room), FLOOD_SIDES_AND_CORNERS,
                                may_walk, board},
                   state_beethro(state)),
        xcalloc((size_t)map_area(&map), sizeof(PocketSet))};

    LIST_EACH (const Square, at, bell_map.walk.squares) {
        Digging digging = bell_plan(floor, &map, bell, *at);
        bell_map.opens[room_index(room, *at)] =
            raid_floor_opened_by(floor, digging.digs);
        digging_free(&digging);
    }
    free(map.slabs);
    return bell_map;
}

void bell_map_free(BellMap *bell_map)
{
    flood_free(&bell_map->walk);
    free(bell_map->opens);
    *bell_map = (BellMap){0};
}

PocketSet bell_map_chances(const BellMap *bell_map)
{
    PocketSet chances = 0;

    LIST_EACH (const Square, at, bell_map->walk.squares)
        if (bell_map_is_in_time(bell_map, *at))
            chances |= bell_map_opens(bell_map, *at);
    return chances;
}

Outlook outlook_new(const RaidFloor *floor, const Board *board,
                    const State *state)
{
    int left =
        bell_next(floor).turn ? int_max(1, bell_count(floor) - floor->rung) : 0;
    Outlook outlook = {
        .count = state_is_over(state) ? 0 : int_min(left, BELLS_FORESEEN)};

    for (int i = 0; i < outlook.count; i++)
        outlook.bells[i] = bell_map_new(floor, board, state,
                                        bell_numbered(floor, floor->rung + i));
    return outlook;
}

void outlook_free(Outlook *outlook)
{
    for (int i = 0; i < outlook->count; i++)
        bell_map_free(&outlook->bells[i]);
    outlook->count = 0;
}

bool outlook_is_last_chance(const Outlook *outlook, int pocket)
{
    for (int i = outlook->count - 1; i >= 0; i--)
        if (pocket_is_in(bell_map_chances(&outlook->bells[i]), pocket))
            return i == 0;
    return false;
}
