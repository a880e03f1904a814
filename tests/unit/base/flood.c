/* The one flood, on drawn grids. */
#include "support.h"

#include "base/flood.h"

SUITE(base_flood);

enum { WIDTH = 5, HEIGHT = 3 };

static const char *const grid[HEIGHT] = {"..#..", ".#.#.", "...#."};

static bool is_open(const void *context, Square from, Square to)
{
    const char *const *rows = context;

    assert_int(square_distance(from, to), 1);
    cr_assert(square_within(to, WIDTH, HEIGHT));
    return rows[to.y][to.x] == '.';
}

static FloodRules rules(FloodSpread spread)
{
    return (FloodRules){{WIDTH, HEIGHT}, spread, is_open, grid};
}

/* Frees the flood. */
static void assert_steps(Flood flood, const char *expected)
{
    Text steps = {0};

    EACH_SQUARE (at, WIDTH, HEIGHT) {
        if (at.x == 0)
            text_separate(&steps, "|");
        if (flood_reaches(&flood, at))
            text_printf(&steps, "%d", flood_steps(&flood, at));
        else
            text_add(&steps, "-");
    }
    cr_assert_str_eq(steps.chars, expected);
    text_free(&steps);
    flood_free(&flood);
}

Test(base_flood, it_counts_steps_by_sides_or_by_corners_too)
{
    assert_steps(flood_from(rules(FLOOD_SIDES), (Square){0, 0}),
                 "01---|1-5--|234--");
    assert_steps(flood_from(rules(FLOOD_SIDES_AND_CORNERS), (Square){0, 0}),
                 "01-34|1-2-4|223-5");
}

Test(base_flood, each_square_is_reached_once_from_the_nearest_start)
{
    Square starts[] = {{0, 0}, {3, 2}, {0, 0}};
    Flood flood = flood_from_all(rules(FLOOD_SIDES), (Squares){starts, 3, 3});

    assert_int(flood.squares.count, 12);
    assert_steps(flood, "01-43|1-2-2|22101");
}

Test(base_flood, neighbours_are_listed_clockwise_from_north)
{
    static const Square order[] = {{2, 1}, {3, 0}, {2, 2}, {1, 2}, {1, 0}};
    Flood flood = flood_from(rules(FLOOD_SIDES_AND_CORNERS), order[0]);

    cr_assert_arr_eq(flood.squares.items, order, sizeof order);
    assert_int(flood_steps(&flood, (Square){WIDTH, 0}), UNREACHED);
    assert_int(flood_steps(&flood, (Square){-1, 1}), UNREACHED);
    flood_free(&flood);
}
