/* Opens the squares whose turn has come. A monster that lived in such a wall
 * or water dies with it. */
#include "room/digs.h"

static void open_square(Turn *turn, Square at)
{
    Element terrain = board_tile(turn->board, at)->terrain;
    int index = state_creature_at(turn->state, at);

    if (terrain != EL_FLOOR) {
        board_flip(turn->board, turn->state, CHANGE_TERRAIN, cell_at(at));
        TURN_REPORT(turn, .kind = EVENT_DUG, .who = terrain, .to = at);
    }
    if (index >= 0 &&
        pathmap_crosses(
            elements[state_creatures(turn->state)[index].kind].pathmap))
        turn_kill(turn, index, EVENT_STRANDED);
}

void digs_open(Turn *turn)
{
    LIST_EACH (const Dig, dig, turn->board->room->digs) {
        if (dig->turn > turn->state->turn)
            return;
        if (dig->turn == turn->state->turn)
            open_square(turn, dig->at);
    }
    turn->state->digging = false;
}
