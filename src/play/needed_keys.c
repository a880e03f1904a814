/* A key is named once the room has something for it to do, so that the first
 * rooms ask a newcomer to learn only a handful. */
#include "play/needed_keys.h"

#include "room/monsters.h"

static bool has_checkpoint(const Room *room)
{
    EACH_SQUARE (at, room->width, room->height)
        if (room_tile(room, at)->checkpoint)
            return true;
    return false;
}

/* Whether a monster goes by a way that is worth drawing, or waiting for. */
static bool has_hidden_ways(const Game *game)
{
    const State *state = game->state;

    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++) {
        const ElementInfo *kind = &elements[monster->kind];
        if (kind->lurks ||
            (kind->steered &&
             monsters_are_brained(&game->setup, state, state_beethro(state))))
            return true;
    }
    return false;
}

bool game_needs_key(const Game *game, Action action)
{
    bool has_monsters = state_has_monsters(game->state);

    if (!stakes_offer(&game->stakes, action))
        return false;
    switch (action) {
    case ACTION_LOOK:
        return has_monsters;
    case ACTION_OVERLAY:
    case ACTION_REST:
        return has_hidden_ways(game);
    case ACTION_RUN:
    case ACTION_TRAVEL:
        return !has_monsters;
    case ACTION_STAIRS:
        return !has_monsters &&
               (game->journey ? game->setup.level_is_complete
                              : room_has_terrain(game->room, EL_STAIRS));
    case ACTION_CHECKPOINT:
        return has_checkpoint(game->room);
    case ACTION_RESTART:
        return game->played > game->first;
    default:
        return true;
    }
}
