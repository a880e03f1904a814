/* A floor without `bells` is one of release 1.1, whose [digs] are planned again
 * from its `tunnels`. */
#include "files/raid/floor_file.h"

#include "files/ini/value.h"
#include "files/room/room_file.h"
#include "files/room/room_writer.h"
#include "raid/fixed.h"
#include "raid/keepers.h"

enum { LONGEST_PACE = 99, LATEST_BELL = 999, MOST_TUNNELS = 16 };

/* The keys of each offer: this floor's, and then that of each stairs. */
static const struct {
    const char *twists, *prize;
} offer_keys[] = {{"twist", "kind-prize"},
                  {"first-twist", "first-prize"},
                  {"second-twist", "second-prize"}};

static void add_squares(Text *text, const char *key, const Square *squares,
                        int count)
{
    text_printf(text, "%s =", key);
    for (int i = 0; i < count; i++)
        if (squares[i].x >= 0)
            text_printf(text, " %d,%d", squares[i].x, squares[i].y);
    text_add(text, "\n");
}

static void add_pockets(Text *text, const char *key, const RaidFloor *floor,
                        PocketKind kind)
{
    Square squares[MOST_POCKETS];

    for (int i = 0; i < floor->pocket_count; i++)
        squares[i] =
            floor->pockets[i].kind == kind ? floor->pockets[i].at : NOWHERE;
    add_squares(text, key, squares, floor->pocket_count);
}

static void add_offer(Text *text, int index, FloorOffer offer)
{
    text_printf(text, "%s =", offer_keys[index].twists);
    for (Twist twist = 0; twist < TWIST_COUNT; twist++)
        if (has_twist(offer.twists, twist))
            text_printf(text, " %s", twist_rows[twist].word);
    text_printf(text, "\n%s = %s\n", offer_keys[index].prize,
                prizes[offer.prize].word);
}

static void add_bells(Text *text, const RaidFloor *floor)
{
    text_add(text, "bells =");
    LIST_EACH (const Tunnel, tunnel, floor->tunnels)
        text_printf(text, " %d", tunnel->bell);
    text_add(text, "\nbarracks =");
    LIST_EACH (const Tunnel, tunnel, floor->tunnels)
        text_printf(text, " %d,%d", tunnel->from.x, tunnel->from.y);
    text_printf(text, "\ngap = %d\nshaken =", floor->gap);
    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        if (has_relic(floor->shaken, relic))
            text_printf(text, " %s", relics[relic].word);
    text_add(text, "\n");
    add_pockets(text, "brain", floor, POCKET_BRAIN);
}

static void add_fixed_tunnels(Text *text, const RaidFloor *floor)
{
    text_add(text, "tunnels =");
    LIST_EACH (const Tunnel, tunnel, floor->tunnels)
        text_printf(text, " %d,%d %d,%d", tunnel->from.x, tunnel->from.y,
                    tunnel->to.x, tunnel->to.y);
    text_printf(text, "\npace = %d\ndelay = %d\n", floor->pace, floor->delay);
}

char *floor_file_text(const RaidFloor *floor, bool with_solution)
{
    Room room = *floor->room;
    Squares rock = {0};
    Text text = {0};

    if (!with_solution)
        room.solution.count = 0;
    char *plain = room_write(&room);
    EACH_SQUARE (at, room.width, room.height)
        if (bitboard_has(&floor->rock, at) && !room_on_edge(&room, at))
            LIST_PUSH(rock, at);
    text_printf(&text, "%s\n[raid]\ndepth = %d\n", plain, floor->depth);
    add_offer(&text, 0, floor->self);
    text_printf(&text, "planner = %s\n", planner_words(&floor->planner).chars);
    if (raid_floor_has_bells(floor))
        add_bells(&text, floor);
    else
        add_fixed_tunnels(&text, floor);
    add_pockets(&text, "gold", floor, POCKET_GOLD);
    add_pockets(&text, "vault", floor, POCKET_PRIZE);
    add_squares(&text, "stairs", floor->stairs, STAIRS_OF_A_FLOOR);
    add_pockets(&text, "heart", floor, POCKET_HEART);
    add_squares(&text, "rock", rock.items, rock.count);
    for (int i = 0; i < STAIRS_OF_A_FLOOR; i++)
        add_offer(&text, 1 + i, floor->below[i]);
    free(rock.items);
    free(plain);
    return text_take(&text);
}

