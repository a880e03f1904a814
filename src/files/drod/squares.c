/* DROD's tiles, monsters and orbs in our terms. */
#include "files/drod/records.h"

enum { TILE_LIGHT = 74 };

/* A run of DROD's numbers: one of our elements, or the name of one we lack. */
typedef struct {
    int first, last;
    Element ours;
    const char *lacked;
} Meaning;

#define OURS(first, last, element) \
    {                              \
        first, last, element, NULL \
    }
#define LACKED(first, last, name)  \
    {                              \
        first, last, EL_NONE, name \
    }

static const Meaning tile_meanings[] = {
    OURS(0, 0, EL_NONE),
    OURS(1, 1, EL_FLOOR),
    OURS(54, 58, EL_FLOOR),
    OURS(65, 65, EL_FLOOR),
    OURS(2, 2, EL_PIT),
    OURS(82, 82, EL_PIT),
    OURS(3, 3, EL_STAIRS),
    OURS(61, 61, EL_STAIRS),
    OURS(4, 4, EL_WALL),
    OURS(66, 66, EL_WALL),
    OURS(83, 83, EL_WALL),
    OURS(59, 59, EL_WALL),
    OURS(109, 109, EL_WALL),
    OURS(5, 5, EL_CRUMBLY_WALL),
    OURS(62, 62, EL_CRUMBLY_WALL),
    OURS(67, 67, EL_WATER),
    OURS(23, 23, EL_SCROLL),
    OURS(24, 24, EL_ORB),
    OURS(9, 9, EL_YELLOW_DOOR),
    OURS(10, 10, EL_OPEN_YELLOW_DOOR),
    OURS(7, 7, EL_GREEN_DOOR),
    OURS(68, 68, EL_OPEN_GREEN_DOOR),
    OURS(8, 8, EL_RED_DOOR),
    OURS(70, 70, EL_OPEN_RED_DOOR),
    OURS(11, 11, EL_TRAPDOOR),
    OURS(72, 72, EL_WATER_TRAPDOOR),
    OURS(13, 20, EL_ARROW_N),
    OURS(45, 45, EL_ORTHOSQUARE),
    OURS(12, 12, EL_OBSTACLE),
    OURS(74, 74, EL_OBSTACLE),
    OURS(36, 36, EL_CHECKPOINT),
    LACKED(6, 6, "blue-door"),
    LACKED(69, 69, "blue-door"),
    LACKED(21, 21, "invisibility-potion"),
    LACKED(22, 22, "mimic"),
    LACKED(25, 34, "serpent"),
    LACKED(35, 35, "tar"),
    LACKED(37, 37, "black-door"),
    LACKED(71, 71, "black-door"),
    LACKED(38, 38, "speed-potion"),
    LACKED(39, 41, "briar"),
    LACKED(43, 43, "bomb"),
    LACKED(44, 44, "fuse"),
    LACKED(46, 46, "token"),
    LACKED(47, 48, "tunnel"),
    LACKED(63, 64, "tunnel"),
    LACKED(49, 49, "mirror"),
    LACKED(50, 50, "clone"),
    LACKED(51, 51, "decoy"),
    LACKED(52, 53, "platform"),
    LACKED(60, 60, "mud"),
    LACKED(73, 73, "oremites"),
    LACKED(75, 75, "hot-tile"),
    LACKED(76, 76, "gel"),
    LACKED(77, 77, "relay-station"),
    LACKED(78, 78, "pressure-plate"),
    LACKED(79, 81, "bridge"),
    LACKED(86, 86, "shallow-water"),
    LACKED(87, 88, "horn"),
    LACKED(89, 89, "stepping-stone"),
    LACKED(90, 91, "beacon"),
    LACKED(92, 92, "powder-keg"),
    LACKED(93, 93, "floor-spikes"),
    LACKED(94, 101, "disabled-arrow"),
    LACKED(103, 104, "fluff"),
    LACKED(105, 106, "thin-ice"),
    LACKED(107, 108, "fire-trap"),
};

