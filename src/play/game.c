#include "play/game.h"
#include "play/rest.h"
#include "room/mimics.h"

enum {

    MOVES_OF_A_BOUGHT_HINT = 8 /* those are scarce, so each goes further */
};

static void remember(Game *game)
{
    if (game->played - game->first == game->past.count)
        LIST_PUSH(game->past, state_snapshot(game->state));
}

static void forget_after(Game *game, int played)
{
    while (game->past.count > int_max(0, played - game->first + 1))
        free(game->past.items[--game->past.count]);
}

/* Frees all but the room. */
static void release(Game *game)
{
    forget_after(game, -1);
    free(game->past.items);
    free(game->events.items);
    free(game->remains.items);
    free(game->moves.items);
    free(game->state);
    if (!game->journey)
        workspace_free(game->workspace);
}

/* Returns the game as it was, for the caller to release. */
static Game begin(Game *game, Room *room, Setup setup)
{
    Game old = *game;

    assert(!game->journey);

    *game = (Game){.room = room,
                   .setup = setup,
                   .workspace = workspace_new(room, &setup),
                   .stakes = old.stakes,
                   .has_entries = old.has_entries};
    game->state = turn_replay(game->workspace, NO_MOVES);
    remember(game);
    if (old.room != room)
        room_free(old.room);
    return old;
}

void game_begin(Game *game, Room *room, Setup setup)
{
    Game old = begin(game, room, setup);

    release(&old);
}

Game *game_new(Room *room)
{
    Game *game = xcalloc(1, sizeof *game);

    game_begin(game, room, setup_alone(room));
    return game;
}

static void enter_visit(Game *game)
{
    forget_after(game, -1);
    free(game->state);
    game->remains.count = 0;
    game->workspace = game->journey->workspace;
    game->room = journey_room(game->journey)->room;
    game->setup = game->workspace->setup;
    game->first = game->played = journey_visit(game->journey)->first;
    game->state = turn_replay(game->workspace, NO_MOVES);
    remember(game);
}

Game *game_of_journey(Journey *journey)
{
    Game *game = xcalloc(1, sizeof *game);

    game->journey = journey;
    enter_visit(game);
    return game;
}

void game_free(Game *game)
{
    if (!game)
        return;
    release(game);
    if (game->journey)
        journey_free(game->journey);
    else
        room_free(game->room);
    free(game);
}

Moves game_solution(const Game *game)
{
    return square_equal(game->setup.start, game->room->start) &&
                   game->setup.facing == game->room->facing &&
                   !game->setup.conquered
               ? game->room->solution
               : NO_MOVES;
}

int room_par(const Room *room, const Setup *setup)
{
    bool works = room->solution.count &&
                 square_equal(setup->start, room->start) &&
                 turn_moves_to_finish(room, setup, NULL, room->solution) >= 0;

    return works ? room->solution.count : 0;
}

void game_set_future(Game *game, Moves moves)
{
    forget_after(game, game->played);
    game->moves.count = game->played;
    moves_append(&game->moves, moves);
}

void game_seek(Game *game, int played)
{
    played = int_clamp(played, 0, game->moves.count);
    if (played < game->played) {
        game->events.count = 0;
        if (game->journey && journey_rewind(game->journey, played)) {
            enter_visit(game);
        } else {
            game->played = played;
            state_copy(game->state, game->past.items[played - game->first]);
        }
        while (game->remains.count &&
               game->remains.items[game->remains.count - 1].played > played)
            game->remains.count--;
    }
    while (game->played < played && !game_has_ended(game)) {
        game->events.count = 0;
        if (!turn_play(game->workspace, game->state,
                       game->moves.items[game->played], &game->events)) {
            game_set_future(game, NO_MOVES);
            return;
        }
        game->played++;
        LIST_EACH (const Event, event, game->events)
            if (event->kind == EVENT_SLAIN)
                LIST_PUSH(game->remains, (Remains){event->to, game->played});
        if (game->journey && state_has_left(game->state) &&
            journey_go_on(game->journey, game->state, game->played))
            enter_visit(game);
        else
            remember(game);
    }
}

static bool allows(const Game *game, Move move)
{
    if (!game->state->placing || !move_is_placement(move))
        return game->state->placing == move_is_placement(move);

    Bitboard vacant = mimics_vacancies(game->workspace, game->state);
    return room_contains(game->room, move_square(move)) &&
           bitboard_has(&vacant, move_square(move));
}

bool game_play(Game *game, Move move)
{
    if (game_has_ended(game) || game->played == MOST_MOVES ||
        !allows(game, move))
        return false;
    game_set_future(game, (Moves){&move, 1, 0});
    game_seek(game, game->played + 1);
    return true;
}

