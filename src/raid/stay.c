/* A state is laid out for one timetable. A new dig is always in the future, so
 * when one is added the moves are simply played again, to the same end. */
#include "raid/stay.h"

#include "raid/fixed.h"

enum { REMEMBERED_BYTES = 2 << 20 };

static void lay_out(Stay *stay)
{
    Setup setup = setup_alone(stay->floor.room);

    workspace_free(stay->workspace);
    free(stay->state);
    stay->workspace = workspace_new(stay->floor.room, &setup);
    workspace_limit(stay->workspace, REMEMBERED_BYTES);
    stay->state = turn_replay(stay->workspace, stay->log.moves);
}

Stay stay_new(RaidFloor floor, Relics owned)
{
    floor.relics = owned & ~floor.shaken;
    floor.lure = NOWHERE;
    Stay stay = {.found = floor, .floor = raid_floor_clone(&floor)};

    lay_out(&stay);
    return stay;
}

void stay_log_free(StayLog *log)
{
    LIST_EACH (Ringing, ringing, log->ringings)
        free(ringing->digs.items);
    LIST_FREE(log->ringings);
    LIST_FREE(log->uses);
    LIST_FREE(log->moves);
}

void stay_free(Stay *stay)
{
    workspace_free(stay->workspace);
    free(stay->state);
    raid_floor_free(&stay->found);
    raid_floor_free(&stay->floor);
    stay_log_free(&stay->log);
    *stay = (Stay){0};
}

int stay_gold_a_pile(const Stay *stay)
{
    return has_relic(stay->floor.relics, RELIC_GREED) ? 2 * GOLD_A_PILE
                                                      : GOLD_A_PILE;
}

int stay_gold_a_crush(const Stay *stay)
{
    int gold = GOLD_A_CRUSH;

    if (twists_double_crushes(stay->floor.self.twists))
        gold *= 2;
    if (has_relic(stay->floor.relics, RELIC_MILLSTONE))
        gold *= 2;
    return gold;
}

static void count_death(Haul *haul, const Event *event)
{
    Element who = event->who;

    if (event->kind == EVENT_STRANDED &&
        (elements[who].lurks || who == EL_NEST))
        haul->crushed++;
    else if ((event->kind == EVENT_SLAIN || event->kind == EVENT_WITHERED) &&
             (who == EL_BRAIN || who == EL_QUEEN || who == EL_TAR_MOTHER ||
              who == EL_SERPENT))
        haul->bounties++;
}

/* No dig falls on the turn on which he dies or leaves. */
static void tally(Stay *stay, const Events *events)
{
    const RaidFloor *floor = &stay->floor;
    Haul *haul = &stay->haul;

    LIST_EACH (const Event, event, *events)
        count_death(haul, event);
    for (int i = 0; i < floor->pocket_count; i++)
        if (floor->pockets[i].opens_at == stay->state->turn &&
            stay->state->turn && !state_is_over(stay->state))
            haul->taken |= 1U << i;
    haul->gold = pockets_of_kind(floor, haul->taken, POCKET_GOLD) *
                     stay_gold_a_pile(stay) +
                 haul->crushed * stay_gold_a_crush(stay) +
                 haul->bounties * GOLD_A_BOUNTY;
}

static bool step(Stay *stay, Move move)
{
    Haul *haul = &stay->haul;
    Events events = {0};

    if (state_is_over(stay->state) ||
        !turn_play(stay->workspace, stay->state, move, &events))
        return false;
    LIST_PUSH(stay->log.moves, move);
    LIST_EACH (const Event, event, events)
        if (event->kind == EVENT_DEATH)
            haul->killer = event->who;
    if (!state_has_monsters(stay->state))
        haul->is_cleared = true;
    if (raid_floor_has_bells(&stay->floor))
        tally(stay, &events);
    else
        fixed_tally(&stay->floor, stay->state, haul);
    haul->has_prize =
        pockets_of_kind(&stay->floor, haul->taken, POCKET_PRIZE) > 0;
    free(events.items);
    return true;
}

static bool bell_is_due(const Stay *stay)
{
    return stay->state->turn &&
           bell_next(&stay->floor).turn == stay->state->turn &&
           !state_is_over(stay->state);
}

