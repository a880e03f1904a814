/* Playing a hold's rooms, each alone: which comes next, what is recorded, and
 * going back to where each was left. A function that returns a string returns
 * NULL, or a new one that says why the room cannot be played. */
#pragma once

#include "files/hold/hold_file.h"
#include "play/choices.h"
#include "play/session.h"
#include "saves/records.h"

typedef struct {
    Session session;
    Hold *hold;
    char *hold_name;
    PlayChoices choices;
    Records records;
    int index;       /* of the room */
    Resumed resumed; /* on entering it */
    char *refusal;   /* why the next could not be entered, or NULL */
    char *key;       /* of its place */
    SaveTime time;   /* of that, when this copy last read or wrote it */
    char *spent_key; /* of a place to remove once this one is stored */
    bool is_recorded;
    int old_best; /* if so, what the best had been, or -1 */
} RoomSession;

/* Takes the hold. No room is entered yet. */
RoomSession *rooms_open(Hold *hold, Saves *saves, PlayChoices choices);
/* Where the player left off, or else the first room that is not finished. */
char *rooms_resume(RoomSession *rooms);
/* It goes on from where that room was left. */
char *rooms_enter(RoomSession *rooms, int index);
/* Begins at a DROD room's next entry. Returns its number, or 0 if there is no
 * other. */
int rooms_next_entry(RoomSession *rooms);

static inline const HoldRoom *rooms_present(const RoomSession *rooms)
{
    return &rooms->hold->rooms.items[rooms->index];
}

/* False for a room of the other campaign than the present room's. */
bool rooms_in_same_part(const RoomSession *rooms, int index);
/* The room after this one that clew can play, or -1. */
int rooms_next(const RoomSession *rooms);
/* The fewest moves in which the player has finished a room, or -1. */
int rooms_best(const RoomSession *rooms, int index);
/* How a room of the hold would be played. */
Setup rooms_setup(const RoomSession *rooms, const Room *room);
