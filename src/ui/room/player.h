/* The keys that play a room: moves, undo, and hints that come in their own
 * time. */
#ifndef CLEW_UI_ROOM_PLAYER_H
#define CLEW_UI_ROOM_PLAYER_H

#include "game/hint.h"
#include "game/job.h"
#include "ui/room/stage.h"

typedef struct {
    Stage stage;
    App *app;
    Job *hinting;
    Hint *hint;
    int hint_length;  /* in moves; 0 is as good as 1 */
    int offered_turn; /* that Enter would go back to, or -1 */
} Player;

extern const KeyHint player_keys[];

void player_begin(Player *player, App *app, Run *run);
void player_release(Player *player);
/* Any key cancels a hint. Returns whether it took the key. */
bool player_act(Player *player, Act act);
/* Returns whether a hint has just come. */
bool player_tick(Player *player);

/* For a screen whose struct starts with a Screen and then a Player. */
void player_screen_point(Screen *screen, Input input);
bool player_screen_tick(Screen *screen, double now);
void player_screen_release(Screen *screen);

#endif
