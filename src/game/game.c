#include "game/game.h"

enum { LONGEST_REST = 200, NEAR = 2 };

static void remember(Game *game)
{
    if (game->state->turn == game->past.count)
        LIST_PUSH(game->past, xmemdup(game->state, state_size(game->state)));
}

Game *game_new(Room *room)
{
    Game *game = xcalloc(1, sizeof *game);

    game->room = room;
    game->goal = room_goal(room);
    game->workspace = workspace_new(room);
    game->state = state_new(room, room->rule);
    turn_begin(room, game->state, game->workspace, NULL);
    remember(game);
    return game;
}

static void forget_after(Game *game, int turn)
{
    while (game->past.count > turn + 1)
        free(game->past.items[--game->past.count]);
}

void game_free(Game *game)
{
    if (!game)
        return;
    forget_after(game, -1);
    free(game->past.items);
    free(game->events.items);
    text_free(&game->moves);
    free(game->state);
    workspace_free(game->workspace);
    room_free(game->room);
    free(game);
}

void game_set_future(Game *game, const char *moves)
{
    forget_after(game, game->state->turn);
    text_truncate(&game->moves, game->state->turn);
    text_add(&game->moves, moves);
}

void game_seek(Game *game, int turn)
{
    bool forward = turn > game->state->turn;

    turn = int_clamp(turn, 0, (int)game->moves.length);
    if (turn == game->state->turn)
        return;
    game->events.count = 0;
    if (!forward)
        state_copy(game->state, game->past.items[turn]);
    while (game->state->turn < turn && !game_has_ended(game)) {
        game->events.count = 0;
        turn_play(game->room, game->state,
                  move_parse(game->moves.chars[game->state->turn]),
                  game->workspace, &game->events);
        remember(game);
    }
}

void game_play(Game *game, Move move)
{
    if (game_has_ended(game) || game->state->turn == MOST_MOVES)
        return;
    game_set_future(game, (char[]){move_symbol(move), '\0'});
    game_seek(game, game->state->turn + 1);
}

int game_last_checkpoint(const Game *game)
{
    int turn = int_max(game->state->turn - 1, 0);

    for (; turn > 0; turn--) {
        const State *state = game->past.items[turn];
        if (room_tile(game->room, state_beethro(state))->checkpoint &&
            state->beethro.cell != game->past.items[turn - 1]->beethro.cell)
            break;
    }
    return turn;
}

char *game_moves_played(const Game *game)
{
    return xstrndup(text_string(&game->moves), game->state->turn);
}

State *game_foresee(const Game *game, Move move, Events *events)
{
    State *state = state_new(game->room, game->state->rule);

    state_copy(state, game->state);
    if (!state_is_over(state))
        turn_play(game->room, state, move, game->workspace, events);
    return state;
}

static bool something_came_near(const Game *game)
{
    LIST_EACH (const Event, event, game->events) {
        bool stirred = event->kind == EVENT_BORN ||
                       (event->kind == EVENT_ACTED &&
                        !square_equal(event->from, event->to));
        if (stirred &&
            square_distance(event->to, state_beethro(game->state)) <= NEAR)
            return true;
    }
    return false;
}

/* Whether the picture is one that has come up since a turn. */
static bool repeats_since(const Game *game, const State *state, int turn)
{
    for (; turn <= game->state->turn; turn++)
        if (state_same_picture(state, game->past.items[turn]))
            return true;
    return false;
}

int game_rest(Game *game)
{
    int first = game->state->turn;

    for (bool calm = true;
         calm && !game_has_ended(game) &&
         game->state->turn < int_min(first + LONGEST_REST, MOST_MOVES);) {
        State *next = game_foresee(game, MOVE_WAIT, NULL);
        calm = next->status != STATUS_DEAD && !repeats_since(game, next, first);
        free(next);
        if (calm)
            game_play(game, MOVE_WAIT);
        calm = calm && !something_came_near(game);
    }
    return game->state->turn - first;
}

static bool moved(const Game *game, int turn)
{
    return game->past.items[turn]->beethro.cell !=
           game->past.items[turn - 1]->beethro.cell;
}

static bool replay(Game *game, const char *moves, int count, const Game *other)
{
    game_set_future(game, moves);
    for (int turn = 1; turn <= count; turn++) {
        if (game_has_ended(game))
            return false;
        game_seek(game, turn);
        Status status = game->state->status;
        bool ends_badly = (status == STATUS_DEAD || status == STATUS_FLED) &&
                          (!other || other->past.items[turn]->status != status);
        if (ends_badly || (other && moved(game, turn) != moved(other, turn))) {
            game_seek(game, turn - 1);
            return false;
        }
    }
    return true;
}

bool game_replay(Game *game, const char *moves)
{
    return replay(game, moves, (int)strlen(moves), NULL);
}

bool game_follow(Game *game, const Game *other)
{
    return replay(game, text_string(&other->moves), other->state->turn, other);
}
