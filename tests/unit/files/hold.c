/* Folders of rooms, and the levels of a hold.ini. */
#include "helpers.h"

#include "base/disk.h"
#include "files/hold/hold_file.h"
#include "files/hold/level_reader.h"
#include "files/hold/level_writer.h"
#include "files/room/trace.h"

SUITE(files_hold);

static void put_file(const char *path, const char *text)
{
    char *lines = lines_of(text);

    cr_assert(disk_write(path, lines, SURVIVES_KILL));
    free(lines);
}

static char *enter_rooms(void)
{
    char *folder = enter_scratch_folder();

    cr_assert(disk_make_folders("in/deep") && disk_make_folders("dir.ini"));
    put_file("a.ini", "[map]|@.X|.o.");
    put_file("b.ini", "[map]|.XX|@XX|[room]|facing = n");
    put_file("in/deep/c.ini", "[map]|@.r|...");
    put_file("big.ini", "[map]|@...|....|....");
    put_file("bad.ini", "[map]|y@");
    return folder;
}

static Hold *open_with(const char *index, Diagnostics *faults)
{
    put_file("hold.ini", index);
    return hold_open("hold.ini", faults);
}

static void expect_hold_faults(const char *index, const char *expected)
{
    Diagnostics faults = {0};
    Hold *hold = open_with(index, &faults);

    cr_expect(!hold->levels || !diagnostics_errors(&faults), "%s", index);
    expect_faults(&faults, expected, index);
    hold_free(hold);
}

Test(files_hold, a_fault_in_a_levels_rooms_is_reported_at_its_line)
{
    static const char *const cases[][2] = {
        {"[level L]|row = a  gone",
         "2:10: error: there is no room file for 'gone'"},
        {"[level L]|row = dir", "2:7: error: there is no room file"},
        {"[level L]|row = a . . a.ini",
         "2:13: error: the level lays out 'a' twice"},
        {"[level L]|row = a b\"", "2:9: error: a room's name has no"},
        {"[level L]|row = bad|stairs = bad end|entrance = bad",
         "2:7: error: the room 'bad' cannot be read: bad.ini, line 2"},
        {"[level L]|row = a big",
         "2:9: error: 'big' and its neighbour 'a' differ in height: 3 and 2"},
        {"[level L]|row = a|row = big",
         "3:7: error: 'big' and its neighbour 'a' differ in width: 4 and 3"},
        {"[level L]|row = .", "1:1: error: the level 'L' needs a 'row'"},
        {"[level]|row = a|[level]|row = a",
         "1:1: error: this needs a title|3:1: error: this needs a title"},
        {"[level L]|row = a|[chapter L]|[level l]|row = a",
         "4:1: error: the title 'l' is used twice"},
        {"[level L]|row = big|secret = big, bigg",
         "3:15: error: 'bigg' is not in this level's rows; did you mean 'big'"},
        {"[level L]|row = a|entrance =",
         "error: 'entrance' needs the name of a room"},
        {"[level L]|row = m|missing = m 3", "3:13: error: 'missing' takes"},
        {"[level L]|row = m|missing = m 3xy", "3:13: error: 'missing' takes"},
        {"[level L]|row = m|missing = m 0x2", "3:13: error: 'missing' takes"},
        {"[level L]|row = m|missing = m 2x65", "3:13: error: 'missing' takes"},
        {"[level L]|row = m|missing = m 1X64|missing = m 1x1",
         "4:13: error: 'm' is given as missing twice"},
        {"[level L]|row = a|missing = m 1x1",
         "3:11: error: 'm' is not in this level"},
        {"[level L]|row = a|walk = 6x",
         "3:8: error: the walk has something that is not a move, at 'x'"},
        {"[hold]|start = L", "2:9: warning: this does nothing"},
        {"[entrance E]", "1:1: warning: this does nothing"},
        {"[chapter C]|room = a.ini|room = b.ini|room = ./a.ini",
         "4:8: warning: the room 'a.ini' is named twice: it is already on line "
         "2"},
        {"[chapter C]|room = dir.ini|[hold]|x = 1",
         "2:8: error: there is no room file|4:1: warning: unknown key"}};
    char *folder = enter_rooms();

    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_hold_faults(cases[i][0], cases[i][1]);
    char *long_walk = repeated("[level L]|row = a|walk = 5", "5", MOST_MOVES);
    expect_hold_faults(long_walk, "the walk is longer than the limit");
    free(long_walk);
    leave_scratch_folder(folder);
}

