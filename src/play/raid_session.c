/* The floors below both stairs are made while this one is played. The one that
 * is taken is then fitted to the raider's relics. */
#include "play/raid_session.h"

#include "base/clock.h"
#include "raid/keepers.h"

#include <stdio.h>

typedef struct {
    FloorOrder order;
    RaidFloor floor;
    bool is_to_fit;
    Relics relics;
} Commission;

static void make_floor(void *context, const atomic_bool *cancel)
{
    Commission *commission = context;

    if (!commission->floor.room)
        commission->floor = raid_floor_generate(commission->order, cancel);
    if (commission->floor.room && commission->is_to_fit)
        raid_floor_fit(&commission->floor, commission->relics, cancel);
}

static void clear_commission(void *commission)
{
    raid_floor_free(&((Commission *)commission)->floor);
}

static void commission(RaidSession *raider, int stairs, Commission wanted)
{
    static const FloorMaker maker = {sizeof(Commission), make_floor,
                                     clear_commission};

    floor_builder_start(&raider->builders[stairs], &maker, &wanted,
                        raider->wake_fd);
}

static void look_ahead(RaidSession *raider)
{
    const Raid *raid = &raider->raid;

    for (int stairs = 0;
         stairs < STAIRS_OF_A_FLOOR && raid->order.depth < RAID_FLOORS;
         stairs++) {
        FloorOrder order = floor_order_below(raid->order, stairs);
        order.offer = raid_stay(raid)->floor.below[stairs];
        commission(raider, stairs, (Commission){.order = order});
    }
}

static void store(const RaidSession *raider)
{
    saves_store(raider->session.saves, &raid_type, NULL, &raider->raid);
}

/* The turn of the last bell that has rung, or 0. */
static int last_bell(const Stay *stay)
{
    int count = stay->log.ringings.count;

    return count ? stay->log.ringings.items[count - 1].turn : 0;
}

/* While a bell is to come, there is no saying that the floor is lost. */
static void take_stock(RaidSession *raider)
{
    const Stay *stay = raid_stay(&raider->raid);
    Game *game = raider->session.game;

    game->bell = bell_next(&stay->floor).turn;
    outlook_free(&raider->outlook);
    raider->outlook = outlook_new(&stay->floor, stay_board(stay), stay->state);
    if (game_has_ended(game) || game->bell)
        inquiry_clear(&raider->loss_check.inquiry);
    else
        loss_check_start(&raider->loss_check, game,
                         stay_moves_by(stay, last_bell(stay)), raider->wake_fd);
}

static Room *room_to_play(const RaidSession *raider)
{
    Room *room = room_clone(raid_stay(&raider->raid)->floor.room);

    room->solution.count = 0;
    return room;
}

/* On coming to a floor, or after the moves have been cut. */
static void set_up_game(RaidSession *raider)
{
    Game *game = game_new(room_to_play(raider));

    game->stakes = stakes_of_a_raid();
    game_set_future(game, raid_stay(&raider->raid)->log.moves);
    game_seek(game, MOST_MOVES);
    session_set_game(&raider->session, game);
    take_stock(raider);
}

/* After a bell or a tool. It is still the same game to whoever is showing it.
 */
static void renew_timetable(RaidSession *raider)
{
    Game *game = raider->session.game;

    game_change(game, room_to_play(raider), game->setup);
    raider->session.kept = game->revision;
}

static void put_game_away(RaidSession *raider)
{
    inquiry_clear(&raider->loss_check.inquiry);
    outlook_free(&raider->outlook);
    session_set_game(&raider->session, NULL);
}

Landing raider_go_down(RaidSession *raider)
{
    Raid *raid = &raider->raid;
    Commission made;

    if (raid->purse.is_owed_relic)
        return LANDING_RELIC;
    if (raid_has_shop(raid) && !raider->has_shopped)
        return LANDING_SHOP;
    if (!floor_builder_take(&raider->builders[raider->stairs], &made))
        return LANDING_WAIT;
    if (!made.is_to_fit) {
        made.is_to_fit = true;
        made.relics = raid->purse.relics;
        commission(raider, raider->stairs, made);
        return LANDING_WAIT;
    }
    raid_arrive(raid, made.floor);
    set_up_game(raider);
    look_ahead(raider);
    store(raider);
    return LANDING_LEFT;
}

