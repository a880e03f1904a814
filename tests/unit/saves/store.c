/* The store, tried with a kind of save that is one number. */
#include "files_at_hand.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

FOLDER_SUITE(saves_store);

static void read_note(const Document *document, void *save, Diagnostics *faults)
{
    *(int *)save = save_read_count(save_entry(document, "number"), faults);
}

static void write_note(Text *text, const void *save)
{
    text_printf(text, "[bookmark]\nnumber = %d\n", *(const int *)save);
}

static void clear_note(void *save)
{
    (void)save;
}

static const SaveType note_type = {"note",        3,         sizeof(int),
                                   SURVIVES_KILL, read_note, write_note,
                                   clear_note,    NULL};

static bool store(Saves *to, const char *key, int number)
{
    return saves_store(to, &note_type, key, &number);
}

/* 0 if there is none. */
static int load(Saves *from, const char *key)
{
    int number = -1;

    cr_assert(saves_load(from, &note_type, key, &number) == (number != 0));
    return number;
}

static int load_from_disk(const char *key)
{
    Saves *other = saves_open("data");
    int number = load(other, key);

    saves_close(other);
    return number;
}

static void assert_keys(const char *prefix, const char *expected)
{
    Strings keys = saves_keys(saves, &note_type, prefix);
    Text joined = {0};

    for (int i = 0; i < keys.count; i++)
        text_printf(&joined, "%s ", keys.items[i]);
    cr_assert_str_eq(text_string(&joined), expected, "%s",
                     text_string(&joined));
    text_free(&joined);
    strings_free(&keys);
}

static void assert_news(const char *expected)
{
    char *news = saves_take_news(saves);

    cr_assert(string_equal(news, expected), "%s", news);
    free(news);
}

Test(saves_store, a_save_is_private_text_between_its_version_and_its_end)
{
    struct stat status;

    cr_assert(store(saves, NULL, 7) && !saves_trouble(saves));
    char *text = read_whole("data/note.ini");
    cr_assert_str_eq(text,
                     "[clew]\nversion = 3\n[bookmark]\nnumber = 7\n\n[end]\n");
    cr_assert(!stat("data", &status) && (status.st_mode & 0777) == 0700);
    cr_assert(saves_is_on_disk(saves, &note_type, NULL) &&
              saves_have_home(saves));
    saves_remove(saves, &note_type, NULL);
    cr_assert(!saves_is_on_disk(saves, &note_type, NULL) && !load(saves, NULL));
    assert_news(NULL);
    free(text);
}

Test(saves_store, keys_are_listed_latest_first_however_quickly_they_came)
{
    store(saves, "b1", 1);
    store(saves, "a1", 2);
    store(saves, "b2", 3);
    store(saves, "a2", 4);
    put_file("data/note/a3.txt", "not a save");
    assert_keys("", "a2 b2 a1 b1 ");
    store(saves, "a1", 5);
    assert_keys("a", "a1 a2 ");
    saves_store_as_of(saves, &note_type, "a0", &(int){6}, 1500000000250);
    saves_store_as_of(saves, &note_type, "a4", &(int){6}, 1500000000250);
    assert_keys("a", "a1 a2 a4 a0 ");
    cr_assert(disk_stamp("data/note/a0.ini").changed.tv_sec == 1500);
    cr_assert(llabs(saves_time(saves, &note_type, "a1") / 1000000000 -
                    time(NULL)) < 1000);
    cr_assert(!saves_time(saves, &note_type, "c"));
}

Test(saves_store, a_file_from_an_archive_with_no_times_is_still_there)
{
    store(saves, "a", 1);
    cr_assert(!utimensat(AT_FDCWD, "data/note/a.ini",
                         (struct timespec[]){{0, 0}, {0, 0}}, 0));
    cr_assert(saves_is_on_disk(saves, &note_type, "a"));
}

Test(saves_store, new_keys_differ)
{
    char *one = saves_new_key(saves, "hold");
    char *other = saves_new_key(saves, "hold");

    cr_assert(!strncmp(one, "hold-", 5) && strcmp(one, other) != 0);
    free(one);
    free(other);
}

Test(saves_store, what_cannot_be_written_is_held_and_tried_again)
{
    store(saves, "a", 1);
    set_disk_full(true);
    bool failed = !store(saves, "a", 2) && !store(saves, "b", 3) &&
                  !store(saves, NULL, 4) && !store(saves, "b", 5);
    set_disk_full(false);
    cr_assert(failed);
    assert_contains(saves_trouble(saves), strerror(EFBIG));
    cr_assert(load(saves, "a") == 2 && load_from_disk("a") == 1);
    assert_keys("", "b a ");
    saves_withdraw(saves, &note_type, NULL);
    saves_retry(saves);
    cr_assert(!saves_trouble(saves));
    cr_assert(load_from_disk("a") == 2 && load_from_disk("b") == 5 &&
              !load_from_disk(NULL));
    assert_news(NULL);
}

Test(saves_store, a_save_that_is_removed_is_not_written_later)
{
    set_disk_full(true);
    store(saves, "a", 1);
    set_disk_full(false);
    saves_remove(saves, &note_type, "a");
    cr_assert(!saves_trouble(saves) && !load(saves, "a"));
}

