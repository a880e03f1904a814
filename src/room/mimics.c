/* Placing a mimic, and its part of a turn: it copies Beethro's move, slides
 * if that is blocked, and strikes. */
#include "room/mimics.h"

#include "room/doors.h"
#include "room/step.h"
#include "room/sword.h"

Bitboard mimics_vacancies(Workspace *workspace, const State *state)
{
    const Board *board = workspace_board(workspace, state);
    const Room *room = board->room;
    Bitboard vacant = {{0}};

    EACH_SQUARE (at, room->width, room->height)
        bitboard_put(&vacant, at, board_is_vacant(board, cell_at(at)));
    for (int i = -1; i < state->creature_count; i++) {
        const Creature *creature =
            i < 0 ? &state->beethro : &state_creatures(state)[i];
        Square at = creature_square(creature);
        Square sword = square_step(at, creature->facing);
        bitboard_put(&vacant, at, false);
        if ((i < 0 || creature->kind == EL_MIMIC) && room_contains(room, sword))
            bitboard_put(&vacant, sword, false);
    }
    return vacant;
}

/* Takes a copy, since the strike may shift the list. */
static void strike(Turn *turn, Creature mimic)
{
    if (cell_step(mimic.cell, mimic.facing) != turn->state->beethro.cell) {
        sword_strike(turn, &mimic);
        return;
    }
    turn->state->status = STATUS_DEAD;
    TURN_REPORT(turn, .kind = EVENT_DEATH, .who = EL_MIMIC,
                .from = creature_square(&mimic),
                .to = state_beethro(turn->state));
}

void mimics_place(Turn *turn, Square at)
{
    Creature mimic = creature_new(at, EL_MIMIC, turn->state->beethro.facing);

    turn_add_creature(turn, mimic);
    TURN_REPORT(turn, .kind = EVENT_PLACED, .who = EL_MIMIC, .to = at);
    strike(turn, mimic);
}

static Direction slide(Turn *turn, const Creature *mimic, Direction way)
{
    uint16_t *beethro = &turn->board->blocked[turn->state->beethro.cell];

    turn_bar_swords(turn, mimic);
    *beethro |= BLOCKED_BY_CREATURE;
    way = step_slide(turn, mimic, MOVER_MIMIC, way, REASON_COPIES).way;
    *beethro &= ~BLOCKED_BY_CREATURE;
    turn_clear_swords(turn);
    return way;
}

static void copy(Turn *turn, Creature *mimic, Move move)
{
    int left = mimic->cell;
    Direction way =
        move < MOVE_WAIT ? slide(turn, mimic, (Direction)move) : DIR_NONE;

    step_take(turn, mimic,
              (Step){way, move_turns(move, mimic->facing), REASON_COPIES});
    if (way != DIR_NONE &&
        element_is_trapdoor(turn->board->tiles[left].terrain))
        doors_drop_trapdoor(turn, left);
}

void mimics_act(Turn *turn, Move move)
{
    State *state = turn->state;
    Creature *mimic = state_edit_creatures(state);

    for (; mimic < state_creatures_end(state) && mimic->kind == EL_MIMIC &&
           !state_is_over(state);
         mimic++) {
        copy(turn, mimic, move);
        int cell = mimic->cell;
        strike(turn, *mimic);
        /* It has moved up the list if it killed one that goes before it. */
        if (mimic == state_creatures_end(state) || mimic->cell != cell)
            mimic--;
    }
}
