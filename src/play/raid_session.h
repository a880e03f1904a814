/* Playing a raid: a floor, and then down by way of a landing. Each choice is
 * made through here, so that it is saved and the floor is shown as it is. */
#pragma once

#include "play/floor_builder.h"
#include "play/loss_check.h"
#include "play/run.h"
#include "raid/outlook.h"
#include "saves/raids.h"

/* It has a game only while he is on a floor. */
typedef struct {
    Session session;
    Raid raid;
    Outlook outlook;
    FloorBuilder builders[STAIRS_OF_A_FLOOR];
    int stairs; /* whose builder has the next floor */
    LossCheck loss_check;
    bool has_shopped; /* on this landing */
    int wake_fd;
} RaidSession;

/* What a raider on a landing has to do next. */
typedef enum {
    LANDING_RELIC,
    LANDING_SHOP,
    LANDING_WAIT, /* to be asked again when the descriptor has woken */
    LANDING_LEFT  /* he is on the next floor */
} Landing;

extern const RunType raid_run_type;

Landing raider_go_down(RaidSession *raider);
/* Each of these does nothing, and says so, if the rules do not allow it. */
const char *raider_use_tool(RaidSession *raider, ToolUse use);
bool raider_take_tool_back(RaidSession *raider);
bool raider_take_relic(RaidSession *raider, Relic relic);
bool raider_buy(RaidSession *raider, int ware);
/* After a death, or on a floor that can no longer be left. */
bool raider_spend_thread(RaidSession *raider);
bool raider_give_up(RaidSession *raider);

/* Whether he is dead, or has made moves after which he cannot leave. */
bool raider_is_defeated(const RaidSession *raider);
