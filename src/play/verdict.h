/* Whether a room that has just been changed can be won, for its designer: an
 * answer for each way in, found one after another in the background. */
#pragma once

#include "level/ways_in.h"
#include "play/game.h"
#include "play/inquiry.h"

typedef struct {
    Answer answer;
    Setup won; /* the visit that the answer's moves are for */
} Ruling;

/* Idle when zeroed. */
typedef struct {
    Inquiry inquiry; /* first, so that its work can find the way in */
    WaysIn ways;
    Ruling *rulings; /* for each */
    int answered;    /* so many of them, from the first */
    int wake_fd;
} RoomVerdict;

/* Takes the ways, and drops whatever was asked before. */
void verdict_ask(RoomVerdict *verdict, const Room *room, WaysIn ways,
                 int wake_fd);
/* The first way is where the visit began, with the room's monsters back. On a
 * journey, the level's ways into the room follow. */
void verdict_ask_of_game(RoomVerdict *verdict, const Game *game, int wake_fd);
/* Takes an answer if one has come, and goes on. Returns whether one had. */
bool verdict_poll(RoomVerdict *verdict);
void verdict_clear(RoomVerdict *verdict);
