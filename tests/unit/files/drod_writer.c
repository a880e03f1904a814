/* The holds that clew writes: what DROD needs in them, and reading them back.
 */
#include "helpers.h"

#include "files/drod/drod.h"
#include "files/drod/writer.h"

#include <zlib.h>

SUITE(files_drod_writer);

static Room *full_sized(const char *top_left, const char *rest)
{
    Text drawing = {0};

    for (int y = 0; y < DROD_ROOM_HEIGHT; y++) {
        size_t length = strcspn(top_left, "|");
        text_append(&drawing, top_left, length);
        for (size_t x = length; x < DROD_ROOM_WIDTH; x++)
            text_add(&drawing, ".");
        text_add(&drawing, "|");
        top_left += length + strspn(top_left + length, "|");
    }
    text_add(&drawing, rest);
    Room *room = draw_room(drawing.chars);
    text_free(&drawing);
    return room;
}

static Text write_sample(DrodHold *hold)
{
    static char one[] = "One";
    static char two[] = "Two";
    static char hello[] = "Hi";
    static char title[] = "Try";
    Room *first = full_sized(
        "@!1+O?x>*~XX|TTT.Szz.NB|......z|e....zz",
        "[legend]|1 = orb close + toggle +|? = scroll a\\n😀ж|[squares]|0,3 = "
        "facing ne|"
        "[room]|name = Hall|author = Me|[demo Try]|moves = 6(1,2)qw");
    DrodRoom rooms[] = {{first, 0, {50, 50}, ROOM_REQUIRED, {0}},
                        {full_sized("@", ""), 1, {7, 8}, ROOM_SECRET, {0}}};

    *hold = (DrodHold){.name = "Deep",
                       .author = "Me",
                       .about = "D",
                       .level_count = 2,
                       .first_level = 1};
    LIST_PUSH(rooms[0].stairs, (Stairs){{10, 0}, {11, 0}, 1, false});
    LIST_PUSH(hold->rooms, rooms[0]);
    LIST_PUSH(hold->rooms, rooms[1]);
    LIST_PUSH(hold->entrances, (Entrance){one, hello, 0, {0, 0}, DIR_E});
    LIST_PUSH(hold->entrances, (Entrance){two, NULL, 1, {3, 4}, DIR_SW});
    LIST_PUSH(hold->entrances, (Entrance){two, hello + 2, 1, {5, 6}, DIR_N});
    LIST_PUSH(
        hold->demos,
        (DrodDemo){{title, moves_clone(moves_of("6(1,2)qw")), {0, 0}, DIR_E},
                   0,
                   true});
    return drod_write(hold, 1234);
}

Test(files_drod_writer, a_written_hold_reads_back_the_same)
{
    DrodHold written;
    Text bytes = write_sample(&written);
    FILE *file = fmemopen(bytes.chars, bytes.length, "rb");
    Diagnostics faults = {0};
    Hold *hold = drod_read(file, SCRIPTS_HEEDED, &faults);

    cr_assert(hold, "%s", describe_diagnostics(&faults));
    cr_expect(
        room_equal(hold->rooms.items[0].room, written.rooms.items[0].room));
    expect_text(
        xformat("%s %s %s", hold->name, hold->about, hold->rooms.items[1].name),
        "Deep D Two: The Entrance");
    assert_int(hold->levels->start, 1);
    assert_int(level_stairs_lead(hold->levels, 0, (Square){11, 0}), 1);
    assert_int(hold->levels->rooms.items[0].standing, ROOM_REQUIRED);
    assert_int(hold->levels->rooms.items[1].standing, ROOM_SECRET);
    hold_free(hold);
    fclose(file);
    text_free(&bytes);
    drod_hold_free(&written);
}

Test(files_drod_writer, what_only_drod_reads_is_written_too_and_in_its_order)
{
    static const char *const parts[] = {
        "<drod Version='508'>",
        "<Players GID_OriginalNameMessage='TQBlAA==' GID_Created='1",
        "LastUpdated='1234'", "DescriptionMessage='RAA='",
        "<Entrances EntranceID='1' DescriptionMessage='SABpAA==' RoomID='1'",
        "X='0' Y='0' O='5' IsMainEntrance='1' ShowDescription='1'/>",
        "O='6' IsMainEntrance='1' ShowDescription='0'/>",
        "O='1' IsMainEntrance='0' ShowDescription='0'/>",
        "NameMessage='TwBuAGUA'", "StyleName='RgBvAHUAbgBkAGEAdABpAG8AbgA='",
        "<Orbs Type='0' X='2' Y='0'>", "Type='8' X='0' Y='1' O='4'",
        "Type='8' X='1' Y='1' O='7'", "Type='8' X='2' Y='1' O='4'",
        "Type='17' X='8' Y='1' O='4'", "Type='10' X='9' Y='1' O='4'",
        "Message='YQANAD3YAN42BA=='",
        /* Floor in runs of 255, no marks, no items, and no cosmetic layer. */
        "RoomX='7' RoomY='208'",
        "Squares='Bv8B/wH/Af8BxAH/AP8A/wD/AMQA/wAA/wAA/wAA/wAAxAAAAA=='",
        /* 5, 21 with 1 and 2, 10 and 9, each with a delay of 20, and then 0. */
        "Commands='BRQVFAECChQJFAA='", "EndTurnNo='3' Checksum='0' Flags='2'"};
    static char xml[1 << 14];
    uLongf length = sizeof xml - 1;
    DrodHold written;
    Text bytes = write_sample(&written);
    const char *at = xml;

    for (size_t i = 0; i < bytes.length; i++)
        bytes.chars[i] = (char)~bytes.chars[i];
    assert_int(
        uncompress((Bytef *)xml, &length, (Bytef *)bytes.chars, bytes.length),
        Z_OK);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        assert_contains(at, parts[i]);
        at = strstr(at, parts[i]);
    }
    text_free(&bytes);
    drod_hold_free(&written);
}
