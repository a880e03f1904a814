/* Writes a hold's XML and packs it.
 * DROD acts on attributes in the order that they are written, and refuses or
 * crashes on any other order than the one here. */
#include "files/drod/writer.h"

#include "base/base64.h"
#include "files/drod/numbers.h"
#include "files/drod/records.h"
#include "files/room/room_header.h"

#include <unistr.h>
#include <zlib.h>

enum {
    FORMAT_VERSION = 508,
    NO_FACING = 4,
    MOVE_DELAY = 20 /* hundredths of a second */
};

static void add_byte(Text *bytes, int byte)
{
    text_append(bytes, &(char){(char)byte}, 1);
}

/* Takes the bytes. */
static void add_base64(Text *xml, const char *attribute, Text bytes)
{
    text_printf(xml, " %s='", attribute);
    base64_add(xml, bytes.chars, bytes.length);
    text_add(xml, "'");
    text_free(&bytes);
}

/* In UTF-16, with DROD's line breaks. */
static void add_message(Text *xml, const char *attribute, const char *text)
{
    Text bytes = {0};

    for (size_t left = text ? strlen(text) : 0; left;) {
        ucs4_t character = 0;
        uint16_t units[2];
        int length = u8_mbtouc(&character, (const uint8_t *)text, left);
        int count = u16_uctomb(units, character == '\n' ? '\r' : character, 2);
        for (int i = 0; i < 2 * count; i++)
            add_byte(&bytes, units[i / 2] >> 8 * (i % 2));
        text += length;
        left -= length;
    }
    add_base64(xml, attribute, bytes);
}

/* DROD knows a hold and its author by when they were made, so that must be the
 * same at every export. This is some time from 2001 to 2010. */
static long long created_time(const char *name)
{
    return 1000000000 + (long long)(string_hash(0, name) % 300000000);
}

static int facing_number(Direction way)
{
    return 3 * (direction_dy(way) + 1) + direction_dx(way) + 1;
}

static Element element_in_layer(Tile tile, Layer layer)
{
    if (layer == LAYER_TERRAIN)
        return tile.terrain;
    return layer == LAYER_MARK ? tile.mark : tile.item;
}

static Text encode_squares(const Room *room)
{
    enum { ENCODING = 6, LONGEST_RUN = 255, SMALL_ROCK = 0xc1 };

    static const Layer layers[] = {LAYER_TERRAIN, LAYER_MARK, LAYER_ITEM};
    int squares = room->width * room->height;
    Text bytes = {0};

    add_byte(&bytes, ENCODING);
    for (const Layer *layer = layers; layer < layers + COUNT_OF(layers);
         layer++) {
        for (int first = 0, end = 0; first < squares; first = end) {
            Element element = element_in_layer(room->tiles[first], *layer);
            while (end < int_min(squares, first + LONGEST_RUN) &&
                   element_in_layer(room->tiles[end], *layer) == element)
                end++;
            add_byte(&bytes, end - first);
            add_byte(&bytes, drod_number(element));
            if (*layer == LAYER_ITEM)
                add_byte(&bytes, element == EL_OBSTACLE ? SMALL_ROCK : 0);
        }
    }
    add_byte(&bytes, 0);
    return bytes;
}

static void add_orb(Text *xml, const Room *room, Square at)
{
    text_printf(xml, "<Orbs Type='0' X='%d' Y='%d'>", at.x, at.y);
    LIST_EACH (const Wire, wire, room->wires)
        if (square_equal(wire->orb, at))
            text_printf(xml, "<OrbAgents Type='%d' X='%d' Y='%d'/>",
                        wire->verb + 1, wire->door.x, wire->door.y);
    text_add(xml, "</Orbs>\n");
}

/* DROD draws two tar mothers side by side as a pair of eyes. */
static int monster_facing(const Room *room, const Creature *monster)
{
    int to_the_west = 0;

    if (monster->kind == EL_BRAIN || monster->kind == EL_NEST)
        return NO_FACING;
    if (monster->kind != EL_TAR_MOTHER)
        return facing_number(monster->facing);
    for (Square at = {monster->x - 1, monster->y};
         at.x >= 0 && room_top_element(room, at) == EL_TAR_MOTHER; at.x--)
        to_the_west++;
    return to_the_west % 2 ? facing_number(DIR_S) : NO_FACING;
}

