/* Beethro's half of a turn, and the order in which things happen. */
#include "room/turn.h"

#include "room/doors.h"
#include "room/monsters.h"

/* Monsters bar squares only while a turn lasts, so that the board is free to
 * show any other state afterwards. */
HOT_INLINE void place_monsters(Turn *turn)
{
    const Creature *monster = state_creatures(turn->state),
                   *end = monster + turn->state->creature_count;
    uint8_t *blocked = turn->board->blocked;

    for (; monster < end; monster++)
        blocked[monster->cell] |= BLOCKED_BY_CREATURE;
}

HOT_INLINE void lift_monsters(Turn *turn)
{
    const Creature *monster = state_creatures(turn->state),
                   *end = monster + turn->state->creature_count;
    uint8_t *blocked = turn->board->blocked;

    for (; monster < end; monster++)
        blocked[monster->cell] &= ~BLOCKED_BY_CREATURE;
}

static void swap_red_doors_if_due(Turn *turn)
{
    if (!turn->board->trapdoors && !turn->workspace->setup.red_doors_stuck)
        doors_swap(turn, EL_RED_DOOR);
}

static void leave(State *state)
{
    state->status = state->creature_count ? STATUS_FLED : STATUS_WON;
}

HOT_INLINE void walk(Turn *turn, Direction way)
{
    const unsigned blocked = BLOCKS_BEETHRO | BLOCKED_BY_CREATURE;
    Board *board = turn->board;
    Creature *beethro = &turn->state->beethro;
    Square from = creature_square(beethro);
    int cell = beethro->cell;

    if (!board_is_open(board, cell, way, blocked)) {
        if (board->blocked[cell_step(cell, way)] & BLOCKED_BY_EDGE &&
            board->exits[cell] >> way & 1)
            leave(turn->state);
        else if (turn->events)
            turn_report_barrier(turn, beethro, way, blocked);
        return;
    }
    creature_step(beethro, way);
    if (element_is_trapdoor(board->tiles[cell].terrain)) {
        TURN_REPORT(turn, .kind = EVENT_DROPPED,
                    .who = board->tiles[cell].terrain, .to = from);
        board_flip(board, turn->state, cell);
        swap_red_doors_if_due(turn);
    }
}

static void crumble(Turn *turn, Square at)
{
    board_flip(turn->board, turn->state, cell_at(at));
    TURN_REPORT(turn, .kind = EVENT_CRUMBLED, .who = EL_CRUMBLY_WALL, .to = at);
}

HOT_INLINE void strike(Turn *turn)
{
    Square sword = state_sword(turn->state);
    int cell =
        cell_step(turn->state->beethro.cell, turn->state->beethro.facing);
    const Tile *tile = &turn->board->tiles[cell];

    if (turn->board->blocked[cell] & BLOCKED_BY_CREATURE) {
        int victim = state_creature_at(turn->state, sword);
        TURN_REPORT(turn, .kind = EVENT_SLAIN,
                    .who = state_creatures(turn->state)[victim].kind,
                    .from = sword, .to = sword);
        turn_remove_creature(turn, victim);
    }
    if (tile->item == EL_ORB)
        doors_fire_orb(turn, sword);
    if (tile->terrain == EL_CRUMBLY_WALL)
        crumble(turn, sword);
}

static void strand_seep(Turn *turn)
{
    for (int i = turn->state->creature_count - 1; i >= 0; i--) {
        const Creature *monster = &state_creatures(turn->state)[i];
        Square at = creature_square(monster);
        if (monster->kind == EL_SEEP &&
            !mover_covers(MOVER_WALL, board_tile(turn->board, at)->terrain)) {
            TURN_REPORT(turn, .kind = EVENT_STRANDED, .who = EL_SEEP,
                        .from = at, .to = at);
            turn_remove_creature(turn, i);
        }
    }
}

HOT_INLINE void notice_clearing(Turn *turn)
{
    if (turn->state->status == STATUS_PLAYING && !turn->state->creature_count) {
        turn->state->status = STATUS_CLEARED;
        doors_swap(turn, EL_GREEN_DOOR);
    }
}

void turn_begin(Workspace *workspace, State *state, Events *events)
{
    Turn turn = turn_of(state, workspace, events);

    place_monsters(&turn);
    if (turn.board->tiles[state->beethro.cell].terrain == EL_CRUMBLY_WALL)
        crumble(&turn, state_beethro(state));
    strand_seep(&turn);
    swap_red_doors_if_due(&turn);
    strike(&turn);
    strand_seep(&turn);
    notice_clearing(&turn);
    lift_monsters(&turn);
}

void turn_play(Workspace *workspace, State *state, Move move, Events *events)
{
    Turn turn = turn_of(state, workspace, events);

    assert(!state_is_over(state));
    state->turn++;
    place_monsters(&turn);
    if (move < MOVE_WAIT)
        walk(&turn, (Direction)move);
    else if (move != MOVE_WAIT)
        state->beethro.facing = direction_turn(state->beethro.facing,
                                               move == MOVE_CLOCKWISE ? 1 : -1);
    if (!state_is_over(state)) {
        strike(&turn);
        if (turn.board->tiles[state->beethro.cell].terrain == EL_STAIRS)
            leave(state);
        else
            monsters_act(&turn);
        notice_clearing(&turn);
    }
    lift_monsters(&turn);
}

State *turn_replay(Workspace *workspace, Moves moves)
{
    State *state = workspace_new_state(workspace);

    turn_begin(workspace, state, NULL);
    for (int i = 0; i < moves.count && !state_is_over(state); i++)
        turn_play(workspace, state, moves.items[i], NULL);
    return state;
}

int turn_moves_to_finish(const Room *room, const Setup *setup,
                         const State *from, Moves moves)
{
    enum { REMEMBERED_BYTES = 1 << 20 };

    Workspace *workspace = workspace_new(room, setup);
    int used = 0;

    workspace_limit(workspace, REMEMBERED_BYTES);
    State *state = turn_replay(workspace, NO_MOVES);
    if (from)
        state_copy(state, from);
    while (used < moves.count && !state_has_ended(state, setup->goal))
        turn_play(workspace, state, moves.items[used++], NULL);
    used = state_finishes(state, setup->goal) ? used : -1;
    free(state);
    workspace_free(workspace);
    return used;
}