Test(files_hold, stairs_and_entrances_are_held_against_their_rooms)
{
    static const char *const cases[][2] = {
        {"stairs = a 3,0 end",
         "4:10: error: 3,0 is outside 'a', whose last square is 2,1"},
        {"stairs = a 2,0 2,2 end", "4:10: error: 2,2 is outside"},
        {"stairs = a 0,0 1,1 end", "error: 'a' has no stairs there"},
        {"stairs = m end", "error: 'm' is missing, and has no stairs"},
        {"stairs = z end", "error: 'z' is not in this level"},
        {"stairs = a", "error: 'stairs' takes a room"},
        {"stairs = a end now", "4:16: error: 'stairs' takes a room"},
        {"stairs = a to Celar",
         "4:15: error: nothing is called 'Celar'; did you mean 'Cellar'"},
        {"stairs = a TO cellar ; c|stairs = a to \"Cellar\" # c|stairs = \"a "
         "to Cellar\"",
         ""},
        {"entrance = a 1,1",
         "4:12: error: Beethro cannot stand on the orb at 1,1"},
        {"entrance = a 5,1", "error: 5,1 is outside"},
        {"entrance = a facing up", "4:21: error: 'entrance' takes a room"},
        {"entrance = a n", "4:14: error: 'entrance' takes a room"},
        {"[entrance E]|at = a", "4:1: error: the entrance 'E' needs 'level'"},
        {"[entrance E]|level = Cellar",
         "4:1: error: the entrance 'E' needs 'at'"},
        {"[entrance E]|level = E|at = z",
         "5:9: error: nothing is called 'E' among the levels"},
        {"[entrance cellar]|level = Cellar|at = a",
         "4:1: error: the title 'cellar' is used twice"},
        {"[hold]|start = Attic", "5:9: error: nothing is called 'Attic'$"}};
    char *folder = enter_rooms();

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *index =
            xformat("[level Cellar]|row = a m|missing = m 2x2|%s", cases[i][0]);
        expect_hold_faults(index, cases[i][1]);
        free(index);
    }
    leave_scratch_folder(folder);
}

static const char two_levels[] =
    "[entrance Back ; way]|at = b 0,0 facing south west|level = One|about = "
    "Ouch|"
    "[hold]|start = \"two]\"|"
    "[level One]|stairs = b 2,1 to back ; way|about = Dark; damp|row = . "
    "in\\deep\\c.ini .|row = .|row = a, b, m|"
    "optional = a|secret = in/deep/c|entrance = b|missing = m 4x2 mud "
    "gel|stairs = m 2,1 1,0 end|walk = 66|"
    "[level \"Two]\"]|folder = in\\deep|row = c n|missing = n 1x2|stairs = n "
    "0,1 to \"Two]\"";

Test(files_hold, levels_are_written_as_they_were_read_with_no_defaults_left)
{
    char *folder = enter_rooms();
    Diagnostics faults = {0};
    Hold *hold = open_with(two_levels, &faults);
    Text text = {0};

    expect_faults(&faults, "", two_levels);
    assert_int(hold->levels->start, 1);
    cr_expect(moves_equal(hold->levels->levels.items[0].walk, moves_of("66")));
    levels_write(&text, hold->levels);
    expect_text(text_take(&text),
                "|[level One]|about = Dark; damp|row = .  in/deep/c|row = "
                ".|row = a  b          m|entrance = b 0,1 facing n|"
                "secret = in/deep/c|optional = a|stairs = a to Two]|"
                "stairs = b 1,0 2,0 to Two]|stairs = b 1,1 to Two]|stairs = b "
                "2,1 to Back ; way|"
                "missing = m 4x2 mud, gel|stairs = m 1,0 2,1 end|"
                "|[level \"Two]\"]|folder = in/deep|row = c  n|entrance = c "
                "0,0 facing e|missing = n 1x2 something|stairs = n 0,1 to Two]|"
                "|[entrance Back ; way]|about = Ouch|level = One|at = b 0,0 "
                "facing sw|");
    section_write(&text, "level", "a\nb");
    expect_text(text_take(&text), "[level a b]|");
    hold_free(hold);
    leave_scratch_folder(folder);
}

