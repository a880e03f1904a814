#include "support.h"

#include "base/disk.h"
#include "game/progress.h"

SUITE(progress);

static Progress open_folder(Saves *saves, const char *folder)
{
    Diagnostics faults = {0};

    return (Progress){.hold = hold_open(folder, &faults), .saves = saves};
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
