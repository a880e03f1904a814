/* Records, the ends of runs, and what Continue finds. */
#include "files_at_hand.h"

#include "base/clock.h"
#include "dig/planner/planners.h"
#include "raid/keepers.h"
#include "saves/delve_save.h"
#include "saves/latest.h"
#include "saves/place.h"
#include "saves/raids.h"
#include "saves/records.h"
#include "saves/victory_save.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>

FOLDER_SUITE(saves_scores);

static void record(Saves *to, const char *room, uint64_t fingerprint, int moves)
{
    RoomRecord finished = {xstrdup(room), fingerprint, moves};

    records_add_rooms(to, &finished, 1);
    free(finished.room);
}

Test(saves_scores, two_copies_keep_each_others_records_and_the_best_of_each)
{
    Saves *other = saves_open("data");

    put_file("data/records.ini",
             "[clew]|version = 1|[finished]|Room = /caf\xe9|"
             "best = 4|[delve]|Seed = 9|DEPTH = 3|[end]");
    record(saves, "a", 1, 9);
    record(other, "b", 2, 5);
    record(saves, "renamed", 2, 8);
    record(saves, "a", 3, 20);
    record(other, "/caf\xe9", 4, 6);
    Records records = records_load(saves);
    assert_int(records.rooms.count, 4);
    cr_assert(
        records_best(&records, 1) == 9 && records_best(&records, 2) == 5 &&
        records_best(&records, 3) == 20 && records_best(&records, 4) == 4);
    cr_assert(records.scores.items[0].seed == 9 &&
              records.scores.items[0].depth == 3);
    save_clear(&records_type, &records);
    saves_close(other);
}

Test(saves_scores, the_table_keeps_the_best_hundred_in_order)
{
    Saves *homeless = saves_open(NULL);

    for (int i = 0; i < 150; i++)
        records_add_score(homeless, (DelveScore){i, 1, i * 7 % 150, {""}},
                          false);
    records_add_score(homeless, (DelveScore){999, 1, 149, {""}}, false);
    Records records = records_load(homeless);
    assert_int(records.scores.count, 100);
    cr_assert(records.scores.items[1].seed == 999, "a tie goes to the earlier");
    for (int i = 1; i < records.scores.count; i++)
        assert_int(records.scores.items[i].points, 150 - i);
    save_clear(&records_type, &records);
    saves_close(homeless);
}

static int count_scores(Saves *from)
{
    Records records = records_load(from);
    int count = records.scores.count;

    save_clear(&records_type, &records);
    return count;
}

Test(saves_scores, a_run_outlives_a_score_that_cannot_be_stored)
{
    DelveSave save = {.run = {.seed = 1, .depth = 2, .points = 50}};

    saves_store(saves, &delve_type, NULL, &save);
    set_disk_full(true);
    bool has_ended = delve_save_end(saves, save.run);
    set_disk_full(false);
    saves_retry(saves);
    cr_assert(!has_ended && disk_exists("data/delve.ini") &&
              !count_scores(saves));
    cr_assert(delve_save_end(saves, save.run) &&
              !disk_exists("data/delve.ini"));
    assert_int(count_scores(saves), 1);
}

Test(saves_scores, a_run_that_never_reached_the_disk_can_be_ended)
{
    Saves *homeless = saves_open(NULL);
    DelveSave save = {.run = {.seed = 1, .depth = 2}};
    Raid raid = raid_new(1, raid_ladder(0));
    char *path = NULL;

    saves_store(homeless, &delve_type, NULL, &save);
    cr_assert(delve_save_end(homeless, save.run) &&
              count_scores(homeless) == 1);
    raid_give_up(&raid);
    cr_assert(raid_bury(homeless, &raid, &path) && !path);
    RaidResults results = raid_results(homeless);
    assert_int(results.count, 1);
    free(results.items);
    saves_close(homeless);
}

static void bury(uint64_t seed, int rung, int gold, RaidPhase phase)
{
    Raid raid = raid_new(seed, raid_ladder(rung));
    char *path = NULL;

    raid.purse.gold = gold;
    raid.phase = phase;
    cr_assert(raid_bury(saves, &raid, &path) && disk_exists(path));
    free(path);
}

static int rungs_earned(void)
{
    RaidResults results = raid_results(saves);
    int rungs = raid_rungs_earned(&results);

    free(results.items);
    return rungs;
}

Test(saves_scores, each_win_earns_the_next_keeper)
{
    static const char *const keepers[] = {"wallhug", "chain",
                                          "wallhug:rounds=0"};

    for (int rung = 0; rung < COUNT_OF(keepers); rung++) {
        Planner keeper = raid_ladder(rung);
        cr_assert_str_eq(planner_words(&keeper).chars, keepers[rung]);
        bury(1, rung, 10, RAID_LOST);
        assert_int(rungs_earned(), rung + 1);
        bury(1, rung, 10, RAID_WON);
    }
    assert_int(rungs_earned(), 3);
    assert_int(count_files("data/morgues"), 6);
}

