/* Beethro's part of a turn, and the order in which things happen. */
#include "room/turn.h"

#include "room/digs.h"
#include "room/doors.h"
#include "room/mimics.h"
#include "room/monsters.h"
#include "room/sword.h"
#include "room/tar.h"

static void leave(State *state, Direction edge)
{
    state->left_by = edge;
    state->status = state_has_monsters(state) ? STATUS_FLED : STATUS_WON;
}

/* Returns whether he took the step. */
HOT_INLINE bool walk(Turn *turn, Direction way)
{
    const unsigned blocked =
        BLOCKS_BEETHRO | BLOCKED_BY_CREATURE | BLOCKED_BY_SWORD;
    Board *board = turn->board;
    Creature *beethro = &turn->state->beethro;
    int cell = beethro->cell;

    if (board_is_open(board, cell, way, blocked)) {
        TURN_REPORT(turn, .kind = EVENT_STEPPED, .who = EL_BEETHRO,
                    .from = cell_square(cell),
                    .to = cell_square(cell_step(cell, way)));
        creature_step(beethro, way);
        return true;
    }
    if (board->blocked[cell_step(cell, way)] & BLOCKED_BY_EDGE &&
        board->exits[cell] >> way & 1)
        leave(turn->state,
              room_edge_crossed(board->room, creature_square(beethro), way));
    else if (turn->events)
        turn_report_barrier(turn, beethro, way, blocked);
    return false;
}

static void drink(Turn *turn)
{
    State *state = turn->state;
    Element potion = turn->board->tiles[state->beethro.cell].item;

    if (!element_is_potion(potion))
        return;
    board_flip(turn->board, state, CHANGE_POTION, state->beethro.cell);
    state->placing = potion == EL_MIMIC_POTION;
    state->invisible ^= potion == EL_INVISIBILITY_POTION;
    TURN_REPORT(turn, .kind = EVENT_DRANK, .who = potion,
                .to = state_beethro(state));
}

static void strand_seep(Turn *turn)
{
    for (int i = turn->state->creature_count - 1; i >= 0; i--) {
        const Creature *monster = &state_creatures(turn->state)[i];
        if (monster->kind == EL_SEEP &&
            !mover_covers(MOVER_WALL,
                          turn->board->tiles[monster->cell].terrain))
            turn_kill(turn, i, EVENT_STRANDED);
    }
}

HOT_INLINE void notice_clearing(Turn *turn)
{
    State *state = turn->state;

    if (state->status != STATUS_PLAYING || state_has_monsters(state))
        return;
    state->status = STATUS_CLEARED;
    if (!state->refilled)
        doors_swap(turn, EL_GREEN_DOOR);
    state->refilled = false;
}

/* All that follows the monsters. `timed` is false for turn 0 and a placement.
 */
static void conclude(Turn *turn, bool timed)
{
    State *state = turn->state;

    if (state_is_over(state))
        return;
    /* Unless doors or walls change from here on, each seep has had its turn to
     * die. */
    bool may_strand = !timed || state->digging;
    if (turn->cut_count || turn->tar_grows) {
        may_strand = true;
        turn_bar_swords(turn, NULL);
        if (turn->cut_count)
            tar_break(turn);
        if (turn->tar_grows)
            tar_grow(turn);
        turn_clear_swords(turn);
    }
    if (timed && state->digging)
        digs_open(turn);
    if (may_strand)
        strand_seep(turn);
    if (state->status == STATUS_CLEARED && state_has_monsters(state)) {
        state->status = STATUS_PLAYING;
        state->refilled = true;
    }
    notice_clearing(turn);
}

void turn_begin(Workspace *workspace, State *state, Events *events)
{
    Turn turn = turn_of(state, workspace, events);

    board_bar_creatures(turn.board, state);
    if (turn.board->tiles[state->beethro.cell].terrain == EL_CRUMBLY_WALL)
        sword_crumble(&turn, state->beethro.cell);
    if (!state_has_monsters(state)) {
        notice_clearing(&turn);
        tar_remove_loose(&turn);
    }
    int trodden = state_creature_at(state, state_beethro(state));
    if (trodden >= 0) {
        assert(!element_is_serpent(state_creatures(state)[trodden].kind));
        turn_kill(&turn, trodden, EVENT_SLAIN);
    }
    strand_seep(&turn);
    if (workspace->setup.level_is_complete)
        doors_swap(&turn, EL_BLUE_DOOR);
    doors_count_trapdoors(&turn);
    if (!turn.board->tar_count)
        doors_swap(&turn, EL_BLACK_DOOR);
    drink(&turn);
    sword_strike(&turn, &state->beethro);
    conclude(&turn, false);
    for (int i = 0; i < state->creature_count; i++)
        if (state_creatures(state)[i].kind == EL_SPIDER)
            monsters_hide_spider(&state_edit_creatures(state)[i],
                                 state_beethro(state));
    board_clear_creatures(turn.board, state);
}

static bool place(Workspace *workspace, State *state, Move move, Events *events)
{
    if (!state->placing || !move_is_placement(move) ||
        !room_contains(workspace->board.room, move_square(move)))
        return false;

    Turn turn = turn_of(state, workspace, events);
    Square at = move_square(move);
    board_bar_creatures(turn.board, state);
    turn_bar_swords(&turn, NULL);
    bool vacant = board_is_vacant(turn.board, cell_at(at)) &&
                  cell_at(at) != state->beethro.cell;
    turn_clear_swords(&turn);
    if (vacant) {
        state->placing = false;
        mimics_place(&turn, at);
        conclude(&turn, false);
    }
    board_clear_creatures(turn.board, state);
    return vacant;
}

