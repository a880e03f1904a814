/* The ways into each screen. One that returns a string returns NULL, or a
 * new one that says why the screen could not be opened. */
#pragma once

#include "dig/route.h"
#include "files/hold/hold_file.h"
#include "level/journey.h"
#include "play/choices.h"
#include "raid/raid.h"
#include "ui/play/run_menu.h"
#include "ui/widget/picker.h"
#include "ui/widget/prompt.h"
#include "watch/what_if.h"

void menu_open(App *app);
void settings_open(App *app);
void browser_open(App *app);
/* A room, folder, hold or dungeon, whichever it is. */
char *open_any(App *app, const char *path);
/* The one that the choices name. */
char *campaign_open(App *app, PlayChoices choices);

/* Takes the hold, and plays its journey if it has levels, or else its rooms. */
char *hold_play(App *app, Hold *hold, PlayChoices choices);
/* Takes the hold, which has levels. */
void journey_screen_open(App *app, Hold *hold, PlayChoices choices);
/* What the first campaign's ending offers. */
typedef void Sequel(App *app);
/* Takes the hold, and starts at its first room that is not finished. The sequel
 * may be NULL. */
char *rooms_screen_open(App *app, Hold *hold, PlayChoices choices,
                        Sequel *sequel);
/* Copies the room and the moves. */
void replay_open(App *app, const Room *room, Setup setup, Moves moves);
/* Plays the room's solution beside the replay that has just been opened. */
void replay_add_solution(App *app);
/* As replay_open, but it gives way to the screen below once it has been played.
 */
void replay_open_in_series(App *app, const Room *room, Moves moves);
/* Takes the journey, whose levels must outlast the screen. */
void replay_journey_open(App *app, Journey *journey, Moves moves);

char *edit_open(App *app, const char *path, bool dungeon);
/* On the scene's file, or a new one, with its rocks as an unsaved change. */
typedef char *EditorOpener(App *app, const Scene *scene);
EditorOpener edit_scene;
char *hold_editor_open(App *app, const char *folder);

/* Takes the dungeon. With a path, it is read again whenever it is saved. */
void watch_open(App *app, Dungeon *dungeon, const char *path,
                DigChoices choices, EditorOpener *editor);
/* For the watch that has just been opened. */
void watch_warn(App *app, const char *warning);
void watch_begin_at(App *app, int frame);
/* These two are false if the dungeon has no route to try. It is only borrowed.
 */
bool race_open(App *app, const Dungeon *dungeon, DigChoices choices,
               Planners chosen);
bool study_open(App *app, const Scene *scene, EditorOpener *editor);
/* False if it has no route to survey. */
bool survey_open(App *app, const Scene *scene, EditorOpener *editor);

/* Each floor in turn. */
void raid_replay_open(App *app, const Raid *raid);
