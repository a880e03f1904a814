/* Delve and Raid, played without a screen. */
#include "driving.h"
#include "files_at_hand.h"

#include "base/clock.h"
#include "play/delve_session.h"
#include "play/raid_session.h"
#include "play/travel.h"
#include "raid/drawn_floor.h"
#include "raid/keepers.h"

FOLDER_SUITE(play_runs);

static RunWish seed(uint64_t number)
{
    return (RunWish){.seed = number, .has_seed = true};
}

static void assert_where(const RunType *type, const char *expected)
{
    RunGlance run;

    cr_assert(type->glance(saves, &run) == (expected != NULL));
    if (expected)
        cr_assert_str_eq(run.where.chars, expected, "%s", run.where.chars);
}

/* The labels and details, a line each. */
static char *list_menu(const RunType *type)
{
    RunOffers offers = {0};
    Text lines = {0};

    type->list(saves, &offers, &offers);
    LIST_EACH (const RunOffer, offer, offers) {
        cr_assert(offer->wish.has_seed);
        text_printf(&lines, "%s: %s\n", offer->label,
                    offer->detail ? offer->detail : "");
    }
    run_offers_free(&offers);
    return text_take(&lines);
}

static void enter_floor(DelveSession *delve)
{
    while (!delve_poll(delve))
        wait_for_wake();
    cr_assert(!delve_poll(delve));
    delve_enter_floor(delve);
}

static DelveSession *open_delve(uint64_t number)
{
    cr_assert(saves_claim(saves, &delve_type));
    DelveSession *delve =
        (DelveSession *)delve_run_type.open(saves, seed(number), wake_fd());

    enter_floor(delve);
    return delve;
}

Test(play_runs, a_floor_of_delve_pays_by_how_near_to_par_it_was)
{
    static const struct {
        int depth, moves;
        Reward reward;
    } cases[] = {{1, 30, {100, 2, 1}},
                 {2, 15, {300, 2, 1}},
                 {3, 40, {262, 1, 0}},
                 {1, 41, {86, 0, 0}},
                 {500, 60, {7500, 0, 0}}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        DelveRun run = delve_new(1);
        run.depth = cases[i].depth;
        delve_descend(&run, cases[i].moves, 30);
        assert_int(run.points, cases[i].reward.points);
        assert_int(run.undos, 3 + cases[i].reward.undos);
        assert_int(run.hints, 1 + cases[i].reward.hints);
        assert_int(run.depth, cases[i].depth + 1);
    }
}

Test(play_runs, delve_keeps_its_moves_its_undos_and_a_hint_that_was_paid_for)
{
    DelveSession *delve = open_delve(5);
    Session *session = &delve->session;

    assert_where(&delve_run_type, "depth 1, 0 points");
    Moves solution = moves_clone(session->game->room->solution);
    play_keys(session, "5z");
    game_take_hint(session->game, solution);
    session_keep(session);
    play_moves(session, moves_before(solution, 2));
    assert_int(session->type->confirm(session), NEXT_NOTHING);
    session_close(session);
    cr_assert(!disk_exists("data/delve.lock"));

    delve = open_delve(6);
    session = &delve->session;
    assert_heading(session, "Depth 1: The Cisterns|2 undos  0 hints  0 points|"
                            "turn 2  par 13");
    cr_assert(game_advice(session->game).count == 6 &&
              session->game->advice_length == 13);
    play_moves(session, moves_from(solution, 2));
    assert_int(session->type->confirm(session), NEXT_GAME);
    assert_heading(session, "Delve|4 undos  1 hint  100 points|seed 5");
    assert_where(&delve_run_type, "depth 2, 100 points");
    enter_floor(delve);
    cr_assert(!session->game->played && !session->game->advice.count);
    assert_contains(session->game->room->name, "Depth 2");
    session_close(session);
    free(solution.items);
}

static void wait_for_death(Session *session)
{
    for (int turn = 0; turn < 200 && !game_has_ended(session->game); turn++)
        play_keys(session, "5");
    assert_int(session->game->state->status, STATUS_DEAD);
}

