/* A floor that has its route is played by that and its [digs]. One from release
 * 1.1 has none, and is planned again. */
#include "files/raid/floor_file.h"

#include "files/ini/value.h"
#include "files/raid/timetable_text.h"
#include "files/room/room_file.h"
#include "files/room/room_writer.h"

enum { LONGEST_PACE = 99 };

static void add_squares(Text *text, const char *key, const Square *squares,
                        int count)
{
    text_printf(text, "%s =", key);
    for (int i = 0; i < count; i++)
        if (squares[i].x >= 0)
            text_printf(text, " %d,%d", squares[i].x, squares[i].y);
    text_add(text, "\n");
}

static void add_offer(Text *text, const char *key, FloorOffer offer)
{
    text_printf(text, "%s = %s\n%s-prize = %s\n", key,
                floor_kinds[offer.kind].name, key, prizes[offer.prize].word);
}

static void add_route(Text *text, const RaidFloor *floor)
{
    /* Its digs are in a section of their own. */
    char *route = timetable_text(&(Timetable){.route = floor->route});

    text_printf(text, "route = %s\n", route);
    free(route);
}

char *floor_file_text(const RaidFloor *floor, bool with_solution)
{
    Room room = *floor->room;
    Squares rock = {0}, ends = {0};
    Text text = {0};

    if (!with_solution)
        room.solution.count = 0;
    char *plain = room_write(&room);
    EACH_SQUARE (at, room.width, room.height)
        if (bitboard_has(&floor->rock, at) && !room_on_edge(&room, at))
            LIST_PUSH(rock, at);
    for (int i = 0; i < floor->tunnel_count; i++) {
        LIST_PUSH(ends, floor->tunnels[i].from);
        LIST_PUSH(ends, floor->tunnels[i].to);
    }
    text_printf(&text, "%s\n[raid]\ndepth = %d\n", plain, floor->depth);
    add_offer(&text, "kind", floor->self);
    add_offer(&text, "first", floor->below[0]);
    add_offer(&text, "second", floor->below[1]);
    add_squares(&text, "stairs", floor->stairs, STAIRS_OF_A_FLOOR);
    add_squares(&text, "vault", &floor->vault, 1);
    add_squares(&text, "heart", &floor->heart, 1);
    add_squares(&text, "gold", floor->piles.items, floor->piles.count);
    add_squares(&text, "rock", rock.items, rock.count);
    add_squares(&text, "tunnels", ends.items, ends.count);
    text_printf(&text, "planner = %s\npace = %d\ndelay = %d\nhired = %d\n",
                planner_words(&floor->planner).chars, floor->pace, floor->delay,
                floor->hired);
    add_route(&text, floor);
    free(rock.items);
    free(ends.items);
    free(plain);
    return text_take(&text);
}

typedef struct {
    const Document *document;
    const Room *room;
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

static Squares read_squares(const Reader *reader, const char *key, int fewest,
                            int most)
{
    char *typed = read_text(reader, key);
    const char *rest = typed;
    Squares squares = {0};

    for (Square at; rest && *rest &&
                    (rest = square_scan(rest + strspn(rest, " "), &at));) {
        if (!room_contains(reader->room, at))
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

/* Fills the array, with NOWHERE if need be, and returns how many there were. */
static int read_some(const Reader *reader, const char *key, int fewest,
                     int most, Square *to)
{
    Squares squares = read_squares(reader, key, fewest, most);

    for (int i = 0; i < most; i++)
        to[i] = i < squares.count ? squares.items[i] : NOWHERE;
    free(squares.items);
    return squares.count;
}

static FloorOffer read_offer(const Reader *reader, const char *key)
{
    char *name = read_text(reader, key), *prize_key = xformat("%s-prize", key),
         *word = read_text(reader, prize_key);
    int kind = FLOOR_KIND_COUNT - 1,
        prize = kit_find(prizes, PRIZE_KINDS, word);

    while (kind >= 0 && strcmp(floor_kinds[kind].name, name) != 0)
        kind--;
    if (kind < 0 || prize < 0)
        complain_of(reader, key);
    free(word);
    free(prize_key);
    free(name);
    return (FloorOffer){int_max(kind, 0), (RaidPrize)int_max(prize, 0)};
}

static int read_number(const Reader *reader, const char *key, int most)
{
    return value_number(document_entry(reader->document, "raid", key), most, 0,
                        reader->faults);
}

static void read_keeper(const Reader *reader, RaidFloor *floor)
{
    Square ends[2 * MOST_TUNNELS];
    Squares rock = read_squares(reader, "rock", 0, ROOM_MOST_SQUARES);
    char *typed = read_text(reader, "planner"),
         *refusal = planner_parse(typed, &floor->planner);

    floor->tunnel_count =
        read_some(reader, "tunnels", 2, COUNT_OF(ends), ends) / 2;
    for (size_t i = 0; i < MOST_TUNNELS; i++)
        floor->tunnels[i] = (Tunnel){ends[2 * i], ends[2 * i + 1]};
    EACH_SQUARE (at, floor->room->width, floor->room->height)
        bitboard_put(&floor->rock, at, room_on_edge(floor->room, at));
    LIST_EACH (const Square, at, rock)
        bitboard_put(&floor->rock, *at, true);
    floor->pace = read_number(reader, "pace", LONGEST_PACE);
    floor->delay = read_number(reader, "delay", LONGEST_PACE);
    floor->hired = read_number(reader, "hired", floor->room->creatures.count);
    if (refusal || !floor->pace)
        complain_of(reader, refusal ? "planner" : "pace");
    free(refusal);
    free(typed);
    free(rock.items);
}

static void read_route(const Reader *reader, RaidFloor *floor)
{
    const Line *line = document_entry(reader->document, "raid", "route");
    Timetable timetable;

    if (!line) {
        raid_floor_plan(floor);
        return;
    }
    char *typed = value_words(line);
    if (!timetable_parse(typed, floor->room, &timetable))
        complain_of(reader, "route");
    floor->route = timetable.route;
    free(timetable.digs.items);
    free(typed);
}

RaidFloor floor_file_parse(const char *text, Diagnostics *faults)
{
    RoomFile *file =
        room_file_read(document_parse(text, strlen(text), faults), faults);
    Reader reader = {file->document, file->room, faults};
    RaidFloor floor = {.room = file->room};

    file->room = NULL;
    if (floor.room) {
        floor.depth = read_number(&reader, "depth", RAID_FLOORS);
        floor.self = read_offer(&reader, "kind");
        floor.below[0] = read_offer(&reader, "first");
        floor.below[1] = read_offer(&reader, "second");
        read_some(&reader, "stairs", STAIRS_OF_A_FLOOR, STAIRS_OF_A_FLOOR,
                  floor.stairs);
        read_some(&reader, "vault", 0, 1, &floor.vault);
        read_some(&reader, "heart", 0, 1, &floor.heart);
        floor.piles = read_squares(&reader, "gold", 0, MOST_PILES);
        read_keeper(&reader, &floor);
    }
    if (!diagnostics_errors(faults))
        read_route(&reader, &floor);
    if (diagnostics_errors(faults))
        raid_floor_free(&floor);
    room_file_free(file);
    return floor;
}
