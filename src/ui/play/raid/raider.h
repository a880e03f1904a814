/* The raid screen's state, which its view and dialogs share. */
#pragma once
#include "play/raid/floor_builder.h"
#include "play/raid/loss_check.h"
#include "saves/raids.h"
#include "ui/play/play_screen.h"
#include "ui/widget/picker.h"

typedef struct {
    PlayScreen play;
    Picker *menu;
    Raid raid;
    Game *game; /* on the floor, or the one just left */
    Haul haul;
    FloorBuilder builder;
    LossCheck loss_check;
    bool has_shopped, awaits_choice; /* on this landing */
    int tool;                        /* that is being placed, or -1 */
    Square spot;
    RaidFloor preview;      /* with that tool there, if it may be */
    PlannerEvents thinking; /* of the keeper, about the plan or the preview */
    double thinking_since;
} Raider;

static inline const RaidFloor *raider_floor(const Raider *raider)
{
    return raider->preview.room ? &raider->preview : &raider->raid.plan;
}

static inline bool raider_is_planning(const Raider *raider)
{
    return raider->raid.phase == RAID_FLOOR && !raider->game->played;
}

/* Whether the solver has proved that he can no longer leave. */
static inline bool raider_is_trapped(const Raider *raider)
{
    return !raider->loss_check.job &&
           raider->loss_check.leaving == OUTCOME_IMPOSSIBLE;
}

void raider_keep(Raider *raider);
/* After the plan has changed, or the moves have been cut. */
void raider_show_floor(Raider *raider);
/* After the tool or its spot has changed. */
void raider_preview(Raider *raider);
void raider_spend_thread(Raider *raider);
