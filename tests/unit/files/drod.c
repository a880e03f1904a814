/* These tests build their holds themselves. */
#include "support.h"

#include "base/disk.h"
#include "files/drod/drod.h"
#include "files/drod/records.h"
#include "files/hold/hold_file.h"

#include <zlib.h>

SUITE(files_drod);

/* A room of 3 by 2 in each encoding: floor, an orb and a door, over wall, an
 * arrow on floor and floor. */
static const char *const encodings[] = {
    "AQEAAgEAGAABCQABBAACAQAPAAEBAA==", "AwIBAQkBBAIBAQABGAIAAQ8BAA==",
    "BAIBAQkBBAIBAQAAARgAAgAAAQ8AAQAA", "BQIBAQkBBAIBBAABDwEAAQAAARgABAAA",
    "BgIBAQkBBAIBBAABDwEAAQAAARgABAAAAQYH"};

/* `cut` bytes are left off the end. */
static Hold *read_hold(const char *xml, bool gzip, size_t cut,
                       Diagnostics *faults)
{
    static unsigned char packed[1 << 18];
    char *plain = xstrdup(xml);
    z_stream stream = {.next_in = (unsigned char *)plain,
                       .avail_in = (unsigned)strlen(xml),
                       .next_out = packed,
                       .avail_out = sizeof packed};

    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED,
                 gzip ? MAX_WBITS + 16 : MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    assert_int(deflate(&stream, Z_FINISH), Z_STREAM_END);
    for (size_t i = 0; !gzip && i < stream.total_out; i++)
        packed[i] ^= 0xff;
    FILE *file = fmemopen(packed, stream.total_out - cut, "rb");
    Hold *hold = drod_read(file, SCRIPTS_HEEDED, faults);
    fclose(file);
    deflateEnd(&stream);
    free(plain);
    return hold;
}

static Hold *hold_with(const char *squares, const char *inside,
                       const char *beside)
{
    Diagnostics faults = {0};
    /* The level is called "../É". */
    char *xml = xformat(
        "<drod Version='508'><Players PlayerID='3000000000' "
        "NameMessage='TQBlAA=='/><Holds GID_PlayerID='3000000000'/><Levels "
        "LevelID='7' NameMessage='LgAuAC8AyQA='/>"
        "<Rooms RoomID='1' LevelID='7' RoomX='49' RoomY='751' RoomCols='3' "
        "RoomRows='2' Squares='%s'>%s</Rooms>%s</drod>",
        squares, inside, beside);
    Hold *hold = read_hold(xml, strlen(squares) % 8, 0, &faults);

    cr_assert(hold, "%s", describe_diagnostics(&faults));
    free(xml);
    return hold;
}

Test(files_drod, every_encoding_gives_the_same_room)
{
    Room *expected = draw_room(
        "@1+|#>.|[legend]|1 = orb open +|[squares]|2,1 = eye facing sw "
        "checkpoint|[room]|name = ../É: 1 South, 1 West|author = Me");

    for (int i = 0; i < COUNT_OF(encodings); i++) {
        Hold *hold =
            hold_with(encodings[i],
                      "<Monsters Type='6' X='2' Y='1' O='6'/><Checkpoints "
                      "X='2' Y='1'/><Orbs X='1' Y='0'><OrbAgents Type='2' "
                      "X='2' Y='0'/></Orbs><Orbs X='1' Y='0' Type='1'/>",
                      "<Entrances RoomID='1' X='0' Y='0' O='5'/>");
        cr_assert(hold->rooms.items[0].room &&
                      room_equal(hold->rooms.items[0].room, expected),
                  "encoding %d", i);
        cr_assert_str_eq(hold->rooms.items[0].path,
                         "01-level/1-south-1-west.ini");
        hold_free(hold);
    }
    room_free(expected);
}

Test(files_drod, a_demo_that_clears_the_room_is_its_solution)
{
    Hold *hold = hold_with(
        encodings[3], "<Monsters Type='10' X='2' Y='1' O='4'/>",
        "<SavedGames SavedGameID='9' RoomID='1' StartRoomX='0' StartRoomY='0' "
        "StartRoomO='5' Commands='DAEIAQwB'/><Demos SavedGameID='9'/>");
    const Room *room = hold->rooms.items[0].room;

    cr_assert(moves_equal(room->solution, moves_of("535")));
    assert_int(room->goal, GOAL_CLEAR);
    hold_free(hold);
}