Test(files_hold, a_journeys_trace_names_the_level_the_room_and_the_end)
{
    static const char *const cases[][2] = {
        {"", "level 1|room a conquered 1|"},
        {"2", "level 1|room a conquered 1|"},
        {"22", "room in/deep/c unconquered 1|"},
        {"4", "room m missing 1|"},
        {"66", "end 1 of 3|"}};
    char *folder = enter_rooms();
    Hold *hold = open_with(
        "[level L]|row = m a|row = . in/deep/c|missing = m 2x2|entrance = a",
        &(Diagnostics){0});

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Journey *journey = journey_new(
            hold->levels, visit_by_entrance(hold->levels, 0), RULE_COUNT);
        Text text = {0};
        Workspace *workspace =
            journey_workspace(journey, *journey_visit(journey));
        State *state = turn_replay(workspace, moves_of(cases[i][0]));
        if (state_is_over(state))
            journey_go_on(journey, state, (int)strlen(cases[i][0]));
        trace_journey(&text, journey);
        expect_text(text_take(&text), cases[i][1]);
        free(state);

        journey_free(journey);
    }
    hold_free(hold);
    leave_scratch_folder(folder);
}

Test(files_hold, levels_have_a_limit_and_so_have_their_rooms)
{
    char *folder = enter_rooms();
    Text rooms = {0};
    Text entrances = {0};

    text_add(&rooms, "[level L]|row =");
    text_add(&entrances, "[level L]|row = a");
    for (int i = 0; i < LEVELS_MOST_ROOMS; i++) {
        text_printf(&rooms, " %d", i);
        text_printf(&entrances, "|[entrance %d]|level = L|at = a", i);
    }
    text_add(&rooms, " one two");
    Diagnostics faults = {0};
    hold_free(open_with(rooms.chars, &faults));
    char *described = describe_diagnostics(&faults);
    assert_contains(described, "more rooms than the limit");
    expect_hold_faults(entrances.chars,
                       "more levels and entrances than the limit");
    free(described);
    text_free(&rooms);
    text_free(&entrances);
    leave_scratch_folder(folder);
}

Test(files_hold, a_grid_has_limits)
{
    static const struct {
        int columns, rows;
        bool fits;
    } cases[] = {{10000, 1, true},      {10001, 1, false},  {1, 10000, true},
                 {1, 10001, false},     {1000, 1000, true}, {1000, 1001, false},
                 {200000, 50000, false}};

    char *folder = enter_rooms();

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *first = repeated("[level L]|row = a", " .", cases[i].columns - 1);
        char *index = repeated(first, "|row = .", cases[i].rows - 1);
        expect_hold_faults(
            index, cases[i].fits
                       ? ""
                       : "error: the level's grid is larger than the limit");
        free(index);
        free(first);
    }
    leave_scratch_folder(folder);
}

Test(files_hold, chapters_and_stairs_have_limits)
{
    char *folder = enter_rooms();
    char *chapter = repeated("[chapter C]", "|room = a.ini", 90000);
    char *most = repeated("[level L]|row = a", "|stairs = a end", 4096);
    char *more = repeated(most, "|stairs = a end", 1);

    expect_hold_faults(
        chapter,
        "10002:8: error: the chapters name more rooms than the limit of 10000");
    expect_hold_faults(most, "");
    expect_hold_faults(
        more,
        "4099:10: error: 'a' has more 'stairs' lines than the limit of 4096");
    free(chapter);
    free(most);
    free(more);
    leave_scratch_folder(folder);
}

Test(files_hold, an_end_may_be_a_world_map)
{
    char *folder = enter_rooms();
    Diagnostics faults = {0};
    Hold *hold = open_with("[level L]|row = b|stairs = b 1,0 end|stairs = b "
                           "2,0 End World Map|stairs = b end world-map",
                           &faults);

    expect_faults(&faults, "", "world maps");
    cr_expect(!level_stairs_lead_to_world_map(hold->levels, 0, (Square){1, 0}));
    cr_expect(level_stairs_lead_to_world_map(hold->levels, 0, (Square){2, 0}));
    cr_expect(level_stairs_lead_to_world_map(hold->levels, 0, (Square){2, 1}));
    hold_free(hold);
    expect_hold_faults("[level L]|row = b|stairs = b end world",
                       "'stairs' takes");
    leave_scratch_folder(folder);
}