Test(play_runs, a_death_in_delve_outlasts_quitting_and_ends_the_run)
{
    DelveSession *delve = open_delve(5);

    wait_for_death(&delve->session);
    session_close(&delve->session);
    delve = open_delve(5);
    assert_int(delve->session.type->confirm(&delve->session), NEXT_DEFEAT);
    play_keys(&delve->session, "z5z5z5");
    assert_int(delve->session.type->confirm(&delve->session), NEXT_ENDING);
    cr_assert(delve_end(delve));
    session_close(&delve->session);
    assert_where(&delve_run_type, NULL);
    cr_assert(delve_run_type.end(saves), "there is nothing to end");

    session_close(&open_delve(7)->session);
    cr_assert(delve_run_type.end(saves));
    char *menu = list_menu(&delve_run_type);
    assert_contains(menu, "A new run: \nToday's run: seed 2");
    assert_contains(menu, "0 points, depth 1: seed 5");
    assert_contains(menu, "0 points, depth 1: seed 7");
    free(menu);
}

Test(play_runs, a_run_answers_a_wish_unless_its_seed_or_keeper_differs)
{
    const RunGlance run = {{5, raid_ladder(0), true, true}, {""}};

    cr_assert(run_answers(&run, (RunWish){0}) && run_answers(&run, seed(5)) &&
              run_answers(&run, run.wish));
    cr_assert(!run_answers(&run, seed(6)) &&
              !run_answers(&run, (RunWish){5, raid_ladder(1), true, true}));
}

/* A hall with the stairs to the west and east of him. A roach can come out. */
#define FLOOR(depth, prize)                                                \
    "[floor " depth "]|[room]|name = Hall|goal = escape|[map]|#########|"  \
    "#X..@.,X#|#####_###|#r#######|#########|[digs]|9 = 2,2|[raid]|depth " \
    "= " depth "|kind = The Moat|kind-prize = " prize                      \
    "|first = The Gatehouse|"                                              \
    "first-prize = gold|second = The Nursery|second-prize = tool|"         \
    "stairs = 1,1 7,1|vault = 3,1|gold = 5,1|tunnels = 1,3 2,1|"           \
    "planner = wallhug|pace = 3|[play " depth "]|"
#define LEFT(depth) FLOOR(depth, "gold") "moves = 444|leave = yes|"

static RaidSession *open_raid(const char *floors)
{
    char *text =
        xformat("[clew]|version = 2|[raider]|seed = 5|keeper = wallhug|"
                "%s[end]",
                floors);

    if (*floors)
        put_file("data/raid.ini", text);
    free(text);
    cr_assert(saves_claim(saves, &raid_type));
    return (RaidSession *)raid_run_type.open(saves, seed(5), wake_fd());
}

static RaidSession *open_belled(const char *const *changes)
{
    char *floor = with_changes("[floor 1]|" DRAWN_FLOOR "[play 1]|", changes);
    RaidSession *raider = open_raid(floor);

    free(floor);
    return raider;
}

static Next confirm(RaidSession *raider)
{
    return raider->session.type->confirm(&raider->session);
}

static Landing go_down(RaidSession *raider)
{
    Landing landing = raider_go_down(raider);

    for (; landing == LANDING_WAIT; landing = raider_go_down(raider))
        wait_for_wake();
    return landing;
}

static Raid load_raid(void)
{
    Raid raid;

    cr_assert(saves_load(saves, &raid_type, NULL, &raid));
    return raid;
}