Test(saves_store, a_late_write_keeps_what_another_copy_wrote_meanwhile)
{
    Saves *other = saves_open("data");

    set_disk_full(true);
    store(saves, NULL, 1);
    set_disk_full(false);
    store(other, NULL, 2);
    saves_retry(saves);
    assert_int(load(other, NULL), 1);
    cr_assert(disk_exists("data/note.ini.unread-1"));
    assert_news("A save was set aside as note.ini.unread-1: it turned up "
                "while this one was unsaved.");
    saves_close(other);
}

Test(saves_store, with_no_home_saves_last_until_the_end)
{
    Saves *homeless = saves_open(NULL);

    cr_assert(!store(homeless, "a", 3) && !saves_have_home(homeless));
    assert_int(load(homeless, "a"), 3);
    cr_assert(!load(homeless, "b") && saves_claim(homeless, &note_type));
    cr_assert_str_eq(saves_trouble(homeless), "there is no home folder");
    saves_begin_update(homeless);
    saves_end_update(homeless);
    saves_close(homeless);
}

Test(saves_store, a_damaged_or_newer_save_is_set_aside_whole_and_told_of)
{
    static const char *const cases[][2] = {
        {"[clew]\nversion = 4\n[end]\n", "it is from a newer version of clew"},
        {"[clew]\nversion = 3\n[bookmark]\nnumber = 1", "it is damaged"},
        {"[bookmark]\nnumber = 1\n[end]\n", "it is damaged"},
        {"[clew]\nversion = 1\n[bookmark]\nnumber = x\n[end]\n",
         "it is damaged"},
        {"\xff\xfe", "it is damaged"}};

    cr_assert(disk_make_folders("data"));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *path = xformat("data/note.ini.unread-%d", i + 1);
        char *news = xformat("A save was set aside as %s: %s.", path_base(path),
                             cases[i][1]);
        cr_assert(disk_write("data/note.ini", cases[i][0], SURVIVES_KILL));
        assert_int(load(saves, NULL), 0);
        assert_news(news);
        char *kept = read_whole(path);
        cr_assert_str_eq(kept, cases[i][0]);
        free(kept);
        free(news);
        free(path);
    }
}

Test(saves_store, the_news_of_two_saves_comes_together)
{
    put_file("data/note/a.ini", "?");
    put_file("data/note/b.ini", "?");
    load(saves, "a");
    load(saves, "b");
    assert_news("A save was set aside as a.ini.unread-1: it is damaged. So was "
                "b.ini.unread-1.");
}

Test(saves_store, a_damaged_save_that_cannot_be_moved_is_never_overwritten)
{
    /* Its name is too long to be added to. */
    char key[248] = "";

    memset(key, 'k', sizeof key - 1);
    char *path = saves_path(saves, &note_type, key);
    put_file(path, "?");
    load(saves, key);
    load(saves, key);
    char *news = saves_take_news(saves);
    cr_assert(string_has_suffix(news, "was left unread: it is damaged.") &&
              !strstr(news + 1, "The save"));
    cr_assert(store(saves, "other", 1) && !store(saves, key, 1));
    cr_assert(disk_stamp(path).size == 2 && !unlink(path));
    cr_assert(store(saves, key, 2) && store(saves, key, 3));
    free(news);
    free(path);
}

Test(saves_store, a_run_is_one_copys_at_a_time)
{
    static const SaveType other_type = {.name = "other"};
    Saves *other = saves_open("data");

    cr_assert(saves_claim(saves, &other_type) &&
              saves_claim(saves, &note_type) && saves_claim(saves, &note_type));
    cr_assert(!saves_claim(other, &note_type));
    saves_release(saves, &note_type);
    cr_assert(saves_claim(other, &note_type) &&
              !saves_claim(other, &other_type));
    cr_assert(!saves_claim(saves, &note_type));
    saves_close(other);
    cr_assert(saves_claim(saves, &note_type));
}

Test(saves_store, an_update_makes_other_copies_wait)
{
    saves_begin_update(saves);
    int folder = open("data", O_RDONLY);
    cr_assert(folder >= 0 && flock(folder, LOCK_EX | LOCK_NB));
    saves_end_update(saves);
    cr_assert(!flock(folder, LOCK_EX | LOCK_NB));
    close(folder);
}

Test(saves_store, drafts_that_a_killed_copy_left_are_swept_away)
{
    pid_t dead = fork();

    if (!dead)
        _exit(0);
    waitpid(dead, NULL, 0);
    char *paths[] = {xformat("data/.clew-%d.tmp", dead),
                     xformat("data/note/.clew-%d.tmp", dead),
                     xformat("rooms/.clew-%d.tmp", dead),
                     xformat("data/.clew-%d.tmp", getppid()),
                     xformat("data/.clew-%d.tmp.whole", dead)};
    for (int i = 0; i < COUNT_OF(paths); i++)
        put_file(paths[i], "half");
    saves_close(saves_open("data"));
    cr_assert(disk_write("rooms/a.ini", "", SURVIVES_POWER_CUT));
    for (int i = 0; i < COUNT_OF(paths); i++) {
        cr_expect(disk_exists(paths[i]) == (i >= 3), "%s", paths[i]);
        free(paths[i]);
    }
}
