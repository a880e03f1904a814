/* What a sword does to the square that it comes to. */
#include "room/sword.h"

#include "room/doors.h"
#include "room/tar.h"

void sword_crumble(Turn *turn, int cell)
{
    board_flip(turn->board, turn->state, CHANGE_TERRAIN, cell);
    TURN_REPORT(turn, .kind = EVENT_CRUMBLED, .who = EL_CRUMBLY_WALL,
                .to = cell_square(cell));
}

void sword_hit(Turn *turn, int cell)
{
    const Tile *tile = &turn->board->tiles[cell];
    Square at = cell_square(cell);
    Element victim = EL_NONE;

    if (turn->board->blocked[cell] & BLOCKED_BY_CREATURE) {
        int index = state_creature_at(turn->state, at);
        victim = state_creatures(turn->state)[index].kind;
        if (!element_is_serpent(victim))
            turn_kill(turn, index, EVENT_SLAIN);
    }
    if (tile->item == EL_ORB)
        doors_fire_orb(turn, at);
    if (tile->item == EL_TAR &&
        (victim == EL_TAR_MOTHER || tar_can_be_cut(&turn->board->tar, at))) {
        turn->workspace->cuts[turn->cut_count++] = (uint16_t)cell;
        TURN_REPORT(turn, .kind = EVENT_CUT, .who = EL_TAR, .to = at);
    } else if (tile->item == EL_TAR) {
        TURN_REPORT(turn, .kind = EVENT_UNCUT, .who = EL_TAR, .to = at);
    }
    if (tile->terrain == EL_CRUMBLY_WALL)
        sword_crumble(turn, cell);
}