static const Meaning monster_meanings[] = {
    OURS(0, 0, EL_ROACH),
    OURS(1, 1, EL_QUEEN),
    OURS(3, 3, EL_GOBLIN),
    OURS(5, 5, EL_WRAITHWING),
    OURS(6, 6, EL_EYE),
    OURS(10, 10, EL_BRAIN),
    OURS(16, 16, EL_WATERSKIPPER),
    OURS(17, 17, EL_NEST),
    OURS(22, 22, EL_SEEP),
    LACKED(2, 2, "egg"),
    LACKED(4, 4, "neather"),
    LACKED(7, 7, "serpent"),
    LACKED(8, 9, "tar"),
    LACKED(11, 11, "mimic"),
    LACKED(12, 12, "spider"),
    LACKED(13, 13, "adder"),
    LACKED(14, 14, "rattlesnake"),
    LACKED(15, 15, "golem"),
    LACKED(18, 18, "aumtlich"),
    LACKED(19, 19, "clone"),
    LACKED(20, 20, "decoy"),
    LACKED(21, 21, "wubba"),
    LACKED(23, 23, "stalwart"),
    LACKED(38, 38, "stalwart"),
    LACKED(24, 24, "halph"),
    LACKED(36, 36, "halph"),
    LACKED(25, 25, "slayer"),
    LACKED(37, 37, "slayer"),
    LACKED(26, 27, "fegundo"),
    LACKED(28, 28, "guard"),
    LACKED(29, 29, "character"),
    LACKED(30, 31, "mud"),
    LACKED(32, 33, "gel"),
    LACKED(34, 34, "citizen"),
    LACKED(35, 35, "rock-giant"),
    LACKED(39, 39, "engineer"),
    LACKED(40, 40, "construct"),
    LACKED(41, 41, "gentryii"),
    LACKED(42, 42, "temporal-clone"),
    LACKED(43, 43, "fluff"),
};

typedef struct {
    Room *room;
    Strings *lacks;
    const unsigned char *at, *end;
    bool damaged;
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

static Element translate(Decoder *decoder, const Meaning *meanings, int count,
                         int64_t number, const char *unknown)
{
    for (const Meaning *meaning = meanings; meaning < meanings + count;
         meaning++) {
        if (number < meaning->first || number > meaning->last)
            continue;
        if (meaning->lacked)
            lack(decoder, meaning->lacked);
        return meaning->ours == EL_ARROW_N
                   ? (Element)(EL_ARROW_N + number - meaning->first)
                   : meaning->ours;
    }
    lack(decoder, unknown);
    return EL_NONE;
}

static void lay(Decoder *decoder, int first, int count, int number)
{
    Element element = translate(decoder, tile_meanings, COUNT_OF(tile_meanings),
                                number, "unknown-tile");

    for (int index = first; element && index < first + count; index++) {
        Tile *tile = &decoder->room->tiles[index];
        decoder->light[index] |= number == TILE_LIGHT;
        if (elements[element].layer == LAYER_TERRAIN)
            tile->terrain = element;
        else if (elements[element].layer == LAYER_MARK)
            tile->mark = element;
        else if (elements[element].layer == LAYER_ITEM)
            tile->item = element;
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

static void add_monster(Decoder *decoder, const Record *record, Square at)
{
    Element kind =
        translate(decoder, monster_meanings, COUNT_OF(monster_meanings),
                  record->fields[FIELD_TYPE], "unknown-monster");
    bool *occupied = &decoder->occupied[room_index(decoder->room, at)];

    if (kind && *occupied)
        lack(decoder, "stacked-monsters");
    else if (kind)
        room_add_creature(decoder->room, at, kind,
                          record_facing(record, DIR_S));
    *occupied |= kind != EL_NONE;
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
    for (const Record *agent = orb + 1; agent < end; agent++)
        add_agent(decoder, agent, at);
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
            add_monster(decoder, record, at);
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
                       .at = (const unsigned char *)text_string(&record->data)};

    if (width < 1 || height < 1 || width > ROOM_MOST_SIDE ||
        height > ROOM_MOST_SIDE)
        return NULL;
    decoder.end = decoder.at + record->data.length;
    decoder.room = room_new((int)width, (int)height);
    decode_squares(&decoder);
    add_contents(&decoder, records, index);
    if (!lacks->count)
        check_lights(&decoder);
    strings_sort(lacks);
    if (!decoder.damaged)
        return decoder.room;
    room_free(decoder.room);
    return NULL;
}
