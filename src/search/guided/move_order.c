/* Ranks moves by how they look, without playing them. A move's cost is the
 * steps left after it, plus the worst danger that it leaves Beethro in. Its
 * gain is for what the sword then strikes. */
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
    /* For each of a mimic's next steps that Beethro has no room to make. */
    CRAMP = COST_OF_A_STEP / 2,
    STEPS_FORESEEN = 4,
};

/* Blanks the map and queues the cells where the subgoal ends. Returns how
 * many. */
static int mark_ends(MoveOrder *order, const Board *board, uint16_t *queue)
{
    const Subgoal *subgoal = order->subgoal;
    const Room *room = board->room;
    int cells = pathmap_cells(room);
    int count = 0;
    uint16_t rest = subgoal->kind == SUBGOAL_SWEEP ? 0 : FAR;

    for (int cell = 0; cell < cells; cell++)
        order->steps[cell] = rest;
    if (subgoal->kind != SUBGOAL_LEAVE) {
        order->steps[subgoal->cell] = 0;
        queue[0] = (uint16_t)subgoal->cell;
        return 1;
    }
    EACH_SQUARE (at, room->width, room->height) {
        if ((!(board->blocked[cell_at(at)] & BLOCKS_BEETHRO) ||
             board_tile(board, at)->item == EL_TAR) &&
            board->way_out[cell_at(at)] &&
            !(board_tile(board, at)->terrain == EL_STAIRS && subgoal->setup &&
              setup_shuns(subgoal->setup, at))) {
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
    return !spares_trapdoors ||
           !(element_is_trapdoor(tile.terrain) || element_is_potion(tile.item));
}

/* From outside, tar is entered only where it can be cut. */
static bool is_hard_tar(const Board *board, int from, int to)
{
    return board->tiles[to].item == EL_TAR &&
           board->tiles[from].item != EL_TAR &&
           !tar_can_be_cut(&board->tar, cell_square(to));
}

/* Backwards from the end, and a little way past Beethro. */
static bool measure(MoveOrder *order, const Board *board, int beethro,
                    bool spares_trapdoors)
{
    SubgoalKind kind = order->subgoal->kind;
    uint16_t queue[ROOM_MOST_SQUARES];
    uint16_t *steps = order->steps;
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
                ((by_sword && !next) ||
                 (board->exits[from] >> way & 1 &&
                  !(board->tar_count && is_hard_tar(board, from, to)))) &&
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

static bool finds_way(MoveOrder *order, const Board *board, const State *state,
                      int actor)
{
    order->actor = actor;

    int cell = move_order_actor(order, state)->cell;
    return (order->subgoal->spares_trapdoors &&
            (board->trapdoors || !board->is_plain) &&
            measure(order, board, cell, true)) ||
           measure(order, board, cell, false);
}

bool move_order_begin(MoveOrder *order, const Subgoal *subgoal,
                      const Board *board, const State *state)
{
    int mimics =
        subgoal->kind == SUBGOAL_LEAVE || subgoal->kind == SUBGOAL_LINGER
            ? 0
            : state_count_mimics(state);

    order->subgoal = subgoal;
    order->measured = 0;
    for (int i = 0; i <= mimics; i++)
        if (finds_way(order, board, state,
                      subgoal->prefers_mimic ? mimics - 1 - i : i - 1))
            return true;
    return false;
}

void move_order_note_nearby(MoveOrder *order, const State *state)
{
    const Creature *actor = move_order_actor(order, state);

    order->nearby_count = 0;
    for (int i = 0; i < state->creature_count; i++) {
        const Creature *monster = &state_creatures(state)[i];
        if (monster != actor &&
            square_distance(creature_square(monster), creature_square(actor)) <=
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
    const Creature *beethro = &rating->actor;
    Square sword = square_step(creature_square(beethro), beethro->facing);
    int danger = 0;
    int to_quarry = NEARBY + 2;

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
            danger = order->actor < 0
                         ? int_max(danger, danger_from(board, beethro, monster))
                         : 0;
        else if (elements[monster->kind].armed)
            danger = LIKELY_DEATH;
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
    int sword = cell_step(rating->actor.cell, rating->actor.facing);
    int steps = order->steps[rating->actor.cell];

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
            swings_to_face(&rating->actor, cell_square(subgoal->cell));
}

static int cost_of_place(const MoveOrder *order, const Board *board, int cell,
                         Move move)
{
    int steps = order->steps[cell];

    switch (order->subgoal->kind) {
    case SUBGOAL_LINGER:
        return COST_OF_A_STEP * (move == MOVE_WAIT ? steps : steps + 1);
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

/* The step that a mimic would take if only the terrain were in its way. */
static Direction mimic_slides(const Board *board, int cell, Direction way)
{
    const Direction tries[] = {way, direction_of(0, direction_dy(way)),
                               direction_of(direction_dx(way), 0)};

    for (int i = 0; i < COUNT_OF(tries); i++)
        if (tries[i] != DIR_NONE &&
            board_is_open(board, cell, tries[i],
                          1U << MOVER_MIMIC | BLOCKED_BY_EDGE))
            return tries[i];
    return DIR_NONE;
}

/* A mimic steps only when Beethro does, so he needs room for its next steps. */
static int cost_of_cramp(const MoveOrder *order, const Board *board,
                         int beethro, int mimic)
{
    int left = STEPS_FORESEEN;

    for (Direction way = DIR_N; way < DIR_NONE && left;) {
        if (order->steps[cell_step(mimic, way)] < order->steps[mimic] &&
            board_is_open(board, beethro, way,
                          BLOCKS_BEETHRO | BLOCKED_BY_EDGE)) {
            mimic = cell_step(mimic, way);
            beethro = cell_step(beethro, way);
            left = order->steps[mimic] > 1 ? left - 1 : 0;
            way = DIR_N;
        } else {
            way++;
        }
    }
    return left * CRAMP;
}

Rating move_order_rate(const MoveOrder *order, const Board *board,
                       const State *state, Move move)
{
    Rating rating = {.actor = *move_order_actor(order, state)};
    Creature *beethro = &rating.actor;

    if (move < MOVE_WAIT)
        creature_step(
            beethro, order->actor < 0
                         ? (Direction)move
                         : mimic_slides(board, beethro->cell, (Direction)move));
    else
        beethro->facing = move_turns(move, beethro->facing);
    if (order->actor >= 0 && move < MOVE_WAIT &&
        board->blocked[cell_step(state->beethro.cell, (Direction)move)] &
            BLOCKED_BY_EDGE)
        return rating;
    if (board->blocked[beethro->cell] & BLOCKED_BY_EDGE) {
        rating.is_worth_trying =
            !state_has_monsters(state) || order->subgoal->kind == SUBGOAL_LEAVE;
        rating.gain = GAIN_OF_THE_AIM;
    } else if (order->steps[beethro->cell] != FAR) {
        rating.is_worth_trying = true;
        rating.cost = cost_of_place(order, board, beethro->cell, move);
        weigh_nearby(order, board, &rating);
        weigh_strike(order, board, &rating);
        if (order->actor >= 0)
            rating.cost += cost_of_cramp(
                order, board,
                cell_step(state->beethro.cell,
                          move < MOVE_WAIT ? (Direction)move : DIR_NONE),
                beethro->cell);
    }
    return rating;
}
