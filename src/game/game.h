/* A room being played: a rule, the moves so far, and a place among them. Undo
 * and redo only move that place. */
#ifndef CLEW_GAME_GAME_H
#define CLEW_GAME_GAME_H

#include "room/turn.h"

typedef struct {
    Room *room;
    Goal goal;
    Workspace *workspace;
    State *state;
    Events events; /* of the turn just played, if the last change was one */
    Text moves;    /* those past state->turn can be redone */
    LIST(State *) past; /* for each turn so far played */
} Game;

/* Takes the room, and plays by its rule. */
Game *game_new(Room *room);
void game_free(Game *game);

static inline bool game_is_finished(const Game *game)
{
    return state_finishes(game->state, game->goal);
}

static inline bool game_has_ended(const Game *game)
{
    return game_is_finished(game) || state_is_over(game->state);
}

static inline const Board *game_board(const Game *game)
{
    return workspace_board(game->workspace, game->state);
}

/* Does nothing once the run has ended. */
void game_play(Game *game, Move move);
/* Replaces what can be redone. */
void game_set_future(Game *game, const char *moves);
/* Goes as near to that turn as there are moves for. */
void game_seek(Game *game, int turn);
/* The last earlier turn on which Beethro stepped on to a checkpoint, or 0. */
int game_last_checkpoint(const Game *game);
char *game_moves_played(const Game *game);
/* What a move would lead to. The caller frees it. `events` may be NULL. */
State *game_foresee(const Game *game, Move move, Events *events);

/* Waits until the monsters settle or one comes near. Returns the turns. */
int game_rest(Game *game);
/* Plays moves from another time, stopping short of one that would end badly.
 * Returns whether all were played. */
bool game_replay(Game *game, const char *moves);
/* The same for another run's moves, also stopping where a step that was open
 * is blocked, or one that was blocked is open. */
bool game_follow(Game *game, const Game *other);

#endif
