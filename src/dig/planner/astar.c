/* A* by weight, guided by the number of steps that are left. A step changes
 * the estimate by a small whole number, so a ring of buckets does for a heap
 * (Dial's method). It finds the cheapest route if there is any, but only for
 * the map as it stands, and may look at every slab to do so. */
#include "dig/planner/planner.h"

enum { BUCKETS = 32 }; /* more than any weight, plus one */

typedef struct {
    uint32_t cost; /* from the start, plus one; 0 until the slab is looked at */
    uint8_t weight;
    Direction way; /* of the step that reached it */
    bool done;
} Node;

/* A slab in a bucket. One that is reached again more cheaply gets a second
 * entry, and the first is skipped. */
typedef struct {
    uint16_t x, y;
    int next; /* in its bucket, plus one */
} Entry;

typedef struct {
    const Grid *grid;
    Square target;
    int stride;
    Node *nodes; /* with a border */
    LIST(Entry) entries;
    int buckets[BUCKETS]; /* the index of the latest entry, plus one */
} Search;

static inline Node *node_at(const Search *search, Square at)
{
    return &search->nodes[(at.y + 1) * search->stride + at.x + 1];
}

HOT_INLINE void offer(Search *search, Square at, uint32_t cost_before,
                      Direction way)
{
    Node *node = node_at(search, at);

    if (node->cost) {
        if (cost_before + node->weight >= node->cost)
            return;
    } else {
        node->weight = (uint8_t)grid_weight(search->grid, at);
        if (!node->weight) {
            node->cost = 1;
            return;
        }
    }
    node->cost = cost_before + node->weight;
    node->way = way;
    int *bucket = &search->buckets[(node->cost +
                                    square_straight_steps(at, search->target)) %
                                   BUCKETS];
    LIST_PUSH(search->entries,
              (Entry){(uint16_t)at.x, (uint16_t)at.y, *bucket});
    *bucket = search->entries.count;
}

static bool find_target(Search *search, Square start)
{
    offer(search, start, 1, DIR_NONE);
    unsigned estimate = node_at(search, start)->cost +
                        square_straight_steps(start, search->target);
    for (int taken = 0; taken < search->entries.count; taken++) {
        while (!search->buckets[estimate % BUCKETS])
            estimate++;
        Entry entry =
            search->entries.items[search->buckets[estimate % BUCKETS] - 1];
        search->buckets[estimate % BUCKETS] = entry.next;
        Square at = {entry.x, entry.y};
        Node *node = node_at(search, at);
        if (square_equal(at, search->target))
            return true;
        if (node->done)
            continue;
        node->done = true;
#pragma GCC unroll 4
        for (Direction way = DIR_N; way < DIR_NONE; way += 2)
            offer(search, square_step(at, way), node->cost, way);
    }
    return false;
}

/* Entries lie in the order that they were made, so the search can be told
 * afterwards, at no cost to one that nobody watches. */
static void show_search(const Search *search, Observer *observer)
{
    int round = 1;

    for (int i = 0; i < search->entries.count; i++) {
        if (i >= round * round)
            round++;
        observer_tell(observer,
                      (PlannerEvent){.kind = PLANNER_LOOKED,
                                     .at = {search->entries.items[i].x,
                                            search->entries.items[i].y},
                                     .round = round,
                                     .checks = SIDES});
    }
}

static Result choose(Traveller *traveller, const Grid *grid, Observer *observer)
{
    if (traveller->plan.count)
        return traveller_follow_plan(traveller);

    Search search = {
        .grid = grid, .target = traveller->target, .stride = grid->width + 2};
    search.nodes =
        xcalloc((size_t)search.stride * (grid->height + 2), sizeof(Node));
    bool found = find_target(&search, traveller->at);
    if (observer_interest(observer) == INTEREST_ROBOTS)
        show_search(&search, observer);
    for (Square at = search.target;
         found && !square_equal(at, traveller->at);) {
        Square from =
            square_step(at, direction_opposite(node_at(&search, at)->way));
        traveller_plan_step(traveller, grid, from, at);
        at = from;
    }
    free(search.nodes);
    free(search.entries.items);
    return traveller_follow_plan(traveller);
}

const PlannerType astar_planner = {
    .name = "astar",
    .note = "searches the whole map for the lowest cost",
    .choose = choose};