Test(play_runs, each_of_a_raids_stairs_leads_to_the_floor_that_it_names)
{
    static const char *const ways[][3] = {
        {"666", "Floor 2: Gate", "floor 2, 10 gold"},
        {"412", "Floor 2: Twins+Nursery", "floor 2, 10 gold"}};

    for (int i = 0; i < COUNT_OF(ways); i++) {
        RaidSession *raider = open_belled(CHANGES(
            "#############\nrow = ###.#X", "#####.#######\nrow = ###.#X"));
        assert_int(confirm(raider), NEXT_NOTHING);
        play_keys(&raider->session, ways[i][0]);
        cr_assert(!raider_is_defeated(raider));
        assert_int(confirm(raider), NEXT_GAME);
        cr_assert(!raider->session.game);
        assert_where(&raid_run_type, ways[i][2]);
        assert_int(go_down(raider), LANDING_LEFT);
        cr_assert_str_eq(raider->session.game->room->name, ways[i][1]);
        cr_assert(!raider->session.game->room->solution.count);
        Raid stored = load_raid();
        assert_int(stored.descents.count, 2);
        raid_free(&stored);
        session_close(&raider->session);
    }
}

Test(play_runs, a_landing_has_its_relic_and_then_its_shop)
{
    RaidSession *raider = open_raid(LEFT("1") LEFT("2") FLOOR("3", "relic"));

    play_keys(&raider->session, "444");
    confirm(raider);
    assert_heading(&raider->session, "Raid|2 threads  1 tool  260 gold|");
    assert_int(go_down(raider), LANDING_RELIC);
    cr_assert(!raider_buy(raider, WARE_THREAD));
    cr_assert(raider_take_relic(raider, RELIC_HOURGLASS) &&
              !raider_take_relic(raider, RELIC_TITHE));
    session_close(&raider->session);
    raider = open_raid("");
    assert_int(go_down(raider), LANDING_SHOP);
    cr_assert(raider_buy(raider, WARE_THREAD));
    assert_where(&raid_run_type, "floor 4, 110 gold");
    raider->has_shopped = true;
    assert_int(go_down(raider), LANDING_LEFT);
    assert_int(raid_stay(&raider->raid)->floor.gap, 9);
    session_close(&raider->session);
}

Test(play_runs, a_tool_is_saved_and_can_be_taken_back)
{
    RaidSession *raider = open_raid(FLOOR("1", "gold"));

    cr_assert(!raider_take_tool_back(raider));
    cr_assert(raider_use_tool(raider, (ToolUse){TOOL_BOULDER, {4, 1}, 0}));
    cr_assert(!raider_use_tool(raider, (ToolUse){TOOL_BOULDER, {2, 2}, 0}));
    cr_assert(!room_dig_turn(raider->session.game->room, (Square){2, 2}));
    session_close(&raider->session);
    raider = open_raid("");
    cr_assert(raider_take_tool_back(raider));
    assert_int(room_dig_turn(raider->session.game->room, (Square){2, 2}), 7);
    Raid stored = load_raid();
    assert_int(stored.purse.tools[TOOL_BOULDER], 1);
    raid_free(&stored);
    session_close(&raider->session);
}

Test(play_runs, thread_takes_back_a_death_and_giving_up_is_for_good)
{
    RaidSession *raider = open_raid(FLOOR("1", "gold"));

    play_keys(&raider->session, "6");
    assert_heading(&raider->session, "Hall|2 threads  1 tool  25 gold|turn 1");
    assert_where(&raid_run_type, "floor 1, 25 gold");
    cr_assert(!raider_spend_thread(raider));
    for (int thread = 2; thread >= 0; thread--) {
        wait_for_death(&raider->session);
        int moves = raider->session.game->played;
        session_close(&raider->session);
        raider = open_raid("");
        assert_int(confirm(raider), NEXT_DEFEAT);
        cr_assert(raider_spend_thread(raider) == (thread > 0));
        assert_int(raider->session.game->played, thread ? moves - 6 : moves);
        Raid stored = load_raid();
        assert_int(stored.purse.thread, int_max(0, thread - 1));
        raid_free(&stored);
    }
    cr_assert(raider_give_up(raider) && !raider_give_up(raider));
    assert_heading(&raider->session, "Raid|0 threads  1 tool  25 gold|");
    session_close(&raider->session);
    raider = open_raid("");
    cr_assert(raider->raid.phase == RAID_LOST && !raider_is_defeated(raider));
    session_close(&raider->session);
}

