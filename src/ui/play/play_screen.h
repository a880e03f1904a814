/* What every screen on which a room is played has in common: it passes
 * actions to the game, tells what came of them, and gives hints in their own
 * time. */
#pragma once

#include "base/job.h"
#include "edit/analysis.h"
#include "play/hint.h"
#include "ui/screen.h"
#include "ui/view/room_draw.h"

/* The first member of such a screen's own struct. */
typedef struct {
    Screen screen;
    RoomView view;
    Job *hinting;
    Hint *hint;
    int advised; /* the hint's line may be shown up to so many moves */
    int offered; /* the number of moves that Enter would go back to, or -1 */
    bool runs;   /* the next direction is to be run in */
    Analysis *verdict;             /* on a room that has just been reloaded */
    int visits, level, rooms_left; /* of a journey, when last looked at */
} PlayScreen;

extern const KeyHint play_keys[], journey_keys[];

/* Whenever the game has begun afresh. It is borrowed. */
void play_show(PlayScreen *play, Game *game);
/* Any key cancels a hint. Returns whether it took the action. */
bool play_act(PlayScreen *play, Action action);
/* After the game's cursor has been moved by any other means. */
void play_follow(PlayScreen *play);
/* Adds the room's warnings to the message, and in time the solver's verdict. */
void play_judge_room(PlayScreen *play);

/* For a ScreenType. The tick returns whether a hint has just come. */
bool play_lacks(const Screen *screen, Action action);
void play_point(Screen *screen, Input input);
bool play_tick(Screen *screen, double now);
void play_release(Screen *screen);