static void add_monsters(Text *xml, const Room *room)
{
    LIST_EACH (const Creature, monster, room->creatures) {
        if (elements[monster->kind].part_of)
            continue;
        const Creature *end =
            monster + creature_length(monster, room_creatures_end(room));
        text_printf(xml, "<Monsters Type='%d' X='%d' Y='%d' O='%d'>",
                    drod_number(monster->kind), monster->x, monster->y,
                    monster_facing(room, monster));
        for (const Creature *part = monster + 1; part < end; part++)
            text_printf(xml, "<Pieces Type='%d' X='%d' Y='%d'/>",
                        drod_body_tile(part, end), part->x, part->y);
        text_add(xml, "</Monsters>\n");
    }
}

static void add_instruction(Text *xml, const char *target, const char *text)
{
    if (!text || !*text)
        return;
    text_printf(xml, "<?%s", target);
    add_message(xml, "Message", text);
    text_add(xml, "?>\n");
}

/* What DROD has no place for. */
static void add_notes(Text *xml, const Room *room)
{
    char *needs = room_header_value(room, "needs");

    add_instruction(xml, DROD_NAME_INSTRUCTION, room->name);
    add_instruction(xml, DROD_ABOUT_INSTRUCTION, room->about);
    add_instruction(xml, DROD_NEEDS_INSTRUCTION, needs);
    free(needs);
}

static void add_room(Text *xml, const DrodRoom *placed, int id)
{
    const Room *room = placed->room;

    assert(room->width == DROD_ROOM_WIDTH && room->height == DROD_ROOM_HEIGHT);
    text_printf(xml,
                "<Rooms LevelID='%d' RoomX='%d' RoomY='%d' RoomID='%d' "
                "RoomCols='%d' RoomRows='%d'",
                placed->level + 1, placed->place.x,
                LEVEL_SPAN * (placed->level + 1) + placed->place.y, id,
                room->width, room->height);
    add_message(xml, "StyleName", "Foundation");
    text_printf(xml, " IsRequired='%d' IsSecret='%d'",
                placed->standing == ROOM_REQUIRED,
                placed->standing == ROOM_SECRET);
    add_base64(xml, "Squares", encode_squares(room));
    text_add(xml, ">\n");
    add_notes(xml, room);
    EACH_SQUARE (at, room->width, room->height)
        if (room_tile(room, at)->item == EL_ORB)
            add_orb(xml, room, at);
    add_monsters(xml, room);
    EACH_SQUARE (at, room->width, room->height) {
        if (room_tile(room, at)->item != EL_SCROLL)
            continue;
        text_printf(xml, "<Scrolls X='%d' Y='%d'", at.x, at.y);
        add_message(xml, "Message", room_scroll_text(room, at));
        text_add(xml, "/>\n");
    }
    EACH_SQUARE (at, room->width, room->height)
        if (room_tile(room, at)->checkpoint)
            text_printf(xml, "<Checkpoints X='%d' Y='%d'/>\n", at.x, at.y);
    LIST_EACH (const Stairs, stairs, placed->stairs)
        text_printf(xml,
                    "<Exits EntranceID='%d' Left='%d' Right='%d' Top='%d' "
                    "Bottom='%d'/>\n",
                    stairs->to + 1, stairs->least.x, stairs->most.x,
                    stairs->least.y, stairs->most.y);
    text_add(xml, "</Rooms>\n");
}

static Text encode_moves(Moves moves)
{
    Text bytes = {0};

    LIST_EACH (const Move, move, moves) {
        add_byte(&bytes, drod_command(*move));
        add_byte(&bytes, MOVE_DELAY);
        if (move_is_placement(*move)) {
            add_byte(&bytes, move_square(*move).x);
            add_byte(&bytes, move_square(*move).y);
        }
    }
    add_byte(&bytes, 0);
    return bytes;
}

static void add_demo(Text *xml, const DrodDemo *placed, int id, long long now)
{
    enum { VICTORY = 2 };

    const Demo *demo = &placed->demo;

    text_printf(
        xml,
        "<SavedGames PlayerID='1' RoomID='%d' Type='2' SavedGameID='%d' "
        "IsHidden='1' LastUpdated='%lld' StartRoomX='%d' StartRoomY='%d' "
        "StartRoomO='%d' ExploredRooms='%d' Created='%lld'",
        placed->room + 1, id, now, demo->start.x, demo->start.y,
        facing_number(demo->facing), placed->room + 1, now);
    add_base64(xml, "Commands", encode_moves(demo->moves));
    text_printf(xml, " Version='%d'/>\n<Demos SavedGameID='%d' IsHidden='0'",
                FORMAT_VERSION, id);
    add_message(xml, "DescriptionMessage", demo->title);
    text_printf(xml,
                " ShowSequenceNo='0' BeginTurnNo='0' EndTurnNo='%d' "
                "Checksum='0' Flags='%d' DemoID='%d'/>\n",
                demo->moves.count - 1, placed->is_victory ? VICTORY : 0, id);
}

