/* The state of a raid on the screen, which its view and dialogs share. */
#pragma once

#include "play/raid_session.h"
#include "ui/play/play_screen.h"
#include "ui/widget/picker.h"

typedef struct {
    PlayScreen play;
    RaidSession *raider;
    Picker *menu;
    Haul told;          /* as it was when he was last told of it */
    bool awaits_choice; /* on this landing */
    bool has_ending;    /* been shown */
    bool is_placing_tool;
    ToolUse use;
    RaidFloor preview;      /* with that tool there, if it may be */
    PlannerEvents thinking; /* of the keeper, about the plan or the preview */
    double thinking_since;
} RaidScreen;

static inline const RaidFloor *raid_screen_floor(const RaidScreen *screen)
{
    return screen->preview.room ? &screen->preview : &screen->raider->raid.plan;
}

/* After the session has set up a floor's game afresh. */
void raid_screen_show(RaidScreen *screen);
/* After the tool or its square has changed. */
void raid_screen_preview(RaidScreen *screen);
