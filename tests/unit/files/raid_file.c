/* A raid's save and morgue, which are read by doing it all again. */
#include "raid/drawn_floor.h"

#include "files/raid/raid_file.h"

SUITE(files_raid);

#define PLAY                                                       \
    "spend = thread\nboulder = 9,2 turn 3\n"                       \
    "bell = 7,4 turn 2 digs 2,3@4 7,3@5\nbell = 7,4 turn 6 digs\n" \
    "moves = 555555666\nleave = yes\n"

/* No planner would dig those squares, so they can only come from the file. */
static const char save[] =
    "[clew]\nversion = 2\n\n[raider]\nseed = 5\nkeeper = chain\ndaily = yes\n"
    "practice = no\n\n[floor 1]\n" DRAWN_FLOOR "\n[play 1]\n" PLAY "\n[end]\n";

static RaidReading read_changed(const char *old, const char *new, Raid *raid)
{
    char *text = with_changes(save, CHANGES(old, new));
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
    const RaidFloor *floor = &raid_stay(&raid)->floor;
    cr_assert(floor->room->digs.count == 2 &&
              room_dig_turn(floor->room, (Square){7, 3}) == 5);
    cr_assert(raid.purse.gold == 160 && raid.purse.thread == 1 &&
              raid.is_daily);
    cr_assert(bitboard_has(&floor->rock, (Square){0, 0}) &&
              bitboard_has(&floor->rock, (Square){9, 2}) &&
              !bitboard_has(&floor->rock, (Square){2, 2}));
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
        {"keeper = chain", "keeper = keeperfx"},
        {"twist = gate", "twist = gait"},
        {"kind-prize = gold", ""},
        {"stairs = 10,4 5,6", "stairs ="},
        {"vault = 8,2", "vault = 2,1 3,1"},
        {"gold = 3,3", "gold = 50,3"},
        {"gold = 3,3", "gold = x"},
        {"planner = wallhug", "planner = me"},
        {"bells = 2 6", "bells = 6 2"},
        {"bells = 2 6", "bells = 0 2"},
        {"bells = 2 6", "bells = 2"},
        {"bells = 2 6", ""},
        {"gap = 4", "gap = 0"},
        {"shaken =", "shaken = x"},
        {"2,3@4", "2,3"},
        {"2,3@4", "2,3@99999999999"},
        {"turn 2 digs", "digs"},
        {"9,2 turn 3", "9,2 turn"},
        {"9,2 turn 3", "x"},
        {"moves = 555555666", "moves = x"},
        {"moves = 555555666\nleave = yes", ""},
        {"leave = yes", "leave"},
        {"leave = yes", "relic = x"}};
    static const char *const illegal[][2] = {
        {"depth = 1", "depth = 2"},
        {"boulder =", "pick ="},
        {"9,2 turn 3", "9,2 turn 30"},
        {"9,2 turn 3", "9,6 turn 3"},
        {"2,3@4", "2,3@2"},
        {"2,3@4", "9,6@4"},
        {"2,3@4", "20,3@4"},
        {"7,4 turn 2", "6,4 turn 2"},
        {"7,4 turn 6", "7,4 turn 7"},
        {"turn 6 digs", "turn 6 digs 2,3@9"},
        {"555555666", "5555556666"},
        {"555555666", "55555566"},
        {"555555666", "55666"},
        {"leave = yes", "buy = pick"}};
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

    read_changed("#.#N#..@..X##", "#.#N#.r@..X##", &raid);
    assert_int(raid.phase, RAID_LOST);
    raid.purse.gold = 12;
    char *text = raid_file_text(&raid, "2026-03-04");
    assert_contains(text, "[result]\noutcome = lost\nscore = 12\ndepth = 1\n"
                          "fate = killed by a roach\ndate = 2026-03-04\n"
                          "; #############\n; #######.#####\n");
    assert_contains(text, "..@..X##\n; ####");
    cr_assert_str_eq(raid_verdict(&raid).chars, "lost 12");
    Document *document = document_parse(text, strlen(text), &faults);
    cr_assert(raid_file_result(document, &result) && result.score == 12 &&
              result.depth == 1 && !result.is_won && result.seed == 5);
    cr_assert_str_eq(result.fate.chars, "killed by a roach");
    cr_assert_str_eq(result.date.chars, "2026-03-04");
    document_free(document);
    free(text);
    raid_free(&raid);
}
