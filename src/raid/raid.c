/* A raid changes only by the functions here, which is what lets a file be read
 * by calling them again. */
#include "raid/raid.h"

#include "base/rng.h"

enum {
    FIRST_THREAD = 2,
    BOUNTY = 50,
    GOLD_OF_THE_HEART = 500,
    TURNS_OF_A_THREAD = 5,
    FLOORS_A_SHOP = 3
};

Raid raid_new(uint64_t seed, Planner keeper)
{
    return (Raid){floor_order_first(seed, keeper),
                  .purse = {.thread = FIRST_THREAD, .tools[TOOL_BOULDER] = 1}};
}

void raid_free(Raid *raid)
{
    LIST_EACH (Stay, stay, raid->stays) {
        raid_floor_free(&stay->floor);
        LIST_EACH (Replanning, used, stay->uses)
            timetable_free(&used->timetable);
        free(stay->uses.items);
        free(stay->moves.items);
        free(stay->purchases.items);
    }
    free(raid->stays.items);
    raid_floor_free(&raid->plan);
    *raid = (Raid){0};
}

int purse_count_tools(const Purse *purse)
{
    int count = 0;

    for (RaidTool tool = 0; tool < TOOL_KINDS; tool++)
        count += purse->tools[tool];
    return count;
}

bool raid_arrive(Raid *raid, RaidFloor floor)
{
    Purse *purse = &raid->purse;

    if (raid->phase != RAID_LANDING || purse->is_owed_relic ||
        floor.depth != raid->order.depth)
        return false;
    raid->phase = RAID_FLOOR;
    raid->order.offer = floor.self;
    LIST_PUSH(raid->stays, (Stay){floor, .relic = -1});
    raid_floor_free(&raid->plan);
    raid->plan = raid_floor_clone(&floor);
    purse->keeper_gold = 0;
    if (has_relic(purse->relics, RELIC_MASONS_MARK) &&
        purse_count_tools(purse) < MOST_TOOLS)
        purse->tools[TOOL_BOULDER]++;
    return true;
}

const char *raid_use_tool(Raid *raid, ToolUse use)
{
    if (raid->phase != RAID_FLOOR || raid_stay(raid)->moves.count)
        return "Tools are for before the first move on a floor.";
    const char *refusal = raid->purse.tools[use.tool]
                              ? raid_floor_use(&raid->plan, use)
                              : "You have no such tool.";
    if (!refusal) {
        raid->purse.tools[use.tool]--;
        LIST_PUSH(raid_stay(raid)->uses,
                  (Replanning){use, raid_floor_timetable(&raid->plan)});
    }
    return refusal;
}

RaidFloor stay_plan(const Stay *stay)
{
    RaidFloor plan = raid_floor_clone(&stay->floor);

    LIST_EACH (const Replanning, used, stay->uses) {
        raid_floor_use(&plan, used->use);
        raid_floor_follow(&plan, &used->timetable);
    }
    return plan;
}

/* The last tool that was used, if he has not moved since. */
static Replanning *last_use(const Raid *raid)
{
    if (raid->phase != RAID_FLOOR)
        return NULL;
    Stay *stay = raid_stay(raid);

    if (stay->moves.count || !stay->uses.count)
        return NULL;
    return &stay->uses.items[stay->uses.count - 1];
}

bool raid_set_timetable(Raid *raid, Timetable timetable)
{
    Replanning *used = last_use(raid);

    if (!used) {
        timetable_free(&timetable);
        return false;
    }
    timetable_free(&used->timetable);
    used->timetable = timetable;
    raid_floor_follow(&raid->plan, &timetable);
    return true;
}

bool raid_take_tool_back(Raid *raid)
{
    Replanning *used = last_use(raid);

    if (!used)
        return false;
    raid->purse.tools[used->use.tool]++;
    timetable_free(&used->timetable);
    raid_stay(raid)->uses.count--;
    raid_floor_free(&raid->plan);
    raid->plan = stay_plan(raid_stay(raid));
    return true;
}

/* He moves first in a turn, so a tie is his. Once he has gone, the keeper goes
 * on. */
static void pick_up(const RaidFloor *floor, const State *state, Haul *haul)
{
    for (int i = 0; i < floor->piles.count; i++) {
        int arrival = raid_floor_arrival(floor, floor->piles.items[i]);
        if (haul->piles[i] != PILE_LYING)
            continue;
        if (square_equal(floor->piles.items[i], state_beethro(state))) {
            haul->piles[i] = PILE_TAKEN;
            haul->taken++;
        } else if (arrival &&
                   (arrival <= state->turn || state_has_left(state))) {
            haul->piles[i] = PILE_LOST;
            haul->lost++;
        }
    }
    if (!state_has_monsters(state))
        haul->is_cleared = true;
    if (square_equal(floor->vault, state_beethro(state)))
        haul->has_prize = true;
}

static int gold_of(const Haul *haul, unsigned owned)
{
    int gold = haul->taken * GOLD_A_PILE;

    if (has_relic(owned, RELIC_GREED))
        gold *= 2;
    if (has_relic(owned, RELIC_TITHE))
        gold += haul->lost * GOLD_A_PILE / 2;
    return gold;
}

