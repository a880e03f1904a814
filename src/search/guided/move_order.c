/* A move's cost is the steps left after it, plus the worst danger that it
 * leaves Beethro in. Its gain is for what the sword then strikes. */
#include "search/guided/move_order.h"

#include "room/tar.h"

/* Delve's floors depend on these. To tune one, make it a weight. */
enum {
    FAR = UINT16_MAX / 2,
    /* Worth a long way round, but tried in the end: the monster may miss. */
    LIKELY_DEATH = 12 * COST_OF_A_STEP,
    /* Worse, since it may close a door for good. */
    WRONG_ORB = 20 * COST_OF_A_STEP,
    /* For each square between the sword and its quarry. */
    SWORD_ASTRAY = COST_OF_A_STEP * 3 / 4,
    /* Above any trapdoor's cost, so that a sweep keeps to them. */
    OFF_THE_TRAPDOORS = 4 * COST_OF_A_STEP,
    /* Less than a step, or he would never pass a monster behind a wall. */
    LATE_SWING = COST_OF_A_STEP * 3 / 4,
};

/* Blanks the map and queues the cells where the subgoal ends. Returns how
 * many. */
static int mark_ends(MoveOrder *order, const Board *board, uint16_t *queue)
{
    const Subgoal *subgoal = order->subgoal;
    const Room *room = board->room;
    int cells = pathmap_cells(room), count = 0;
    uint16_t rest = subgoal->kind == SUBGOAL_SWEEP ? 0 : FAR;

    for (int cell = 0; cell < cells; cell++)
        order->steps[cell] = rest;
    if (subgoal->kind != SUBGOAL_LEAVE) {
        order->steps[subgoal->cell] = 0;
        queue[0] = (uint16_t)subgoal->cell;
        return 1;
    }
    EACH_SQUARE (at, room->width, room->height) {
        if (!(board->blocked[cell_at(at)] & BLOCKS_BEETHRO) &&
            board->way_out[cell_at(at)]) {
            order->steps[cell_at(at)] = 1;
            queue[count++] = (uint16_t)cell_at(at);
        }
    }
    return count;
}

static bool is_passable(const Board *board, int cell, bool spares_trapdoors)
{
    Tile tile = board->tiles[cell];

    if (board->blocked[cell] & BLOCKS_BEETHRO)
        return board_gives_way(board, cell);
    return !spares_trapdoors || !element_is_trapdoor(tile.terrain);
}

/* Backwards from the end, and a little way past Beethro. */
static bool measure(MoveOrder *order, const Board *board, int beethro,
                    bool spares_trapdoors)
{
    SubgoalKind kind = order->subgoal->kind;
    uint16_t queue[ROOM_MOST_SQUARES], *steps = order->steps;
    int count = mark_ends(order, board, queue);
    bool by_sword = kind == SUBGOAL_SLAY || kind == SUBGOAL_STRIKE;

    for (int next = 0;
         next < count && steps[queue[next]] < steps[beethro] + 2 * NEARBY;
         next++) {
        int to = queue[next];
#pragma GCC unroll 8
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int from = cell_step(to, direction_opposite(way));
            if (steps[from] == FAR &&
                (board->exits[from] >> way & 1 || (by_sword && !next)) &&
                (from == beethro ||
                 is_passable(board, from, spares_trapdoors))) {
                steps[from] = steps[to] + 1;
                queue[count++] = (uint16_t)from;
            }
        }
    }
    order->measured += count;
    return steps[beethro] != FAR;
}

bool move_order_begin(MoveOrder *order, const Subgoal *subgoal,
                      const Board *board, int beethro)
{
    order->subgoal = subgoal;
    order->measured = 0;
    return (subgoal->spares_trapdoors && board->trapdoors &&
            measure(order, board, beethro, true)) ||
           measure(order, board, beethro, false);
}

void move_order_note_nearby(MoveOrder *order, const State *state)
{
    order->nearby_count = 0;
    for (int i = 0; i < state->creature_count; i++) {
        const Creature *monster = &state_creatures(state)[i];
        if (square_distance(creature_square(monster), state_beethro(state)) <=
            NEARBY)
            order->nearby[order->nearby_count++] = *monster;
    }
}

bool move_order_sees_quarry(const MoveOrder *order)
{
    for (int i = 0; i < order->nearby_count; i++)
        if (order->nearby[i].kind == order->subgoal->quarry)
            return true;
    return false;
}

int trapdoors_round(const Board *board, int cell)
{
    int count = 0;

    for (Direction way = DIR_N; way < DIR_NONE; way++)
        count +=
            element_is_trapdoor(board->tiles[cell_step(cell, way)].terrain);
    return count;
}

