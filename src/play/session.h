/* A way of playing: a hold's rooms, a journey, Delve, Raid, or a trial from the
 * editor. It decides what is saved and what comes next. It has no screen, so a
 * unit test can drive it. */
#pragma once

#include "files/hold/hold.h"
#include "play/game.h"
#include "saves/store.h"

typedef struct Session Session;

/* What follows a game that has ended. */
typedef enum {
    NEXT_NOTHING, /* the player has to go back, or go on playing */
    NEXT_GAME,    /* another room, or the wait for one */
    NEXT_DEFEAT,  /* the player may pay to go on, or end the run */
    NEXT_ENDING
} Next;

typedef enum {
    RESUMED_NOTHING,
    RESUMED_ROOM,
    RESUMED_SOME_MOVES,
    RESUMED_ALL_MOVES
} Resumed;

/* The top line of the screen. */
typedef struct {
    char *name, *place;
    char *status; /* NULL for that of any game: its turn, par and rule */
} Heading;

/* Those that are marked may be NULL. */
typedef struct {
    /* After every change to the game. */
    void (*keep)(Session *session);
    /* When the player has seen how things stand, and wants to go on. */
    Next (*confirm)(Session *session);
    /* May be NULL. Reads its files again; nothing is resumed if it cannot. */
    Resumed (*reload)(Session *session, Diagnostics *faults);
    /* May be NULL. Whether another copy of clew has moved on the same game. If
     * so, this one is now where that left off. */
    bool (*catch_up)(Session *session);
    Heading (*heading)(const Session *session);
    /* Frees all but the game and the session itself. */
    void (*release)(Session *session);
} SessionType;

/* The first member of each way's own struct. */
struct Session {
    const SessionType *type;
    Saves *saves; /* borrowed */
    Game *game;   /* its own; NULL between floors */
    int kept;     /* the game's revision when it was last kept */
    /* The files that a change to reloads, borrowed. Each may be NULL. */
    const char *room_path, *index_path;
    FileStamp room_stamp; /* when it was read */
    bool teaches;         /* it is a campaign, whose rooms give lessons */
    Square largest_room;  /* the most width and height that it knows of */
};

/* Returns a zeroed session of `size` bytes. */
void *session_new(const SessionType *type, size_t size, Saves *saves);
void session_close(Session *session);
/* Takes a game in place of the one that it has, as being kept already. */
void session_set_game(Session *session, Game *game);
/* Takes note of the sizes of a hold's rooms: those of its levels, or else those
 * that are played alone. */
void session_measure_hold(Session *session, const Hold *hold, bool in_levels);
/* After anything that may have changed the game. */
void session_keep(Session *session);
void heading_free(Heading *heading);