static char *list_rooms(const Hold *hold)
{
    Text text = {0};

    for (int i = 0; i < hold->rooms.count; i++) {
        const HoldRoom *room = &hold->rooms.items[i];
        text_printf(&text, "%s:%s%s|", hold->chapters.items[room->chapter].name,
                    path_base(room->path), hold_lays_out(hold, i) ? "*" : "");
    }
    string_replace(&text.chars, lines_of(text.chars));
    return text.chars;
}

Test(files_hold, rooms_go_by_chapter_and_the_others_come_last_in_natural_order)
{
    char *folder = enter_scratch_folder();
    static const char *const names[] = {"r10.ini", "r2.ini", "x.ini", "y.ini",
                                        "z.ini"};
    Diagnostics faults = {0};

    cr_expect_null(hold_open(".", &faults));
    expect_faults(&faults, "holds no room files", ".");
    expect_text(hold_faulty_path("."), ".");
    for (int i = 0; i < COUNT_OF(names); i++)
        put_file(names[i], "[map]|@");
    Hold *hold = hold_open(".", &faults);
    expect_text(list_rooms(hold), ":r10.ini|:r2.ini|:x.ini|:y.ini|:z.ini|");
    hold_free(hold);
    hold = open_with("[hold]|name = N|author = A|about = T|[chapter One]|room "
                     "= z.ini|[chapter Two]|about = Wet|room = y.ini|room = "
                     "x.ini|[level L]|row = y",
                     &faults);
    hold_sort_naturally(hold);
    expect_text(list_rooms(hold), "One:z.ini|Two:y.ini*|Two:x.ini|Other "
                                  "rooms:r2.ini|Other rooms:r10.ini|");
    expect_text(xformat("%s %s %s %s", hold->name, hold->author, hold->about,
                        hold->chapters.items[1].about),
                "N A T Wet");
    assert_int(hold->chapters.count, 3);
    expect_text(hold_faulty_path("."), "./hold.ini");
    hold_free(hold);
    leave_scratch_folder(folder);
}

Test(files_hold, a_hold_may_be_one_file_or_have_only_missing_rooms)
{
    char *folder = enter_scratch_folder();
    Diagnostics faults = {0};
    Hold *hold = open_with("[level L]|row = m|missing = m 2x2", &faults);

    cr_assert(hold && hold->levels && !hold->rooms.count);
    hold_free(hold);
    cr_expect_null(open_with("[level L]|row = m", &faults));
    expect_faults(&faults, "no room file for 'm'", "");
    put_file("a.ini", "[map]|@..");
    hold = hold_open("a.ini", &faults);
    hold_free(hold_share(hold));
    expect_text(list_rooms(hold), ":a.ini|");
    Room *room = hold_load_room(hold, 0, &faults);
    assert_int(room->width, 3);
    room_free(room);
    hold_free(hold);
    cr_expect_null(hold_open("gone.hold", &faults));
    expect_faults(&faults, "cannot open the file", "gone.hold");
    leave_scratch_folder(folder);
}

Test(files_hold, levels_with_an_unreadable_room_are_not_sound)
{
    char *folder = enter_rooms();
    Diagnostics faults = {0};
    Document *document = document_of("[level L]|row = bad", &faults);
    Levels *levels = levels_read(document, ".", NULL, &faults);

    cr_expect(levels && !faults.count && !levels_are_sound(levels, &faults));
    levels_free(levels);
    document_free(document);
    leave_scratch_folder(folder);
}

Test(files_hold, a_path_tells_what_kind_of_file_it_is)
{
    char *folder = enter_scratch_folder();

    cr_assert(disk_make_folders("folder.hold"));
    put_file("d.ini", "[dungeon]");
    put_file("d.hold", "[dungeon]");
    cr_expect(path_is_drod_hold("a.hold") && path_is_drod_hold("a.drh") &&
              path_is_drod_hold("a.demo"));
    cr_expect(!path_is_drod_hold("folder.hold") && !path_is_drod_hold("d.ini"));
    cr_expect(path_is_dungeon("d.ini") && path_is_dungeon("map00001.slb"));
    cr_expect(!path_is_dungeon("d.hold") && !path_is_dungeon("gone.ini"));
    leave_scratch_folder(folder);
}
