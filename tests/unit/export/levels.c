/* A level that can be finished stays so, and is the same puzzle. Each export is
 * read back and played from its entrance. */
#include "exporting.h"

#include "base/clock.h"
#include "files/hold/level_writer.h"
#include "level/level_check.h"
#include "search/level_bot.h"

FOLDER_SUITE(export_levels);

static Hold *round_trip(const char *folder)
{
    Export export = export_path(folder);

    cr_assert(!export.unfinished.count, "%s", export.unfinished.items[0]);
    Hold *hold = import(export);
    export_free(&export);
    return hold;
}

static void assert_walk(const Hold *hold, int level, Moves moves)
{
    char *fault = level_try_walk(hold->levels, level, moves);

    cr_assert(!fault, "%s: %s", level_title(hold->levels, level), fault);
}

static void assert_can_be_finished(const Hold *hold, int level)
{
    LevelOptions options = {
        .solver = {.seconds = 600, .bytes = 256 << 20, .threads = 1},
        .clock = clock_seconds};
    LevelAnswer answer = level_solve(hold->levels, level, &options);

    assert_walk(hold, level, answer.moves);
    level_answer_free(&answer);
}

Test(export_levels, the_undercroft_is_finished_from_each_entrance)
{
    static const char *const titles[] = {"The Cellars", "The Cisterns",
                                         "The Dry Bed", "The Source"};
    Hold *hold = round_trip(SOURCE_FOLDER "/rooms");

    for (int level = 0; level < COUNT_OF(titles); level++) {
        cr_assert_str_eq(level_title(hold->levels, level), titles[level]);
        assert_can_be_finished(hold, level);
    }
    hold_free(hold);
}

/* She has to be struck at once, before she slips away over the arrows. */
static void put_den(const char *hold_lines)
{
    char *text = xformat("[level One]|row = hall den|%s", hold_lines);

    put_file("hold.ini", text);
    put_file("hall.ini", "[map]|#####|#XU@.|#####");
    put_file("den.ini", "[map]|##########|@.Q.>>..##|##########");
    free(text);
}

Test(export_levels, monsters_get_no_start_so_the_same_moves_finish_the_level)
{
    put_den("walk = 66644444");
    Hold *hold = round_trip(".");

    assert_walk(hold, 0, moves_of("666 44 444"));
    hold_free(hold);
}

Test(export_levels, a_level_with_no_walk_is_tried_too)
{
    put_den("");
    Hold *hold = round_trip(".");

    assert_can_be_finished(hold, 0);
    hold_free(hold);
}

Test(export_levels, an_entrance_faces_as_the_walk_arrives)
{
    put_file("hold.ini", "[level One]|row = a b|walk = w66q644444");
    put_file("a.ini", "[map]|#####|#XU@.|#####");
    put_file("b.ini", "[map]|####|@.B#|####");
    Hold *hold = round_trip(".");
    int seen = 0;

    LIST_EACH (const Entrance, entrance, hold->levels->entrances) {
        if (entrance->room != 1)
            continue;
        assert_int(entrance->facing, DIR_SE);
        cr_assert(!entrance->about || !*entrance->about);
        seen++;
    }
    assert_int(seen, 1);
    hold_free(hold);
}

Test(export_levels, rooms_in_which_nothing_moves_are_joined_by_a_passage)
{
    put_file("hold.ini", "[level One]|row = a b");
    put_file("a.ini", "[room]|solution = 6666|[map]|#####|#@...|#####");
    put_file("b.ini", "[map]|####|@.X#|####");
    Hold *hold = round_trip(".");
    const Room *first = hold->levels->rooms.items[0].room;

    cr_assert(!room_has_terrain(first, EL_STAIRS));
    assert_int(moves_to_finish(first, first->solution),
               first->width - first->start.x);
    assert_can_be_finished(hold, 0);
    hold_free(hold);
}

/* A room as wide as DROD's has no square outside it for stairs. */
Test(export_levels, a_small_room_is_joined_to_wide_ones_on_both_sides)
{
#define WALL "######################################"
    put_file("hold.ini", "[level One]|row = a b c");
    put_file("a.ini",
             "[map]|" WALL "|#################################XU@..|" WALL);
    put_file("b.ini", "[map]|######|@.r...|######");
    put_file("c.ini",
             "[map]|" WALL "|@.Q.>>..##############################|" WALL);
    Hold *hold = round_trip(".");

    assert_can_be_finished(hold, 0);
    hold_free(hold);
}