typedef struct {
    const Document *document;
    RaidFloor *floor;
    Diagnostics *faults;
} Reader;

static void complain_of(const Reader *reader, const char *key)
{
    diagnostics_error(reader->faults, WHOLE_FILE, "a floor's '%s' is damaged",
                      key);
}

/* Never NULL. */
static char *read_text(const Reader *reader, const char *key)
{
    char *text = document_text(reader->document, "raid", key);

    return text ? text : xstrdup("");
}

static Strings read_words(const Reader *reader, const char *key)
{
    char *typed = read_text(reader, key), *rest = NULL;
    Strings words = {0};

    for (const char *word = strtok_r(typed, " \t", &rest); word;
         word = strtok_r(NULL, " \t", &rest))
        LIST_PUSH(words, xstrdup(word));
    free(typed);
    return words;
}

/* None if they are damaged. */
static Squares read_squares(const Reader *reader, const char *key, int fewest,
                            int most)
{
    char *typed = read_text(reader, key);
    const char *rest = typed;
    Squares squares = {0};

    while (rest && *rest) {
        Square at = NOWHERE;
        rest = square_scan(rest + strspn(rest, " \t"), &at);
        if (!room_contains(reader->floor->room, at))
            rest = NULL;
        LIST_PUSH(squares, at);
    }
    if (!rest || squares.count < fewest || squares.count > most) {
        complain_of(reader, key);
        squares.count = 0;
    }
    free(typed);
    return squares;
}

static int read_number(const Reader *reader, const char *key, int least,
                       int most)
{
    int number = value_number(document_entry(reader->document, "raid", key),
                              most, 0, reader->faults);

    if (number < least)
        complain_of(reader, key);
    return number;
}

static FloorOffer read_offer(const Reader *reader, int index)
{
    Strings words = read_words(reader, offer_keys[index].twists);
    char *word = read_text(reader, offer_keys[index].prize);
    int prize = kit_find(prizes, PRIZE_KINDS, word);
    FloorOffer offer = {0, (RaidPrize)int_max(prize, 0)};

    for (int i = 0; i < words.count; i++) {
        Twist twist = twist_find(words.items[i]);
        if (twist == TWIST_COUNT)
            complain_of(reader, offer_keys[index].twists);
        else
            offer.twists |= 1U << twist;
    }
    if (prize < 0)
        complain_of(reader, offer_keys[index].prize);
    strings_free(&words);
    free(word);
    return offer;
}

static void read_pockets(const Reader *reader, const char *key, PocketKind kind)
{
    /* There is room for one of every other kind. */
    Squares squares = read_squares(
        reader, key, 0, kind == POCKET_GOLD ? MOST_POCKETS - POCKET_KINDS : 1);

    LIST_EACH (const Square, at, squares)
        raid_floor_add_pocket(reader->floor, kind, *at);
    free(squares.items);
}

static void read_ground(const Reader *reader)
{
    RaidFloor *floor = reader->floor;
    Squares rock = read_squares(reader, "rock", 0, ROOM_MOST_SQUARES);
    Squares stairs = read_squares(reader, "stairs", 1, STAIRS_OF_A_FLOOR);

    EACH_SQUARE (at, floor->room->width, floor->room->height)
        bitboard_put(&floor->rock, at, room_on_edge(floor->room, at));
    LIST_EACH (const Square, at, rock)
        bitboard_put(&floor->rock, *at, true);
    for (int i = 0; i < STAIRS_OF_A_FLOOR; i++)
        floor->stairs[i] = i < stairs.count ? stairs.items[i] : NOWHERE;
    read_pockets(reader, "gold", POCKET_GOLD);
    read_pockets(reader, "vault", POCKET_PRIZE);
    read_pockets(reader, "brain", POCKET_BRAIN);
    read_pockets(reader, "heart", POCKET_HEART);
    free(stairs.items);
    free(rock.items);
}

