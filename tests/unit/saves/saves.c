#include "support.h"

#include "base/disk.h"
#include "config/settings.h"
#include "saves/saves.h"

#include <sys/stat.h>
#include <unistd.h>

SUITE(saves);

static void record(Saves *saves, const char *room, int moves)
{
    RoomRecord finished = {xstrdup(room), string_hash(1, room), moves};

    saves_record_rooms(saves, &finished, 1);
    free(finished.room);
}

static int best_of(const Saves *saves, const char *room)
{
    return saves_best(saves, string_hash(1, room));
}

Test(saves, two_copies_keep_each_others_records)
{
    char *folder = enter_scratch_folder();
    Saves *one = saves_open("data"), *other = saves_open("data");
    char date[] = "2026-01-02";

    record(one, "a; \"b\"", 9);
    record(other, "c", 5);
    saves_end_delve(other, (DelveScore){UINT64_MAX, 3, 70, date});
    record(one, "c", 8);
    saves_close(other);
    other = saves_open("data");
    assert_int(best_of(other, "a; \"b\""), 9);
    assert_int(best_of(other, "c"), 5);
    cr_assert(other->records.scores.items[0].seed == UINT64_MAX);
    saves_close(one);
    saves_close(other);
    leave_scratch_folder(folder);
}

Test(saves, the_score_table_keeps_the_best_hundred_in_order)
{
    Achievements records = {0};
    char date[] = "2026-01-02";

    for (int i = 0; i < 150; i++)
        achievements_add_score(&records, (DelveScore){i, 1, i * 7 % 150, date});
    assert_int(records.scores.count, 100);
    for (int i = 0; i < records.scores.count; i++)
        assert_int(records.scores.items[i].points, 149 - i);
    achievements_clear(&records);
}

Test(saves, a_bookmark_keeps_the_entry_that_was_chosen)
{
    char *folder = enter_scratch_folder(), hold[] = "/a; b.hold",
         room[] = "c.ini";
    Saves *saves = saves_open(".");
    RoomSave read;

    saves_store_room(saves, &(RoomSave){.hold = hold,
                                        .room = room,
                                        .rule = RULE_DIRECT,
                                        .start = {0, 31},
                                        .moves = moves_of("6q")});
    cr_assert(saves_load_room(saves, hold, &read));
    cr_assert_str_eq(read.hold, hold);
    cr_assert(read.rule == RULE_DIRECT &&
              square_equal(read.start, (Square){0, 31}));
    room_save_clear(&read);
    saves_close(saves);
    leave_scratch_folder(folder);
}

Test(saves, a_damaged_or_newer_save_is_set_aside_whole)
{
    static const char *const cases[][2] = {
        {"[clew]\nversion = 3\n[end]\n", "newer version"},
        {"[clew]\nversion = 1\n[finished]\nroom = a\nbest = 1", "damaged"},
        {"[clew]\nversion = 1\n[finished]\nbest = 1\n[end]\n", "damaged"},
        {"\xff\xfe", "damaged"}};
    char *folder = enter_scratch_folder();

    for (int i = 0; i < COUNT_OF(cases); i++) {
        cr_assert(disk_write("records.ini", cases[i][0], SURVIVES_KILL));
        Saves *saves = saves_open(".");
        record(saves, "b", 1);
        char *name = xformat("records.ini.unread-%d", i + 1),
             *kept = read_whole(name);
        assert_contains(saves->trouble, cases[i][1]);
        cr_assert_str_eq(kept, cases[i][0]);
        free(kept);
        free(name);
        saves_close(saves);
    }
    leave_scratch_folder(folder);
}

Test(saves, with_nowhere_to_write_records_last_until_the_end)
{
    Saves *saves = saves_open("/dev/null/clew");

    record(saves, "a", 3);
    assert_int(best_of(saves, "a"), 3);
    assert_contains(saves->trouble, "cannot be saved");
    saves_close(saves);
}

static char *read_settings(Settings *settings, const char *text)
{
    Diagnostics faults = {0};
    Document *document = document_parse(text, strlen(text), &faults);

    settings_read(settings, document, &faults);
    document_free(document);
    return describe_diagnostics(&faults);
}

