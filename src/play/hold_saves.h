/* The records and places of a hold's rooms. */
#pragma once

#include "files/hold/hold_file.h"
#include "saves/place.h"

/* It borrows all three. */
typedef struct {
    Saves *saves;
    const Hold *hold;
    const char *name; /* from hold_save_name */
} HoldSaves;

/* Takes over what is the hold's but was stored under other names: the records
 * and the place of release 1.0, and the places of where the hold used to be. */
void hold_saves_adopt(HoldSaves own);
/* A room's path within its hold, which stays the same when the hold moves. */
const char *hold_inner_path(const Hold *hold, int index);
/* 0 if the room cannot be loaded. */
uint64_t hold_fingerprint(const Hold *hold, int index);
/* Returns what the best had been, or -1. */
int hold_saves_record(HoldSaves own, int index, const Room *room, int moves);

/* Which place of a room is wanted, if it has several. */
typedef struct {
    int index;
    bool has_start;
    Square start;
    bool is_rule_forced;
    Rule rule;
} PlaceWish;

/* Returns the key of the place, as a new string, or NULL if there is none. */
char *hold_saves_find_place(HoldSaves own, PlaceWish wish, Place *place);
/* How the hold at a path is to be opened for its saved games to go on. */
Scripts hold_saves_scripts(Saves *saves, const char *path);
/* The room that was played last, or -1. */
int hold_saves_last_room(HoldSaves own);
/* When that was, if it was left in progress; else 0. */
SaveTime hold_saves_time_in_progress(HoldSaves own);