State *game_foresee(const Game *game, Move move, Events *events)
{
    State *state = workspace_new_state(game->workspace);

    state_copy(state, game->state);
    if (!state_is_over(state))
        turn_play(game->workspace, state, move, events);
    return state;
}

/* Whether the last of so many moves took Beethro to another square. */
static bool stepped(const Game *game, int played)
{
    State *const *after = &game->past.items[played - game->first];

    return after[0]->beethro.cell != after[-1]->beethro.cell;
}

static int last_checkpoint(const Game *game)
{
    int played = int_max(game->played - 1, game->first);

    while (played > game->first &&
           !(stepped(game, played) &&
             room_tile(game->room,
                       state_beethro(game->past.items[played - game->first]))
                 ->checkpoint))
        played--;
    return played;
}

static bool replay(Game *game, Moves moves, int count, const Game *other)
{
    game_set_future(game, moves);
    for (int played = 1; played <= count; played++) {
        if (game_has_ended(game))
            return false;
        game_seek(game, played);
        if (game->played < played)
            return false;
        Status status = game->state->status;
        bool ends_badly =
            (status == STATUS_DEAD || status == STATUS_FLED) &&
            (!other || other->past.items[played]->status != status);
        if (ends_badly ||
            (other && stepped(game, played) != stepped(other, played))) {
            game_seek(game, played - 1);
            return false;
        }
    }
    return true;
}

bool game_replay(Game *game, Moves moves)
{
    return replay(game, moves, moves.count, NULL);
}

bool game_change(Game *game, Room *room, Setup setup)
{
    Game old = begin(game, room, setup);
    bool whole = replay(game, old.moves, old.played, &old);

    release(&old);
    return whole;
}

bool game_offers(const Game *game, Action action)
{
    if (game->stakes.is_raid &&
        (action == ACTION_DANGER || action == ACTION_HINT ||
         action == ACTION_SAVE))
        return action == ACTION_DANGER;
    switch (action) {
    case ACTION_TOOLS:
        return game->stakes.is_raid;
    case ACTION_UNDO: /* A raid's takes back only a tool. */
        return !game->stakes.is_raid || !game->played;
    case ACTION_RESTART:
    case ACTION_CHECKPOINT:
    case ACTION_REDO:
    case ACTION_DANGER:
    case ACTION_SOLUTION:
    case ACTION_ROOMS:
    case ACTION_SWITCH:
        return !game->stakes.limited;
    case ACTION_SWITCH_RULE:
        return !game->stakes.limited && !game->journey;
    case ACTION_LEVEL_MAP:
        return game->journey;
    case ACTION_ENTRY:
        return game->has_entries;
    case ACTION_SAVE: /* Any other room is in a file already. */
        return game->stakes.limited;
    default:
        return true;
    }
}

const char *game_refusal(const Game *game, Action action)
{
    if (action == ACTION_SWITCH_RULE && game->journey)
        return "A journey keeps its rule. Play the room alone to try the "
               "other.";
    if (action == ACTION_LEVEL_MAP && !game->journey)
        return "This room is being played alone, so there is no map of a "
               "level.";
    if (!game->stakes.limited || action == ACTION_TOOLS)
        return NULL;
    if (game->stakes.is_raid)
        return game_offers(game, action) && action != ACTION_UNDO
                   ? NULL
                   : "A raid does without that key. Only thread takes moves "
                     "back.";
    if (action == ACTION_UNDO && !game->stakes.undos)
        return "You have no undos left.";
    if (action == ACTION_HINT && !game->stakes.hints)
        return "You have no hints left.";
    return game_offers(game, action)
               ? NULL
               : "Delve does without that key. If you are stuck, go back to "
                 "its menu and end the run.";
}

bool game_act(Game *game, Action action)
{
    Setup other = game->setup;

    assert(!game_refusal(game, action));
    other.rule = rule_other(other.rule);
    game->stakes.undos -=
        game->stakes.limited && action == ACTION_UNDO && game->played;
    if (action <= ACTION_CLOCKWISE)
        game_play(game, (Move)action);
    else if (action == ACTION_REST)
        for (int turns = rest_turns(game->workspace, game->past.items,
                                    game->played - game->first);
             turns; turns--)
            game_play(game, MOVE_WAIT);
    else if (action == ACTION_UNDO || action == ACTION_REDO)
        game_seek(game, game->played + (action == ACTION_REDO ? 1 : -1));
    else if (action == ACTION_RESTART || action == ACTION_CHECKPOINT)
        game_seek(game, action == ACTION_RESTART ? game->first
                                                 : last_checkpoint(game));
    else if (action == ACTION_SWITCH_RULE)
        game_change(game, game->room, other);
    else
        return false;
    return true;
}

int game_buy_hint(Game *game)
{
    game->stakes.hints -= game->stakes.limited;
    return game->stakes.limited ? MOVES_OF_A_BOUGHT_HINT : 1;
}
