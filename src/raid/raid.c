/* A raid changes only by the functions here, which is what lets a file be read
 * by calling them again. */
#include "raid/raid.h"

#include "base/rng.h"
#include "raid/fixed.h"
#include "raid/keepers.h"

enum {
    FIRST_THREAD = 2,
    GOLD_A_FLOOR = 10, /* times its depth */
    GOLD_OF_THE_HEART = 500,
    GOLD_A_LATE_BELL = 100,
    TURNS_OF_A_THREAD = 14,
    FLOORS_A_SHOP = 3
};

Raid raid_new(uint64_t seed, Planner keeper)
{
    return (Raid){floor_order_first(seed, keeper),
                  .purse = {.thread = FIRST_THREAD, .tools[TOOL_BOULDER] = 1}};
}

void raid_free(Raid *raid)
{
    LIST_EACH (Descent, descent, raid->descents) {
        stay_free(&descent->stay);
        free(descent->purchases.items);
    }
    free(raid->descents.items);
    *raid = (Raid){0};
}

int purse_count_tools(const Purse *purse)
{
    int count = 0;

    for (RaidTool tool = 0; tool < TOOL_KINDS; tool++)
        count += purse->tools[tool];
    return count;
}

int raid_gold(const Raid *raid)
{
    return raid->purse.gold +
           (raid->phase == RAID_FLOOR ? raid_stay(raid)->haul.gold : 0);
}

static bool had_bells(const Raid *raid)
{
    return raid_floor_has_bells(&raid_stay(raid)->floor);
}

bool raid_arrive(Raid *raid, RaidFloor floor)
{
    Purse *purse = &raid->purse;

    if (raid->phase != RAID_LANDING || purse->is_owed_relic ||
        floor.depth != raid->order.depth)
        return false;
    raid->phase = RAID_FLOOR;
    raid->order.offer = floor.self;
    /* The stairs of release 1.1 name a prize, but no twist. */
    for (int i = 0; !raid_floor_has_bells(&floor) && i < STAIRS_OF_A_FLOOR; i++)
        floor.below[i].twists = floor_order_below(raid->order, i).offer.twists;
    LIST_PUSH(raid->descents, (Descent){stay_new(floor, purse->relics),
                                        .relic = -1, .ware_won = -1});
    if (has_relic(purse->relics, RELIC_MASONS_MARK) &&
        purse_count_tools(purse) < MOST_TOOLS)
        purse->tools[TOOL_BOULDER]++;
    return true;
}

bool raid_play(Raid *raid, Moves moves)
{
    if (raid->phase != RAID_FLOOR)
        return false;
    LIST_EACH (const Move, move, moves)
        if (!stay_play(raid_stay(raid), *move))
            return false;
    return true;
}

/* Adds so many of each tool in a log. Returns false if he is then in debt. */
static bool count_uses(Purse *purse, const StayLog *log, int each)
{
    bool has_enough = true;

    LIST_EACH (const ToolUse, use, log->uses) {
        purse->tools[use->tool] += each;
        if (purse->tools[use->tool] < 0)
            has_enough = false;
    }
    return has_enough;
}

bool raid_redo(Raid *raid, const StayLog *log)
{
    Purse trial = raid->purse;

    if (raid->phase != RAID_FLOOR || !count_uses(&trial, log, -1))
        return false;
    Stay *stay = raid_stay(raid);
    if (stay->log.moves.count || stay->log.uses.count)
        return false;
    bool is_allowed = stay_redo(stay, log);
    count_uses(&raid->purse, &stay->log, -1);
    return is_allowed;
}

const char *raid_use_tool(Raid *raid, ToolUse use)
{
    if (raid->phase != RAID_FLOOR || !raid->purse.tools[use.tool])
        return "You have no such tool.";
    const char *refusal = stay_use(raid_stay(raid), use);

    if (!refusal)
        raid->purse.tools[use.tool]--;
    return refusal;
}

bool raid_take_tool_back(Raid *raid)
{
    if (raid->phase != RAID_FLOOR)
        return false;
    Stay *stay = raid_stay(raid);

    count_uses(&raid->purse, &stay->log, 1);
    bool is_taken_back = stay_take_tool_back(stay);
    count_uses(&raid->purse, &stay->log, -1);
    return is_taken_back;
}

int raid_moves_before(const Raid *raid, int turn)
{
    int turns = had_bells(raid) ? TURNS_OF_A_THREAD : FIXED_TURNS_OF_A_THREAD;

    if (has_relic(raid->purse.relics, RELIC_SPINDLE))
        turns *= 2;
    return stay_moves_by(raid_stay(raid), turn - 1 - turns);
}

bool raid_spend_thread(Raid *raid, int kept)
{
    if (raid->phase != RAID_FLOOR || !raid->purse.thread)
        return false;
    Stay *stay = raid_stay(raid);

    raid->purse.thread--;
    raid_descent(raid)->threads++;
    count_uses(&raid->purse, &stay->log, 1);
    stay_rewind(stay, kept);
    count_uses(&raid->purse, &stay->log, -1);
    return true;
}

