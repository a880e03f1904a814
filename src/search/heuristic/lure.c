/* Measures how far a monster must be lured, by breadth-first search
 * backwards from the squares within the sword's reach. A closed door costs
 * more than a step, so what lies in one waits in a second queue, and the
 * nearer of the two queues' heads is taken each time. */
#include "search/heuristic/lure.h"

/* About what it takes to go and open a door. */
enum { DOOR_STEPS = 6 };

typedef struct {
    uint16_t cells[ROOM_MOST_SQUARES];
    int head, tail;
} Queue;

static inline void enqueue(Queue *queue, int cell)
{
    queue->cells[queue->tail++] = (uint16_t)cell;
}

static inline int first_gap(const Queue *queue, const Distance *cells)
{
    return queue->head < queue->tail ? cells[queue->cells[queue->head]].gap
                                     : GAP_STRANDED;
}

static inline bool is_barred(const Board *board, int cell)
{
    return board->blocked[cell] & BLOCKS_WALKERS;
}

typedef struct {
    Square least, most;
} Box;

/* The smallest rectangle round all the squares that he can stand on. */
static Box box_round_beethro(const Room *room, const Distance *cells)
{
    Box box = {{ROOM_MOST_SIDE, ROOM_MOST_SIDE}, NOWHERE};

    EACH_SQUARE (at, room->width, room->height) {
        if (cells[cell_at(at)].gap)
            continue;
        box.least =
            (Square){int_min(box.least.x, at.x), int_min(box.least.y, at.y)};
        box.most = (Square){int_max(box.most.x, at.x), at.y};
    }
    return box;
}

/* Whether he can get far enough that way to draw a monster after him. */
static bool can_draw(Box box, Square monster, Direction way)
{
    Square to = square_step(monster, way);

    return (to.x <= monster.x || to.x <= box.most.x) &&
           (to.x >= monster.x || to.x >= box.least.x) &&
           (to.y <= monster.y || to.y <= box.most.y) &&
           (to.y >= monster.y || to.y >= box.least.y);
}

void lure_measure(const Board *board, const bool *may_open, bool beelines,
                  Distance *cells)
{
    Box box = box_round_beethro(board->room, cells);
    Queue open = {0};
    Queue closed = {0};

    for (int cell = 0; cell < pathmap_cells(board->room); cell++) {
        if (is_barred(board, cell) && !may_open[cell])
            continue;
        if (cells[cell].gap > 1)
            cells[cell].gap = GAP_STRANDED;
        else if (cells[cell].gap)
            enqueue(&open, cell);
    }
    while (open.head < open.tail || closed.head < closed.tail) {
        Queue *next = first_gap(&open, cells) <= first_gap(&closed, cells)
                          ? &open
                          : &closed;
        int to = next->cells[next->head++];
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int from = cell_step(to, direction_opposite(way));
            if (cells[from].gap != GAP_STRANDED ||
                !(board->exits[from] >> way & 1) ||
                (beelines && !can_draw(box, cell_square(from), way)))
                continue;
            bool enters_door = is_barred(board, from) && !is_barred(board, to);
            cells[from].gap =
                (uint8_t)int_min(cells[to].gap + (enters_door ? DOOR_STEPS : 1),
                                 GAP_STRANDED - 1);
            enqueue(enters_door ? &closed : &open, from);
        }
    }
}
