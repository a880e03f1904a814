/* The nodes that wait to be expanded, cheapest first: a binary heap for each
 * depth of a beam, or just one for a best-first search. */
#include "search/guided/frontier.h"

#include "base/square.h"

enum { FIRST_RETREAT = 8 };

void frontier_push(Frontier *frontier, int depth, Candidate candidate)
{
    int index = frontier->width ? depth : 0;

    while (frontier->heaps.count <= index) {
        LIST_PUSH(frontier->heaps, (Heap){0});
        frontier->bytes += 2 * sizeof(Heap);
    }
    Heap *heap = &frontier->heaps.items[index];
    int at = heap->count;
    int capacity = heap->capacity;
    LIST_PUSH(*heap, candidate);
    frontier->bytes += sizeof candidate * (heap->capacity - capacity);
    frontier->count++;
    /* Of equals the latest comes first, which makes a search go deep. */
    for (; at && heap->items[(at - 1) / 2].cost >= candidate.cost;
         at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = candidate;
}

static Candidate take_cheapest(Heap *heap)
{
    Candidate *items = heap->items;
    Candidate best = items[0];
    Candidate last = items[--heap->count];
    int at = 0;

    for (int below = 1; below < heap->count;
         at = below, below = 2 * below + 1) {
        if (below + 1 < heap->count &&
            items[below + 1].cost < items[below].cost)
            below++;
        if (items[below].cost >= last.cost)
            break;
        items[at] = items[below];
    }
    items[at] = last;
    return best;
}

/* A beam that has died out goes back to what it passed over, and twice as far
 * each time that this gets it no deeper. */
static void retreat(Frontier *frontier)
{
    frontier->retreat =
        frontier->depth > frontier->deepest + FIRST_RETREAT
            ? FIRST_RETREAT
            : int_min(2 * frontier->retreat + 1, frontier->depth);
    frontier->deepest = int_max(frontier->deepest, frontier->depth);
    frontier->depth = int_max(0, frontier->depth - frontier->retreat);
}

Candidate frontier_pop(Frontier *frontier)
{
    assert(frontier->count);
    while (frontier->width && (frontier->taken == frontier->width ||
                               !frontier->heaps.items[frontier->depth].count)) {
        frontier->taken = 0;
        if (++frontier->depth == frontier->heaps.count)
            retreat(frontier);
    }
    frontier->taken++;
    frontier->count--;
    return take_cheapest(&frontier->heaps.items[frontier->depth]);
}

void frontier_clear(Frontier *frontier)
{
    LIST_EACH (Heap, heap, frontier->heaps)
        heap->count = 0;
    frontier->count = 0;
}

void frontier_free(Frontier *frontier)
{
    LIST_EACH (Heap, heap, frontier->heaps)
        free(heap->items);
    free(frontier->heaps.items);
    *frontier = (Frontier){0};
}
