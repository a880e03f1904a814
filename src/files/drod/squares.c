/* DROD's tiles, monsters and orbs in our terms. */
#include "files/drod/records.h"
#include "room/board.h"

enum { TILE_FIRST_BODY = 25, TILE_LAST_BODY = 34, TILE_LIGHT = 74 };

/* A run of DROD's numbers that is one of our elements. The last run is -1. */
typedef struct {
    int first, last;
    Element ours;
} Meaning;

/* A run that is an element we lack. The last run takes in every number. */
typedef struct {
    int64_t first, last;
    const char *name;
} Lack;

static const Meaning tile_meanings[] = {
    {0, 0, EL_NONE},
    {1, 1, EL_FLOOR},
    {54, 58, EL_FLOOR},
    {65, 65, EL_FLOOR},
    {2, 2, EL_PIT},
    {82, 82, EL_PIT},
    {3, 3, EL_STAIRS},
    {61, 61, EL_STAIRS},
    {4, 4, EL_WALL},
    {66, 66, EL_WALL},
    {83, 83, EL_WALL},
    {59, 59, EL_WALL},
    {109, 109, EL_WALL},
    {5, 5, EL_CRUMBLY_WALL},
    {62, 62, EL_CRUMBLY_WALL},
    {67, 67, EL_WATER},
    {23, 23, EL_SCROLL},
    {24, 24, EL_ORB},
    {9, 9, EL_YELLOW_DOOR},
    {10, 10, EL_OPEN_YELLOW_DOOR},
    {7, 7, EL_GREEN_DOOR},
    {68, 68, EL_OPEN_GREEN_DOOR},
    {8, 8, EL_RED_DOOR},
    {70, 70, EL_OPEN_RED_DOOR},
    {11, 11, EL_TRAPDOOR},
    {72, 72, EL_WATER_TRAPDOOR},
    {13, 20, EL_ARROW_N},
    {45, 45, EL_ORTHOSQUARE},
    {12, 12, EL_OBSTACLE},
    {74, 74, EL_OBSTACLE},
    {36, 36, EL_CHECKPOINT},
    {6, 6, EL_BLUE_DOOR},
    {69, 69, EL_OPEN_BLUE_DOOR},
    {37, 37, EL_BLACK_DOOR},
    {71, 71, EL_OPEN_BLACK_DOOR},
    {21, 21, EL_INVISIBILITY_POTION},
    {22, 22, EL_MIMIC_POTION},
    {35, 35, EL_TAR},
    {TILE_FIRST_BODY, TILE_LAST_BODY, EL_SERPENT_BODY},
    {-1, -1, EL_NONE}};

static const Lack lacked_tiles[] = {{38, 38, "speed-potion"},
                                    {39, 41, "briar"},
                                    {43, 43, "bomb"},
                                    {44, 44, "fuse"},
                                    {46, 46, "token"},
                                    {47, 48, "tunnel"},
                                    {63, 64, "tunnel"},
                                    {49, 49, "mirror"},
                                    {50, 50, "clone"},
                                    {51, 51, "decoy"},
                                    {52, 53, "platform"},
                                    {60, 60, "mud"},
                                    {73, 73, "oremites"},
                                    {75, 75, "hot-tile"},
                                    {76, 76, "gel"},
                                    {77, 77, "relay-station"},
                                    {78, 78, "pressure-plate"},
                                    {79, 81, "bridge"},
                                    {86, 86, "shallow-water"},
                                    {87, 88, "horn"},
                                    {89, 89, "stepping-stone"},
                                    {90, 91, "beacon"},
                                    {92, 92, "powder-keg"},
                                    {93, 93, "floor-spikes"},
                                    {94, 101, "disabled-arrow"},
                                    {103, 104, "fluff"},
                                    {105, 106, "thin-ice"},
                                    {107, 108, "fire-trap"},
                                    {ABSENT, INT64_MAX, "unknown-tile"}};

static const Meaning monster_meanings[] = {
    {0, 0, EL_ROACH},          {1, 1, EL_QUEEN},      {3, 3, EL_GOBLIN},
    {5, 5, EL_WRAITHWING},     {6, 6, EL_EYE},        {10, 10, EL_BRAIN},
    {16, 16, EL_WATERSKIPPER}, {17, 17, EL_NEST},     {22, 22, EL_SEEP},
    {7, 7, EL_SERPENT},        {8, 8, EL_TAR_MOTHER}, {9, 9, EL_TAR_BABY},
    {11, 11, EL_MIMIC},        {12, 12, EL_SPIDER},   {-1, -1, EL_NONE}};

