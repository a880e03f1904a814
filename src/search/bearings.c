#include "search/bearings.h"

enum {
    FAR = UINT16_MAX / 2,
    LIKELY_DEATH = 12 * QUEST_STEP,
    WRONG_ORB = 20 * QUEST_STEP,
    /* Less than a step, or he would never pass a monster behind a wall. */
    LATE_SWING = QUEST_STEP * 3 / 4,
};

/* Returns how many cells it has queued. */
static int mark_ends(Bearings *bearings, const Board *board, uint16_t *queue)
{
    const Quest *quest = bearings->quest;
    const Room *room = board->room;
    int cells = pathmap_cells(room), count = 0;
    uint16_t rest = quest->kind == QUEST_SWEEP ? 0 : FAR;

    for (int cell = 0; cell < cells; cell++)
        bearings->steps[cell] = rest;
    if (quest->kind != QUEST_LEAVE) {
        bearings->steps[quest->cell] = 0;
        queue[0] = (uint16_t)quest->cell;
        return 1;
    }
    EACH_SQUARE (at, room->width, room->height) {
        if (!(board->bars[cell_at(at)] & BARS_BEETHRO) &&
            (room_on_edge(room, at) ||
             board_tile(board, at)->terrain == EL_STAIRS)) {
            bearings->steps[cell_at(at)] = 1;
            queue[count++] = (uint16_t)cell_at(at);
        }
    }
    return count;
}

static bool is_passable(const Board *board, int cell, bool spares_trapdoors)
{
    Tile tile = board->tiles[cell];

    if (board->bars[cell] & BARS_BEETHRO)
        return tile.terrain == EL_CRUMBLY_WALL && !element_is_bulky(tile.item);
    return !spares_trapdoors || !element_is_trapdoor(tile.terrain);
}

/* Backwards from the end, and a little way past Beethro. */
static bool measure(Bearings *bearings, const Board *board, int beethro,
                    bool spares_trapdoors)
{
    QuestKind kind = bearings->quest->kind;
    uint16_t queue[ROOM_MOST_SQUARES], *steps = bearings->steps;
    int count = mark_ends(bearings, board, queue);
    bool by_sword = kind == QUEST_SLAY || kind == QUEST_STRIKE;

    for (int next = 0; next < count &&
                       steps[queue[next]] < steps[beethro] + 2 * BEARINGS_NEAR;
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
    bearings->measured += count;
    return steps[beethro] != FAR;
}

bool bearings_take(Bearings *bearings, const Quest *quest, const Board *board,
                   int beethro)
{
    bearings->quest = quest;
    bearings->measured = 0;
    return (quest->spares_trapdoors && board->trapdoors &&
            measure(bearings, board, beethro, true)) ||
           measure(bearings, board, beethro, false);
}

void bearings_look_round(Bearings *bearings, const State *state)
{
    bearings->company_count = 0;
    for (int i = 0; i < state->monster_count; i++) {
        const Monster *monster = &state_monsters(state)[i];
        if (square_distance(monster_square(monster), state_beethro(state)) <=
            BEARINGS_NEAR)
            bearings->company[bearings->company_count++] = *monster;
    }
}

bool bearings_see_quarry(const Bearings *bearings)
{
    for (int i = 0; i < bearings->company_count; i++)
        if (bearings->company[i].kind == bearings->quest->quarry)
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

static int swings_to_face(const Monster *beethro, Square at)
{
    int eighths =
        (square_toward(monster_square(beethro), at) - beethro->facing) & 7;
    return int_min(eighths, 8 - eighths);
}

static int danger_from(const Board *board, const Monster *beethro,
                       const Monster *monster)
{
    Square here = monster_square(beethro), there = monster_square(monster);
    int distance = square_distance(here, there);

    if (element_breeds(monster->kind) || monster->kind == EL_BRAIN ||
        monster->kind == EL_EGG)
        return 0;
    if (distance > 1)
        return LATE_SWING * (swings_to_face(beethro, there) - (distance - 1));
    return board->exits[monster->cell] >> square_toward(there, here) & 1
               ? LIKELY_DEATH
               : 0;
}

static void weigh_company(const Bearings *bearings, const Board *board,
                          Look *look)
{
    const Quest *quest = bearings->quest;
    const Monster *beethro = &look->beethro;
    Square sword = square_step(monster_square(beethro), beethro->facing);
    int danger = 0, to_quarry = BEARINGS_NEAR + 2;

    for (int i = 0; i < bearings->company_count; i++) {
        const Monster *monster = &bearings->company[i];
        bool is_quarry = monster->kind == quest->quarry;
        int distance = square_distance(sword, monster_square(monster));
        if (monster->cell == beethro->cell) {
            look->is_worth_trying = false;
            return;
        }
        if (is_quarry)
            to_quarry = int_min(to_quarry, distance);
        if (distance)
            danger = int_max(danger, danger_from(board, beethro, monster));
        else
            look->gain = is_quarry || element_breeds(monster->kind)
                             ? BEARINGS_PRIZE
                             : quest->zeal;
    }
    look->cost += danger + to_quarry * QUEST_STEP * 3 / 4;
}

static void weigh_strike(const Bearings *bearings, const Board *board,
                         Look *look)
{
    const Quest *quest = bearings->quest;
    int sword = cell_step(look->beethro.cell, look->beethro.facing);
    int steps = bearings->steps[look->beethro.cell];

    if (board->tiles[sword].terrain == EL_CRUMBLY_WALL &&
        bearings->steps[sword] < steps)
        look->gain += QUEST_STEP;
    if (quest->kind == QUEST_STRIKE && sword == quest->cell)
        look->gain = BEARINGS_PRIZE;
    else if (board->tiles[sword].item == EL_ORB)
        look->cost += WRONG_ORB;
    else if (quest->kind == QUEST_STRIKE && steps == 1)
        look->cost += swings_to_face(&look->beethro, cell_square(quest->cell));
}

static int cost_of_place(const Bearings *bearings, const Board *board, int cell,
                         Move move)
{
    int steps = bearings->steps[cell];

    switch (bearings->quest->kind) {
    case QUEST_LINGER:
        return QUEST_STEP * (steps + (move != MOVE_WAIT));
    case QUEST_SLAY: /* It will have moved, so near is near enough. */
        return QUEST_STEP * int_max(steps, 2);
    case QUEST_SWEEP: /* Warnsdorff's rule for the knight's tour. */
        return move < MOVE_WAIT &&
                       element_is_trapdoor(board->tiles[cell].terrain)
                   ? 2 * trapdoors_round(board, cell)
                   : 4 * QUEST_STEP;
    default:
        return QUEST_STEP * steps;
    }
}

Look bearings_look(const Bearings *bearings, const Board *board,
                   const State *state, Move move)
{
    Look look = {.beethro = state->beethro};
    Monster *beethro = &look.beethro;

    if (move < MOVE_WAIT)
        monster_step(beethro, (Direction)move);
    else if (move != MOVE_WAIT)
        beethro->facing =
            direction_turn(beethro->facing, move == MOVE_CLOCKWISE ? 1 : -1);
    if (board->bars[beethro->cell] & BARS_EDGE) {
        look.is_worth_trying = !state->monster_count;
        look.gain = BEARINGS_PRIZE;
    } else if (bearings->steps[beethro->cell] != FAR) {
        look.is_worth_trying = true;
        look.cost = cost_of_place(bearings, board, beethro->cell, move);
        weigh_company(bearings, board, &look);
        weigh_strike(bearings, board, &look);
    }
    return look;
}