Test(files_drod, a_start_is_where_beethro_could_walk_in)
{
    Hold *alone = hold_with(encodings[3], "", "");
    Hold *joined =
        hold_with(encodings[3], "",
                  "<Rooms RoomID='2' LevelID='7' RoomX='50' RoomY='751' "
                  "RoomCols='3' RoomRows='2' Squares='BQMEAwEGAAYAAA=='/>");

    cr_assert(alone->rooms.items[0].room->guess.is_made &&
              !alone->rooms.items[0].room->guess.ways_in.count);
    cr_assert(square_equal(joined->rooms.items[1].room->start, (Square){2, 1}));
    assert_int(joined->rooms.items[1].room->facing, DIR_N);
    hold_free(alone);
    hold_free(joined);
}

Test(files_drod, a_room_is_placed_by_numbers_past_32_bits)
{
    Hold *hold = hold_with(
        encodings[3], "",
        "<Rooms RoomID='2' LevelID='7' RoomX='50' RoomY='123456789048' "
        "RoomCols='3' RoomRows='2' Squares='BQMEAwEGAAYAAA=='/>");

    cr_assert_str_eq(hold->rooms.items[0].path, "01-level/2-north.ini");
    hold_free(hold);
}

Test(files_drod, what_clew_lacks_is_named_and_never_approximated)
{
    Hold *hold = hold_with(
        encodings[3],
        "<Monsters Type='7' X='0' Y='0' O='1'><Pieces/></Monsters><Orbs "
        "X='1' Y='0' Type='1'><OrbAgents Type='1' X='1' Y='1'/></Orbs>",
        "");
    char *lacks = hold_room_lacks(&hold->rooms.items[0]);

    cr_assert(!hold->rooms.items[0].room);
    cr_assert_str_eq(lacks, "broken-serpent, cracked-orb, orb-switched-arrow");
    free(lacks);
    hold_free(hold);
}

Test(files_drod, a_serpent_follows_its_tiles_in_pieces_or_among_the_items)
{
    static const char head[] = "<Monsters Type='7' X='0' Y='0' O='3'>";
    static const char *const cases[][2] = {
        {"BQYBBgAGAAA=", "<Pieces Type='32' X='0' Y='1'/><Pieces Type='28' "
                         "X='1' Y='0'/><Pieces Type='30' X='1' Y='1'/>"},
        {"AQEAAgEAHAABAQACAQAgAAIBAB4AAQEA", ""}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *inside = xformat("%s%s</Monsters>", head, cases[i][1]);
        Hold *hold = hold_with(cases[i][0], inside, "");
        const Room *room = hold->rooms.items[0].room;
        Text body = {0};
        cr_assert(room, "case %d", i);
        serpent_write_body(&body, room->creatures.items,
                           room_creatures_end(room));
        cr_assert_str_eq(body.chars, "esw");
        text_free(&body);
        hold_free(hold);
        free(inside);
    }
}

Test(files_drod, a_demo_places_a_mimic_by_its_square_or_with_a_cursor)
{ /* East, then command 21; or east, a wait on a taken square, south, west and a
     wait. */
    static const char *const commands[] = {"BQEVAQAB", "BQEMAQcBAwEMAQ=="};

    for (int i = 0; i < COUNT_OF(commands); i++) {
        char *demo = xformat("<SavedGames SavedGameID='9' RoomID='1' "
                             "StartRoomX='0' StartRoomY='0' StartRoomO='5' "
                             "Commands='%s'/><Demos SavedGameID='9'/>",
                             commands[i]);
        Hold *hold = hold_with("BQYBBgABAAABFgAEAAA=",
                               "<Monsters Type='10' X='1' Y='1' O='4'/>", demo);
        cr_assert(moves_equal(hold->rooms.items[0].room->solution,
                              moves_of("6(0,1)")),
                  "case %d", i);
        hold_free(hold);
        free(demo);
    }
}

/* Floor, with a scroll at 0,0 and a light at 1,0. */
static const char lit_scroll[] = "BQYBBgABFwABSgAEAAA=";

