/* The states of the present visit are kept, so that undo is a copy. Going back
 * into an earlier visit plays that visit again. */
#include "play/game.h"

#include "room/mimics.h"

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
    free(game->advice.items);
    branches_free(&game->to_undo);
    branches_free(&game->to_redo);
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
                   .revision = old.revision + 1};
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

    game->stakes = stakes_of_a_room();
    game_begin(game, room, setup_alone(room));
    return game;
}

static void enter_visit(Game *game)
{
    forget_after(game, -1);
    free(game->state);
    game->remains.count = 0;
    game->advice.count = 0;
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
    game->stakes = stakes_of_a_journey();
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

static void rewind_to(Game *game, int played)
{
    if (game->journey)
        played = journey_nearest_past(game->journey, game->moves, played);
    if (played == game->played)
        return;
    game->revision++;
    game->events.count = 0;
    if (game->journey && journey_rewind(game->journey, played)) {
        enter_visit(game);
        return;
    }
    game->played = played;
    state_copy(game->state, game->past.items[played - game->first]);
    while (game->remains.count &&
           game->remains.items[game->remains.count - 1].played > played)
        game->remains.count--;
}

/* Returns whether the rules allow the next move. */
static bool advance(Game *game)
{
    game->events.count = 0;
    if (!turn_play(game->workspace, game->state,
                   game->moves.items[game->played], &game->events))
        return false;
    game->played++;
    game->revision++;
    LIST_EACH (const Event, event, game->events)
        if (event->kind == EVENT_SLAIN)
            LIST_PUSH(game->remains, (Remains){event->to, game->played});
    if (game->journey && state_has_left(game->state) &&
        journey_go_on(game->journey, game->state, game->played))
        enter_visit(game);
    else
        remember(game);
    return true;
}

void game_seek(Game *game, int played)
{
    played = int_clamp(played, 0, game->moves.count);
    if (played < game->played)
        rewind_to(game, played);
    while (game->played < played && !game_has_ended(game)) {
        if (!advance(game)) {
            game_set_future(game, NO_MOVES);
            return;
        }
    }
}

/* A branch lasts until he leaves the room in which it forks. Those under it in
 * the list fork from it, and go too. */
static void prune_branches(Game *game)
{
    int stale = game->to_undo.count;

    while (stale && game->to_undo.items[stale - 1].fork >= game->first)
        stale--;
    branches_drop_oldest(&game->to_undo, stale);
    branches_free(&game->to_redo);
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
        (game->bell && game->state->turn == game->bell) || !allows(game, move))
        return false;
    game_set_future(game, (Moves){&move, 1, 0});
    game_seek(game, game->played + 1);
    prune_branches(game);
    if (game->journey && game->state->status == STATUS_DEAD)
        game->journey->rooms[journey_visit(game->journey)->room].deaths++;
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

bool game_stepped(const Game *game, int played)
{
    State *const *after = &game->past.items[played - game->first];

    return after[0]->beethro.cell != after[-1]->beethro.cell;
}

/* Whether the move just played has gone otherwise than it should. If there is
 * another game, that shows how it should. */
static bool has_gone_astray(const Game *game, const Game *other)
{
    int played = game->played;
    Status status = game->state->status;
    bool ends_badly = game_has_ended(game) && !game_is_finished(game);

    if (!other)
        return ends_badly;
    return (ends_badly && other->past.items[played]->status != status) ||
           game_stepped(game, played) != game_stepped(other, played);
}

/* Plays on within the visit, and returns whether it got so far. */
static bool follow(Game *game, int until, const Game *other)
{
    int first = game->first;

    while (game->played < until) {
        int before = game->played;
        game_seek(game, before + 1);
        if (game->played == before)
            return false;
        if (game->first != first || has_gone_astray(game, other)) {
            game_seek(game, before);
            return false;
        }
    }
    return true;
}

MoveLog game_move_log(const Game *game)
{
    return (MoveLog){game->moves, game->played, game->to_undo, game->to_redo};
}

/* Branches that are found beyond where the moves still go are of no use. */
static void take_branches(Game *game, const MoveLog *history)
{
    Branches to_undo = history->to_undo;

    branches_free(&game->to_undo);
    branches_free(&game->to_redo);
    if (to_undo.count && to_undo.items[to_undo.count - 1].at <= game->played)
        game->to_undo = branches_clone(to_undo);
    game->to_redo = branches_clone(history->to_redo);
}

static bool next_move_kills(const Game *game)
{
    State *after = game_foresee(game, game->moves.items[game->played], NULL);
    bool kills = after->status == STATUS_DEAD;

    free(after);
    return kills;
}

bool game_resume(Game *game, const MoveLog *history)
{
    moves_replace(&game->moves, moves_clone(history->moves));
    bool is_whole = follow(game, history->played, NULL);

    take_branches(game, history);
    return is_whole ||
           (game->played == history->played - 1 &&
            game->played < game->moves.count && next_move_kills(game));
}

bool game_change(Game *game, Room *room, Setup setup)
{
    Game old = begin(game, room, setup);
    MoveLog history = game_move_log(&old);

    game_set_future(game, old.moves);
    bool is_whole = follow(game, old.played, &old);
    take_branches(game, &history);
    release(&old);
    return is_whole;
}
