/* Decodes one room: its tiles in any of DROD's encodings, and then its
 * monsters, orbs and scrolls. What would play differently here is named, never
 * guessed. */
#include "files/drod/records.h"

#include "base/flood.h"
#include "files/drod/characters.h"
#include "files/drod/numbers.h"
#include "room/board.h"

typedef struct {
    Room *room;
    Strings *lacks;
    const unsigned char *at, *end;
    bool damaged;
    bool is_1_6;
    uint8_t bodies[ROOM_MOST_SQUARES]; /* tiles that no serpent has yet, or 0 */
    bool light[ROOM_MOST_SQUARES];
    bool wired[ROOM_MOST_SQUARES];
    bool occupied[ROOM_MOST_SQUARES];
} Decoder;

static void lack(Decoder *decoder, const char *name)
{
    for (int i = 0; i < decoder->lacks->count; i++)
        if (!strcmp(decoder->lacks->items[i], name))
            return;
    LIST_PUSH(*decoder->lacks, xstrdup(name));
}

static Element translate(Decoder *decoder, Translation translation)
{
    if (translation.lacked)
        lack(decoder, translation.lacked);
    return translation.ours;
}

static void lay(Decoder *decoder, int first, int count, int number)
{
    Element element = translate(decoder, drod_tile(number));

    for (int index = first; element && index < first + count; index++) {
        Tile *tile = &decoder->room->tiles[index];
        if (number == TILE_LIGHT)
            decoder->light[index] = true;
        if (elements[element].layer == LAYER_TERRAIN)
            tile->terrain = element;
        else if (elements[element].layer == LAYER_MARK)
            tile->mark = element;
        else if (elements[element].layer == LAYER_ITEM)
            tile->item = element;
        else if (element == EL_SERPENT_BODY)
            decoder->bodies[index] = (uint8_t)number;
        else
            tile->checkpoint = true;
    }
}

static int next_byte(Decoder *decoder)
{
    if (decoder->at < decoder->end)
        return *decoder->at++;
    decoder->damaged = true;
    return 0;
}

static void decode_squares_of_1_6(Decoder *decoder, int squares)
{
    for (int index = 0; index < squares && !decoder->damaged; index++) {
        int count = next_byte(decoder);
        if (count < 1 || count > 2)
            decoder->damaged = true;
        while (count-- > 0 && !decoder->damaged) {
            int low = next_byte(decoder);
            lay(decoder, index, 1, low + 256 * next_byte(decoder));
        }
    }
}

static void decode_layer(Decoder *decoder, int squares, bool has_parameters)
{
    for (int index = 0; index < squares && !decoder->damaged;) {
        int count = next_byte(decoder);
        int number = next_byte(decoder);
        if (has_parameters)
            next_byte(decoder);
        if (index + count > squares)
            decoder->damaged = true;
        if (!decoder->damaged)
            lay(decoder, index, count, number);
        index += count;
    }
}

static void decode_squares(Decoder *decoder)
{
    int squares = decoder->room->width * decoder->room->height;
    int encoding = decoder->at < decoder->end ? *decoder->at : 0;

    if (encoding <= 2) {
        decode_squares_of_1_6(decoder, squares);
        return;
    }
    if (encoding > 6) {
        lack(decoder, "newer-room-format");
        return;
    }
    next_byte(decoder);
    decode_layer(decoder, squares, false);
    if (encoding >= 5)
        decode_layer(decoder, squares, false);
    decode_layer(decoder, squares, encoding >= 4);
}

static void occupy(Decoder *decoder, Square at)
{
    bool *occupied = &decoder->occupied[room_index(decoder->room, at)];

    if (*occupied)
        lack(decoder, "stacked-monsters");
    *occupied = true;
}

enum { N = 1 << DIR_N, E = 1 << DIR_E, S = 1 << DIR_S, W = 1 << DIR_W };

/* The sides through which each tile of a serpent's body goes on. */
static const uint8_t joins[TILE_LAST_BODY + 1] = {
    [TILE_FIRST_BODY] = E | W, N | S, E | S, S | W, N | E, N | W, N, E, S, W};

