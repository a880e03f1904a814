/* What release 1.0 stored, byte for byte in tests/released/1, opens whole. */
#include "script.h"

#include "delve/floor.h"
#include "delve/generate.h"
#include "files/dungeon/dungeon_file.h"
#include "files/hold.h"
#include "files/hold_file.h"
#include "files/room/room_file.h"

#define RELEASED "tests/released/1/"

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