Test(files_drod, a_scroll_keeps_its_text_and_line_breaks)
{
    Hold *hold = hold_with(
        lit_scroll, "<Scrolls X='0' Y='0' Message='YQA7AA0ACgBiAA0AIgA2BCIA'/>",
        "");

    cr_assert_str_eq(
        room_scroll_text(hold->rooms.items[0].room, (Square){0, 0}),
        "a;\nb\n\"ж\"");
    hold_free(hold);
}

Test(files_drod, a_room_that_would_play_differently_is_not_taken)
{
    static const char *const cases[][3] = {
        {lit_scroll, "<Monsters Type='6' X='2' Y='0' O='3'/>",
         "eye-behind-light"},
        {lit_scroll,
         "<Monsters Type='0' X='2' Y='1'/><Monsters Type='0' X='2' Y='1'/>",
         "stacked-monsters"},
        {lit_scroll, "<Monsters Type='999' X='2' Y='1'/>", "unknown-monster"},
        {"BQb6BgAGAAA=", "", "unknown-tile"},
        {"BwE=", "", "newer-room-format"},
        {"BQYBBgAGDAA=", "", "space-for-beethro"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Hold *hold = hold_with(cases[i][0], cases[i][1], "");
        Diagnostics faults = {0};
        cr_assert(!hold_load_room(hold, 0, &faults), "case %d", i);
        assert_contains(faults.items[0].message, cases[i][2]);
        diagnostics_free(&faults);
        hold_free(hold);
    }
}

Test(files_drod, levels_go_in_their_order_and_rooms_in_one_place_differ_in_name)
{
    static const char room[] =
        "<Rooms LevelID='%d' RoomX='50' RoomY='%d50' RoomCols='3' RoomRows='2' "
        "Squares='BQYBBgAGAAA='/>";
    static const char *const paths[] = {"01-b/the-entrance.ini",
                                        "02-a/the-entrance.ini",
                                        "02-a/the-entrance-2.ini"};
    Diagnostics faults = {0};
    Text xml = {0};

    text_add(
        &xml,
        "<drod><Levels LevelID='1' OrderIndex='5' NameMessage='QQA='/><Levels "
        "LevelID='2' OrderIndex='3' NameMessage='QgA='/>");
    for (int i = 0; i < COUNT_OF(paths); i++)
        text_printf(&xml, room, 1 + i % 2, 1 + i % 2);
    text_add(&xml, "</drod>");
    Hold *hold = read_hold(xml.chars, true, 0, &faults);
    assert_int(hold->rooms.count, COUNT_OF(paths));
    for (int i = 0; i < COUNT_OF(paths); i++)
        cr_assert_str_eq(hold->rooms.items[i].path, paths[i]);
    hold_free(hold);
    text_free(&xml);
}

static void assert_refused(const char *xml, size_t cut, const char *cause)
{
    Diagnostics faults = {0};

    cr_assert(!read_hold(xml, false, cut, &faults));
    char *described = describe_diagnostics(&faults);
    assert_contains(described, cause);
    free(described);
}

Test(files_drod, a_bad_file_is_refused_with_the_cause)
{
    Text deep = {0};
    Text crowded = {0};
    Text wordy = {0};

    assert_refused("<drod></drod>", 6, "truncated");
    assert_refused("<drod><Rooms></drod>", 0, "corrupt");
    assert_refused("<drod><Levels LevelID='1'/><Rooms LevelID='1' RoomCols='3' "
                   "RoomRows='2' Squares='BQIB'/></drod>",
                   0, "do not fit the room");
    assert_refused(
        "<drod><Levels LevelID='1'/><Rooms RoomID='4' LevelID='2'/></drod>", 0,
        "room 4 belongs to no level");
    for (int i = 0; i <= DROD_MOST_NAMES; i++)
        text_printf(&wordy, i ? "<a%d/>" : "<drod>", i);
    assert_refused(wordy.chars, 0, "more names");
    text_free(&wordy);
    assert_refused("<drodrpg/>", 0, "DROD RPG");
    assert_refused("<html/>", 0, "not a DROD hold");
    assert_refused("<!DOCTYPE a [<!ENTITY b 'c'>]><drod/>", 0, "DOCTYPE");
    assert_refused("<drod><Demos SavedGameID='1'/></drod>", 0,
                   "is a DROD demo");
    for (int i = 0; i <= DROD_MOST_ROOMS + 1; i++) {
        text_add(&deep, "<drod>");
        text_add(&crowded, i ? "<Rooms/>" : "<flashdrod>");
    }
    assert_refused(deep.chars, 0, "nests deeper");
    text_add(&crowded, "</flashdrod>");
    assert_refused(crowded.chars, 0, "more rooms than the limit");
    text_free(&deep);
    text_free(&crowded);
}

Test(files_drod, size_is_checked_before_any_parsing)
{
    static char block[1 << 20] = "<"; /* not XML */
    char *folder = enter_scratch_folder();
    gzFile packed = gzopen("a.hold", "wb1");
    Diagnostics faults = {0};

    for (size_t size = 0; size <= DROD_MOST_INFLATED; size += sizeof block)
        gzwrite(packed, block, sizeof block);
    gzclose(packed);
    cr_assert(!drod_load("a.hold", SCRIPTS_HEEDED, &faults));
    assert_contains(faults.items[0].message, "inflates to more than the limit");
    diagnostics_free(&faults);
    leave_scratch_folder(folder);
}

Test(files_drod, a_folder_goes_by_its_hold_ini_and_loses_no_room)
{
    char *folder = enter_scratch_folder();
    Diagnostics faults = {0};

    cr_assert(disk_make_folders("in") && disk_create("in/b.ini", "") &&
              disk_create("a.ini", "") && disk_create("d.ini", "[dungeon]"));
    cr_assert(disk_create("hold.ini",
                          "[chapter One [1]]\nroom = in\\b.ini\nroom = "
                          "gone.ini\n[chapter \"2] ; b\"] ; c\n"));
    Hold *hold = hold_open(".", &faults);
    assert_int(hold->rooms.count, 2);
    cr_assert_str_eq(hold->rooms.items[0].path, "./in/b.ini");
    cr_assert_str_eq(hold->chapters.items[0].name, "One [1]");
    cr_assert_str_eq(hold->chapters.items[1].name, "2] ; b");
    assert_contains(faults.items[0].message, "gone.ini");
    diagnostics_free(&faults);
    hold_free(hold);
    leave_scratch_folder(folder);
}

Test(files_drod, a_demo_played_without_the_sword_is_no_solution)
{
    Hold *hold = hold_with(
        encodings[3], "<Monsters Type='10' X='2' Y='1' O='4'/>",
        "<SavedGames SavedGameID='9' RoomID='1' StartRoomX='0' StartRoomY='0' "
        "StartRoomO='5' StartRoomSwordOff='1' Commands='DAEIAQwB'/>"
        "<Demos SavedGameID='9'/>");

    assert_int(hold->rooms.items[0].room->solution.count, 0);
    hold_free(hold);
}

Test(files_drod, before_version_200_doors_that_touch_at_a_corner_are_one)
{
    /* An orb, a door and floor, over floor, floor and a door. */
    for (int version = 199; version <= 200; version++) {
        Diagnostics faults = {0};
        char *xml = xformat(
            "<drod Version='%d'><Levels LevelID='1'/><Rooms RoomID='1' "
            "LevelID='1' "
            "RoomCols='3' RoomRows='2' Squares='AgEAGAABCQABAQABAQABAQABCQA='>"
            "<Orbs X='0' Y='0'><OrbAgents Type='2' X='1' "
            "Y='0'/></Orbs></Rooms></drod>",
            version);
        Hold *hold = read_hold(xml, true, 0, &faults);
        const Room *room = hold->rooms.items[0].room;
        assert_int(room->wires.count, version < 200 ? 2 : 1);
        cr_assert(version == 200 ||
                  square_equal(room->wires.items[1].door, (Square){2, 1}));
        hold_free(hold);
        free(xml);
    }
}

Test(files_drod, a_record_just_past_its_limit_is_refused)
{
    Text xml = {0};

    text_printf(&xml, "<drod><Data RawData='%*s'/></drod>", DROD_MOST_ELEMENT,
                "");
    assert_refused(xml.chars, 0, "one record is larger than the limit");
    text_free(&xml);
}