int drod_body_tile(const Creature *part, const Creature *end)
{
    unsigned sides = 1U << direction_opposite(part->facing) |
                     (part + 1 < end ? 1U << part[1].facing : 0);
    int tile = TILE_FIRST_BODY;

    while (tile < TILE_LAST_BODY && joins[tile] != sides)
        tile++;
    return tile;
}

/* Follows the tiles from behind the head. Returns whether they end in a tail.
 */
static bool follow_body(Decoder *decoder, int head)
{
    Room *room = decoder->room;
    Square at = creature_square(&room->creatures.items[head]);

    for (unsigned onward =
             1U << direction_opposite(room->creatures.items[head].facing);
         onward;) {
        Direction way = (Direction)__builtin_ctz(onward);
        unsigned back = 1U << direction_opposite(way);
        at = square_step(at, way);
        if (!room_contains(room, at) ||
            !(joins[decoder->bodies[room_index(room, at)]] & back))
            return false;
        onward = joins[decoder->bodies[room_index(room, at)]] & ~back;
        decoder->bodies[room_index(room, at)] = 0;
        occupy(decoder, at);
        room_add_body(room, head, way);
    }
    return true;
}

static void add_body(Decoder *decoder, const Record *piece, const Record *end)
{
    for (; piece < end; piece++) {
        int64_t tile = piece->fields[FIELD_TYPE];
        if (piece->tag == TAG_PIECE &&
            room_contains(decoder->room, record_square(piece)) &&
            tile >= TILE_FIRST_BODY && tile <= TILE_LAST_BODY)
            decoder->bodies[room_index(decoder->room, record_square(piece))] =
                (uint8_t)tile;
    }
    if (!follow_body(decoder, decoder->room->creatures.count - 1))
        lack(decoder, "broken-serpent");
}

static void add_monster(Decoder *decoder, const Record *record,
                        const Record *end, Square at)
{
    Element kind = translate(decoder, drod_monster(record->fields[FIELD_TYPE]));
    bool stacked = decoder->occupied[room_index(decoder->room, at)];

    if (kind)
        occupy(decoder, at);
    if (!kind || stacked)
        return;
    if (!element_may_be_on(kind, room_tile(decoder->room, at)->item))
        lack(decoder, "monster-on-item");
    room_add_creature(decoder->room, at, kind, record_facing(record, DIR_S));
    if (kind == EL_SERPENT)
        add_body(decoder, record + 1, end);
}

static void add_agent(Decoder *decoder, const Record *agent, Square orb)
{
    Room *room = decoder->room;
    Square door = record_square(agent);
    int64_t type = agent->fields[FIELD_TYPE];

    if (agent->tag != TAG_AGENT || !room_contains(room, door) || type < 1 ||
        type > 3)
        return;
    if (!element_is_yellow_door(room_tile(room, door)->terrain)) {
        if (element_is_arrow(room_tile(room, door)->mark))
            lack(decoder, "orb-switched-arrow");
    } else if (room->wires.count == ROOM_MOST_WIRES) {
        decoder->damaged = true;
    } else {
        LIST_PUSH(room->wires, (Wire){orb, (Verb)(type - 1), door});
    }
}

static bool is_yellow(const void *room, Square from, Square to)
{
    (void)from;
    return element_is_yellow_door(room_tile(room, to)->terrain);
}

/* Adds the yellow squares, open or closed, that are joined to one. */
static void join_doors(const Room *room, Square first, FloodSpread spread,
                       Bitboard *joined)
{
    FloodRules rules = {{room->width, room->height}, spread, is_yellow, room};
    Flood flood = flood_from(rules, first);

    LIST_EACH (const Square, at, flood.squares)
        bitboard_put(joined, *at, true);
    flood_free(&flood);
}

/* In DROD 1.6, doors that touch at a corner are one door. So an action is
 * repeated for each other part, as DROD itself does when it imports one. */
static void wire_corners(Decoder *decoder, Wire wire)
{
    Room *room = decoder->room;
    Bitboard whole = {{0}};
    Bitboard wired = {{0}};

    join_doors(room, wire.door, FLOOD_SIDES_AND_CORNERS, &whole);
    join_doors(room, wire.door, FLOOD_SIDES, &wired);
    EACH_SQUARE (across, room->height, room->width) {
        wire.door = (Square){across.y, across.x};
        if (!bitboard_has(&whole, wire.door) || bitboard_has(&wired, wire.door))
            continue;
        join_doors(room, wire.door, FLOOD_SIDES, &wired);
        if (room->wires.count == ROOM_MOST_WIRES)
            decoder->damaged = true;
        if (!decoder->damaged)
            LIST_PUSH(room->wires, wire);
    }
}

