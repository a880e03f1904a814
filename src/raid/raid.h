/* The rules of a raid. It is a list of floors, each with all that was done
 * there, so a save and a morgue are read by doing it all again. A function that
 * returns a bool does nothing, and returns false, if the rules do not allow it
 * now. */
#pragma once
#include "raid/generate.h"
#include "room/turn.h"

enum {
    RELICS_ON_OFFER = 3,
    GOLD_A_PILE = 25,
    GOLD_A_FLOOR = 10 /* times its depth */
};

/* A tool that has been used, and what the keeper then made of the floor. */
typedef struct {
    ToolUse use;
    Timetable timetable;
} Replanning;

/* One floor, and the landing below it. */
typedef struct {
    RaidFloor floor; /* as he found it */
    LIST(Replanning) uses;
    Moves moves;
    int threads; /* spent */
    int relic;   /* taken, or -1 */
    LIST(int) purchases;
} Stay;

typedef struct {
    int gold, thread;
    int tools[TOOL_KINDS];
    unsigned relics;
    int keeper_gold; /* that it will spend on the next floor */
    bool is_owed_relic;
} Purse;

typedef enum { RAID_LANDING, RAID_FLOOR, RAID_WON, RAID_LOST } RaidPhase;

/* It owns its stays and its plan. */
typedef struct {
    FloorOrder order; /* of the present floor or, on a landing, the next */
    bool is_daily, is_practice;
    RaidPhase phase;
    Purse purse; /* without what he has picked up on this floor */
    LIST(Stay) stays;
    RaidFloor plan; /* the present floor, after his tools */
} Raid;

typedef enum { PILE_LYING, PILE_TAKEN, PILE_LOST /* to the keeper */ } PileFate;

/* What the moves on a floor have come to. */
typedef struct {
    Status status;
    int turn;
    PileFate piles[MOST_PILES];
    int taken, lost; /* how many of them */
    int gold;        /* for him */
    bool has_prize, is_cleared;
    int stairs;     /* that he has left by */
    Element killer; /* or EL_NONE */
} Haul;

Raid raid_new(uint64_t seed, Planner keeper);
void raid_free(Raid *raid);

static inline Stay *raid_stay(const Raid *raid)
{
    return &raid->stays.items[raid->stays.count - 1];
}

/* The floor after his tools, for the caller to free. */
RaidFloor stay_plan(const Stay *stay);

/* Takes the floor, if it is allowed. */
bool raid_arrive(Raid *raid, RaidFloor floor);
/* Before the first move. Returns NULL, or why not. */
const char *raid_use_tool(Raid *raid, ToolUse use);
/* Takes a timetable, in place of the one planned for the tool just used. */
bool raid_set_timetable(Raid *raid, Timetable timetable);
bool raid_take_tool_back(Raid *raid);
/* All of them, on this floor. */
bool raid_set_moves(Raid *raid, Moves moves);
Haul raid_haul(const Raid *raid);
/* How many moves a thread leaves, after a death. */
int raid_moves_before_death(const Raid *raid);
/* Cuts the moves down to so many. */
bool raid_spend_thread(Raid *raid, int kept);
/* Once he has taken the stairs. */
bool raid_leave_floor(Raid *raid);
/* Dead or alive, it is lost. */
bool raid_give_up(Raid *raid);

void raid_relics_on_offer(const Raid *raid, Relic offered[RELICS_ON_OFFER]);
bool raid_take_relic(Raid *raid, Relic relic);
bool raid_has_shop(const Raid *raid);
int raid_price(const Raid *raid, int ware);
/* NULL, or why he cannot buy it. */
const char *raid_refuses_sale(const Raid *raid, int ware);
bool raid_buy(Raid *raid, int ware);
int purse_count_tools(const Purse *purse);
