/* Playing Delve: a floor is made, dug before the player's eyes, and played,
 * while the next is being made. */
#pragma once

#include "delve/floor.h"
#include "play/floor_builder.h"
#include "play/run.h"
#include "saves/delve_save.h"

/* With no room in its floor it is waiting for one. With a floor and no game,
 * the floor has still to be entered. */
typedef struct {
    Session session;
    DelveSave save;
    Floor floor;
    FloorBuilder builder;
    int wake_fd;
    Reward reward; /* for the floor above, or zeroed */
} DelveSession;

extern const RunType delve_run_type;

/* Returns whether the floor that it was waiting for has just come. */
bool delve_poll(DelveSession *delve);
void delve_enter_floor(DelveSession *delve);
/* Scores the run and removes it. False if the score cannot be stored. */
bool delve_end(DelveSession *delve);
