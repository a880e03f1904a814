/* The three shapes of hall, its pools, and the twists that change its ground.
 */
#include "raid/hall.h"

#include "raid/stream.h"

enum { POOL_RADIUS_SQUARED = 8, SMALLEST_SIDE_OF_A_GATE = 12 };

static void fill(Site *site, Square corner, Square size, Element terrain)
{
    EACH_SQUARE (in, size.x, size.y)
        site_tile(site, (Square){corner.x + in.x, corner.y + in.y})->terrain =
            terrain;
}

static void draw_cave(Site *site)
{
    for (int i = 0; i < 6; i++) {
        int x = rng_between(site->rng, 6, 12);
        int y = rng_between(site->rng, 4, 7);
        fill(site, (Square){x, y}, (Square){4, 3}, EL_FLOOR);
    }
}

static void draw_ring(Site *site, Element island)
{
    int width = rng_between(site->rng, 8, 9);
    int left = rng_between(site->rng, 6, 8);

    fill(site, (Square){left, 4}, (Square){width, 6}, EL_FLOOR);
    fill(site, (Square){left + rng_between(site->rng, 2, width - 5), 6},
         (Square){3, 2}, island);
    EACH_SQUARE (corner, 2, 2)
        if (rng_below(site->rng, 3))
            site_tile(site,
                      (Square){left + corner.x * (width - 1), 4 + corner.y * 5})
                ->terrain = EL_WALL;
}

static void draw_twins(Site *site)
{
    int west = rng_between(site->rng, 3, 7);
    int east = rng_between(site->rng, 3, 7);

    fill(site, (Square){6, west}, (Square){4, 4}, EL_FLOOR);
    fill(site, (Square){12, east}, (Square){4, 4}, EL_FLOOR);
    fill(site, (Square){8, (west + east) / 2 + 1}, (Square){6, 2}, EL_FLOOR);
}

static bool add_pool(Site *site)
{
    Squares shores = {0};

    EACH_INNER_SQUARE (at)
        if (site_from_hall(site, at) == 1 &&
            !site_is_near(site, at, 3, EL_WATER))
            LIST_PUSH(shores, at);
    Square centre = site_take_any(site, &shores);
    free(shores.items);
    if (centre.x < 0)
        return false;
    EACH_INNER_SQUARE (at) {
        int from_hall = site_from_hall(site, at);
        if (from_hall <= 2 && square_distance2(at, centre) <=
                                  (from_hall ? POOL_RADIUS_SQUARED : 1))
            site_tile(site, at)->terrain = EL_WATER;
    }
    site_measure_hall(site);
    return true;
}

static bool is_hall(const Site *site, Square at)
{
    return !site_from_hall(site, at);
}

/* A door on every hall square of one column. Its orb is in the wall just past
 * one end, where it can be struck from either side. */
static bool add_gate(Site *site)
{
    int x = rng_between(site->rng, 9, 12);
    Direction way = rng_percent(site->rng, 50) ? DIR_N : DIR_S;
    Square end = NOWHERE;
    int west = 0, east = 0;

    LIST_EACH (const Square, at, site->hall) {
        if (at->x < x)
            west++;
        else if (at->x > x)
            east++;
        else if (end.x < 0 || way == DIR_S)
            end = *at;
    }
    Square orb = square_step(end, way);
    if (end.x < 0 || int_min(west, east) < SMALLEST_SIDE_OF_A_GATE ||
        site_tile(site, orb)->terrain != EL_WALL ||
        !is_hall(site, square_step(end, DIR_W)) ||
        !is_hall(site, square_step(end, DIR_E)))
        return false;
    site_tile(site, orb)->item = EL_ORB;
    bitboard_put(&site->floor.rock, orb, true);
    LIST_EACH (const Square, at, site->hall) {
        if (at->x != x)
            continue;
        site_tile(site, *at)->terrain = EL_YELLOW_DOOR;
        if (!is_hall(site, square_step(*at, DIR_N)))
            LIST_PUSH(site->floor.room->wires, (Wire){orb, VERB_TOGGLE, *at});
    }
    return true;
}

bool hall_draw(Site *site, HallShape shape)
{
    Twists twists = site->recipe->twists;
    bool has_stream = has_twist(twists, TWIST_STREAM);
    int pools = has_stream ? 1 : site->recipe->lurkers.pools;

    if (shape == SHAPE_CAVE) {
        draw_cave(site);
    } else if (shape == SHAPE_TWINS) {
        draw_twins(site);
    } else if (has_stream || !pools) {
        draw_ring(site, EL_WALL);
    } else {
        draw_ring(site, EL_WATER);
        pools--;
    }
    site_measure_hall(site);
    for (; pools > 0; pools--)
        if (!add_pool(site))
            return false;
    return site_hall_is_whole(site) &&
           (!has_twist(twists, TWIST_GATE) || add_gate(site)) &&
           (!has_stream || stream_draw(site));
}

/* As on a chess board, so that the rest of the hall joins by its corners. */
void hall_freeze(Site *site)
{
    LIST_EACH (const Square, at, site->hall) {
        Tile *tile = site_tile(site, *at);
        if (square_straight_steps(*at, site->floor.room->start) % 2 &&
            tile->terrain == EL_FLOOR && !tile->item)
            tile->terrain = EL_WATER_TRAPDOOR;
    }
}