Test(saves, every_preset_and_theme_that_ships_is_sound)
{
    for (int i = 0; i < 8; i++) {
        Settings settings;
        char *text = xformat("[settings]\nkeys = %s\ntheme = %s",
                             settings_table[SETTING_KEYS].choices[i % 2],
                             settings_table[SETTING_THEME].choices[i / 2]);
        char *faults = read_settings(&settings, text);
        cr_assert_str_eq(faults, "");
        assert_int(keymap_action(&settings.keymap, ON_PLAY, 'u'),
                   i % 2 ? ACTION_W : ACTION_NE);
        free(faults);
        free(text);
    }
}

Test(saves, a_key_can_be_rebound_but_not_twice_on_one_screen)
{
    Settings settings;
    char *faults = read_settings(
        &settings,
        "[keys]\nLook = L, space\nrest = none\nhint = x\nundo = q\nredo = "
        "Spcae\nlok = m\n[colours]\nwall = 1 on 2 bold\nwal = red");

    assert_int(keymap_action(&settings.keymap, ON_PLAY, 'L'), ACTION_LOOK);
    assert_int(settings.theme.styles[INK_ELEMENT + EL_WALL].back, 2);
    assert_contains(faults, "f:5:8: error: the key 'q' is bound twice");
    assert_contains(faults, "did you mean 'Space'?");
    assert_contains(faults, "did you mean 'look'?");
    assert_contains(faults, "did you mean 'wall'?");
    cr_assert(!strstr(faults, "'x'"));
    free(faults);
}

Test(saves, any_path_reads_back_as_it_was_written)
{
    Rng rng = {13};

    for (int i = 0; i < 3000; i++) {
        Diagnostics faults = {0};
        RoomSave save = {random_text(&rng, true), random_text(&rng, true),
                         .start = NOWHERE},
                 read;
        char *text = room_save_text(&save);
        Document *document = save_parse(text, strlen(text), &faults);
        cr_assert(document && room_save_read(document, &read, &faults), "%s",
                  text);
        cr_assert(!strcmp(read.hold, save.hold) &&
                      !strcmp(read.room, save.room),
                  "%s", text);
        document_free(document);
        free(text);
        room_save_clear(&save);
        room_save_clear(&read);
    }
}

Test(saves, version_1_records_open_whole_with_raw_bytes_and_capitals)
{
    char *folder = enter_scratch_folder();

    cr_assert(disk_create(
        "records.ini",
        "[clew]\nversion = 1\n[finished]\nRoom = /caf\xe9/one.ini\nbest = 4\n"
        "[delve]\nSeed = 9\nDEPTH = 3\npoints = 70\n[end]\n"));
    Saves *saves = saves_open(".");
    assert_int(saves_best_by_name(saves, "/caf\xe9/one.ini"), 4);
    const DelveScore *score = saves->records.scores.items;
    cr_assert(score->seed == 9 && score->depth == 3 && score->points == 70);
    saves_close(saves);
    leave_scratch_folder(folder);
}

Test(saves,
     a_run_is_one_copys_at_a_time_and_outlives_a_score_that_is_not_stored)
{
    char *folder = enter_scratch_folder(), date[] = "2026-01-02";
    Saves *one = saves_open("data"), *other = saves_open("data");
    DelveSave run = {.seed = 1, .depth = 2};
    struct stat status;

    cr_assert(saves_claim_run(one, RUN_DELVE) &&
              !saves_claim_run(other, RUN_DELVE));
    saves_store_delve(one, &run);
    cr_assert(!stat("data", &status) && (status.st_mode & 0777) == 0700);
    cr_assert(!symlink("gone/records.ini", "data/records.ini"));
    cr_assert(!saves_end_delve(one, (DelveScore){1, 2, 50, date}) &&
              !one->records.scores.count);
    saves_close(one);
    cr_assert(saves_claim_run(other, RUN_DELVE) &&
              saves_load_delve(other, &run));
    saves_close(other);
    leave_scratch_folder(folder);
}

Test(saves, a_users_key_displaces_a_default_that_came_later)
{
    Settings settings;
    char *faults = read_settings(&settings, "[keys]\nlook = :\n");

    cr_assert_str_eq(faults, "");
    assert_int(keymap_action(&settings.keymap, ON_PLAY, ':'), ACTION_LOOK);
    free(faults);
}
