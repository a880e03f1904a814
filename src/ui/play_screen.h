/* The keys that play a room: moves, undo, and hints that come in their own
 * time. */
#ifndef CLEW_UI_PLAY_SCREEN_H
#define CLEW_UI_PLAY_SCREEN_H

#include "game/hint.h"
#include "game/job.h"
#include "ui/view/room_view.h"

typedef struct {
    RoomView view;
    App *app;
    Job *hinting;
    Hint *hint;
    int hint_length;  /* in moves; 0 is as good as 1 */
    int offered_turn; /* that Enter would go back to, or -1 */
} Player;

extern const KeyHint player_keys[];

void player_begin(Player *player, App *app, Game *game);
void player_release(Player *player);
/* Any key cancels a hint. Returns whether it took the key. */
bool player_act(Player *player, Action act);
/* Returns whether a hint has just come. */
bool player_tick(Player *player);

/* For a screen whose struct starts with a Screen and then a Player. */
void player_screen_point(Screen *screen, Input input);
bool player_screen_tick(Screen *screen, double now);
void player_screen_release(Screen *screen);

#endif
