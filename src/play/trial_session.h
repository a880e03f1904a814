/* Playing what is being edited: a room alone, or its level. Nothing is saved.
 */
#pragma once

#include "play/session.h"

/* Takes the room, in which nothing is in the way of the start. */
Session *trial_of_room(Room *room, const char *path, Square start);
/* The levels must outlast the session. */
Session *trial_of_level(const Levels *levels, Visit first);
/* Whether the moves played would do as the room's solution. Those from anywhere
 * else, or under the other rule, solve another room. */
bool trial_has_solution(const Session *trial);
