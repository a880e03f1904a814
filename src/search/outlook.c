#include "search/outlook.h"

#include "base/rng.h"
#include "search/lure.h"
#include "search/pockets.h"

enum { UNKNOWN = UINT8_MAX, MOST_OUTLOOKS = 4096, RED_DOOR_STEPS = 4 };

/* A closed door that he has come to, and the cell that he came from. */
typedef struct {
    uint16_t cell, from;
} Knock;

struct Outlooks {
    const Room *room;
    int doors[ROOM_MOST_SQUARES];
    uint16_t door_of_cell[CELL_COUNT];
    int door_count;
    bool perilous[CELL_COUNT], has_perils, heeds_arrows;
    bool may_open[CELL_COUNT];
    bool beelines; /* every monster on foot heads straight for Beethro */
    uint64_t bits_that_matter[BOARD_MOST_WORDS];
    Atlas *atlas;
    uint64_t computed;
    unsigned mask;
    Outlook *known[MOST_OUTLOOKS];

    /* For the one being worked out. */
    const Board *board;
    Prospect *prospects;
    const uint8_t *strikes; /* or NULL */
    uint16_t queue[CELL_COUNT];
    int head, tail;
    Knock knocks[ROOM_MOST_SQUARES];
    int knock_count;
    bool knocked[CELL_COUNT];
    uint16_t opener[ROOM_MOST_SQUARES +
                    1]; /* for each door: where he stands to open it */
};

static size_t outlook_size(const Room *room)
{
    return sizeof(Outlook) + sizeof(Prospect) * pathmap_cells(room);
}

static void study_doors(Outlooks *outlooks, Mood mood)
{
    const Room *room = outlooks->room;
    bool closes[ROOM_MOST_SQUARES + 1] = {false};
    bool opens[ROOM_MOST_SQUARES + 1] = {false};

    LIST_EACH (const Wire, wire, room->wires)
        (wire->verb == VERB_CLOSE
             ? closes
             : opens)[outlooks->door_of_cell[cell_at(wire->door)]] = true;
    EACH_SQUARE (at, room->width, room->height) {
        const Tile *tile = room_tile(room, at);
        int cell = cell_at(at), door = outlooks->door_of_cell[cell];
        outlooks->may_open[cell] =
            !element_is_bulky(tile->item) &&
            (door ? opens[door]
                  : tile->terrain == EL_RED_DOOR ||
                        tile->terrain == EL_OPEN_RED_DOOR ||
                        tile->terrain == EL_CRUMBLY_WALL);
        if (mood != OUTLOOK_WARY)
            continue;
        outlooks->perilous[cell] = door && closes[door] && !opens[door];
        outlooks->heeds_arrows |= element_is_arrow(tile->mark);
        outlooks->has_perils |=
            outlooks->perilous[cell] || outlooks->heeds_arrows;
    }
}

bool outlooks_have_perils(const Outlooks *outlooks)
{
    return outlooks->has_perils;
}

static bool all_make_beelines(const Room *room)
{
    LIST_EACH (const Monster, monster, room->monsters)
        if (monster->kind == EL_BRAIN || monster->kind == EL_QUEEN ||
            monster->kind == EL_GOBLIN)
            return false;
    return true;
}

Outlooks *outlooks_new(const Room *room, Atlas *atlas, Mood mood,
                       size_t most_bytes)
{
    Outlooks *outlooks = xcalloc(1, sizeof *outlooks);

    outlooks->room = room;
    outlooks->door_count = room_number_doors(room, outlooks->doors);
    EACH_SQUARE (at, room->width, room->height)
        outlooks->door_of_cell[cell_at(at)] =
            (uint16_t)outlooks->doors[room_index(room, at)];
    study_doors(outlooks, mood);
    outlooks->beelines = mood == OUTLOOK_HOPEFUL && all_make_beelines(room);
    /* A crumbly wall is as good as gone, so cutting one changes no outlook. */
    for (int i = 0, bit = 0; i < room->width * room->height; i++) {
        Element terrain = room->tiles[i].terrain;
        if (!elements[terrain].flips_to)
            continue;
        outlooks->bits_that_matter[bit / 64] |=
            (uint64_t)(terrain != EL_CRUMBLY_WALL) << bit % 64;
        bit++;
    }
    outlooks->atlas = atlas;
    outlooks->mask = MOST_OUTLOOKS - 1;
    while (outlooks->mask &&
           sizeof *outlooks + (outlooks->mask + 1) * outlook_size(room) >
               most_bytes)
        outlooks->mask /= 2;
    return outlooks;
}

void outlooks_free(Outlooks *outlooks)
{
    for (unsigned i = 0; i <= outlooks->mask; i++)
        free(outlooks->known[i]);

    free(outlooks);
}

uint64_t outlooks_computed(const Outlooks *outlooks)
{
    return outlooks->computed;
}