static const Lack lacked_monsters[] = {
    {2, 2, "egg"},        {4, 4, "neather"},
    {13, 13, "adder"},    {14, 14, "rattlesnake"},
    {15, 15, "golem"},    {18, 18, "aumtlich"},
    {19, 19, "clone"},    {20, 20, "decoy"},
    {21, 21, "wubba"},    {23, 23, "stalwart"},
    {38, 38, "stalwart"}, {24, 24, "halph"},
    {36, 36, "halph"},    {25, 25, "slayer"},
    {37, 37, "slayer"},   {26, 27, "fegundo"},
    {28, 28, "guard"},    {29, 29, "character"},
    {30, 31, "mud"},      {32, 33, "gel"},
    {34, 34, "citizen"},  {35, 35, "rock-giant"},
    {39, 39, "engineer"}, {40, 40, "construct"},
    {41, 41, "gentryii"}, {42, 42, "temporal-clone"},
    {43, 43, "fluff"},    {ABSENT, INT64_MAX, "unknown-monster"}};

typedef struct {
    Room *room;
    Strings *lacks;
    const unsigned char *at, *end;
    bool damaged;
    bool is_1_6;
    uint8_t bodies[ROOM_MOST_SQUARES]; /* tiles that no serpent has yet, or 0 */
    bool light[ROOM_MOST_SQUARES], wired[ROOM_MOST_SQUARES],
        occupied[ROOM_MOST_SQUARES];
} Decoder;

static void lack(Decoder *decoder, const char *name)
{
    for (int i = 0; i < decoder->lacks->count; i++)
        if (!strcmp(decoder->lacks->items[i], name))
            return;
    LIST_PUSH(*decoder->lacks, xstrdup(name));
}

static Element translate(Decoder *decoder, const Meaning *meaning,
                         const Lack *lacked, int64_t number)
{
    for (; meaning->first >= 0; meaning++)
        if (number >= meaning->first && number <= meaning->last)
            return meaning->ours == EL_ARROW_N
                       ? (Element)(EL_ARROW_N + number - meaning->first)
                       : meaning->ours;
    while (number < lacked->first || number > lacked->last)
        lacked++;
    lack(decoder, lacked->name);
    return EL_NONE;
}

int drod_number(Element element)
{
    Element first = element_is_arrow(element) ? EL_ARROW_N : element;
    const Meaning *meaning =
        element && elements[element].layer == LAYER_CREATURE ? monster_meanings
                                                             : tile_meanings;

    while (meaning->first >= 0 && meaning->ours != first)
        meaning++;
    assert(meaning->first >= 0);
    return meaning->first + element - first;
}

static void lay(Decoder *decoder, int first, int count, int number)
{
    Element element = translate(decoder, tile_meanings, lacked_tiles, number);

    for (int index = first; element && index < first + count; index++) {
        Tile *tile = &decoder->room->tiles[index];
        decoder->light[index] |= number == TILE_LIGHT;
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
        decoder->damaged |= count < 1 || count > 2;
        while (count-- > 0 && !decoder->damaged) {
            int low = next_byte(decoder);
            lay(decoder, index, 1, low + 256 * next_byte(decoder));
        }
    }
}

static void decode_layer(Decoder *decoder, int squares, bool has_parameters)
{
    for (int index = 0; index < squares && !decoder->damaged;) {
        int count = next_byte(decoder), number = next_byte(decoder);
        if (has_parameters)
            next_byte(decoder);
        decoder->damaged |= index + count > squares;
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
    Element kind = translate(decoder, monster_meanings, lacked_monsters,
                             record->fields[FIELD_TYPE]);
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

/* The yellow squares, open or closed, that are joined to one. `stride` is 1 to
 * join through all eight neighbours, and 2 through four. */
static void join_doors(const Room *room, Square first, int stride,
                       Bitboard *joined)
{
    Square queue[ROOM_MOST_SQUARES];
    int count = 0;

    queue[count++] = first;
    bitboard_put(joined, first, true);
    for (int next = 0; next < count; next++) {
        for (Direction way = DIR_N; way < DIR_NONE; way += stride) {
            Square to = square_step(queue[next], way);
            if (room_contains(room, to) && !bitboard_has(joined, to) &&
                element_is_yellow_door(room_tile(room, to)->terrain)) {
                bitboard_put(joined, to, true);
                queue[count++] = to;
            }
        }
    }
}

/* In DROD 1.6, doors that touch at a corner are one door. So an action is
 * repeated for each other part, as DROD itself does when it imports one. */
static void wire_corners(Decoder *decoder, Wire wire)
{
    Room *room = decoder->room;
    Bitboard whole = {{0}}, wired = {{0}};

    join_doors(room, wire.door, 1, &whole);
    join_doors(room, wire.door, 2, &wired);
    EACH_SQUARE (across, room->height, room->width) {
        wire.door = (Square){across.y, across.x};
        if (!bitboard_has(&whole, wire.door) || bitboard_has(&wired, wire.door))
            continue;
        join_doors(room, wire.door, 2, &wired);
        decoder->damaged |= room->wires.count == ROOM_MOST_WIRES;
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
        if (!room_contains(room, at)) {
            decoder->damaged |= record->tag == TAG_MONSTER;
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
    int64_t width = record->fields[FIELD_WIDTH],
            height = record->fields[FIELD_HEIGHT];
    Decoder decoder = {.lacks = lacks,
                       .is_1_6 = records_are_1_6(records),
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
