/* Draws a few placements, and tries each until one is of some use. */
#include "search/explore/posting.h"

#include "room/turn.h"
#include "search/guided/placement.h"

enum {
    DRAWS = 8,
    CHANCE_OF_ANY = 25 /* in a hundred: a mimic also blocks, and guards */
};

/* Orbs and potions in reach, less the monsters that are not. */
static int worth(Workspace *workspace, Regions *regions, const State *state)
{
    const Region *region =
        regions_get(regions, workspace_board(workspace, state), state);
    int worth = region->prizes;

    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++)
        if (!element_is_serpent(monster->kind) &&
            !bitboard_has(&region->struck, creature_square(monster)))
            worth--;
    return worth;
}

bool posting_choose(Workspace *workspace, Regions *regions, const State *state,
                    State *trial, Rng *rng, Move *move)
{
    Move moves[DRAWS];
    int count = placements_draw(workspace, state, rng, moves,
                                rng_percent(rng, CHANCE_OF_ANY) ? 1 : DRAWS);
    int before = worth(workspace, regions, state);

    for (int i = 0; i < count; i++) {
        *move = moves[i];
        state_copy(trial, state);
        turn_play(workspace, trial, *move, NULL);
        if (worth(workspace, regions, trial) > before)
            break;
    }
    return count > 0;
}