static int swings_to_face(const Creature *beethro, Square at)
{
    int eighths =
        (square_toward(creature_square(beethro), at) - beethro->facing) & 7;
    return int_min(eighths, 8 - eighths);
}

/* A monster is a danger by the swings that he would be short of when it
 * arrives. */
static int danger_from(const Board *board, const Creature *beethro,
                       const Creature *monster)
{
    Square here = creature_square(beethro), there = creature_square(monster);
    int distance = square_distance(here, there);

    if (elements[monster->kind].harmless || elements[monster->kind].armed)
        return 0;
    if (distance > 1)
        return LATE_SWING * (swings_to_face(beethro, there) - (distance - 1));
    return board->exits[monster->cell] >> square_toward(there, here) & 1
               ? LIKELY_DEATH
               : 0;
}

static void weigh_nearby(const MoveOrder *order, const Board *board,
                         Rating *rating)
{
    const Subgoal *subgoal = order->subgoal;
    const Creature *beethro = &rating->beethro;
    Square sword = square_step(creature_square(beethro), beethro->facing);
    int danger = 0, to_quarry = NEARBY + 2;

    for (int i = 0; i < order->nearby_count; i++) {
        const Creature *monster = &order->nearby[i];
        bool is_quarry = monster->kind == subgoal->quarry;
        int distance = square_distance(sword, creature_square(monster));
        if (monster->cell == beethro->cell) {
            rating->is_worth_trying = false;
            return;
        }
        if (is_quarry)
            to_quarry = int_min(to_quarry, distance);
        if (distance || element_is_serpent(monster->kind))
            danger = int_max(danger, danger_from(board, beethro, monster));
        else
            rating->gain = is_quarry || elements[monster->kind].breeds
                               ? GAIN_OF_THE_AIM
                               : subgoal->kill_gain;
    }
    rating->cost += danger + to_quarry * SWORD_ASTRAY;
}

static void weigh_strike(const MoveOrder *order, const Board *board,
                         Rating *rating)
{
    const Subgoal *subgoal = order->subgoal;
    int sword = cell_step(rating->beethro.cell, rating->beethro.facing);
    int steps = order->steps[rating->beethro.cell];

    bool cuts = board->tiles[sword].terrain == EL_CRUMBLY_WALL ||
                (board->tiles[sword].item == EL_TAR &&
                 tar_can_be_cut(&board->tar, cell_square(sword)));
    if (cuts && order->steps[sword] < steps)
        rating->gain += COST_OF_A_STEP;
    if (subgoal->kind == SUBGOAL_STRIKE && sword == subgoal->cell)
        rating->gain = GAIN_OF_THE_AIM;
    else if (board->tiles[sword].item == EL_ORB)
        rating->cost += WRONG_ORB;
    else if (subgoal->kind == SUBGOAL_STRIKE && steps == 1)
        rating->cost +=
            swings_to_face(&rating->beethro, cell_square(subgoal->cell));
}

static int cost_of_place(const MoveOrder *order, const Board *board, int cell,
                         Move move)
{
    int steps = order->steps[cell];

    switch (order->subgoal->kind) {
    case SUBGOAL_LINGER:
        return COST_OF_A_STEP * (steps + (move != MOVE_WAIT));
    case SUBGOAL_SLAY: /* It will have moved, so near is near enough. */
        return COST_OF_A_STEP * int_max(steps, 2);
    case SUBGOAL_SWEEP: /* Warnsdorff's rule for the knight's tour. */
        return move < MOVE_WAIT &&
                       element_is_trapdoor(board->tiles[cell].terrain)
                   ? 2 * trapdoors_round(board, cell)
                   : OFF_THE_TRAPDOORS;
    default:
        return COST_OF_A_STEP * steps;
    }
}

Rating move_order_rate(const MoveOrder *order, const Board *board,
                       const State *state, Move move)
{
    Rating rating = {.beethro = state->beethro};
    Creature *beethro = &rating.beethro;

    if (move < MOVE_WAIT)
        creature_step(beethro, (Direction)move);
    else
        beethro->facing = move_turns(move, beethro->facing);
    if (board->blocked[beethro->cell] & BLOCKED_BY_EDGE) {
        rating.is_worth_trying =
            !state_has_monsters(state) || order->subgoal->kind == SUBGOAL_LEAVE;
        rating.gain = GAIN_OF_THE_AIM;
    } else if (order->steps[beethro->cell] != FAR) {
        rating.is_worth_trying = true;
        rating.cost = cost_of_place(order, board, beethro->cell, move);
        weigh_nearby(order, board, &rating);
        weigh_strike(order, board, &rating);
    }
    return rating;
}
