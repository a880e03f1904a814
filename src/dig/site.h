/* What a task does once it has arrived: at a vein, or at a block for a room. */
#pragma once

#include "dig/worker.h"

/* Sets out for more, or ends the task: well if it has marked any gold, and else
 * for `failure`. */
void site_seek_gold(Worker *worker, Failure failure);
/* Marks the next slab of a block. False if there is none left. */
bool site_mark_round(Worker *worker, Square centre);
/* Marks all round the vein, and then bridges the liquid at its faces. Returns
 * whether it used the map action. */
bool site_open_gems(Worker *worker);
/* Lays a slab a frame, once the whole block is claimed. */
bool site_lay_room(Worker *worker);