static inline void reach(Outlooks *outlooks, int cell, Prospect prospect)
{
    outlooks->prospects[cell] = prospect;
    outlooks->queue[outlooks->tail++] = (uint16_t)cell;
}

static void meet_obstacle(Outlooks *outlooks, int from, int to, Prospect onward)
{
    Tile tile = outlooks->board->tiles[to];

    if (element_is_bulky(tile.item))
        return;
    /* Inside a door that he has opened, the rest of it is open too. */
    if (tile.terrain == EL_CRUMBLY_WALL ||
        (onward.doors && element_is_door(tile.terrain) &&
         tile.terrain == outlooks->board->tiles[from].terrain &&
         outlooks->door_of_cell[to] == outlooks->door_of_cell[from])) {
        reach(outlooks, to, onward);
    } else if (element_is_door(tile.terrain) && !outlooks->knocked[to]) {
        outlooks->knocked[to] = true;
        outlooks->knocks[outlooks->knock_count++] =
            (Knock){(uint16_t)to, (uint16_t)from};
    }
}

static void walk(Outlooks *outlooks)
{
    const Board *board = outlooks->board;
    const Prospect *prospects = outlooks->prospects;

    while (outlooks->head < outlooks->tail) {
        int from = outlooks->queue[outlooks->head++];
        Prospect onward = prospects[from];
        unsigned exits =
            board->tiles[from].terrain == EL_STAIRS ? 0 : board->exits[from];
        onward.steps++;
#pragma GCC unroll 8
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int to = cell_step(from, way);
            if (prospects[to].gap != UNKNOWN || !(exits >> way & 1) ||
                outlooks->perilous[to] ||
                (outlooks->strikes && outlooks->strikes[to] == ATLAS_NEVER))
                continue;
            if (!(board->bars[to] & BARS_BEETHRO))
                reach(outlooks, to, onward);
            else if (elements[board->tiles[to].terrain].flips_to)
                meet_obstacle(outlooks, from, to, onward);
        }
    }
}

static void find_openers(Outlooks *outlooks)
{
    const Prospect *prospects = outlooks->prospects;

    LIST_EACH (const Wire, wire, outlooks->room->wires) {
        uint16_t *opener =
            &outlooks->opener[outlooks->door_of_cell[cell_at(wire->door)]];
        for (Direction way = DIR_N; wire->verb != VERB_CLOSE && way < DIR_NONE;
             way++) {
            int stand = cell_step(cell_at(wire->orb), way);
            if (!prospects[stand].gap &&
                (!*opener ||
                 (prospects[stand].doors == prospects[*opener].doors &&
                  prospects[stand].steps < prospects[*opener].steps)))
                *opener = (uint16_t)stand;
        }
    }
}

/* Goes through every door that he can open by now. Green doors open last, so
 * they count only when `cleared`. */
static bool open_doors(Outlooks *outlooks, Outlook *outlook, int level,
                       bool cleared)
{
    const Prospect *prospects = outlooks->prospects;
    int kept = 0, before = outlooks->tail;

    if (outlooks->knock_count)
        find_openers(outlooks);
    for (int i = 0; i < outlooks->knock_count; i++) {
        Knock knock = outlooks->knocks[i];
        Element door = outlooks->board->tiles[knock.cell].terrain;
        int opener = outlooks->opener[outlooks->door_of_cell[knock.cell]];
        int steps = prospects[knock.from].steps + 1;
        bool opens = door == EL_YELLOW_DOOR ? opener != 0
                     : door == EL_RED_DOOR  ? outlooks->board->trapdoors > 0
                                            : cleared;
        if (prospects[knock.cell].gap != UNKNOWN)
            continue;
        if (!opens) {
            outlooks->knocks[kept++] = knock;
            continue;
        }
        if (door == EL_YELLOW_DOOR &&
            prospects[opener].doors >= prospects[knock.from].doors)
            steps =
                prospects[opener].steps +
                square_distance(cell_square(opener), cell_square(knock.cell));
        outlook->meets_red_door |= door == EL_RED_DOOR;
        reach(
            outlooks, knock.cell,
            (Prospect){(uint16_t)(door == EL_RED_DOOR ? RED_DOOR_STEPS : steps),
                       (uint8_t)int_min(level, UNKNOWN), 0});
    }
    outlooks->knock_count = kept;
    return outlooks->tail > before;
}

static void note_goals(const Outlooks *outlooks, Outlook *outlook, int first)
{
    const Board *board = outlooks->board;

    for (int i = first; i < outlooks->tail; i++) {
        int cell = outlooks->queue[i];
        bool edge = (board->bars[cell - 1] | board->bars[cell + 1] |
                     board->bars[cell - CELL_STRIDE] |
                     board->bars[cell + CELL_STRIDE]) &
                    BARS_EDGE;
        if (outlook->exit.gap &&
            (edge || board->tiles[cell].terrain == EL_STAIRS))
            outlook->exit = outlook->prospects[cell];
        if (element_is_trapdoor(board->tiles[cell].terrain)) {
            outlook->trapdoors_cut_off--;
            if (i && !outlook->trapdoor_steps)
                outlook->trapdoor_steps = outlook->prospects[cell].steps;
        }
    }
}