Test(saves_scores, morgues_are_the_scores_and_make_todays_raid_practice)
{
    bury(1, 0, 20, RAID_LOST);
    bury(2, 0, 90, RAID_LOST);
    bury(3, 0, 50, RAID_LOST);
    put_file("data/morgues/odd.ini", "[clew]|version = 1|[end]");
    RaidResults results = raid_results(saves);
    cr_assert(results.count == 3 && results.items[0].seed == 2 &&
              results.items[2].score == 20);
    free(results.items);
    Raid raid = raid_of_today(saves, raid_ladder(0));
    cr_assert(raid.is_daily && !raid.is_practice);
    bury(raid.order.seed, 0, 0, RAID_LOST);
    cr_assert(raid_of_today(saves, raid_ladder(0)).is_practice);
}

Test(saves_scores, a_raid_outlives_a_morgue_that_cannot_be_stored)
{
    Raid raid = raid_new(1, raid_ladder(0));
    char *path = NULL;

    saves_store(saves, &raid_type, NULL, &raid);
    raid_give_up(&raid);
    set_disk_full(true);
    bool is_buried = raid_bury(saves, &raid, &path);
    set_disk_full(false);
    cr_assert(!is_buried && !path && !saves_trouble(saves));
    cr_assert(disk_exists("data/raid.ini"));
    cr_assert(raid_bury(saves, &raid, &path) && !disk_exists("data/raid.ini"));
    free(path);
}

static void assert_latest(LatestKind kind, const char *where)
{
    Latest latest = latest_find(saves);

    assert_int(latest.kind, kind);
    cr_assert(string_equal(latest.where, where), "%s", latest.where);
    latest_free(&latest);
}

static void store_place(const char *key, const char *hold, const char *room)
{
    Place place = {
        xstrdup(hold), xstrdup(room), .start = NOWHERE,
        .history = {.moves = moves_clone(moves_of("6(1,1)66")), .played = 3}};

    saves_store(saves, &place_type, key, &place);
    save_clear(&place_type, &place);
}

Test(saves_scores, continue_finds_whatever_was_played_last_and_is_still_there)
{
    Raid raid = raid_new(1, raid_ladder(0));

    assert_latest(LATEST_NOTHING, NULL);
    put_file("data/journeys/a.ini",
             "[clew]|version = 1|[bookmark]|level = A|place = The Crypt|[end]");
    assert_latest(LATEST_JOURNEY, "The Crypt");
    saves_store(saves, &raid_type, NULL, &raid);
    assert_latest(LATEST_RAID, "your raid, on floor 1");
    saves_store(saves, &delve_type, NULL, &(DelveSave){.run.depth = 4});
    assert_latest(LATEST_DELVE, "Delve, depth 4");
    store_place("a", NULL, "one/the-old-well.ini");
    store_place("b", ".", "two.ini");
    assert_latest(LATEST_ROOM, "two, turn 2");
    store_place("b", "/no/such/hold", "two.ini");
    assert_latest(LATEST_ROOM, "the old well, turn 2");
}

Test(saves_scores, the_bookmark_of_release_1_0_becomes_a_place_of_its_age)
{
    static const char bookmark[] =
        "[clew]|version = 1|[bookmark]|room = old.ini|moves = 66|[end]";
    static const struct timespec long_ago[] = {{1000, 0}, {1000, 0}};

    put_file("data/bookmark.ini", bookmark);
    cr_assert(!utimensat(AT_FDCWD, "data/bookmark.ini", long_ago, 0));
    assert_latest(LATEST_ROOM, "old, turn 2");
    cr_assert(!disk_exists("data/bookmark.ini"));
    assert_int(disk_stamp("data/places/0000000000000000.ini").changed.tv_sec,
               1000);

    store_place("0000000000000000", NULL, "new.ini");
    put_file("data/bookmark.ini", bookmark);
    cr_assert(!utimensat(AT_FDCWD, "data/bookmark.ini", long_ago, 0));
    assert_latest(LATEST_ROOM, "new, turn 2");
}

static void win(const char *moves)
{
    Victory victory = {.demo = {.moves = moves_of(moves), .start = NOWHERE}};

    saves_store(saves, &victory_type, "a", &victory);
}

Test(saves_scores, a_folder_that_comes_back_is_merged_with_what_was_won_since)
{
    DelveScore early = {1, 2, 300, excerpt("2026-01-01")};
    DelveScore late = {2, 1, 100, excerpt("2026-01-02")};
    Victory victory;

    record(saves, "a", 1, 2);
    record(saves, "b", 2, 7);
    records_add_score(saves, early, false);
    win("66");
    cr_assert(!rename("data", "away"));
    put_file("data", "in the way");
    record(saves, "a", 1, 3);
    record(saves, "c", 3, 9);
    records_add_score(saves, late, false);
    win("566");
    cr_assert(!unlink("data") && !rename("away", "data"));
    saves_retry(saves);

    Records records = records_load(saves);
    cr_assert(!saves_trouble(saves) && !saves_take_news(saves));
    assert_int(records_best(&records, 1), 2);
    assert_int(records_best(&records, 2), 7);
    assert_int(records_best(&records, 3), 9);
    assert_int(records.scores.count, 2);
    assert_int(records.scores.items[0].points, 300);
    cr_assert(saves_load(saves, &victory_type, "a", &victory));
    assert_int(victory.demo.moves.count, 2);
    save_clear(&victory_type, &victory);
    save_clear(&records_type, &records);
}
