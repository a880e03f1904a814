#include "support.h"

#include "base/disk.h"

#include <sys/stat.h>
#include <unistd.h>

SUITE(disk);

static void assert_holds(const char *path, const char *expected)
{
    char *text = read_whole(path);

    cr_assert_str_eq(text, expected);
    free(text);
}

Test(disk, a_save_keeps_hard_links_the_owner_and_a_dangling_link)
{
    char *folder = enter_scratch_folder();
    struct stat before, after;

    cr_assert(disk_create("a", "the first") && !link("a", "b"));
    cr_assert(disk_write("a", "second", SURVIVES_POWER_CUT));
    assert_holds("b", "second");
    cr_assert(disk_write("b", "a longer third", SURVIVES_POWER_CUT));
    assert_holds("a", "a longer third");

    cr_assert(!symlink("c", "link") &&
              disk_write("link", "new", SURVIVES_KILL));
    assert_holds("c", "new");

    /* Only root can give a file away. */
    cr_assert((geteuid() || !chown("c", 1234, 1234)) && !stat("c", &before));
    cr_assert(disk_write("link", "newer", SURVIVES_KILL) && !stat("c", &after));
    cr_assert(after.st_uid == before.st_uid && after.st_gid == before.st_gid);
    leave_scratch_folder(folder);
}

Test(disk, a_link_that_leads_back_is_not_followed_twice)
{
    char *folder = enter_scratch_folder();
    Strings paths = {0};

    cr_assert(disk_make_folders("a/b") && disk_create("a/b/c.ini", "") &&
              !symlink("..", "a/b/up"));
    cr_assert(disk_list_ini("a", &paths) && paths.count == 1);
    strings_free(&paths);
    leave_scratch_folder(folder);
}
