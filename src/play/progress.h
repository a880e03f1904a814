/* A player's way through a hold: which room comes next, what is recorded,
 * and going back to where they left off. A function that returns a string
 * returns NULL, or a new one that says why the room cannot be played. */
#pragma once

#include "files/hold/hold_file.h"
#include "play/game.h"
#include "saves/saves.h"

/* The hold that comes with clew has two campaigns. */
typedef enum { NO_CAMPAIGN, CAMPAIGN_OF_ROOMS, CAMPAIGN_OF_LEVELS } Campaign;

typedef struct {
    Campaign campaign;

    /* Instead of each room's own rule. A forced one also overrides a save. */
    enum { RULE_UNCHOSEN, RULE_PREFERRED, RULE_FORCED } rule_choice;

    Rule rule;
    bool starts_with_list;
    int level; /* to begin a new journey in, from 1, or 0 */
    /* A room tried from another start is neither resumed nor saved. */
    bool has_start;
    Square start;
    Direction facing;

} PlayChoices;

/* It owns the hold and the game, and borrows the saves. */
typedef struct {
    Hold *hold;
    Saves *saves;
    PlayChoices choices;
    int index;
    Game *game;    /* the same one for every room; NULL until the first */
    bool recorded; /* this finish has been */
} Progress;

typedef enum {
    RESUMED_NOTHING,
    RESUMED_ROOM,
    RESUMED_SOME_MOVES,
    RESUMED_ALL_MOVES
} Resumed;

/* Takes the hold. No room is entered yet. */
Progress progress_open(Hold *hold, Saves *saves, PlayChoices choices);
void progress_release(Progress *progress);
/* What a hold is saved as: NULL for the campaign, which is wherever clew is
 * installed. The caller frees it. */
char *hold_save_name(const Hold *hold, PlayChoices choices);

static inline const HoldRoom *progress_room(const Progress *progress)
{
    return &progress->hold->rooms.items[progress->index];
}

char *progress_enter(Progress *progress, int index);
/* Or any room if all are finished. */
char *progress_enter_first_unfinished(Progress *progress);
Resumed progress_resume(Progress *progress);
/* False for a room of the other campaign than the present room's. */
bool progress_in_same_part(const Progress *progress, int index);
/* The room after this one that clew can play, or -1. */
int progress_next(const Progress *progress);
/* Begins at a DROD room's next entry. Returns its number, or 0 if there is no
 * other. */
int progress_next_entry(Progress *progress);
/* Takes a new version of the room. Returns whether all the moves still apply.
 */
bool progress_reload(Progress *progress, Room *room);

/* The fewest moves in which the player has finished a room, or -1. */
int progress_best(const Progress *progress, int index);
/* How a room of the hold would be played. */
Setup progress_setup(const Progress *progress, const Room *room);
/* Saves the place, after every action. Returns whether it also recorded a
 * finish, and if so what the best had been. */
bool progress_keep(Progress *progress, int *old_best);
