/* Plans the bell once for each square. */
#include "raid/forecast.h"

/* Stairs would take him away. */
static bool may_walk(const void *board, Square from, Square to)
{
    Tile tile = *board_tile(board, to);

    (void)from;
    return !element_is_bulky(tile.item) &&
           (elements[tile.terrain].class == CLASS_GROUND || elements[tile.terrain].door);
}

Forecast forecast_new(const RaidFloor *floor, const Board *board, const State *state, Bell bell)
{
    const Room *room = floor->room;
    Map map = raid_floor_map(floor);
    Forecast forecast = {
        bell, bell.turn - state->turn,
        flood_from((FloodRules){room_extent(room), FLOOD_SIDES_AND_CORNERS, may_walk, board},
                   state_beethro(state)),
        xcalloc((size_t)map_area(&map), sizeof(PocketSet))};

    LIST_EACH (const Square, at, forecast.walk.squares) {
        Digging digging = bell_plan(floor, &map, bell, *at);
        forecast.opens[room_index(room, *at)] = raid_floor_opened_by(floor, digging.digs);
        digging_free(&digging);
    }
    free(map.slabs);
    return forecast;
}

void forecast_free(Forecast *forecast)
{
    flood_free(&forecast->walk);
    free(forecast->opens);
    *forecast = (Forecast){0};
}

PocketSet forecast_chances(const Forecast *forecast)
{
    PocketSet chances = 0;

    LIST_EACH (const Square, at, forecast->walk.squares)
        if (forecast_is_in_time(forecast, *at))
            chances |= forecast_opens(forecast, *at);
    return chances;
}
