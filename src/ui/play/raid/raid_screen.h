/* The state of a raid on the screen, which its board, panel and dialogs share.
 */
#pragma once

#include "ui/play/play_screen.h"
#include "ui/widget/picker.h"
#include "words/raid_news.h"

/* A tool that is being tried on a square. */
typedef struct {
    ToolUse use;
    RaidFloor
        floor; /* as it would be; it has no room unless one is being tried */
    Outlook outlook;
    const char *refusal; /* or NULL */
} ToolTrial;

/* Of a deadly move. It lasts for one key. */
typedef enum { REFUSAL_NONE, REFUSAL_STANDS, REFUSAL_OVERRULED } Refusal;

typedef struct {
    PlayScreen play;
    RaidSession *raider;
    Picker *menu;
    RaidTold told;
    int bells_ahead;    /* how far past the next is the one that is shown */
    bool awaits_choice; /* on this landing */
    bool has_ending;    /* been shown */
    Refusal refusal;
    Action refused;
    ToolTrial trial;
} RaidScreen;

static inline const Stay *raid_screen_stay(const RaidScreen *screen)
{
    return raid_stay(&screen->raider->raid);
}

static inline bool raid_screen_has_trial(const RaidScreen *screen)
{
    return screen->trial.floor.room != NULL;
}

/* These three take in any tool that is being tried. */
const RaidFloor *raid_screen_floor(const RaidScreen *screen);
const Outlook *raid_screen_outlook(const RaidScreen *screen);
/* Of the bell that is shown, or NULL if all have rung. */
const BellMap *raid_screen_bell_map(const RaidScreen *screen);

/* After the session has set up a floor's game afresh, or put it away. */
void raid_screen_show(RaidScreen *screen);
/* Takes the phrase's text. */
void raid_screen_say(RaidScreen *screen, Phrase phrase);
void raid_screen_try(RaidScreen *screen, ToolUse use);
void raid_screen_end_trial(RaidScreen *screen);