static void ring(Stay *stay, Digs digs)
{
    Ringing ringing = {stay->state->turn, state_beethro(stay->state), digs};

    LIST_UNSHARE(ringing.digs);
    LIST_PUSH(stay->log.ringings, ringing);
    bell_ring(&stay->floor, ringing.target, digs);
    if (digs.count)
        lay_out(stay);
}

static void plan_and_ring(Stay *stay)
{
    Map map = raid_floor_map(&stay->floor);
    Digging digging = bell_plan(&stay->floor, &map, bell_next(&stay->floor),
                                state_beethro(stay->state));

    if (digging.has_stand_in)
        stay->had_stand_in = true;
    ring(stay, digging.digs);
    digging_free(&digging);
    free(map.slabs);
}

bool stay_play(Stay *stay, Move move)
{
    if (!step(stay, move))
        return false;
    if (bell_is_due(stay))
        plan_and_ring(stay);
    return true;
}

const char *stay_try(const Stay *stay, ToolUse use, RaidFloor *copy)
{
    use.turn = stay->state->turn;
    if (state_is_over(stay->state))
        return "It is too late for that.";
    if (!room_contains(copy->room, use.at))
        return "That is outside the floor.";
    if (raid_floor_has_bells(copy) && use.tool < TOOLS_ON_OFFER)
        return tool_use(copy, stay_board(stay), state_beethro(stay->state),
                        use);
    return fixed_use(copy, use);
}

const char *stay_use(Stay *stay, ToolUse use)
{
    const char *refusal = stay_try(stay, use, &stay->floor);

    if (!refusal) {
        use.turn = stay->state->turn;
        LIST_PUSH(stay->log.uses, use);
        lay_out(stay);
    }
    return refusal;
}

/* Whether some planner could have done this. */
static bool could_ring(const Stay *stay, const Ringing *ringing)
{
    const RaidFloor *floor = &stay->floor;

    LIST_EACH (const Dig, dig, ringing->digs)
        if (!room_contains(floor->room, dig->at) ||
            dig->turn <= ringing->turn || room_dig_turn(floor->room, dig->at) ||
            (!raid_floor_is_earth(floor, dig->at) &&
             room_tile(floor->room, dig->at)->terrain != EL_WATER))
            return false;
    return ringing->turn == stay->state->turn &&
           square_equal(ringing->target, state_beethro(stay->state));
}

static bool redo_bell(Stay *stay, const StayLog *log)
{
    int next = stay->log.ringings.count;

    if (next >= log->ringings.count)
        plan_and_ring(stay);
    else if (could_ring(stay, &log->ringings.items[next]))
        ring(stay, log->ringings.items[next].digs);
    else
        return false;
    return true;
}

static bool redo_tools(Stay *stay, const StayLog *log)
{
    for (int i = stay->log.uses.count;
         i < log->uses.count && log->uses.items[i].turn == stay->state->turn;
         i++)
        if (stay_use(stay, log->uses.items[i]))
            return false;
    return true;
}

bool stay_redo(Stay *stay, const StayLog *log)
{
    if (!redo_tools(stay, log))
        return false;
    LIST_EACH (const Move, move, log->moves)
        if (!step(stay, *move) ||
            (bell_is_due(stay) && !redo_bell(stay, log)) ||
            !redo_tools(stay, log))
            return false;
    return stay->log.uses.count == log->uses.count &&
           stay->log.ringings.count >= log->ringings.count;
}

void stay_rewind(Stay *stay, int kept)
{
    Stay again = stay_new(raid_floor_clone(&stay->found), stay->found.relics);
    StayLog log = stay->log;

    log.moves.count = int_min(kept, log.moves.count);
    stay_redo(&again, &log);
    stay_free(stay);
    *stay = again;
}

bool stay_take_tool_back(Stay *stay)
{
    StayLog *log = &stay->log;

    if (!log->uses.count ||
        log->uses.items[log->uses.count - 1].turn != stay->state->turn)
        return false;
    log->uses.count--;
    stay_rewind(stay, log->moves.count);
    return true;
}

int stay_moves_by(const Stay *stay, int turn)
{
    int played = 0;

    for (; played < stay->log.moves.count && turn > 0; played++)
        if (!move_is_placement(stay->log.moves.items[played]))
            turn--;
    return played;
}

int stay_stairs(const Stay *stay)
{
    return square_equal(stay->floor.stairs[0], state_beethro(stay->state)) ? 0
                                                                           : 1;
}