Test(play_runs, thread_goes_back_to_before_a_floor_was_lost)
{
    RaidSession *raider = open_raid(
        "[floor 1]|[room]|goal = escape|[map]|#########|#X.@,.###|#########|"
        "[raid]|depth = 1|kind = The Moat|kind-prize = gold|first = The "
        "Gatehouse|"
        "first-prize = gold|second = The Nursery|second-prize = tool|"
        "stairs = 1,1 1,1|tunnels = 2,1 3,1|planner = wallhug|pace = 3|[play "
        "1]|");

    play_keys(&raider->session, "5665");
    while (!inquiry_poll(&raider->loss_check.inquiry))
        wait_for_wake();
    cr_assert(raider_is_defeated(raider) && raider_spend_thread(raider));
    assert_played(raider->session.game, "56");
    session_close(&raider->session);
}

Test(play_runs, resting_and_travel_stop_at_a_bell_whose_digs_the_game_then_has)
{
    RaidSession *raider = open_belled(AS_DRAWN);
    Game *game = raider->session.game;

    play_keys(&raider->session, " ");
    assert_played(game, "55");
    assert_int(room_dig_turn(game->room, (Square){4, 4}), 5);
    play_keys(&raider->session, "445");
    travel_to(game, (Destination){TO_SQUARE, .at = {9, 4}});
    assert_played(game, "554456");
    session_keep(&raider->session);
    cr_assert(!game->bell && !raider->outlook.count);
    session_close(&raider->session);
    raider = open_raid("");
    assert_heading(&raider->session, "Hall|2 threads  1 tool  75 gold|turn 6");
    session_close(&raider->session);
}

Test(play_runs,
     a_floor_is_lost_only_after_its_last_bell_and_thread_goes_back_before_that)
{
    RaidSession *raider =
        open_belled(CHANGES("..@..X", "..@._X", "bells = 2 6", "bells = 2 16"));

    play_keys(&raider->session, "555555555555555");
    cr_assert(!inquiry_is_pending(&raider->loss_check.inquiry) &&
              !raider_is_defeated(raider));
    play_keys(&raider->session, "555");
    while (!inquiry_poll(&raider->loss_check.inquiry))
        wait_for_wake();
    cr_assert(raider_is_defeated(raider) && raider_spend_thread(raider));
    assert_played(raider->session.game, "55");
    session_close(&raider->session);
}

Test(play_runs, thread_takes_back_as_much_of_a_lost_floor_as_of_a_death)
{
    RaidSession *raider =
        open_belled(CHANGES("#..@..X", "#...@,X", "###.#X#", "###.###",
                            "stairs = 10,4 5,6", "stairs = 10,4"));

    play_keys(&raider->session, "55555555555555555564");
    while (!inquiry_poll(&raider->loss_check.inquiry))
        wait_for_wake();
    cr_assert(raider_is_defeated(raider) && raider_spend_thread(raider));
    assert_played(raider->session.game, "555555");
    session_close(&raider->session);
}

Test(play_runs, todays_raid_is_scored_once)
{
    for (int i = 0; i < 2; i++) {
        RunWish wish = {seed_of_today(), raid_ladder(1), true, i == 1};
        RaidSession *raider =
            (RaidSession *)raid_run_type.open(saves, wish, wake_fd());
        cr_assert(raider->raid.is_daily &&
                  raider->raid.is_practice == (i == 1));
        cr_assert_str_eq(raider->raid.order.keeper.type->name,
                         i ? "chain" : "wallhug");
        session_close(&raider->session);
        assert_where(&raid_run_type, "floor 1, 0 gold");
        cr_assert(raid_run_type.end(saves));
    }
    cr_assert(raid_run_type.end(saves), "there is nothing to end");
    char *menu = list_menu(&raid_run_type);
    char *expected =
        xformat("A new raid on the Digger: wallhug\nToday's raid: as practice\n"
                "    0 gold, floor 0, resigned: daily  %s\n",
                clock_today().chars);
    cr_assert_str_eq(menu, expected, "%s", menu);
    free(expected);
    free(menu);
}
