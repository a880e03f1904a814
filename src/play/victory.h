/* A player's best moves for each room: keeping them, and making demos of them.
 */
#pragma once

#include "saves/victory_save.h"

/* Keeps a copy of the moves if they finish the room alone, from the setup's
 * start, and are the best so far. Before their length comes whether they win
 * under the room's own rule, and then from its own start. */
void victory_keep(Saves *saves, const Room *room, const Setup *setup,
                  Moves moves);
/* False, with the victory zeroed, if none is kept that finishes the room. */
bool victory_load(Saves *saves, const Room *room, Victory *victory);
/* How many moves it has, or -1 if there is none. */
int victory_length(Saves *saves, const Room *room);
Setup victory_setup(const Room *room, const Victory *victory);
/* Writes the room to a new file with the victory as a demo, or adds that to a
 * file which has the same room. Returns NULL, or a new string that says why
 * not. */
char *victory_save_demo(const Room *room, const Victory *victory,
                        const char *path);
