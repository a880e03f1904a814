/* A raid's save and morgue, which are read by doing it all again. */
#include "support.h"

#include "files/raid/raid_file.h"
#include "files/raid/timetable_text.h"

SUITE(files_raid);

/* No planner would dig this route, so it can only come from the file. */
static const char save[] =
    "[clew]\nversion = 2\n\n[raider]\nseed = 5\nkeeper = chain\ndaily = yes\n"
    "practice = no\n\n[floor 1]\n[room]\ngoal = escape\n\n[map]\n"
    "row = #######\nrow = #X.@.X#\nrow = #######\nrow = #r###.#\nrow = "
    "#######\n\n"
    "[digs]\n2 = 1,2\n\n[raid]\ndepth = 1\nkind = The Moat\nkind-prize = "
    "relic\n"
    "first = The Spring\nfirst-prize = gold\nsecond = The Chasm\n"
    "second-prize = tool\nstairs = 1,1 5,1\nvault = 2,1\nheart =\ngold = 5,3\n"
    "rock = 3,2\ntunnels = 1,3 5,3\nplanner = chain\npace = 3\ndelay = 1\n"
    "hired = 1\nroute = 1,2@2 5,3@40\n\n[play 1]\nboulder = 3,3\n"
    "route = 2,2@7* / 5,3@50\nspend = thread\nmoves = 44\nleave = yes\n"
    "relic = tithe\n\n[end]\n";

static RaidReading read_changed(const char *old, const char *new, Raid *raid)
{
    const char *at = strstr(save, old);
    char *text =
        xformat("%.*s%s%s", (int)(at - save), save, new, at + strlen(old));
    Diagnostics faults = {0};
    Document *document = document_parse(text, strlen(text), &faults);
    RaidReading reading = raid_file_read(document, raid, &faults);

    cr_assert(document_is_raid(document) &&
              (reading == RAID_READ_SOUND) == !diagnostics_errors(&faults));
    document_free(document);
    diagnostics_free(&faults);
    free(text);
    return reading;
}

Test(files_raid, a_save_is_played_by_its_own_timetables_and_written_as_it_was)
{
    Raid raid;

    assert_int(read_changed("", "", &raid), RAID_READ_SOUND);
    const RaidFloor *found = &raid_stay(&raid)->floor;
    assert_int(room_dig_turn(found->room, (Square){1, 2}), 2);
    assert_int(raid_floor_arrival(found, (Square){5, 3}), 40);
    cr_assert(raid.plan.room->digs.count == 1 &&
              room_dig_turn(raid.plan.room, (Square){2, 2}) == 7);
    cr_assert(raid.plan.route.items[1].tunnel == 1 && raid.is_daily);
    cr_assert(bitboard_has(&found->rock, (Square){0, 0}) &&
              !bitboard_has(&found->rock, (Square){2, 2}));
    char *text = raid_file_text(&raid, NULL);
    cr_assert_str_eq(text, save, "%s", text);
    free(text);
    raid_free(&raid);
}

Test(files_raid, what_cannot_be_read_is_told_from_what_the_rules_forbid)
{
    static const char *const damaged[][2] = {
        {"version = 2", "version = 3"},
        {"version = 2", ""},
        {"seed = 5", "seed = x"},
        {"seed = 5", ""},
        {"keeper = chain", "keeper = me"},
        {"[end]", ""},
        {"kind = The Moat", "kind = A Moat"},
        {"kind-prize = relic", ""},
        {"stairs = 1,1 5,1", "stairs = 1,1"},
        {"vault = 2,1", "vault = 2,1 3,1"},
        {"gold = 5,3", "gold = 50,3"},
        {"gold = 5,3", "gold = x"},
        {"planner = chain", "planner = me"},
        {"pace = 3", ""},
        {"1,2@2", "1,2"},
        {"1,2@2", "1,2@0"},
        {"1,2@2", "10,2@2"},
        {"1,2@2", "x"},
        {"2,2@7*", "2,1@7*"},
        {" / ", " / / "},
        {"moves = 44", "moves = x"},
        {"relic = tithe", "relic = x"},
        {"leave = yes", "leave"},
        {"boulder = 3,3", "boulder = x"}};
    static const char *const illegal[][2] = {
        {"depth = 1", "depth = 2"},     {"boulder = 3,3", "pick = 3,3"},
        {"boulder = 3,3\n", ""},        {"moves = 44", "moves = 444"},
        {"moves = 44", "moves = 4"},    {"moves = 44", "moves = 66"},
        {"relic = tithe", "buy = pick"}};
    Raid raid;

    for (int i = 0; i < COUNT_OF(damaged); i++) {
        cr_expect(read_changed(damaged[i][0], damaged[i][1], &raid) ==
                      RAID_READ_DAMAGED,
                  "%s to %s", damaged[i][0], damaged[i][1]);
        raid_free(&raid);
    }
    for (int i = 0; i < COUNT_OF(illegal); i++) {
        cr_expect(read_changed(illegal[i][0], illegal[i][1], &raid) ==
                      RAID_READ_ILLEGAL,
                  "%s to %s", illegal[i][0], illegal[i][1]);
        assert_int(raid.phase, RAID_LOST);
        raid_free(&raid);
    }
}

Test(files_raid, a_morgue_states_its_result_its_killer_and_the_last_board)
{
    Diagnostics faults = {0};
    RaidResult result;
    Raid raid;

    read_changed("boulder = 3,3\nroute = 2,2@7* / 5,3@50\nspend = thread\n"
                 "moves = 44\nleave = yes\nrelic = tithe",
                 "moves = 4555", &raid);
    raid.purse.gold = 12;
    raid_give_up(&raid);
    char *text = raid_file_text(&raid, "2026-03-04");
    assert_contains(text, "[result]\noutcome = lost\nscore = 12\ndepth = 1\n"
                          "fate = killed by a roach\ndate = 2026-03-04\n"
                          "; #######\n; #X@..X#\n; #.#####\n");
    cr_assert_str_eq(raid_verdict(&raid).chars, "lost 12");
    Document *document = document_parse(text, strlen(text), &faults);
    cr_assert(raid_file_result(document, &result) && result.score == 12 &&
              result.depth == 1 && !result.is_won && result.seed == 5);
    cr_assert_str_eq(result.date.chars, "2026-03-04");
    document_free(document);
    free(text);
    raid_free(&raid);
}