static void add_orb(Decoder *decoder, const Record *orb, const Record *end,
                    Square at)
{
    bool *wired = &decoder->wired[room_index(decoder->room, at)];

    /* Of two records on one square, the first counts. */
    if (room_tile(decoder->room, at)->item != EL_ORB || *wired)
        return;
    *wired = true;
    if (orb->fields[FIELD_TYPE] > 0)
        lack(decoder, "cracked-orb");
    int first = decoder->room->wires.count;
    for (const Record *agent = orb + 1; agent < end; agent++)
        add_agent(decoder, agent, at);
    for (int i = decoder->room->wires.count - 1;
         decoder->is_1_6 && !decoder->damaged && i >= first; i--)
        wire_corners(decoder, decoder->room->wires.items[i]);
}

static void add_contents(Decoder *decoder, const Records *records, int index)
{
    Room *room = decoder->room;

    for (int i = index + 1; i < records->items[index].end;
         i = records->items[i].end) {
        const Record *record = &records->items[i];
        Square at = record_square(record);
        if (record_is_character(record))
            continue;
        if (!room_contains(room, at)) {
            if (record->tag == TAG_MONSTER)
                decoder->damaged = true;
        } else if (record->tag == TAG_MONSTER) {
            add_monster(decoder, record, records->items + record->end, at);
        } else if (record->tag == TAG_ORB) {
            add_orb(decoder, record, records->items + record->end, at);
        } else if (record->tag == TAG_CHECKPOINT) {
            room_tile(room, at)->checkpoint = true;
        } else if (record->tag == TAG_SCROLL &&
                   room_tile(room, at)->item == EL_SCROLL) {
            char *text = record_text(&record->data);
            room_set_scroll_text(room, at, text);
            free(text);
        }
    }
}

static bool is_worth_seeing(const Room *room, Square at)
{
    return room_contains(room, at) && room_tile(room, at)->terrain != EL_WALL;
}

/* An eye sees past a light but not past our obstacle, so the two differ only
 * where a light is in a sleeping eye's line. */
static void check_lights(Decoder *decoder)
{
    const Room *room = decoder->room;

    LIST_EACH (const Creature, eye, room->creatures) {
        for (Square at = square_step(creature_square(eye), eye->facing);
             eye->kind == EL_EYE && room_contains(room, at);
             at = square_step(at, eye->facing)) {
            Tile tile = *room_tile(room, at);
            if (tile.terrain == EL_WALL || tile.terrain == EL_STAIRS)
                break;
            if (decoder->light[room_index(room, at)] &&
                is_worth_seeing(room, square_step(at, eye->facing)))
                lack(decoder, "eye-behind-light");
            if (element_is_bulky(tile.item))
                break;
        }
    }
}

Room *drod_room(const Records *records, int index, Strings *lacks)
{
    const Record *record = &records->items[index];
    int64_t width = record->fields[FIELD_WIDTH];
    int64_t height = record->fields[FIELD_HEIGHT];
    Decoder decoder = {.lacks = lacks,
                       .is_1_6 = records_are_older(records, 200),
                       .at = (const unsigned char *)text_string(&record->data)};

    if (width < 1 || height < 1 || width > ROOM_MOST_SIDE ||
        height > ROOM_MOST_SIDE)
        return NULL;
    decoder.end = decoder.at + record->data.length;
    decoder.room = room_new((int)width, (int)height);
    decode_squares(&decoder);
    add_contents(&decoder, records, index);
    /* The tiles may be those of a kind of snake that we lack. */
    for (int i = 0; i < width * height && !lacks->count; i++)
        if (decoder.bodies[i])
            lack(&decoder, "broken-serpent");
    if (!lacks->count)
        check_lights(&decoder);
    strings_sort(lacks);
    if (!decoder.damaged)
        return decoder.room;
    room_free(decoder.room);
    return NULL;
}
