/* The line of news under the room. */
#pragma once

#include "ui/play/play_state.h"

/* What the last turn did and, if the game has ended badly, what to do. */
void news_of_turn(PlayScreen *play);
/* `played` is how many moves had been, before the action. */
void news_of_action(PlayScreen *play, Action action, int played);
void news_of_going_back(PlayScreen *play, const char *where);
/* After an action on the game that has left it as it was. */
void news_of_no_change(PlayScreen *play, Action action);
/* Of a key that did nothing, as screen_tell_idle_key has it. */
void news_of_idle_key(PlayScreen *play, const char *why);
