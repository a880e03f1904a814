/* The parts of the play screen, which only it uses. A function that returns a
 * bool says whether it took the action, or has something new to show. */
#pragma once

#include "ui/play/play_screen.h"

/* play_news.c */
/* What the last turn did and, if the game has ended badly, what to do. */
void news_of_turn(PlayScreen *play);
/* `played` is how many moves had been, before the action. */
void news_of_action(PlayScreen *play, Action action, int played);
void news_of_going_back(PlayScreen *play, const char *where);

/* play_hints.c */
bool hints_act(PlayScreen *play, Action action, Mode mode);
bool hints_poll(PlayScreen *play);
/* A hint that was paid for stays in view for as long as it is followed. */
void hints_renew_advice(PlayScreen *play);

/* play_travel.c */
bool travel_act(PlayScreen *play, Action action, Mode mode);
/* Whether a click on a square walks there, and does not look. */
bool travel_takes_click(const RoomView *view, Square at);

/* play_files.c */
/* Watches the files of the room that he is now in. */
void files_watch(PlayScreen *play);
/* Reloads them if they have been saved, and then returns true. */
bool files_reload(PlayScreen *play, double now, Resumed *resumed);
/* Says what came of that, and asks the solver for its verdict. */
void files_tell_reload(PlayScreen *play, Resumed resumed, int played);
bool files_poll_verdict(PlayScreen *play);
void files_open_editor(PlayScreen *play);
