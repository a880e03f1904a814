/* What the play screen shares with its list of rooms. */
#ifndef CLEW_UI_ROOM_PLAY_H
#define CLEW_UI_ROOM_PLAY_H

#include "ui/room/player.h"
#include "ui/screens.h"

typedef struct {
    Screen screen;
    Player player;
    Hold *hold;
    PlayChoices choices;
    int index;
    Vigil vigil;
    bool recorded; /* this finish has been */
} Play;

/* Returns NULL, or a new string that says why the room cannot be played. */
char *play_enter(Play *play, int index);
/* The name under which a room's record is kept. */
char *play_record_name(const Play *play, int index);
/* The fewest moves in which the player has finished a room, or -1. */
int play_best(const Play *play, int index);

/* rooms.c */
void rooms_open(Play *play);
void ending_open(Play *play);

/* Takes the hold. */
void unplayable_open(App *app, Hold *hold);

#endif
