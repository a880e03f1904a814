/* The list of squares reached is also the queue. */
#include "base/flood.h"

static void reach(Flood *flood, Square at, int steps)
{
    flood->steps[at.y * flood->size.x + at.x] = steps;
    LIST_PUSH(flood->squares, at);
}

Flood flood_from_all(FloodRules rules, Squares starts)
{
    int area = rules.size.x * rules.size.y;
    int eighths = rules.spread == FLOOD_SIDES ? 2 : 1;
    Flood flood = {.size = rules.size, .steps = xcalloc(area, sizeof(int))};

    for (int i = 0; i < area; i++)
        flood.steps[i] = UNREACHED;
    LIST_EACH (const Square, start, starts)
        if (!flood_reaches(&flood, *start))
            reach(&flood, *start, 0);
    for (int next = 0; next < flood.squares.count; next++) {
        Square from = flood.squares.items[next];
        for (Direction way = DIR_N; way < DIR_NONE; way += eighths) {
            Square to = square_step(from, way);
            if (square_within(to, rules.size.x, rules.size.y) &&
                !flood_reaches(&flood, to) &&
                rules.may_step(rules.context, from, to))
                reach(&flood, to, flood_steps(&flood, from) + 1);
        }
    }
    return flood;
}

Flood flood_from(FloodRules rules, Square start)
{
    return flood_from_all(rules, (Squares){.items = &start, .count = 1});
}

void flood_free(Flood *flood)
{
    LIST_FREE(flood->squares);
    free(flood->steps);
    flood->steps = NULL;
}

int flood_steps(const Flood *flood, Square at)
{
    if (!square_within(at, flood->size.x, flood->size.y))
        return UNREACHED;
    return flood->steps[at.y * flood->size.x + at.x];
}