static void add_hold(Text *xml, const DrodHold *hold, long long now)
{
    text_add(xml, "<Players");
    add_message(xml, "GID_OriginalNameMessage", hold->author);
    text_printf(xml, " GID_Created='%lld' LastUpdated='0'",
                created_time(hold->author));
    add_message(xml, "NameMessage", hold->author);
    text_printf(xml,
                " IsLocal='0' PlayerID='1'/>\n<Holds GID_Created='%lld' "
                "GID_PlayerID='1' LastUpdated='%lld' Status='0'",
                created_time(hold->name), now);
    add_message(xml, "NameMessage", hold->name);
    add_message(xml, "DescriptionMessage", hold->about);
    text_printf(xml,
                " LevelID='%d' GID_NewLevelIndex='%d' EditingPrivileges='0' "
                "EndHoldMessage='' HoldID='1'>\n",
                hold->first_level + 1, hold->level_count);
    for (int i = 0; i < hold->entrances.count; i++) {
        const Entrance *entrance = &hold->entrances.items[i];
        text_printf(xml, "<Entrances EntranceID='%d'", i + 1);
        add_message(xml, "DescriptionMessage", entrance->about);
        text_printf(xml,
                    " RoomID='%d' X='%d' Y='%d' O='%d' IsMainEntrance='%d' "
                    "ShowDescription='%d'/>\n",
                    entrance->room + 1, entrance->at.x, entrance->at.y,
                    facing_number(entrance->facing), i < hold->level_count,
                    entrance->about && *entrance->about);
    }
    text_add(xml, "</Holds>\n");
}

/* Every DROD reads zlib with its bytes inverted. */
static Text pack(Text xml)
{
    uLongf length = compressBound(xml.length);
    Text packed = {.chars = xcalloc(length, 1), .capacity = length};
    int outcome = compress((Bytef *)packed.chars, &length, (Bytef *)xml.chars,
                           xml.length);

    /* With room enough for the output, zlib fails only for want of memory. */
    if (outcome != Z_OK)
        abort();
    for (; packed.length < length; packed.length++)
        packed.chars[packed.length] = (char)~packed.chars[packed.length];
    text_free(&xml);
    return packed;
}

Text drod_write(const DrodHold *hold, long long now)
{
    Text xml = {0};

    text_printf(&xml,
                "<?xml version=\"1.0\" encoding=\"ISO-8859-1\" ?>\n<drod "
                "Version='%d'>\n",
                FORMAT_VERSION);
    add_hold(&xml, hold, now);
    for (int id = 1; id <= hold->level_count; id++) {
        text_printf(&xml,
                    "<Levels HoldID='1' GID_LevelIndex='%d' OrderIndex='%d' "
                    "PlayerID='1'",
                    id, id);
        add_message(&xml, "NameMessage", hold->entrances.items[id - 1].title);
        text_printf(&xml,
                    " Created='%lld' LastUpdated='%lld' IsRequired='1' "
                    "LevelID='%d'/>\n",
                    created_time(hold->name), now, id);
        for (int i = 0; i < hold->rooms.count; i++)
            if (hold->rooms.items[i].level == id - 1)
                add_room(&xml, &hold->rooms.items[i], i + 1);
    }
    for (int i = 0; i < hold->demos.count; i++)
        add_demo(&xml, &hold->demos.items[i], i + 1, now);
    text_add(&xml, "</drod>");
    return pack(xml);
}

void drod_hold_free(DrodHold *hold)
{
    LIST_EACH (DrodRoom, room, hold->rooms) {
        room_free(room->room);
        free(room->stairs.items);
    }
    LIST_EACH (DrodDemo, demo, hold->demos)
        free(demo->demo.moves.items);
    free(hold->rooms.items);
    free(hold->demos.items);
    free(hold->entrances.items);
}
