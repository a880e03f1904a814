/* The keepers that a raid can be played against, and what each changes. */
#pragma once
#include "dig/planner/planners.h"

enum { RAID_RUNGS = 3 };

typedef struct {
    const char *planner; /* as it is typed */
    const char *name, *note;
    int twists; /* to a floor */
    int haste;  /* turns by which its bells are closer together */
} KeeperRules;

/* In the order that they are earned. */
extern const KeeperRules raid_keepers[RAID_RUNGS];

Planner raid_ladder(int rung);
/* A planner that is not on the ladder plays by the first rung's rules. */
const KeeperRules *keeper_rules(const Planner *planner);
/* How many rungs are on offer to someone who has beaten this keeper. */
int keeper_rungs_earned(const Planner *planner, bool had_bells);
/* As planner_parse, but only for the planners that can dig a raid's tunnels. */
char *keeper_parse(const char *typed, Planner *planner);
