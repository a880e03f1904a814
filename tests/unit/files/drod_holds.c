/* The rooms, starts and levels that are read from DROD holds. */
#include "drawn_holds.h"

#include "files/hold/hold_file.h"
#include "files/hold/level_writer.h"

SUITE(files_drod_holds);

static void expect_room(Hold *hold, const char *drawing)
{
    Room *expected = draw_room(drawing);
    const Room *room = hold->rooms.items[0].room;

    cr_assert(room, "%s", drawing);
    expected->name = xstrdup(room->name);
    expected->author = xstrdup(room->author);
    cr_expect(room_equal(room, expected), "not %s: he is at %d,%d facing %d",
              drawing, room->start.x, room->start.y, room->facing);
    room_free(expected);
    hold_free(hold);
}

Test(files_drod_holds, a_room_lacks_only_what_would_play_differently)
{
    static const char eye[] = "<Monsters Type='6' X='0' Y='0' O='5'/>";
    static const char *const cases[][3] = {
        {"..L.", eye, "eye-behind-light"},
        {"..L", eye, ""},
        {"..L#", eye, ""},
        {".#L.", eye, ""},
        {".XL.", eye, ""},
        {".oL.", eye, ""},
        {"..L.", "<Monsters Type='0' X='0' Y='0' O='5'/>", ""},
        {"..z", "", "broken-serpent"},
        {"..z", "<Monsters Type='13' X='1' Y='0'/>", "adder"},
        {"..z", "<Monsters Type='7' X='1' Y='0' O='3'/>", ""},
        {"...", "<Monsters Type='7' X='1' Y='0' O='3'/>", "broken-serpent"},
        {"..z",
         "<Monsters Type='7' X='1' Y='0' O='3'/><Monsters Type='0' X='2' "
         "Y='0'/>",
         "stacked-monsters"},
        {"..z",
         "<Monsters Type='7' X='1' Y='0' O='3'><Pieces Type='24' X='2' "
         "Y='0'/><Pieces Type='35' X='2' Y='0'/><Orbs Type='25' X='2' "
         "Y='0'/></Monsters>",
         ""},
        {".t", "<Monsters Type='11' X='1' Y='0'/>", "monster-on-item"},
        {"*.*",
         "<Monsters Type='27' X='1' Y='0'/><Monsters Type='2' X='1' Y='0'/>",
         "bomb, egg, fegundo"},
        {".o", "<Orbs Type='0' X='1' Y='0'/><Orbs Type='1' X='0' Y='0'/>", ""}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Hold *hold = one_room(cases[i][0], cases[i][1], "");
        expect_text(hold_room_lacks(hold->rooms.items), cases[i][2]);
        hold_free(hold);
    }
}

Test(files_drod_holds, a_monster_with_no_usable_facing_faces_south)
{
    expect_room(
        one_room("....",
                 "<Monsters Type='0' X='1' Y='0'/><Monsters Type='0' X='2' "
                 "Y='0' O='4'/><Monsters Type='0' X='3' Y='0' O='9'/>",
                 ""),
        "@rrr|[room]|facing = s");
}

Test(files_drod_holds, records_that_fit_no_tile_are_passed_over)
{
    expect_room(
        one_room(
            ".o+?",
            "<Orbs X='1' Y='0'><OrbAgents Type='3' X='2' Y='0'/><OrbAgents "
            "Type='0' X='2' Y='0'/><OrbAgents Type='4' X='2' Y='0'/>"
            "<OrbAgents Type='1' X='9' Y='0'/><OrbAgents Type='1' X='0' "
            "Y='0'/><Pieces Type='1' X='2' Y='0'/><OrbAgents Type='1' X='2' "
            "Y='0'/></Orbs>"
            "<Scrolls X='0' Y='0' Message={no}/><Scrolls X='3' Y='0' "
            "Message={yes}/><Pieces X='3' Y='0'/>"
            "<Checkpoints X='4294967296' Y='0'/><Checkpoints X='0' "
            "Y='4294967296'/>",
            ""),
        "@1+?|[room]|facing = s|[legend]|1 = orb close + toggle +|? = scroll "
        "yes");
}

