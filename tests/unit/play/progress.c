#include "support.h"

#include "base/disk.h"
#include "play/progress.h"

#include <stdio.h>

SUITE(progress);

static Progress open_folder(Saves *saves, const char *folder)
{
    Diagnostics faults = {0};

    return progress_open(hold_open(folder, &faults), saves, (PlayChoices){0});
}

static void write_two_rooms(void)
{
    cr_assert(disk_make_folders("two") &&
              disk_create("two/a.ini", "[map]\n_____\n_@.B_\n_____\n") &&
              disk_create("two/b.ini", "[map]\n______\n_@..B_\n______\n"));
}

Test(progress, a_finish_is_recorded_once_and_resuming_goes_on_from_it)
{
    char *folder = enter_scratch_folder();
    Saves *saves = saves_open("data");
    int best = 0;

    write_two_rooms();
    Progress progress = open_folder(saves, "two");
    cr_assert(!progress_enter_first_unfinished(&progress));
    game_act(progress.game, ACTION_E);
    cr_assert(progress_keep(&progress, &best) && best == -1 &&
              !progress_keep(&progress, &best));
    assert_int(progress_best(&progress, 0), 1);
    progress_release(&progress);

    progress = open_folder(saves, "two");
    assert_int(progress_resume(&progress), RESUMED_ROOM);
    assert_int(progress.index, 1);
    assert_int(progress_next(&progress), -1);
    progress_release(&progress);
    saves_close(saves);
    leave_scratch_folder(folder);
}

static int best_in(Saves *saves, const char *folder)
{
    Progress progress = open_folder(saves, folder);
    int best = progress_best(&progress, 0);

    progress_release(&progress);
    return best;
}

Test(progress, a_record_follows_a_room_that_moves_and_not_one_that_changes)
{
    char *folder = enter_scratch_folder();

    write_two_rooms();
    char *room = path_absolute("two/a.ini"),
         *old = xformat(
             "[clew]\nversion = 1\n[finished]\nroom = %s\nbest = 7\n[end]\n",
             room);
    cr_assert(disk_create("records.ini", old));
    Saves *saves = saves_open(".");
    assert_int(best_in(saves, "two"), 7);
    saves_close(saves);
    cr_assert(!rename("two", "moved") &&
              disk_write("moved/a.ini",
                         "[room]\nname = New\n[map]\n_____\n_@.B_\n_____\n",
                         SURVIVES_KILL));
    saves = saves_open(".");
    assert_int(best_in(saves, "moved"), 7);
    cr_assert(disk_write("moved/a.ini", "[map]\n_____\n_@.r_\n_____\n",
                         SURVIVES_KILL));
    assert_int(best_in(saves, "moved"), -1);
    saves_close(saves);
    free(room);
    free(old);
    leave_scratch_folder(folder);
}

Test(progress, a_fingerprint_never_changes_between_releases)
{
    Room *room = draw_room("@1+e^s|[legend]|1 = orb open +");

    cr_assert(room_fingerprint(room) == 14829175506778311337U, "%llu",
              (unsigned long long)room_fingerprint(room));
    room_free(room);
}
