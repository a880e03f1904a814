#include "support.h"

#include "base/disk.h"
#include "play/victory.h"

SUITE(play_victory);

static char *folder;
static Saves *saves;
static Room *room;

static void begin(void)
{
    folder = enter_scratch_folder();
    saves = saves_open("data");
    room = draw_room("_______|_@...B_|_______");
}

static void finish(void)
{
    room_free(room);
    saves_close(saves);
    leave_scratch_folder(folder);
}

static void keep(int from_x, const char *moves)
{
    Setup setup = setup_alone(room);

    setup.start.x = from_x;
    victory_keep(saves, room, &setup, moves_of(moves));
}

static void assert_best(const char *moves)
{
    Victory victory;

    cr_assert(victory_load(saves, room, &victory) == (*moves != '\0'));
    cr_assert(moves_equal(victory.demo.moves, moves_of(moves)), "%s", moves);
    save_clear(&victory_type, &victory);
}

Test(play_victory, the_fewest_moves_that_finish_are_kept, .init = begin,
     .fini = finish)
{
    keep(1, "66");
    assert_best("");
    keep(1, "55666qq");
    assert_best("55666");
    keep(1, "555666");
    assert_best("55666");
    keep(1, "666");
    assert_best("666");
}

Test(play_victory, one_from_the_rooms_own_start_beats_a_shorter_one,
     .init = begin, .fini = finish)
{
    keep(3, "56");
    assert_best("56");
    keep(1, "5666");
    keep(3, "6");
    assert_best("5666");
}

Test(play_victory, it_lapses_when_the_room_changes, .init = begin,
     .fini = finish)
{
    keep(1, "666");
    room_tile(room, (Square){1, 0})->terrain = EL_WALL;
    assert_best("");
}

Test(play_victory, a_demo_is_added_once_and_never_to_another_room,
     .init = begin, .fini = finish)
{
    static const char other[] = "[map]\n_____\n_@.B_\n_____\n";
    Victory victory;

    keep(1, "666");
    cr_assert(victory_load(saves, room, &victory));
    cr_assert(!victory_save_demo(room, &victory, "a.ini") &&
              !victory_save_demo(room, &victory, "a.ini"));
    Room *saved = room_load("a.ini", &(Diagnostics){0});
    assert_int(saved->demos.count, 1);
    assert_int(moves_to_finish(saved, saved->demos.items[0].moves), 3);

    cr_assert(disk_create("b.ini", other));
    char *refusal = victory_save_demo(room, &victory, "b.ini"),
         *after = read_whole("b.ini");
    assert_contains(refusal, "is not this room");
    cr_assert_str_eq(after, other);
    free(after);
    free(refusal);
    room_free(saved);
    save_clear(&victory_type, &victory);
}

Test(play_victory, a_win_under_the_other_rule_alone_is_no_demo, .init = begin,
     .fini = finish)
{
    Victory victory;

    room_free(room);
    room = room_load(SOURCE_FOLDER "/rooms/6-two-rules/the-hook.ini",
                     &(Diagnostics){0});
    Setup setup = setup_alone(room);
    room->rule = RULE_DIRECT;
    victory_keep(saves, room, &setup, room->solution);
    cr_assert(victory_load(saves, room, &victory));
    char *refusal = victory_save_demo(room, &victory, "a.ini");
    assert_contains(refusal, "only under the other rule");
    cr_assert(!disk_exists("a.ini"));
    free(refusal);
    save_clear(&victory_type, &victory);
}

Test(play_victory, demos_of_one_length_get_titles_of_their_own, .init = begin,
     .fini = finish)
{
    static const char *const lines[] = {"5666", "6566", "6656"};

    for (int i = 0; i < COUNT_OF(lines); i++)
        cr_assert(!victory_save_demo(
            room,
            &(Victory){.demo = {NULL, moves_of(lines[i]), NOWHERE, DIR_E}},
            "a.ini"));
    Room *saved = room_load("a.ini", &(Diagnostics){0});
    cr_assert_str_eq(saved->demos.items[0].title, "Won in 4");
    cr_assert_str_eq(saved->demos.items[2].title, "Won in 4 (3)");
    room_free(saved);
}