static void read_planner(const Reader *reader)
{
    char *typed = read_text(reader, "planner");
    char *refusal = keeper_parse(typed, &reader->floor->planner);

    if (refusal)
        complain_of(reader, "planner");
    free(refusal);
    free(typed);
}

static void read_shaken(const Reader *reader)
{
    Strings words = read_words(reader, "shaken");

    for (int i = 0; i < words.count; i++) {
        int relic = kit_find(relics, RELIC_COUNT, words.items[i]);
        if (relic < 0)
            complain_of(reader, "shaken");
        else
            reader->floor->shaken |= 1U << relic;
    }
    strings_free(&words);
}

static void read_bells(const Reader *reader)
{
    RaidFloor *floor = reader->floor;
    Strings turns = read_words(reader, "bells");
    Squares starts = read_squares(reader, "barracks", 1, MOST_TUNNELS);
    bool is_sound = turns.count == starts.count;
    uint64_t earliest = 1;

    for (int i = 0; is_sound && i < turns.count; i++) {
        uint64_t turn = 0;
        is_sound = string_to_number(turns.items[i], LATEST_BELL, &turn) &&
                   turn >= earliest;
        earliest = turn;
        LIST_PUSH(floor->tunnels,
                  (Tunnel){(int)turn, starts.items[i], NOWHERE});
    }
    if (!is_sound)
        complain_of(reader, "bells");
    floor->gap = read_number(reader, "gap", 1, LONGEST_PACE);
    floor->room->digs.count = 0;
    if (floor->stairs[1].x >= 0)
        raid_floor_add_pocket(floor, POCKET_STAIRS, floor->stairs[1]);
    raid_floor_wall_in_heart(floor);
    read_shaken(reader);
    strings_free(&turns);
    free(starts.items);
}

static void read_fixed_tunnels(const Reader *reader)
{
    RaidFloor *floor = reader->floor;
    Squares ends = read_squares(reader, "tunnels", 2, 2 * FIXED_MOST_TUNNELS);

    for (int i = 0; i + 1 < ends.count; i += 2)
        LIST_PUSH(floor->tunnels,
                  (Tunnel){0, ends.items[i], ends.items[i + 1]});
    floor->pace = read_number(reader, "pace", 1, LONGEST_PACE);
    floor->delay = read_number(reader, "delay", 0, LONGEST_PACE);
    if (!diagnostics_errors(reader->faults))
        fixed_plan(floor);
    free(ends.items);
}

RaidFloor floor_file_parse(const char *text, Diagnostics *faults)
{
    RoomFile *file =
        room_file_read(document_parse(text, strlen(text), faults), faults);
    RaidFloor floor = {.room = file->room, .lure = NOWHERE};
    Reader reader = {file->document, &floor, faults};

    file->room = NULL;
    if (floor.room) {
        floor.depth = read_number(&reader, "depth", 1, RAID_FLOORS);
        floor.self = read_offer(&reader, 0);
        for (int i = 0; i < STAIRS_OF_A_FLOOR; i++)
            floor.below[i] = read_offer(&reader, 1 + i);
        read_ground(&reader);
        read_planner(&reader);
        if (document_entry(file->document, "raid", "bells"))
            read_bells(&reader);
        else
            read_fixed_tunnels(&reader);
    }
    if (diagnostics_errors(faults))
        raid_floor_free(&floor);
    room_file_free(file);
    return floor;
}
