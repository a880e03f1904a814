/* A room or a journey being played: its moves, a cursor among them, and the
 * stakes. Undo and redo move the cursor. Going back by more than a move leaves
 * a branch, so that it is itself one step of undo. What the player may do, and
 * what it costs, is decided here and not by a screen. */
#pragma once

#include "level/journey.h"
#include "play/stakes.h"
#include "room/turn.h"
#include "saves/move_log.h"

/* Where a creature died, and after how many moves. */
typedef struct {
    Square at;
    int played;
} Remains;

/* It owns everything that it points to, but on a journey the room and the
 * workspace are the journey's, and change with each visit. */
typedef struct {
    Journey *journey; /* NULL for a room played alone */
    Room *room;
    Setup setup;
    Workspace *workspace;
    State *state;
    Events events; /* of the move just played, if the last change was one */
    Moves moves;
    int played;         /* the moves from this one on can be redone */
    int first;          /* of the moves that belong to this visit */
    LIST(State *) past; /* after none of this visit's moves, one, and so on */
    LIST(Remains) remains; /* of this visit, so far */
    Branches to_undo, to_redo;
    Stakes stakes;
    Moves advice;      /* of the last hint, from the start of the visit */
    int advice_length; /* of the whole way that those begin */
    int bell;          /* a turn that it is not played past, or 0 */
    int revision;      /* goes up with every change that is worth saving */
} Game;

/* Takes the room, and plays it as its file says. */
Game *game_new(Room *room);
/* Takes the journey. One that is not new must then be given its history. */
Game *game_of_journey(Journey *journey);
void game_free(Game *game);
/* Begins a room alone afresh, with the same stakes. Takes the room, which may
 * be its own. */
void game_begin(Game *game, Room *room, Setup setup);
/* The same, and then plays the old moves again. It stops short of one that ends
 * badly, or is blocked where it was not, or the reverse. Returns whether all
 * were played. */
bool game_change(Game *game, Room *room, Setup setup);

/* Borrowed. */
MoveLog game_move_log(const Game *game);
/* Copies a history, and plays the present visit up to its cursor. It stops
 * short of a move that ends badly or leaves the visit. Returns whether it got
 * there, or to the move before a death there. */
bool game_resume(Game *game, const MoveLog *history);

static inline bool game_is_finished(const Game *game)
{
    return game->journey ? game->journey->has_ended
                         : state_finishes(game->state, game->setup.goal);
}

static inline bool game_has_ended(const Game *game)
{
    return state_has_ended(game->state, game->setup.goal);
}

static inline const Board *game_board(const Game *game)
{
    return workspace_board(game->workspace, game->state);
}

/* Borrowed. */
static inline Moves game_moves_played(const Game *game)
{
    return moves_before(game->moves, game->played);
}

/* Those of them that were played in this room. */
static inline Moves game_visit_moves(const Game *game)
{
    return moves_from(game_moves_played(game), game->first);
}

/* The room's solution, borrowed, or none if it is for another start. */
Moves game_solution(const Game *game);

/* The length of the room's solution, or 0 if that does not finish the room with
 * this setup. It plays the solution to see. */
int room_par(const Room *room, const Setup *setup);

/* Does nothing, and returns false, once the game has ended or come to its bell,
 * or if the move breaks the rules of placing a mimic. */
bool game_play(Game *game, Move move);
/* Replaces what can be redone. */
void game_set_future(Game *game, Moves moves);
/* Goes as near to having played that many moves as it can. A move that the
 * rules refuse is dropped, with those after it. */
void game_seek(Game *game, int played);
/* Whether the last of so many moves, which is one of this visit's, took Beethro
 * to another square. */
bool game_stepped(const Game *game, int played);
/* What a move would lead to. The caller frees it. `events` may be NULL. */
State *game_foresee(const Game *game, Move move, Events *events);

/* game_actions.c */
/* Does an action that the stakes do not refuse, and pays for it. False if it is
 * not one that changes a game. */
bool game_act(Game *game, Action action);
/* Pays for a hint, which is a way to finish from the start of the visit. */
void game_take_hint(Game *game, Moves line);
/* What is left to be shown of that, borrowed. None once he has left its way. */
Moves game_advice(const Game *game);
/* Seeks backwards, as one step of undo. */
void game_go_back(Game *game, int played);