/* Returns how many of the moves the rules allow. */
static int play(const Raid *raid, Moves moves, Haul *haul)
{
    const RaidFloor *floor = &raid->plan;
    Setup setup = setup_alone(floor->room);
    Workspace *workspace = workspace_new(floor->room, &setup);
    State *state = turn_replay(workspace, NO_MOVES);
    unsigned owned = raid->purse.relics;
    Events events = {0};
    int played = 0;

    for (; played < moves.count && !state_is_over(state); played++) {
        events.count = 0;
        if (!turn_play(workspace, state, moves.items[played], &events))
            break;
        pick_up(floor, state, haul);
    }
    LIST_EACH (const Event, event, events)
        if (event->kind == EVENT_DEATH)
            haul->killer = event->who;
    haul->status = state->status;
    haul->turn = state->turn;
    haul->stairs = square_equal(floor->stairs[0], state_beethro(state)) ? 0 : 1;
    if (haul->is_cleared && has_relic(owned, RELIC_LONG_ARM) &&
        floor->vault.x >= 0)
        haul->has_prize = true;
    haul->gold = gold_of(haul, owned);
    free(events.items);
    free(state);
    workspace_free(workspace);
    return played;
}

Haul raid_haul(const Raid *raid)
{
    Haul haul = {0};

    play(raid, raid_stay(raid)->moves, &haul);
    return haul;
}

bool raid_set_moves(Raid *raid, Moves moves)
{
    if (raid->phase != RAID_FLOOR ||
        play(raid, moves, &(Haul){0}) < moves.count)
        return false;
    moves_replace(&raid_stay(raid)->moves, moves_clone(moves));
    return true;
}

int raid_moves_before_death(const Raid *raid)
{
    int turns = TURNS_OF_A_THREAD;

    if (has_relic(raid->purse.relics, RELIC_SPINDLE))
        turns *= 2;
    return int_max(0, raid_stay(raid)->moves.count - 1 - turns);
}

bool raid_spend_thread(Raid *raid, int kept)
{
    if (raid->phase != RAID_FLOOR || !raid->purse.thread)
        return false;
    raid->purse.thread--;
    raid_stay(raid)->threads++;
    raid_stay(raid)->moves.count = int_min(kept, raid_stay(raid)->moves.count);
    return true;
}

/* What he has no room for is sold. */
static void award(Raid *raid, RaidPrize prize)
{
    Purse *purse = &raid->purse;
    Rng rng = {rng_mix(~raid->order.seed) + (uint64_t)raid->order.depth};

    if (prize == PRIZE_TOOL && purse_count_tools(purse) < MOST_TOOLS)
        purse->tools[rng_below(&rng, TOOL_KINDS)]++;
    else if (prize == PRIZE_THREAD && purse->thread < MOST_THREAD)
        purse->thread++;
    else if (prize == PRIZE_RELIC &&
             __builtin_popcount(purse->relics) + RELICS_ON_OFFER <= RELIC_COUNT)
        purse->is_owed_relic = true;
    else
        purse->gold += prizes[prize].price;
}

bool raid_leave_floor(Raid *raid)
{
    Purse *purse = &raid->purse;
    Haul haul = raid->phase == RAID_FLOOR ? raid_haul(raid) : (Haul){0};

    if (haul.status != STATUS_WON &&
        (haul.status != STATUS_FLED || raid->order.depth == RAID_FLOORS))
        return false;
    purse->gold += haul.gold + GOLD_A_FLOOR * raid->order.depth;
    if (haul.is_cleared && has_relic(purse->relics, RELIC_BOUNTY))
        purse->gold += BOUNTY;
    purse->keeper_gold = haul.lost * GOLD_A_PILE;
    if (raid->order.depth == RAID_FLOORS) {
        purse->gold += GOLD_OF_THE_HEART;
        raid->phase = RAID_WON;
        return true;
    }
    if (haul.has_prize)
        award(raid, raid->plan.self.prize);
    raid->phase = RAID_LANDING;
    /* The stairs keep their promise, even if another release made it. */
    raid->order.kinds_seen |= 1U << raid->plan.self.kind;
    raid->order.offer = raid->plan.below[haul.stairs];
    raid->order.depth++;
    return true;
}

bool raid_give_up(Raid *raid)
{
    if (raid->phase > RAID_FLOOR)
        return false;
    if (raid->phase == RAID_FLOOR)
        raid->purse.gold += raid_haul(raid).gold;
    raid->phase = RAID_LOST;
    return true;
}

void raid_relics_on_offer(const Raid *raid, Relic offered[RELICS_ON_OFFER])
{
    Rng rng = {rng_mix(raid->order.seed + 1) + (uint64_t)raid->order.depth};
    const unsigned for_robots = 1U << RELIC_LEFT_HAND | 1U << RELIC_LEAD_BOOTS;
    unsigned unwanted = raid->purse.relics;

    /* Those do nothing to a keeper without robots, so they come last. */
    if (!raid->order.keeper.type->takes &&
        __builtin_popcount(unwanted | for_robots) + RELICS_ON_OFFER <=
            RELIC_COUNT)
        unwanted |= for_robots;
    for (int i = 0; i < RELICS_ON_OFFER; i++) {
        do
            offered[i] = (Relic)rng_below(&rng, RELIC_COUNT);
        while (has_relic(unwanted, offered[i]));
        unwanted |= 1U << offered[i];
    }
}

bool raid_take_relic(Raid *raid, Relic relic)
{
    Purse *purse = &raid->purse;

    if (raid->phase != RAID_LANDING || !purse->is_owed_relic ||
        has_relic(purse->relics, relic))
        return false;
    purse->is_owed_relic = false;
    purse->relics |= 1U << relic;
    if (relic == RELIC_SPINDLE && purse->thread < MOST_THREAD)
        purse->thread++;
    raid_stay(raid)->relic = relic;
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
    LIST_PUSH(raid_stay(raid)->purchases, ware);
    return true;
}
