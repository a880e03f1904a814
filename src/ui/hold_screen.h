/* What the play screen shares with its list of rooms and its progress. */
#ifndef CLEW_UI_HOLD_SCREEN_H
#define CLEW_UI_HOLD_SCREEN_H

#include "ui/play_screen.h"
#include "ui/screens.h"

typedef struct {
    Screen screen;
    Player player;
    Hold *hold;
    PlayChoices choices;
    int index;
    FileWatch file_watch;
    bool recorded; /* this finish has been */
} Play;

/* Returns NULL, or a new string that says why the room cannot be played. */
char *play_enter(Play *play, int index);
/* Begins the room afresh. A start that cannot be used changes nothing. */
void play_start_at(Play *play, Square start, Rule rule);
/* The room after this one that clew can play, or -1. */
int play_next_playable(const Play *play);
/* To that room, or to the ending. */
void play_go_on(Play *play);

/* progress.c */
void play_keep_progress(Play *play);
/* False if the bookmark is not in this hold. */
bool play_resume(Play *play);
/* Or any room if all are finished. Returns as play_enter does. */
char *play_enter_first_unfinished(Play *play);
/* The fewest moves in which the player has finished a room, or -1. */
int play_best(const Play *play, int index);

/* rooms.c */
void rooms_open(Play *play);
void ending_open(Play *play);

/* Takes the hold. */
void unplayable_open(App *app, Hold *hold);

#endif