Test(files_drod_holds, in_1_6_an_orb_gains_an_agent_for_each_part_of_a_door)
{
    expect_room(one_room(".o++.+|.+..+.|......|+.....",
                         "<Orbs X='1' Y='0'><OrbAgents Type='2' X='3' "
                         "Y='0'/><OrbAgents Type='3' X='5' Y='0'/></Orbs>",
                         ""),
                "@1++.+|.+..+.|......|+.....|[room]|facing = s|[legend]|1 = "
                "orb open 3,0 close 5,0 close 1,1 2,0 4,1 open 1,1 4,1 5,0");
}

Test(files_drod_holds, a_damaged_hold_is_refused_with_the_cause)
{
    static const char *const rooms[] = {
        "RoomCols='0' RoomRows='1' Squares=(3)>",
        "RoomCols='1' RoomRows='0' Squares=(3)>",
        "RoomCols='65' RoomRows='1' Squares=(3 41 1 41 0)>",
        "RoomCols='1' RoomRows='65' Squares=(3 41 1 41 0)>",
        "RoomCols='1' RoomRows='1' Squares=(3 2 1 1 0)>",
        "RoomCols='1' RoomRows='1' Squares=(3 1 1 1)>",
        "RoomCols='2' RoomRows='1' Squares=(1 1 0 3 1 0 0 0 0 0)>",
        "RoomCols='1' RoomRows='1' Squares=(0)>",
        "[..]><Monsters Type='0' X='2' Y='0'/>"};
    static const char *const holds[][2] = {
        {"<drod/>", "the hold has no rooms"},
        {"<drod><Holds/><Players/></drod>", "the hold has no rooms"},
        {"<drod><Players IsLocal='1'/></drod>", "DROD player"},
        {"<drod><Levels LevelID='1'/>", "corrupt"}};

    for (int i = 0; i < COUNT_OF(rooms); i++) {
        Diagnostics faults = {0};
        char *xml = xformat(
            "<drod><Levels LevelID='1'/><Rooms LevelID='1' %s</Rooms></drod>",
            rooms[i]);
        cr_expect_null(read_drawn(xml, &faults));
        expect_faults(&faults, "do not fit the room", xml);
        free(xml);
    }
    for (int i = 0; i < COUNT_OF(holds); i++) {
        Diagnostics faults = {0};
        cr_expect_null(read_drawn(holds[i][0], &faults));
        expect_faults(&faults, holds[i][1], holds[i][0]);
    }
}

