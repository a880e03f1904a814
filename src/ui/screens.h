/* The ways into each screen. Each takes what it is given. */
#ifndef CLEW_UI_SCREENS_H
#define CLEW_UI_SCREENS_H

#include "dig/route.h"
#include "files/hold.h"
#include "ui/dialogs.h"

void menu_open(App *app);
void settings_open(App *app);
/* Opens a room, folder, hold or dungeon, whichever it is. Returns NULL, or a
 * new string that says why it could not. */
char *open_any(App *app, const char *path);
void browser_open(App *app);

typedef struct {
    bool is_campaign;
    bool forces_rule;
    Rule rule;
    bool starts_with_list;
    bool resumes; /* where the player left off, if that was in this hold */
} PlayChoices;

/* Starts at the first room that is not finished. Returns NULL, or a new string
 * that says why it could not. */
char *play_open(App *app, Hold *hold, PlayChoices choices);
/* The room's own solution if `moves` is NULL. */
void replay_open(App *app, Room *room, const char *moves);
/* With a path, the dungeon is read again whenever it is saved. */
void watch_open(App *app, Dungeon *dungeon, const char *path,
                DigChoices choices);
/* False if the dungeon has nowhere to race to. It is only borrowed. */
bool race_open(App *app, const Dungeon *dungeon, DigChoices choices);
/* Returns NULL, or a new string that says why it could not. */
char *edit_open(App *app, const char *path, bool dungeon);
/* Goes on with the run in progress if it has this seed, or if there is none. */
void delve_open(App *app, const uint64_t *seed);
Picker *delve_menu_open(App *app);
void dungeons_open(App *app);
/* Goes on with the campaign. Returns NULL, or why it could not. */
char *campaign_open(App *app, PlayChoices choices);

#endif
