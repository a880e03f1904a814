/* What the player's keys do to a game, and what that costs. */
#include "play/game.h"

#include "play/rest.h"

/* Goes back, and returns the line that was left. */
static Branch leave_line(Game *game, int fork)
{
    int played = game->played;

    game_seek(game, fork);
    return (Branch){game->played, game->played,
                    moves_clone(moves_from(game->moves, game->played)), played};
}

void game_go_back(Game *game, int played)
{
    Branch left = leave_line(game, played);

    if (left.played <= game->played) {
        free(left.moves.items);
        return;
    }
    branches_add(&game->to_undo, left);
    branches_free(&game->to_redo);
}

/* Changes to the last of some branches, if it is to be found here, and adds the
 * line that is left to the others. */
static bool change_branch(Game *game, Branches *from, Branches *to)
{
    if (!from->count || from->items[from->count - 1].at != game->played)
        return false;
    from->count--;
    Branch branch = from->items[from->count];
    Branch left = leave_line(game, branch.fork);

    if (game->played == branch.fork) {
        game_set_future(game, branch.moves);
        game_seek(game, branch.played);
    }
    left.at = game->played;
    branches_add(to, left);
    free(branch.moves.items);
    game->revision++;
    return true;
}

static int last_checkpoint(const Game *game)
{
    int played = int_max(game->played - 1, game->first);

    while (played > game->first &&
           !(game_stepped(game, played) &&
             room_tile(game->room,
                       state_beethro(game->past.items[played - game->first]))
                 ->checkpoint))
        played--;
    return played;
}

static void undo(Game *game)
{
    int played = game->played;

    if (change_branch(game, &game->to_undo, &game->to_redo))
        return;
    game_seek(game, played - 1);
    if (game->played < played)
        stakes_spend(&game->stakes.undos);
}

static void redo(Game *game)
{
    if (!change_branch(game, &game->to_redo, &game->to_undo))
        game_seek(game, game->played + 1);
}

static void rest(Game *game)
{
    int turns =
        rest_turns(game->workspace, game->past.items,
                   game->played - game->first, game->bell - game->state->turn);

    for (; turns; turns--)
        game_play(game, MOVE_WAIT);
}

static void switch_rule(Game *game)
{
    Setup setup = game->setup;

    setup.rule = rule_other(setup.rule);
    game_change(game, game->room, setup);
}

bool game_act(Game *game, Action action)
{
    assert(!stakes_refusal(&game->stakes, action));
    if (action <= ACTION_CLOCKWISE)
        game_play(game, (Move)action);
    else if (action == ACTION_REST)
        rest(game);
    else if (action == ACTION_UNDO)
        undo(game);
    else if (action == ACTION_REDO)
        redo(game);
    else if (action == ACTION_RESTART)
        game_go_back(game, game->first);
    else if (action == ACTION_CHECKPOINT)
        game_go_back(game, last_checkpoint(game));
    else if (action == ACTION_SWITCH_RULE)
        switch_rule(game);
    else
        return false;
    return true;
}

void game_take_hint(Game *game, Moves line)
{
    int shown = game_visit_moves(game).count + game->stakes.moves_a_hint;

    stakes_spend(&game->stakes.hints);
    moves_replace(&game->advice,
                  moves_clone(moves_before(line, int_min(shown, line.count))));
    game->advice_length = line.count;
    game->revision++;
}

Moves game_advice(const Game *game)
{
    Moves played = game_visit_moves(game);

    if (played.count >= game->advice.count ||
        !moves_equal(played, moves_before(game->advice, played.count)))
        return NO_MOVES;
    return moves_from(game->advice, played.count);
}