const char *raider_use_tool(RaidSession *raider, ToolUse use)
{
    const char *refusal = raid_use_tool(&raider->raid, use);

    if (!refusal) {
        renew_timetable(raider);
        take_stock(raider);
        store(raider);
    }
    return refusal;
}

bool raider_take_tool_back(RaidSession *raider)
{
    if (!raid_take_tool_back(&raider->raid))
        return false;
    renew_timetable(raider);
    take_stock(raider);
    store(raider);
    return true;
}

bool raider_take_relic(RaidSession *raider, Relic relic)
{
    if (!raid_take_relic(&raider->raid, relic))
        return false;
    store(raider);
    return true;
}

bool raider_buy(RaidSession *raider, int ware)
{
    if (!raid_buy(&raider->raid, ware))
        return false;
    store(raider);
    return true;
}

bool raider_is_defeated(const RaidSession *raider)
{
    const Game *game = raider->session.game;

    if (raider->raid.phase != RAID_FLOOR || !game->played ||
        game_is_finished(game))
        return false;
    return game_has_ended(game) || loss_check_has_failed(&raider->loss_check);
}

static int moves_a_thread_leaves(const RaidSession *raider)
{
    const Stay *stay = raid_stay(&raider->raid);
    const LossCheck *check = &raider->loss_check;

    if (state_is_over(stay->state))
        return raid_moves_before(&raider->raid, stay->state->turn);
    if (check->winnable < check->earliest)
        return raid_moves_before(&raider->raid, last_bell(stay) + 1);
    if (!raid_floor_has_bells(&stay->floor))
        return check->winnable;
    /* No less than dying on the next turn would take back. */
    return int_min(check->winnable,
                   raid_moves_before(&raider->raid, stay->state->turn + 1));
}

bool raider_spend_thread(RaidSession *raider)
{
    if (!raider_is_defeated(raider) ||
        !raid_spend_thread(&raider->raid, moves_a_thread_leaves(raider)))
        return false;
    set_up_game(raider);
    store(raider);
    return true;
}

bool raider_give_up(RaidSession *raider)
{
    if (!raid_give_up(&raider->raid))
        return false;
    put_game_away(raider);
    store(raider);
    return true;
}

static void keep(Session *session)
{
    RaidSession *raider = (RaidSession *)session;
    const Stay *stay = raid_stay(&raider->raid);
    int rung = stay->floor.rung;

    raid_play(&raider->raid, moves_from(game_moves_played(session->game),
                                        stay->log.moves.count));
    if (stay->floor.rung != rung)
        renew_timetable(raider);
    take_stock(raider);
    store(raider);
}

static Next confirm(Session *session)
{
    RaidSession *raider = (RaidSession *)session;

    if (raider_is_defeated(raider))
        return NEXT_DEFEAT;
    if (!raid_leave_floor(&raider->raid))
        return NEXT_NOTHING;
    store(raider);
    put_game_away(raider);
    if (raider->raid.phase == RAID_WON)
        return NEXT_ENDING;
    raider->stairs = stay_stairs(raid_stay(&raider->raid));
    raider->has_shopped = false;
    floor_builder_stop(&raider->builders[1 - raider->stairs]);
    return NEXT_GAME;
}

static Heading heading(const Session *session)
{
    const RaidSession *raider = (const RaidSession *)session;
    const Raid *raid = &raider->raid;
    const Game *game = session->game;
    int tools = purse_count_tools(&raid->purse);

    return (Heading){
        xstrdup(game && game->room->name ? game->room->name : "Raid"),
        xformat("%d thread%s  %d tool%s  %d gold", raid->purse.thread,
                plural(raid->purse.thread), tools, plural(tools),
                raid_gold(raid)),
        game ? xformat("turn %d%s", game->state->turn,
                       raid->is_practice ? "  practice" : "")
             : xstrdup("")};
}

