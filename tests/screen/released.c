/* What each release stored, byte for byte in tests/released, opens whole. */
#include "script.h"

#include "delve/floor.h"
#include "delve/generate.h"
#include "files/dungeon/dungeon_file.h"
#include "files/hold/hold.h"
#include "files/hold/hold_file.h"
#include "files/room/room_file.h"

#define RELEASED "tests/released/1/"
#define RELEASED_1_1 "tests/released/1.1/"

SCREEN_SUITE(released);

static void install_saves(void)
{
    cr_assert(disk_make_folders(".local/share/clew"));
    copy_from_source(RELEASED "records.ini", ".local/share/clew/records.ini");
    copy_from_source(RELEASED "bookmark.ini", ".local/share/clew/bookmark.ini");
    copy_from_source(RELEASED "delve.ini", ".local/share/clew/delve.ini");
}

Test(released, the_campaign_resumes_with_its_records)
{
    install_saves();
    start("play", "Back where you left off, on turn 2");
    see("Behind You");
    press("c", "best 11, par 11");
    quit("Q");
}

Test(released, a_delve_run_resumes_on_its_floor_with_its_scores)
{
    install_saves();
    start("delve", "4 undos  2 hints  100 points");
    see("Depth 2");
    see("turn 6");
    Floor floor = floor_generate(5, 2, NULL);
    press_moves(moves_from(floor.room->solution, 6), "Down the stairs");
    floor_free(&floor);
    press(ESC, "seed 3  2026-12-26");
    quit("Q");
}

Test(released, settings_keep_their_choices_and_keys)
{
    cr_assert(disk_make_folders(".config/clew"));
    copy_from_source(RELEASED "settings.ini", ".config/clew/settings.ini");
    start("", "O... '---");
    press("2222222\r", "light");
    see("8 k Up i");
    quit("Q");
}

Test(released, a_room_keeps_its_texts_wiring_and_solution)
{
    Diagnostics faults = {0};
    Room *room = room_load(SOURCE_FOLDER "/" RELEASED "room.ini", &faults);

    assert_int(faults.count, 0);
    cr_assert_str_eq(room->name, "The \"Old\" Room; a test");
    assert_int(room->creatures.items[0].facing, DIR_SW);
    cr_assert(square_equal(room->wires.items[0].door, (Square){10, 2}));
    assert_int(moves_to_finish(room, room->solution), 9);
    room_free(room);
}

Test(released, an_imported_hold_keeps_its_order_and_solutions)
{
    Diagnostics faults = {0};
    Hold *hold = hold_open(SOURCE_FOLDER "/" RELEASED "imported", &faults);
    Room *room = hold_load_room(hold, 1, &faults);

    assert_int(faults.count, 0);
    cr_assert_str_eq(hold->author, "Me");
    cr_assert_str_eq(room->name, "A: 1 West");
    cr_assert(moves_to_finish(room, room->solution) > 0);
    room_free(room);
    hold_free(hold);
}

Test(released, a_dungeon_keeps_its_map_and_tasks)
{
    Diagnostics faults = {0};
    Dungeon *dungeon =
        dungeon_load(SOURCE_FOLDER "/" RELEASED "dungeon.ini", &faults);

    assert_int(faults.count, 0);
    assert_int(map_slab(&dungeon->map, (Square){11, 5})->kind, SLAB_LAVA);
    assert_int(dungeon->orders.items[0].order.kind, TASK_ROUTE);
    cr_assert(square_equal(dungeon->orders.items[0].order.to, (Square){13, 5}));
    dungeon_free(dungeon);
}

static void install_from_1_1(const char *from, const char *to)
{
    char *source = path_join(RELEASED_1_1, from);
    char *target = path_join(".local/share/clew", to);
    char *folder = path_folder(target);

    cr_assert(disk_make_folders(folder));
    copy_from_source(source, target);
    free(folder);
    free(target);
    free(source);
}

Test(released, a_place_resumes_with_its_record_and_victory)
{
    install_from_1_1("data/records.ini", "records.ini");
    install_from_1_1("data/places/0000000000000000.ini",
                     "places/0000000000000000.ini");
    install_from_1_1("data/victories/149cbdad71b60635.ini",
                     "victories/149cbdad71b60635.ini");
    start("play", "Back where you left off, on turn 3");
    see("Behind You");
    press("c", "best 11, par 11");
    press("8A", "Save your best as a demo");
    quit("Q");
}

Test(released, a_journey_resumes_on_its_third_level)
{
    install_from_1_1("data/journeys/0000000000000000.ini",
                     "journeys/0000000000000000.ini");
    start("", "Dry Bed");
    press("\r", "The Crossing");
    see("6 rooms left");
    see("turn 8");
    press("ZZ", "Two Places");
    press("c", "undoes 615 moves");
    quit("Q");
}

Test(released, a_delve_run_keeps_its_undos)
{
    install_from_1_1("data/delve.ini", "delve.ini");
    start("delve", "2 undos  1 hint  0 points");
    see("turn 5");
    quit("Q");
}

Test(released, a_raid_resumes_beside_the_scores_of_its_morgues)
{
    install_from_1_1("raids/on-a-floor.ini", "raid.ini");
    install_from_1_1("raids/won-pledge.ini", "morgues/2027-01-02-12-1.ini");
    install_from_1_1("raids/killed-chain.ini", "morgues/2027-01-02-13-1.ini");
    start("raid", "Floor 10");
    see("turn 9");
    press(ESC, "2180 gold, beat pledge");
    see("710 gold, floor 9");
    quit("Q");
}

Test(released, a_raid_still_owes_its_relic)
{
    install_from_1_1("raids/owed-a-relic.ini", "raid.ini");
    start("raid", "Your prize is a relic");
    press("\r", "Floor 8");
    quit("Q");
}

Test(released, a_spare_copy_is_recovered)
{
    char *room = path_absolute("room.ini");
    char *copy = xformat(".local/state/clew/unsaved/%016llx.ini",
                         (unsigned long long)string_hash(0, room));

    /* The name that release 1.1 gave to the copy of a file with this path. */
    cr_assert(string_hash(0, "/rooms/mine.ini") == 0x31c88bd443a194a6U);
    cr_assert(disk_make_folders(".local/state/clew/unsaved"));
    copy_from_source(RELEASED_1_1 "spare/room.ini", room);
    copy_from_source(RELEASED_1_1 "spare/copy.ini", copy);
    start("edit room.ini", "Recover");
    press("\r", "is on wall");
    free(copy);
    free(room);
}