Test(export_levels, a_level_that_is_cut_in_two_names_the_room)
{
    put_file("hold.ini", "[level One]|row = a b c");
    put_file("a.ini", "[map]|###|#@.|###");
    put_file("b.ini", "[room]|rule = direct|[map]|###|.@.|###");
    put_file("c.ini", "[map]|###|@X#|###");
    Export export = export_path(".");

    assert_int(export.left_out.count, 1);
    assert_int(export.unfinished.count, 1);
    assert_contains(export.unfinished.items[0],
                    "b.ini: level 'One' can no longer be finished");
    export_free(&export);
}

Test(export_levels, a_room_that_no_way_in_wins_is_warned_of)
{
    put_file("hold.ini", "[level One]|row = a b");
    put_file("a.ini", "[map]|#X###|#@...|#####|#####|#####");
    put_file("b.ini", "[map]|#####|...##|##^##|#B.@#|#####");
    Export export = export_path(".");

    assert_warns(export,
                 "level 'One' cannot be finished as it is drawn, and "
                 "goes out so. Room b: it cannot be won: from the west");
    assert_int(export.warnings.count, 1);
    assert_int(export.unfinished.count, 0);
    export_free(&export);
    put_file("hold.ini", "[level One]|row = a b|optional = b");
    export = export_path(".");
    assert_warns(export, "b.ini: 'b' cannot be won in 'One'");
    assert_int(export.warnings.count, 1);
    assert_says(export.notes, "and finished");
    export_free(&export);
}

Test(export_levels,
     a_room_that_only_a_search_rules_out_is_named_with_those_beyond)
{
    put_file("hold.ini", "[level One]|row = a b c");
    put_file("a.ini", "[map]|###|#@.|###|###");
    put_file("b.ini", "[map]|######|.<..@.|####e#|######");
    put_file("c.ini", "[map]|###|@X#|###|###");
    Export export = export_path(".");

    assert_warns(export,
                 "Room b: it cannot be won: from the west at 0,1 no moves win "
                 "it, and the arrow at 1,1 holds him back. Room c: it "
                 "cannot be reached");
    export_free(&export);
}

/* No orb opens the door, which only the level bot finds out. */
Test(export_levels, a_level_that_goes_out_untried_says_how_far_the_search_got)
{
    put_file("hold.ini", "[level One]|row = a b");
    put_file("a.ini", "[map]|#X###|#@.+.|#####");
    put_file("b.ini", "[map]|###|@.#|###");
    Export export = export_path(".");

    assert_warns(export,
                 "goes out untried: it has no walk that finishes it, and a "
                 "short search finds none. Room b: no way to get to it");
    export_free(&export);
    put_file("hold.ini", "[level One]|row = a b");
    put_file("a.ini", "[map]|#####|#@...|#####");
    export = export_path(".");
    assert_warns(export, "finds no way to stairs");
    export_free(&export);
}

Test(export_levels,
     it_says_that_a_level_was_finished_and_what_became_of_its_doorways)
{
    put_den("walk = 66644444");
    Export export = export_path(".");

    assert_says(export.notes, "level 'One' has stairs in place of doorways");
    assert_says(export.notes,
                "level 'One' was played back as DROD gets it, and finished");
    export_free(&export);
    put_file("hold.ini", "[level One]|row = a b|walk = 666666");
    put_file("a.ini", "[map]|#####|#@...|#####");
    put_file("b.ini", "[map]|####|@.X#|####");
    export = export_path(".");
    assert_int(export.notes.count, 1);
    assert_says(export.notes, "by other moves than its walk");
    export_free(&export);
    put_file("hold.ini", "[level One]|row = b|walk = 66");
    export = export_path(".");
    assert_says(export.notes, "and finished\n");
    export_free(&export);
}

Test(export_levels,
     an_entrance_that_only_a_demo_needs_is_explained_there_and_back)
{
    put_den("");
    put_file("den.ini", "[room]|solution = 44|[map]|###|.@#|###");
    Export export = export_path(".");
    Hold *hold = import(export);
    Text file = {0};

    assert_says(export.notes, "demos add 1 entrance that no stairs lead to");
    levels_write(&file, hold->levels);
    assert_contains(file.chars,
                    "[entrance One: 1-east at 19,16]\n; No stairs lead here");
    text_free(&file);
    hold_free(hold);
    export_free(&export);
}