static void release(Session *session)
{
    RaidSession *raider = (RaidSession *)session;

    for (int stairs = 0; stairs < STAIRS_OF_A_FLOOR; stairs++)
        floor_builder_stop(&raider->builders[stairs]);
    put_game_away(raider);
    raid_free(&raider->raid);
    saves_release(session->saves, &raid_type);
}

static Raid begin_raid(Saves *saves, RunWish wish)
{
    Planner keeper = wish.has_keeper ? wish.keeper : raid_ladder(0);

    return wish.seed == seed_of_today() ? raid_of_today(saves, keeper)
                                        : raid_new(wish.seed, keeper);
}

static Session *open_run(Saves *saves, RunWish wish, int wake_fd)
{
    static const SessionType type = {.keep = keep,
                                     .confirm = confirm,
                                     .heading = heading,
                                     .release = release};
    RaidSession *raider = session_new(&type, sizeof *raider, saves);
    Raid *raid = &raider->raid;

    raider->wake_fd = wake_fd;
    if (!saves_load(saves, &raid_type, NULL, raid)) {
        *raid = begin_raid(saves, wish);
        store(raider);
    }
    if (raid->phase == RAID_LANDING)
        commission(raider, raider->stairs, (Commission){.order = raid->order});
    if (raid->phase == RAID_FLOOR) {
        set_up_game(raider);
        look_ahead(raider);
    }
    return &raider->session;
}

static bool glance(Saves *saves, RunGlance *run)
{
    Raid raid;

    if (!saves_load(saves, &raid_type, NULL, &raid))
        return false;
    run->wish = (RunWish){raid.order.seed, raid.order.keeper, true, true};
    snprintf(run->where.chars, sizeof run->where.chars, "floor %d, %d gold",
             raid.order.depth, raid_gold(&raid));
    raid_free(&raid);
    return true;
}

static bool end(Saves *saves)
{
    Raid raid;
    char *path = NULL;

    if (!saves_load(saves, &raid_type, NULL, &raid))
        return true;
    raid_give_up(&raid);
    bool is_buried = raid_bury(saves, &raid, &path);
    free(path);
    raid_free(&raid);
    return is_buried;
}

static RunOffer offer_again(const RaidResult *result)
{
    return (RunOffer){
        {result->seed, result->keeper, true, true},
        result->is_won ? xformat("%5d gold, beat %s", result->score,
                                 planner_words(&result->keeper).chars)
                       : xformat("%5d gold, floor %d, %s", result->score,
                                 result->depth, result->fate.chars),
        xformat("%s%s", result->is_daily ? "daily  " : "", result->date.chars),
        xformat("Play seed %llu again.", (unsigned long long)result->seed)};
}

static void list(Saves *saves, RunOffers *beginnings, RunOffers *scores)
{
    RaidResults results = raid_results(saves);

    for (int rung = 0; rung < raid_rungs_earned(&results); rung++) {
        const KeeperRules *rules = &raid_keepers[rung];
        LIST_PUSH(*beginnings,
                  (RunOffer){{seed_from_clock(), raid_ladder(rung), true, true},
                             xformat("A new raid on %s", rules->name),
                             xstrdup(rules->planner),
                             xformat("Twelve floors, against a keeper that "
                                     "digs to where you stand. %s",
                                     rules->note)});
    }
    LIST_PUSH(*beginnings,
              (RunOffer){{.seed = seed_of_today(), .has_seed = true},
                         xstrdup("Today's raid"),
                         xstrdup(raid_is_scored(&results, seed_of_today())
                                     ? "as practice"
                                     : clock_today().chars),
                         xstrdup("Everyone gets the same floors today, and "
                                 "only the first try is scored.")});
    LIST_EACH (const RaidResult, result, results)
        if (!result->is_practice)
            LIST_PUSH(*scores, offer_again(result));
    free(results.items);
}

const RunType raid_run_type = {"Raid", "raid", &raid_type, glance,
                               end,    list,   open_run};
