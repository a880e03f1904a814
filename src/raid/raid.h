/* The rules of a raid. It is a list of floors, each with all that was done
 * there, so a save and a morgue are read by doing it all again. A function that
 * returns a bool does nothing, and returns false, if the rules do not allow it
 * now. */
#pragma once
#include "raid/generate.h"
#include "raid/stay.h"

enum { RELICS_ON_OFFER = 3 };

/* One floor, and the landing below it. */
typedef struct {
    Stay stay;
    int threads; /* spent */
    int relic;   /* taken, or -1 */
    LIST(int) purchases;
    int earned;   /* gold, in all */
    int ware_won; /* the tool or thread that was its prize, or -1 */
} Descent;

typedef struct {
    int gold, thread;
    int tools[TOOL_KINDS];
    Relics relics;
    bool is_owed_relic;
} Purse;

typedef enum { RAID_LANDING, RAID_FLOOR, RAID_WON, RAID_LOST } RaidPhase;

/* It owns its descents. */
typedef struct {
    FloorOrder order; /* of the present floor or, on a landing, the next */
    bool is_daily, is_practice;
    RaidPhase phase;
    Purse purse; /* without the gold of the floor that he is on */
    LIST(Descent) descents;
} Raid;

Raid raid_new(uint64_t seed, Planner keeper);
void raid_free(Raid *raid);

/* The latest. There is none before the first floor. */
static inline Descent *raid_descent(const Raid *raid)
{
    return &raid->descents.items[raid->descents.count - 1];
}

static inline Stay *raid_stay(const Raid *raid)
{
    return &raid_descent(raid)->stay;
}

/* Whether he took the stairs of that floor. */
static inline bool raid_has_left(const Raid *raid, const Descent *descent)
{
    return descent->stay.floor.depth < raid->order.depth ||
           raid->phase == RAID_WON;
}

/* With what he has gained on this floor. */
int raid_gold(const Raid *raid);

/* Takes the floor, if it is allowed. */
bool raid_arrive(Raid *raid, RaidFloor floor);
/* More moves, up to the first that is refused. */
bool raid_play(Raid *raid, Moves moves);
/* All that was done on a floor that he has just come to. */
bool raid_redo(Raid *raid, const StayLog *log);
/* Returns NULL, or why not. */
const char *raid_use_tool(Raid *raid, ToolUse use);
bool raid_take_tool_back(Raid *raid);
/* How many moves a thread leaves, when it takes back that turn. */
int raid_moves_before(const Raid *raid, int turn);
/* Cuts the moves down to so many. */
bool raid_spend_thread(Raid *raid, int kept);
/* What the stairs of this floor pay, as things stand. */
int raid_pay_for_leaving(const Raid *raid);
/* Once he has taken the stairs. */
bool raid_leave_floor(Raid *raid);
/* Dead or alive, it is lost. */
bool raid_give_up(Raid *raid);

/* Returns how many there are, which is fewer once he has most. */
int raid_relics_on_offer(const Raid *raid, Relic offered[RELICS_ON_OFFER]);
bool raid_take_relic(Raid *raid, Relic relic);
bool raid_has_shop(const Raid *raid);
int raid_price(const Raid *raid, int ware);
/* NULL, or why he cannot buy it. */
const char *raid_refuses_sale(const Raid *raid, int ware);
bool raid_buy(Raid *raid, int ware);
int purse_count_tools(const Purse *purse);