/* What he has no room for is sold. */
static void award(Raid *raid, RaidPrize prize)
{
    Purse *purse = &raid->purse;
    Descent *descent = raid_descent(raid);
    Rng rng = {rng_mix(~raid->order.seed) + (uint64_t)raid->order.depth};
    Relic offered[RELICS_ON_OFFER];

    if (prize == PRIZE_TOOL && purse_count_tools(purse) < MOST_TOOLS) {
        descent->ware_won =
            rng_below(&rng, had_bells(raid) ? TOOLS_ON_OFFER : TOOL_KINDS);
        purse->tools[descent->ware_won]++;
    } else if (prize == PRIZE_THREAD && purse->thread < MOST_THREAD) {
        descent->ware_won = WARE_THREAD;
        purse->thread++;
    } else if (prize == PRIZE_RELIC && raid_relics_on_offer(raid, offered)) {
        purse->is_owed_relic = true;
    } else {
        purse->gold += prizes[prize].price;
    }
}

int raid_pay_for_leaving(const Raid *raid)
{
    const Stay *stay = raid_stay(raid);
    const RaidFloor *floor = &stay->floor;
    int pay = GOLD_A_FLOOR * floor->depth;
    int late_bells = int_max(0, floor->rung - bell_count(floor));

    if (!raid_floor_has_bells(floor))
        pay += fixed_bonus(floor, &stay->haul);
    if (floor->depth == RAID_FLOORS)
        pay += int_max(0, GOLD_OF_THE_HEART - GOLD_A_LATE_BELL * late_bells);
    return pay;
}

bool raid_leave_floor(Raid *raid)
{
    if (raid->phase != RAID_FLOOR)
        return false;
    const Stay *stay = raid_stay(raid);
    bool is_last = raid->order.depth == RAID_FLOORS;
    int before = raid->purse.gold;

    if (!state_finishes(stay->state, is_last ? GOAL_EXIT : GOAL_ESCAPE))
        return false;
    raid->purse.gold += stay->haul.gold + raid_pay_for_leaving(raid);
    if (stay->haul.has_prize && !is_last)
        award(raid, stay->floor.self.prize);
    raid_descent(raid)->earned = raid->purse.gold - before;
    raid->phase = is_last ? RAID_WON : RAID_LANDING;
    if (is_last)
        return true;
    raid->order = floor_order_below(raid->order, stay_stairs(stay));
    /* The stairs keep their promise, even if another release made it. */
    raid->order.offer = stay->floor.below[stay_stairs(stay)];
    return true;
}

bool raid_give_up(Raid *raid)
{
    if (raid->phase > RAID_FLOOR)
        return false;
    if (raid->phase == RAID_FLOOR)
        raid_descent(raid)->earned = raid_stay(raid)->haul.gold;
    raid->purse.gold = raid_gold(raid);
    raid->phase = RAID_LOST;
    return true;
}

static bool may_be_offered(const Raid *raid, Relic relic)
{
    Relics owned = raid->purse.relics;
    bool is_hasty =
        relics_delay(owned) < keeper_rules(&raid->order.keeper)->haste;

    return !has_relic(owned, relic) && !relics[relic].is_retired &&
           !(relic == RELIC_GREED && is_hasty);
}

int raid_relics_on_offer(const Raid *raid, Relic offered[RELICS_ON_OFFER])
{
    Rng rng = {rng_mix(raid->order.seed + 1) + (uint64_t)raid->order.depth};
    Relic left[RELIC_COUNT];
    int left_count = 0, count = 0;

    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        if (may_be_offered(raid, relic))
            left[left_count++] = relic;
    for (; count < RELICS_ON_OFFER && left_count; count++) {
        int index = rng_below(&rng, left_count);
        offered[count] = left[index];
        left_count--;
        left[index] = left[left_count];
    }
    return count;
}

/* A save does not say which three were offered, and may be from a release that
 * offered others. */
bool raid_take_relic(Raid *raid, Relic relic)
{
    Purse *purse = &raid->purse;

    if (raid->phase != RAID_LANDING || !purse->is_owed_relic ||
        has_relic(purse->relics, relic) ||
        (had_bells(raid) && !may_be_offered(raid, relic)))
        return false;
    purse->is_owed_relic = false;
    purse->relics |= 1U << relic;
    if (relic == RELIC_SPINDLE && purse->thread < MOST_THREAD)
        purse->thread++;
    raid_descent(raid)->relic = relic;
    return true;
}

bool raid_has_shop(const Raid *raid)
{
    int left = raid->order.depth - 1;

    return raid->phase == RAID_LANDING && left &&
           (left % FLOORS_A_SHOP == 0 || raid->order.depth == RAID_FLOORS);
}

int raid_price(const Raid *raid, int ware)
{
    int price = wares[ware].price;

    return has_relic(raid->purse.relics, RELIC_SILVER_TONGUE) ? price / 2
                                                              : price;
}

const char *raid_refuses_sale(const Raid *raid, int ware)
{
    const Purse *purse = &raid->purse;

    if (!raid_has_shop(raid) || purse->is_owed_relic)
        return "There is no shop here.";
    if (wares[ware].is_retired && had_bells(raid))
        return "That is no longer sold.";
    if (ware == WARE_THREAD ? purse->thread == MOST_THREAD
                            : purse_count_tools(purse) == MOST_TOOLS)
        return "You can carry no more.";
    return purse->gold < raid_price(raid, ware) ? "You have not enough gold."
                                                : NULL;
}

bool raid_buy(Raid *raid, int ware)
{
    if (raid_refuses_sale(raid, ware))
        return false;
    raid->purse.gold -= raid_price(raid, ware);
    if (ware == WARE_THREAD)
        raid->purse.thread++;
    else
        raid->purse.tools[ware]++;
    LIST_PUSH(raid_descent(raid)->purchases, ware);
    return true;
}