/* `plain` is a constant, so that a room with no tar, potion, mimic or dig pays
 * nothing for them. */
HOT_INLINE void take_turn(Turn *turn, Move move, const bool plain)
{
    State *state = turn->state;
    Creature *beethro = &state->beethro;
    int left = beethro->cell;

    if (move < MOVE_WAIT) {
        if (!plain)
            turn_bar_swords(turn, beethro);
        if (!walk(turn, (Direction)move))
            move = MOVE_WAIT;
        if (!plain)
            turn_clear_swords(turn);
        if (state_is_over(state))
            return;
        if (move != MOVE_WAIT &&
            element_is_trapdoor(turn->board->tiles[left].terrain))
            doors_drop_trapdoor(turn, left);
    } else if (move != MOVE_WAIT) {
        TURN_REPORT(turn, .kind = EVENT_SWUNG, .who = EL_BEETHRO,
                    .from = state_sword(state),
                    .to = square_step(state_beethro(state),
                                      move_turns(move, beethro->facing)));
        beethro->facing = move_turns(move, beethro->facing);
    }
    if (!plain)
        drink(turn);
    sword_strike(turn, beethro);
    if (turn->board->tiles[beethro->cell].terrain == EL_STAIRS) {
        leave(state, DIR_NONE);
    } else if (plain) {
        uint16_t *sword =
            &turn->board->blocked[cell_step(beethro->cell, beethro->facing)];
        *sword |= BLOCKED_BY_SWORD;
        monsters_act(turn);
        *sword &= ~BLOCKED_BY_SWORD;
        notice_clearing(turn);
    } else {
        mimics_act(turn, move);
        turn_bar_swords(turn, NULL);
        if (!state_is_over(state))
            monsters_act(turn);
        turn_clear_swords(turn);
        conclude(turn, true);
    }
}

bool turn_play(Workspace *workspace, State *state, Move move, Events *events)
{
    assert(!state_is_over(state));
    if (state->placing || move_is_placement(move))
        return place(workspace, state, move, events);

    Turn turn = turn_of(state, workspace, events);
    state->turn++;
    board_bar_creatures(turn.board, state);
    if (turn.board->is_plain)
        take_turn(&turn, move, true);
    else
        take_turn(&turn, move, false);
    board_clear_creatures(turn.board, state);
    return true;
}

/* Returns how many of the moves were played. */
static int play_moves(Workspace *workspace, State *state, Moves moves)
{
    int played = 0;

    while (played < moves.count && !state_is_over(state) &&
           turn_play(workspace, state, moves.items[played], NULL))
        played++;
    return played;
}

State *turn_replay(Workspace *workspace, Moves moves)
{
    State *state = workspace_new_state(workspace);

    turn_begin(workspace, state, NULL);
    play_moves(workspace, state, moves);
    return state;
}

void turn_foresee_growth(Workspace *workspace, const State *state,
                         Events *events)
{
    State *copy = workspace_new_state(workspace);

    state_copy(copy, state);
    Turn turn = turn_of(copy, workspace, events);
    board_bar_creatures(turn.board, copy);
    turn_bar_swords(&turn, NULL);
    tar_grow(&turn);
    turn_clear_swords(&turn);
    board_clear_creatures(turn.board, copy);
    free(copy);
}

static Workspace *small_workspace(const Room *room, const Setup *setup)
{
    enum { REMEMBERED_BYTES = 1 << 20 };

    Workspace *workspace = workspace_new(room, setup);

    workspace_limit(workspace, REMEMBERED_BYTES);
    return workspace;
}

int turn_moves_to_finish(const Room *room, const Setup *setup,
                         const State *from, Moves moves)
{
    Workspace *workspace = small_workspace(room, setup);
    State *state = turn_replay(workspace, NO_MOVES);
    int used = 0;

    if (from)
        state_copy(state, from);
    while (used < moves.count && !state_has_ended(state, setup->goal) &&
           turn_play(workspace, state, moves.items[used], NULL))
        used++;
    if (!state_finishes(state, setup->goal))
        used = -1;
    free(state);
    workspace_free(workspace);
    return used;
}

char *turn_explain_refusal(const State *state, Move move, int number)
{
    if (!move_is_placement(move))
        return xformat("move %d must place a mimic, as (x,y), since Beethro "
                       "has just drunk a mimic potion",
                       number);
    return xformat("move %d places a mimic at %d,%d, %s", number,
                   move_square(move).x, move_square(move).y,
                   state->placing
                       ? "which is not vacant"
                       : "but Beethro has not just drunk a mimic potion");
}

char *turn_find_refusal(const Room *room, const Setup *setup, Moves moves)
{
    bool may_refuse = false;

    LIST_EACH (const Move, move, moves)
        if (move_is_placement(*move))
            may_refuse = true;
    for (int i = 0; i < room->width * room->height; i++)
        if (room->tiles[i].item == EL_MIMIC_POTION)
            may_refuse = true;
    if (!may_refuse)
        return NULL;

    Workspace *workspace = small_workspace(room, setup);
    State *state = turn_replay(workspace, NO_MOVES);
    int played = play_moves(workspace, state, moves);
    char *refusal =
        played < moves.count && !state_is_over(state)
            ? turn_explain_refusal(state, moves.items[played], played + 1)
            : NULL;
    free(state);
    workspace_free(workspace);
    return refusal;
}
