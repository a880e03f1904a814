/* Judges a floor by playing it: its solution, and the shortest walks out. */
#include "raid/review.h"

#include "base/flood.h"
#include "room/settle.h"
#include "room/turn.h"
#include "search/guided/tree.h"

enum { NEAR = 3, STEPS_ASTRAY = 4, MOST_STROLLS = 4000 };

static bool is_near_danger(const State *state)
{
    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++)
        if (!elements[monster->kind].steers &&
            square_distance(creature_square(monster), state_beethro(state)) <=
                NEAR)
            return true;
    return false;
}

/* With the creatures as they are after the turn, on the terrain before and
 * after. */
static bool dig_unsettles(Workspace *workspace, const State *before,
                          const State *after)
{
    bool differs = false, is_brained = false;

    for (const Creature *monster = state_monsters(after);
         monster < state_creatures_end(after); monster++)
        if (elements[monster->kind].steers)
            is_brained = true;
    for (const Creature *monster = state_monsters(after);
         is_brained && monster < state_creatures_end(after) && !differs;
         monster++) {
        if (!elements[monster->kind].lurks)
            continue;
        Settling then = settle(workspace, before, *monster,
                               state_beethro(after), RULE_CLASSIC, true),
                 now = settle(workspace, after, *monster, state_beethro(after),
                              RULE_CLASSIC, true);
        differs = !settling_includes(&then, now.path.items[now.cycle]);
        free(then.path.items);
        free(now.path.items);
    }
    return differs;
}

/* A tunnel's first stretch of digging is the way out of its barracks. */
static bool is_dug_beyond_barracks(const RaidFloor *floor, Square at)
{
    int stretches = 0;

    for (int i = 1; i < floor->route.count; i++) {
        const Advance *advance = &floor->route.items[i];
        bool is_dug = room_dig_turn(floor->room, advance->at);
        if (advance->tunnel != advance[-1].tunnel)
            stretches = 0;
        else if (is_dug && !room_dig_turn(floor->room, advance[-1].at))
            stretches++;
        if (is_dug && stretches > 1 && square_equal(advance->at, at))
            return true;
    }
    return false;
}

Review review_floor(const RaidFloor *floor)
{
    const Room *room = floor->room;
    Setup setup = setup_alone(room);
    Workspace *workspace = workspace_new(room, &setup);
    State *state = turn_replay(workspace, NO_MOVES),
          *before = workspace_new_state(workspace);
    Review review = {0};
    Events events = {0};
    int waits = 0;

    LIST_EACH (const Move, move, room->solution) {
        bool digs = false;
        state_copy(before, state);
        events.count = 0;
        turn_play(workspace, state, *move, &events);
        LIST_EACH (const Event, event, events) {
            if (event->kind == EVENT_DUG)
                digs = true;
            if (digs && event->kind == EVENT_STRANDED &&
                event->who == EL_SEEP &&
                room_dig_turn(room, event->to) == state->turn)
                review.digs_matter = true;
        }
        waits = *move == MOVE_WAIT ? waits + 1 : 0;
        review.longest_wait = int_max(review.longest_wait, waits);
        if (!digs && !is_near_danger(state))
            review.idle_turns++;
        review.digs_matter =
            review.digs_matter ||
            is_dug_beyond_barracks(floor, state_beethro(state)) ||
            (digs && !state_is_over(state) &&
             dig_unsettles(workspace, before, state));
    }
    setup.unsteered = true;
    setup.goal = GOAL_EXIT;
    review.needs_steering =
        turn_moves_to_finish(room, &setup, NULL, room->solution) < 0;
    free(events.items);
    free(before);
    free(state);
    workspace_free(workspace);
    return review;
}

static bool is_open(const void *board, Square from, Square to)
{
    (void)from;
    return !(((const Board *)board)->blocked[cell_at(to)] & BLOCKS_BEETHRO);
}

/* From the stairs, over the floor as it is drawn. */
static Flood measure_walk(const Board *board)
{
    Square size = {board->room->width, board->room->height};
    Squares stairs = {0};

    EACH_SQUARE (at, size.x, size.y)
        if (board_tile(board, at)->terrain == EL_STAIRS)
            LIST_PUSH(stairs, at);
    Flood walk = flood_from_all(
        (FloodRules){size, FLOOD_SIDES_AND_CORNERS, is_open, board}, stairs);
    free(stairs.items);
    return walk;
}

bool review_is_a_stroll(const Room *room)
{
    Setup setup = setup_alone(room);
    Workspace *workspace = workspace_new(room, &setup);
    State *state = turn_replay(workspace, NO_MOVES);
    Flood walk = measure_walk(workspace_board(workspace, state));
    Tree tree = {0};
    bool leaves = false;

    int allowed = flood_steps(&walk, room->start) + STEPS_ASTRAY;
    tree_begin(&tree, state);
    for (int node = 0;
         flood_reaches(&walk, room->start) &&
         node < int_min(tree.nodes.count, MOST_STROLLS) && !leaves;
         node++) {
        for (Move move = MOVE_N; move < MOVE_WAIT && !leaves; move++) {
            state_copy(state, tree_state(&tree, node));
            turn_play(workspace, state, move, NULL);
            leaves = state_has_left(state);
            int child =
                state_is_over(state) ||
                        state->turn + flood_steps(&walk, state_beethro(state)) >
                            allowed
                    ? -1
                    : tree_add(&tree, node, (Moves){&move, 1, 0}, state);
            if (child >= 0)
                tree_store(&tree, child, state);
        }
    }
    tree_free(&tree);
    flood_free(&walk);
    free(state);
    workspace_free(workspace);
    return leaves;
}
