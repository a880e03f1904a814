/* What the player has asked for, on opening a hold. */
#pragma once

#include "files/hold/hold.h"

/* The hold that comes with clew has two campaigns. */
typedef enum { NO_CAMPAIGN, CAMPAIGN_OF_ROOMS, CAMPAIGN_OF_LEVELS } Campaign;

/* Instead of each room's own rule. A preferred one is for what is begun. A
 * forced one is also for what is resumed, but for this run of clew only. */
typedef enum { RULE_UNCHOSEN, RULE_PREFERRED, RULE_FORCED } RuleChoice;

typedef struct {
    Campaign campaign;
    RuleChoice rule_choice;
    Rule rule;
    bool starts_with_list;
    int level; /* to begin a new journey in, from 1, or 0 */
    /* A room tried from another start is neither resumed nor saved. */
    bool has_start;
    Square start;
    Direction facing;
} PlayChoices;

/* What a hold is saved as: NULL for the campaign, which is wherever clew is
 * installed. The caller frees it. */
char *hold_save_name(const Hold *hold, PlayChoices choices);
/* Whether a save's hold, which may be NULL, is no longer where it was. */
bool hold_has_gone(const char *name);