/* What he cannot walk to is measured from the nearest square that he can. */
static void measure_gaps(Outlooks *outlooks, const Board *board,
                         Outlook *outlook)
{
    outlooks->board = board;
    outlooks->prospects = outlook->prospects;
    outlooks->tail = 0;
    outlook->has_gaps = true;
    for (int cell = 0; cell < pathmap_cells(outlooks->room); cell++)
        if (!outlook->prospects[cell].gap)
            outlooks->queue[outlooks->tail++] = (uint16_t)cell;
    for (int next = 0; next < outlooks->tail; next++) {
        int from = outlooks->queue[next];
        Prospect beyond = outlooks->prospects[from];
        beyond.gap++;
        beyond.steps++;
#pragma GCC unroll 8
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int to = cell_step(from, way);
            if (outlooks->prospects[to].gap == UNKNOWN &&
                !(outlooks->board->bars[to] & BARS_EDGE))
                reach(outlooks, to, beyond);
        }
    }
    lure_measure(board, outlooks->may_open, outlooks->beelines,
                 outlook->prospects);
}

static void forget_one_way_trips(Outlooks *outlooks, int beethro)
{
    uint16_t queue[ROOM_MOST_SQUARES] = {(uint16_t)beethro};
    bool returns[CELL_COUNT] = {false};

    returns[beethro] = true;
    for (int next = 0, count = 1; next < count; next++) {
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int from = cell_step(queue[next], direction_opposite(way));
            if (!returns[from] && !outlooks->prospects[from].gap &&
                outlooks->board->exits[from] >> way & 1) {
                returns[from] = true;
                queue[count++] = (uint16_t)from;
            }
        }
    }
    for (int i = 0; i < outlooks->tail; i++)
        if (!returns[outlooks->queue[i]])
            outlooks->prospects[outlooks->queue[i]].gap = UNKNOWN;
}

static void compute(Outlooks *outlooks, const Board *board, Outlook *outlook)
{
    int cells = pathmap_cells(outlooks->room), level = 0;

    outlooks->computed++;
    outlooks->strikes = atlas_strikes(outlooks->atlas, board, outlook->cell);
    outlooks->board = board;
    outlooks->prospects = outlook->prospects;
    outlooks->head = outlooks->tail = outlooks->knock_count = 0;
    memset(outlook->prospects, UNKNOWN, sizeof(Prospect) * cells);
    memset(outlooks->knocked, false, cells);
    memset(outlooks->opener, 0, sizeof(uint16_t) * (outlooks->door_count + 1));
    outlook->trapdoors_cut_off = board->trapdoors;
    reach(outlooks, outlook->cell, (Prospect){0, 0, 0});
    do
        walk(outlooks);
    while (open_doors(outlooks, outlook, ++level, false));
    int before_clearing = outlooks->tail;
    note_goals(outlooks, outlook, 0);
    while (outlook->exit.gap && open_doors(outlooks, outlook, level++, true))
        walk(outlooks);
    note_goals(outlooks, outlook, before_clearing);
    while (outlooks->tail > before_clearing)
        outlook->prospects[outlooks->queue[--outlooks->tail]].gap = UNKNOWN;

    for (int i = 0; outlooks->strikes && i < outlooks->tail; i++) {
        uint8_t *doors = &outlook->prospects[outlooks->queue[i]].doors;
        *doors =
            (uint8_t)int_max(*doors, outlooks->strikes[outlooks->queue[i]]);
    }
    if (outlooks->heeds_arrows)
        forget_one_way_trips(outlooks, outlook->cell);
    if (outlook->meets_red_door && !outlook->trapdoors_cut_off)
        outlook->trapdoors_cut_off =
            pockets_strand_trapdoors(board, outlook->cell);
}

const Outlook *outlooks_get(Outlooks *outlooks, const Board *board,
                            const State *state)
{
    uint64_t terrain = 0;
    int cell = state->beethro.cell;

    for (int word = 0; word * 64 < board->bit_count; word++)
        terrain = rng_mix(terrain ^ (board->flipped[word] &
                                     outlooks->bits_that_matter[word]));
    Outlook **slot = &outlooks->known[(terrain + cell) & outlooks->mask];
    if (!*slot)
        *slot = xcalloc(1, outlook_size(outlooks->room));

    Outlook *outlook = *slot;
    if (outlook->terrain != terrain || outlook->cell != cell) {
        *outlook = (Outlook){
            .terrain = terrain, .cell = cell, .exit = {.gap = UNKNOWN}};
        compute(outlooks, board, outlook);
    }
    for (int i = 0; i < state->monster_count && !outlook->has_gaps; i++)
        if (outlook->prospects[state_monsters(state)[i].cell].gap)
            measure_gaps(outlooks, board, outlook);
    return outlook;
}
