/* Level scripts, a map's own slabs, and patches written back as script lines.
 */
#include "files_at_hand.h"

#include "files/dungeon/mend.h"

#include <stdio.h>
#include <unistd.h>

FOLDER_SUITE(files_script);

static char *warnings;

/* One row: path, two lairs, a library and a wall of keeper 1's, earth, and slab
 * 61. A NULL script is no file. */
static void put_map(const char *script)
{
    const char numbers[] = {10, 0, 38, 0, 38, 0, 18, 0, 4, 0, 2, 0, 61, 0};
    char owners[4 * 22];

    memset(owners, 1, sizeof owners);
    cr_assert(
        disk_write_bytes("m.slb", numbers, sizeof numbers, SURVIVES_KILL));
    cr_assert(disk_write_bytes("m.own", owners, sizeof owners, SURVIVES_KILL));
    put_file("m.lof", "MAPSIZE = 7 1");
    if (!disk_exists("m.terrain.cfg"))
        put_file("m.terrain.cfg", "[slab61]");
    if (script)
        put_file("m.txt", script);
}

static Dungeon *load(const char *path)
{
    Diagnostics faults = {0};
    Dungeon *dungeon = dungeon_load(path, &faults);

    string_replace(&warnings, describe_diagnostics(&faults));
    cr_assert(dungeon, "%s", warnings);
    return dungeon;
}

static void assert_slabs(const char *path, const char *expected)
{
    Dungeon *dungeon = load(path);
    Text seen = {0};

    for (int x = 0; x < dungeon->map.width; x++)
        text_printf(&seen, "%s%s%.0d", x ? " " : "",
                    slab_kinds[dungeon->map.slabs[x].kind].word,
                    dungeon->map.slabs[x].owner % OWNER_NEUTRAL);
    cr_expect_str_eq(seen.chars, expected);
    text_free(&seen);
    dungeon_free(dungeon);
}

#define AS_DRAWN "path room1 room1 room1 wall1 earth path"

Test(files_script,
     a_room_changes_hands_whole_and_a_slab_keeps_an_owner_if_it_can)
{
    put_map(
        "LEVEL_VERSION(1)|CHANGE_SLAB_OWNER(1,0,GREEN)|"
        "CHANGE_SLAB_OWNER(0,0,PLAYER_GOOD)|CHANGE_SLAB_TYPE(4,0,DOOR_MAGIC)|"
        "CHANGE_SLAB_OWNER(5,0,BLUE)|CHANGE_SLAB_OWNER(6,0,BLUE)");
    assert_slabs("m.slb", "floor4 room2 room2 room1 door1 earth path");
    put_map("CHANGE_SLAB_OWNER(0,0,NEUTRAL)|CHANGE_SLAB_TYPE(5,0,TORCH_WALL)|"
            "CHANGE_SLAB_TYPE(4,0,DIRT)|CHANGE_SLAB_TYPE(4,0,PRETTY_PATH)|"
            "IF(X)|LEVEL_VERSION(1)|ENDIF");
    assert_slabs("m.slb", "path room1 room1 room1 floor wall path");
    cr_assert_str_eq(warnings, "");
}