Test(files_drod_holds, a_file_that_does_not_inflate_is_named_for_what_it_is)
{
    static const char *const cases[][2] = {
        {"", "the file is empty"},
        {"PK\x03\x04 and so on", "a zip archive"},
        {"[room] and so on", "not compressed as one is"},
        {"\x87\x63\x01\x01\x01\x01", "does not inflate"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics faults = {0};
        FILE *file = tmpfile();
        fputs(cases[i][0], file);
        rewind(file);
        cr_expect_null(drod_read(file, SCRIPTS_HEEDED, &faults));
        expect_faults(&faults, cases[i][1], cases[i][1]);
        fclose(file);
    }
}

Test(files_drod_holds, a_guess_is_not_where_the_monsters_are_out_of_reach)
{
    Hold *hold =
        one_room(".#...|.#...|.#...|.#...", "<Monsters Type='10' X='0' Y='3'/>",
                 "<Rooms RoomID='2' LevelID='1' RoomX='50' RoomY='149' "
                 "[.....|.....|.....|.....]/>");
    const Room *room = hold->rooms.items[0].room;

    cr_expect(square_equal(room->start, (Square){0, 0}));
    cr_expect(room->guess.is_made && square_equal(room->guess.at, room->start));
    assert_int(room->guess.ways_in.count, 4);
    hold_free(hold);
    hold = one_room("..", "", "<Entrances RoomID='1' X='1' Y='0'/>");
    cr_expect(!hold->rooms.items[0].room->guess.is_made);
    hold_free(hold);
}

Test(files_drod_holds, with_no_record_he_starts_where_he_can_best_walk_in)
{
    /* The room, its neighbour's place and squares, and the room with him. */
    static const char *const cases[][4] = {
        {"...|...|...", "RoomX='50' RoomY='149'", "...|...|#.#",
         ".@.|...|...|[room]|facing = s"},
        {"...|...|...", "RoomX='50' RoomY='151'", "o_%|...|...",
         "...|...|..@|[room]|facing = n"},
        {"...|...|...", "RoomX='51' RoomY='150'", ">..|+..|#..",
         "...|..@|...|[room]|facing = w"},
        {"<..|...|...", "RoomX='49' RoomY='150'", "...|...|..#", "<..|@..|..."},
        {"Xt.|...|...", "RoomX='50' RoomY='149'", "...|...|...",
         "Xt@|...|...|[room]|facing = s"},
        {".#.|##.|...", "RoomX='50' RoomY='149'", "...|...|...",
         ".#@|##.|...|[room]|facing = s"},
        {".#.|+#.|.##", "RoomX='50' RoomY='149'", "...|...|...",
         "@#.|+#.|.##|[room]|facing = s"},
        {".#.|+#.|.#+", "RoomX='50' RoomY='149'", "...|...|...",
         ".#@|+#.|.#+|[room]|facing = s"},
        {"+#.|.##|...", "RoomX='50' RoomY='149'", "...|...|...",
         "+#@|.##|...|[room]|facing = s"},
        {"+..|...|...", "RoomX='50' RoomY='149'", "...|...|...",
         "+@.|...|...|[room]|facing = s"},
        {"...|...|...", "RoomX='51' RoomY='150'", "..|..|..",
         "@..|...|...|[room]|facing = s"},
        {"...|...|...", "RoomX='51' RoomY='150'", "...|...",
         "@..|...|...|[room]|facing = s"},
        {"###|#..|###", "RoomX='51' RoomY='151'", "...|...|...",
         "###|#.@|###|[room]|facing = w"},
        {"###|#.#|###", "RoomX='51' RoomY='150'", "...|...|...",
         "###|#@#|###"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *beside = xformat("<Rooms RoomID='2' LevelID='1' %s [%s]/>",
                               cases[i][1], cases[i][2]);
        expect_room(one_room(cases[i][0], "", beside), cases[i][3]);
        free(beside);
    }
}

#define GAME(id, x, commands)                                      \
    "<SavedGames SavedGameID='" #id "' RoomID='1' StartRoomX='" #x \
    "' StartRoomY='0' StartRoomO='5' Commands=(" commands ")/>"

Test(files_drod_holds, a_demo_gives_the_start_before_an_entrance_does)
{
    static const char *const cases[][2] = {
        {"<Entrances RoomID='1' X='1' Y='0' O='1' "
         "IsMainEntrance='0'/><Entrances RoomID='1' X='2' Y='0' O='8' "
         "IsMainEntrance='1'/>"
         "<Entrances RoomID='1' X='4' Y='0' IsMainEntrance='1'/>",
         "..@.B|[room]|facing = se"},
        {"<Entrances RoomID='1' X='4' Y='0'/><Entrances RoomID='2' X='2' "
         "Y='0'/><Entrances RoomID='1' X='1' Y='0' O='4'/><Entrances "
         "RoomID='1' X='0' Y='0'/>" GAME(1, 2, "c 0"),
         ".@..B"},
        {"<Entrances RoomID='1' X='0' Y='0'/>" GAME(1, 1, "1 0")
             GAME(2, 2, "c 0 0 0 c 0") GAME(
                 3, 2, "4 0") "<Demos SavedGameID='2' DescriptionMessage={ Try "
                              "}/><Demos SavedGameID='1' "
                              "DescriptionMessage={Try}/><Demos "
                              "SavedGameID='2'/><Demos SavedGameID='3'/>",
         "..@.B|[demo Try]|moves = 5|[demo Try (2)]|start = 1,0 e|moves = 8"},
        {GAME(9, 0, "c 0") GAME(5, 2, "5 0 5 0 5 0 5 0") GAME(
             7, 2,
             "5 0") "<Demos SavedGameID='9'/><Demos SavedGameID='5'/><Demos "
                    "SavedGameID='7' DescriptionMessage={Too}/>",
         "..@.B|[room]|solution = 6666|[demo Demo]|start = 0,0 e|moves = "
         "5|[demo Too]|moves = 6"}};

    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_room(
            one_room(".....", "<Monsters Type='10' X='4' Y='0'/>", cases[i][0]),
            cases[i][1]);
}

static void expect_levels(const Hold *hold, const char *expected)
{
    Text text = {0};

    levels_write(&text, hold->levels);
    expect_text(text_take(&text), expected);
}

Test(files_drod_holds, levels_take_their_entrances_and_exits_from_the_hold)
{
    Hold *hold = hold_of(
        "<drod Version='508'><Players PlayerID='1' NameMessage={No}/><Players "
        "PlayerID='2' NameMessage={Me}/>"
        "<Holds LevelID='1' GID_PlayerID='2' NameMessage={Deep} "
        "DescriptionMessage={Dark}>"
        "<Entrances EntranceID='5' RoomID='11' X='0' Y='0' O='1' "
        "IsMainEntrance='0' DescriptionMessage={Side}/>"
        "<Entrances EntranceID='6' RoomID='10' X='0' Y='0' O='7' "
        "IsMainEntrance='1' DescriptionMessage={Hello}/>"
        "<Entrances EntranceID='7' RoomID='99' X='0' Y='0'/></Holds>"
        "<Levels LevelID='1' OrderIndex='3' NameMessage={King's  Way "
        "}/><Levels LevelID='3' OrderIndex='2'/><Levels LevelID='2' "
        "OrderIndex='1' NameMessage={King's  Way}/>"
        "<Rooms RoomID='20' LevelID='1' RoomX='50' RoomY='150' IsRequired='1' "
        "IsSecret='1' [.X.X.X]>"
        "<Exits EntranceID='6' Left='0' Top='0' Right='5' Bottom='0'/><Exits "
        "EntranceID='7' Left='1' Top='0' Right='5' Bottom='0'/>"
        "<Exits EntranceID='5' Left='1' Top='0' Right='1' Bottom='0'/><Exits "
        "EntranceID='2147483648' Left='3' Top='0' Right='3' Bottom='0'/>"
        "<Exits EntranceID='6' Left='3' Top='0' Right='4294967296' "
        "Bottom='0'/></Rooms>"
        "<Rooms RoomID='12' LevelID='2' RoomX='20' RoomY='225' [*X]/>"
        "<Rooms RoomID='11' LevelID='2' RoomX='25' RoomY='230' IsSecret='1' "
        "[.X]><Checkpoints X='1' Y='0'/>"
        "<Exits EntranceID='0' Left='1' Top='0' Right='1' Bottom='0'/><Exits "
        "EntranceID='6' Left='1' Top='0' Right='1' Bottom='0'/></Rooms>"
        "<Rooms RoomID='10' LevelID='2' RoomX='20' RoomY='230' IsRequired='1' "
        "[..]><?clew-room-name M={Hall}?><?clew-room-name M={Not}?></Rooms>"
        "<Rooms RoomID='13' LevelID='2' RoomX='20' RoomY='230' [..]><?other "
        "M={Not}?></Rooms>"
        "<Rooms RoomID='14' LevelID='2' RoomX='21' RoomY='230' IsRequired='1' "
        "[..]/>"
        "<Rooms RoomID='15' LevelID='2' RoomX='19' RoomY='230' IsRequired='1' "
        "[..]/></drod>");
    Text names = {0};

    LIST_EACH (const HoldRoom, room, hold->rooms)
        text_printf(&names, "%s\n", room->name);
    expect_text(text_take(&names),
                "Hall|King's  Way: The Entrance (2)|King's  Way: 1 West|King's "
                " Way: 1 East|King's  Way: 5 North|King's  Way: 5 East|King's  "
                "Way : The Entrance|");
    expect_text(xformat("%s %s %s", hold->name, hold->author, hold->about),
                "Deep Me Dark");
    assert_int(hold->levels->start, 1);
    cr_expect(hold_lays_out(hold, 0));
    expect_levels(
        hold,
        "|[level King's  Way]|about = Hello|folder = 01-kings-way|row = .      "
        " 5-north|row = .|row = 1-west  the-entrance  1-east  . 5-east|"
        "entrance = the-entrance 0,0 facing s|optional = 5-north|missing = "
        "5-north 2x1 bomb|stairs = 5-north 1,0 end|secret = 5-east|stairs = "
        "5-east end|"
        "|[level King's  Way (2)]|folder = 03-kings-way|row = "
        "the-entrance|entrance = the-entrance 0,0 facing s|"
        "stairs = the-entrance 1,0 to King's  Way: 5-east at 0,0|stairs = "
        "the-entrance 3,0 end world-map|stairs = the-entrance 5,0 to King's  "
        "Way|"
        "|[entrance King's  Way: 5-east at 0,0]|about = Side|level = King's  "
        "Way|at = "
        "5-east 0,0 facing n|");
    hold_free(hold);
}

Test(files_drod_holds,
     in_1_6_a_level_is_its_own_entrance_and_stairs_name_levels)
{
    Hold *hold = hold_of(
        "<drod><Holds LevelID='9'><Levels LevelID='1' GID_LevelIndex='2' "
        "NameMessage={B} RoomID='2' X='1' Y='0' O='0'>"
        "<Rooms RoomID='1' LevelID='1' RoomX='50' RoomY='150' IsRequired='1' "
        "[..]/></Levels>"
        "<Levels LevelID='2' GID_LevelIndex='1' RoomID='2' X='1' Y='0' O='2' "
        "DescriptionMessage={Hi}>"
        "<Rooms RoomID='2' LevelID='2' RoomX='50' RoomY='250' IsRequired='1' "
        "[..X]>"
        "<Exits LevelID='8' Left='2' Top='0' Right='2' Bottom='0'/><Exits "
        "LevelID='1' Left='2' Top='0' Right='2' "
        "Bottom='0'/></Rooms></Levels></Holds></drod>");

    assert_int(hold->levels->start, 0);
    expect_levels(hold, "|[level Level]|about = Hi|folder = 01-level|row = "
                        "the-entrance|entrance = the-entrance 1,0 facing "
                        "ne|stairs = the-entrance to B|"
                        "|[level B]|folder = 02-b|row = the-entrance|entrance "
                        "= the-entrance 0,0 facing s|");
    hold_free(hold);
}

Test(files_drod_holds, rooms_that_cannot_be_joined_make_no_levels)
{
    Hold *holds[] = {
        one_room("*.", "", ""),
        one_room("..", "",
                 "<Rooms LevelID='1' RoomX='51' RoomY='150' [..|..]/>"),
        one_room("..", "",
                 "<Rooms LevelID='1' RoomX='50' RoomY='151' [...]/>")};

    for (int i = 0; i < COUNT_OF(holds); i++) {
        cr_expect_null(holds[i]->levels, "case %d", i);
        hold_free(holds[i]);
    }
}