Test(files_script, what_cannot_be_used_is_skipped_with_its_line_and_the_cause)
{
    static const char *const cases[][2] = {
        {"CHANGE_SLAB_TYPE(7,0,GOLD)", "7,0 is off the map"},
        {"CHANGE_SLAB_TYPE(-1,0,GOLD)", "-1,0 is off the map"},
        {"CHANGE_SLAB_TYPE(0,0,CHEESE)", "'CHEESE' is not the name of a slab"},
        {"CHANGE_SLAB_TYPE(0,0,EARTH)", "slab; did you mean 'DIRT'?"},
        {"CHANGE_SLAB_TYPE(0,0,floor)", "did you mean 'PRETTY_PATH'?"},
        {"CHANGE_SLAB_TYPE(0,0,WATR)", "did you mean 'WATER'?"},
        {"CHANGE_SLAB_TYPE(0,0,RANDOM)", "what RANDOM will give"},
        {"CHANGE_SLAB_TYPE(0,0)", "argument 3, the name of a slab, is missing"},
        {"CHANGE_SLAB_TYPE(0,DRAWFROM(0,1),GOLD)",
         "what DRAWFROM(0,1) will give"},
        {"CHANGE_SLAB_TYPE(0,0,GOLD,MATCH)", "does not fill by 'MATCH'"},
        {"CHANGE_SLAB_TYPE(0,0,GOLD REM )", "a bracket is missing"},
        {"CHANGE_SLAB_OWNER(0,0,ALL_PLAYERS)", "not the name of one player"},
        {"COMPUTER_PLAYER(PLAYER1,ON)", "'ON' is not a number, OFF or"},
        {"COMPUTER_PLAYER(PLAYER9,0)", "'PLAYER9' is not"},
        {"ROOM_AVAILABLE(PLAYER1,BRIDGE,1)",
         "argument 4, a number, is missing"},
        {"ROOM_AVAILABLE(PLAYER1,RANDOM,1,1)", "what RANDOM will give"},
        {"LEVEL_VERSION(one)", "'one' is not a number"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *script = xformat("LEVEL_VERSION(1)\r|ROOM_AVAILABLE(X,LAIR)|  %s",
                               cases[i][0]);
        put_map(script);
        assert_slabs("m.slb", AS_DRAWN);
        assert_contains(warnings, "m.txt:3:3: warning: ");
        assert_contains(warnings, cases[i][1]);
        cr_assert(!strchr(warnings, '\n')[1], "%s", warnings);
        free(script);
    }
}

Test(files_script, the_same_line_may_be_typed_in_many_ways)
{
    static const char *const scripts[] = {
        "\tchange_slab_type ( 5 , 0 , \"gold\" ) ; as in (x",
        "CHANGE_SLAB_TYPE\xa0(5,\xc2\xa0"
        "0,GOLD,none)\x1a",
        "REM /*\rCHANGE_SLAB_TYPE(05,0,GOLD)",
        "/*/ IF(X)|*/CHANGE_SLAB_TYPE(5,0,GOLD) "
        "/*|IFFY|CHANGE_SLAB_TYPE(5,0,GOLD)",
        "ENDIF|IF_X(1)|IF (2)|endif rem|CHANGE_SLAB_TYPE(0,0,GOLD)|ENDIF|"
        "CHANGE_SLAB_TYPE(5,0,GOLD)"};

    for (int i = 0; i < COUNT_OF(scripts); i++) {
        char *script = xformat("\xef\xbb\xbfLEVEL_VERSION(1)|%s", scripts[i]);
        put_map(script);
        assert_slabs("m.slb", "path room1 room1 room1 wall1 gold path");
        cr_assert_str_eq(warnings, "");
        free(script);
    }
    cr_assert(disk_write_bytes("m.txt", "\xff\xfeR\0E\0M\0", 8, SURVIVES_KILL));
    assert_slabs("m.slb", AS_DRAWN);
    assert_contains(warnings, "UTF-16");
}

Test(files_script, bridges_go_by_the_first_row_that_fits)
{
    static const struct {
        const char *first, *block, *second;
        Bridges bridges;
    } cases[] = {{"0,1", "REM", "0,1", BRIDGES_NEVER},
                 {"1,1", "REM", "0,1", BRIDGES_NEVER},
                 {"3,1", "REM", "1,0", BRIDGES_FROM_START},
                 {"0,0", "REM", "2,0", BRIDGES_BY_RESEARCH},
                 {"1,0", "REM", "3,0", BRIDGES_LATER},
                 {"0,0", "IF(X)", "1,1", BRIDGES_LATER},
                 {"0,0", "IF(X)", "0,1", BRIDGES_NEVER},
                 {"1,0", "IF(X)", "0,0", BRIDGES_BY_RESEARCH}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *script = xformat("COMPUTER_PLAYER(ALL_PLAYERS,0)|"
                               "ROOM_AVAILABLE(PLAYER4,BRIDGE,%s)|%s|"
                               "ROOM_AVAILABLE(purple,bridge,%s)",
                               cases[i].first, cases[i].block, cases[i].second);
        put_map(script);
        Dungeon *dungeon = load("m.slb");
        assert_int(dungeon->scenario.bridges[6], cases[i].bridges);
        assert_int(dungeon->scenario.bridges[4], BRIDGES_NEVER);
        cr_assert(dungeon->scenario.is_computer[8] &&
                  !dungeon->scenario.is_computer[OWNER_HEROES]);
        dungeon_free(dungeon);
        free(script);
    }
}

Test(files_script, a_maps_own_slabs_are_defined_beside_it_and_the_games_are_not)
{
    put_file("m.terrain.cfg", "; caf\xe9|[slab2]|BlockFlags = BLOCKING|[slab3]|"
                              "[Slab61]|blockflags = filled|IsDiggable = 1");
    put_map("LEVEL_VERSION(1)|CHANGE_SLAB_TYPE(0,0,HARD_FLOOR)|"
            "CHANGE_SLAB_TYPE(1,0,DENSE_GOLD)");
    assert_slabs("m.slb", "path gold room1 room1 wall1 earth wall1");
    cr_assert_str_eq(strstr(warnings, "m.terrain"),
                     "m.terrain.cfg:2:1: warning: clew does not follow changes "
                     "to the game's own slabs, 0 to 60\n");
    Dungeon *dungeon = load("m.slb");
    cr_assert(slab_is_unclaimable(dungeon->map.slabs[0]));
    assert_int(dungeon->map.slabs[1].variety, VARIETY_DENSE);
    dungeon_free(dungeon);
}

static Mend mend_of(const char *patch)
{
    Diagnostics faults = {0};
    char *text = xformat("[dungeon]|base = m.slb|[patch]|%s", patch);

    put_file("p.ini", text);
    DungeonFile *file =
        dungeon_file_read(document_load("p.ini", &faults), "p.ini", &faults);
    Mend mend = mend_new(file);
    dungeon_file_free(file);
    diagnostics_free(&faults);
    free(text);
    return mend;
}

static void paste(const Mend *mend)
{
    char *script = read_whole("m.txt");

    string_replace(&script, xformat("%s%s", script, mend->lines));
    put_file("m.txt", script);
    free(script);
}

Test(files_script,
     a_patch_becomes_lines_in_its_own_order_that_make_the_same_map)
{
    put_map("LEVEL_VERSION(1)");
    Mend mend = mend_of(";\x1b why|5,0 = wall owner 6|;|0,0 = lava|1,0 = floor|"
                        "2,0 = door owner 1|3,0 = gems|4,0 = rock");

    cr_assert_str_eq(mend.lines, "REM ? why\n"
                                 "CHANGE_SLAB_TYPE(5,0,DRAPE_WALL)\n"
                                 "CHANGE_SLAB_OWNER(5,0,PLAYER4)\n"
                                 "REM It was path.\n"
                                 "CHANGE_SLAB_TYPE(0,0,LAVA)\n"
                                 "REM It was room owner 1.\n"
                                 "CHANGE_SLAB_TYPE(1,0,PRETTY_PATH)\n"
                                 "CHANGE_SLAB_OWNER(1,0,PLAYER_NEUTRAL)\n"
                                 "REM It was room owner 1.\n"
                                 "CHANGE_SLAB_TYPE(3,0,GEMS)\n"
                                 "REM It was wall owner 1.\n"
                                 "CHANGE_SLAB_TYPE(4,0,HARD)\n");
    cr_assert(mend.slabs == 5 && mend.left_out.count == 1 &&
              !mend.warnings.count);
    assert_contains(mend.left_out.items[0], "2,0 is left out");
    paste(&mend);
    assert_slabs("m.slb", "lava floor room1 gems rock wall1 path");
    mend_free(&mend);
}

Test(files_script, the_version_that_a_mend_needs_changes_nothing_else)
{
    put_map("CHANGE_SLAB_TYPE(5,0,GOLD)|CHANGE_SLAB_TYPE(0,0,GOLD)");
    Mend mend = mend_of("0,0 = water");

    cr_assert(!strncmp(mend.lines, "LEVEL_VERSION(1)\n", 17));
    assert_contains(mend.warnings.items[0], "older commands");
    assert_contains(mend.warnings.items[1], "own changes to 1 slab;");
    paste(&mend);
    assert_slabs("m.slb", "water room1 room1 room1 wall1 earth path");
    mend_free(&mend);
}

Test(files_script, a_mend_warns_of_whatever_would_swallow_it)
{
    static const char *const cases[][2] = {
        {NULL, "there is no m.txt yet"},
        {"LEVEL_VERSION(1)\nIF(A)\nIF(B)\nENDIF\n", "line 2 of m.txt opens"},
        {"LEVEL_VERSION(1)\n\n/* a\n", "line 3 of m.txt opens"},
        {"LEVEL_VERSION(1)", "does not end with a line break"}};

    put_map(NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cr_assert(!cases[i][0] ||
                  disk_write("m.txt", cases[i][0], SURVIVES_KILL));
        Mend mend = mend_of("0,0 = water");
        assert_contains(mend.warnings.items[mend.warnings.count - 1],
                        cases[i][1]);
        mend_free(&mend);
    }
}

static void assert_doubts(const char *expected)
{
    Dungeon *loaded = load("m.slb");
    Dungeon *dungeon = dungeon_clone(loaded);
    Text doubts = {0};

    dungeon_free(loaded);
    for (int i = 0; i < dungeon->doubts.count; i++)
        text_printf(&doubts, "%s\n", dungeon->doubts.items[i]);
    assert_contains(text_string(&doubts), expected);
    cr_assert(dungeon->doubts.count == (*expected ? 1 : 0), "%s", doubts.chars);
    text_free(&doubts);
    dungeon_free(dungeon);
}

Test(files_script, a_bad_paste_changes_nothing_and_is_no_fault_but_is_doubted)
{
    static const char *const cases[][2] = {
        {"IF(X)|CHANGE_SLAB_TYPE(5,0,GOLD)|ENDIF",
         "line 3 of m.txt changes a slab inside an IF"},
        {"IF(X)|CHANGE_SLAB_OWNER(0,0,RED)|ENDIF", "below the last ENDIF"},
        {"CHANGE_SLAB_TYP(5,0,GOLD)",
         "line 2 of m.txt is ignored: did you mean CHANGE_SLAB_TYPE,"},
        {"HANGE_SLAB_TYPE(5,0,GOLD)", "did you mean CHANGE_SLAB_TYPE,"},
        {"COMPUTER_PLAYR(RED,0)", "did you mean COMPUTER_PLAYER,"},
        {"CHANGE_SLAB_TYPE(5,0,DIRT)CHANGE_SLAB_TYPE(5,0,GOLD)",
         "line 2 of m.txt has a second command"},
        {"IF(X)|ENDIF change_slab_type(5,0,GOLD)",
         "line 3 of m.txt has a second"},
        {"/*|CHANGE_SLAB_TYPE(5,0,GOLD)", "line 2 of m.txt opens"},
        {"DOOR_AVAILABLE(RED,WOOD,1,1)|CHANGE_SLAB_TEXTURE(5,0,1)|PLAYER|"
         "IF(X)|WIN_GAME REM CHANGE_SLAB_TYPE(5,0,GOLD)|ENDIF|"
         "QUICK_MESSAGE(1,\"LEVEL_VERSION\")|CHANGE_SLAB_TYPE(5,0,DIRT)",
         ""}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *script = xformat("LEVEL_VERSION(1)|%s", cases[i][0]);
        put_map(script);
        assert_slabs("m.slb", AS_DRAWN);
        cr_assert_str_eq(warnings, "");
        assert_doubts(cases[i][1]);
        free(script);
    }
}

Test(files_script, a_part_that_is_missing_or_there_twice_is_doubted)
{
    put_map(NULL);
    assert_doubts("there is no script m.txt, so every keeper counts as a "
                  "computer with bridges\n");
    put_file("m.txt.txt", "");
    assert_doubts("rename the file that ends in .txt.txt");
    put_file("M.TXT", "");
    assert_doubts("");
    put_file("m.txt", "");
    assert_doubts("m.txt is there more than once");
    cr_assert(!remove("M.TXT") && !remove("m.own"));
    assert_doubts("there is no m.own");
}

static bool is_unread(void)
{
    Dungeon *dungeon = load("m.slb");
    bool answer = dungeon->scenario.is_unread;

    dungeon_free(dungeon);
    return answer;
}

Test(files_script, a_script_that_cannot_be_read_to_its_end_marks_the_map)
{
    static const char mixed[] =
        "LEVEL_VERSION(1)\nCHANGE_SLAB_TYPE(5,0,GOLD)\nC\0H\0";

    put_map(NULL);
    cr_assert(!is_unread());
    put_file("m.lua", "");
    cr_assert(is_unread());
    assert_doubts("");
    cr_assert(!remove("m.lua") && disk_make_folders("m.txt"));
    cr_assert(is_unread());
    cr_assert(!remove("m.txt"));
    cr_assert(disk_write_bytes("m.txt", mixed, sizeof mixed, SURVIVES_KILL));
    cr_assert(is_unread());
    assert_contains(warnings, "m.txt:3:1: warning: this is not plain text");
    assert_slabs("m.slb", "path room1 room1 room1 wall1 gold path");
    cr_assert(disk_write_bytes("m.txt", "REM \xe9\n\0\0", 8, SURVIVES_KILL));
    cr_assert(!is_unread());
}

static void assert_refused(const char *path, const char *expected)
{
    Diagnostics faults = {0};

    cr_assert(!dungeon_load(path, &faults));
    string_replace(&warnings, describe_diagnostics(&faults));
    assert_contains(warnings, expected);
}

Test(files_script, a_refusal_names_the_file_that_would_put_it_right)
{
    put_map("LEVEL_VERSION(1)");
    assert_refused("m.txt", "only a part of a KeeperFX map: name ");
    assert_contains(warnings, "m.slb instead");
    put_file("m.ini", "[room]");
    assert_refused("m.ini", "'clew play' opens a room");
    put_file("m.lof", "MAPSIZE = 8 1");
    assert_refused("m.slb", "that size is from the .lof");
    cr_assert(!remove("m.lof"));
    assert_refused("m.slb", "give any other size in a .lof");
}

Test(files_script, a_mend_replaces_no_maps_script)
{
    put_map("LEVEL_VERSION(1)");
    put_file("far/OTHER.SLB", "");
    put_file("lines.txt", "");
    Mend mend = mend_of("0,0 = water");

    cr_assert_str_eq(mend_would_replace(&mend, "./m.txt"),
                     "the map's own script");
    cr_assert(!mend_would_replace(&mend, "lines.txt"));
    cr_assert(!mend_would_replace(&mend, "far/other.txt"));
    put_file("far/other.txt", "");
    cr_assert(!symlink("far/other.txt", "link.txt"));
    cr_assert_str_eq(mend_would_replace(&mend, "far/other.txt"),
                     "a map's level script");
    cr_assert_str_eq(mend_would_replace(&mend, "link.txt"),
                     "a map's level script");
    mend_free(&mend);
}
