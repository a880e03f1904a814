/* Breadth-first search in rounds. Each round walks as far as it can, and
 * notes the closed doors that it knocks at. Then every such door whose orb
 * is within reach opens, and the next round starts from those. So `doors`
 * counts rounds, as the levels of a relaxed planning graph do. */
#include "search/heuristic/distances.h"

#include "base/rng.h"
#include "room/tar.h"
#include "search/heuristic/dead_ends.h"
#include "search/heuristic/lure.h"
#include "search/heuristic/traps.h"

enum {
    UNKNOWN = UINT8_MAX, /* the gap of a cell that nothing has reached */
    MOST_MAPS = 4096,
    RED_DOOR_STEPS = 4, /* a token: the way there is costed by its trapdoors */
    TAR_STEPS = 2       /* more for each square, which has to be cut first */
};

/* A closed door that he has come to, and the cell that he came from. */
typedef struct {
    uint16_t cell, from;
} Knock;

struct Distances {
    const Room *room;
    int doors[ROOM_MOST_SQUARES];
    uint16_t door_of_cell[CELL_COUNT];
    int door_count;
    bool perilous[CELL_COUNT], has_perils, heeds_arrows;
    bool may_open[CELL_COUNT]; /* in time to let a lured monster by */
    bool beelines; /* every monster on foot heads straight for Beethro */
    bool heeds_tar_edges, has_potions, heeds_reach;
    Setup setup;
    uint64_t bits_that_matter[BOARD_MOST_WORDS];
    Traps *traps; /* NULL until asked for */
    DoorGraph *graph;
    uint64_t computed;
    unsigned mask; /* of `known`, where a new map takes an old one's place */
    DistanceMap *known[MOST_MAPS];

    /* For the one being worked out. */
    const Board *board;
    const State *state;
    Distance *cells;
    int first_remote; /* in the queue: from here on, mimics may have helped */
    bool is_his[CELL_COUNT]; /* of those, the ones that join on to Beethro's */
    const uint8_t *strikes;  /* or NULL */
    uint16_t queue[CELL_COUNT];
    int head, tail;
    Knock knocks[ROOM_MOST_SQUARES];
    int knock_count;
    bool knocked[CELL_COUNT];
    /* For each door: where he stands to open it, or 0. */
    uint16_t opener[ROOM_MOST_SQUARES + 1];
};

static size_t map_size(const Room *room)
{
    return sizeof(DistanceMap) + sizeof(Distance) * pathmap_cells(room);
}

/* Notes which cells may open, and which a pessimist keeps out of. */
static void study_doors(Distances *distances, Relaxation relaxation)
{
    const Room *room = distances->room;
    bool closes[ROOM_MOST_SQUARES + 1] = {false};
    bool opens[ROOM_MOST_SQUARES + 1] = {false};

    LIST_EACH (const Wire, wire, room->wires)
        (wire->verb == VERB_CLOSE
             ? closes
             : opens)[distances->door_of_cell[cell_at(wire->door)]] = true;
    EACH_SQUARE (at, room->width, room->height) {
        const Tile *tile = room_tile(room, at);
        int cell = cell_at(at);
        int door = distances->door_of_cell[cell];
        distances->may_open[cell] =
            !element_is_bulky(tile->item) &&
            (door ? opens[door]
                  : tile->terrain == EL_RED_DOOR ||
                        tile->terrain == EL_OPEN_RED_DOOR ||
                        tile->terrain == EL_CRUMBLY_WALL);
        if (relaxation != PESSIMISTIC)
            continue;
        distances->perilous[cell] = door && closes[door] && !opens[door];
        if (element_is_arrow(tile->mark))
            distances->heeds_arrows = true;
        distances->has_perils |=
            distances->perilous[cell] || distances->heeds_arrows;
    }
}

bool distances_have_perils(const Distances *distances)
{
    return distances->has_perils;
}

static bool all_make_beelines(const Room *room)
{
    LIST_EACH (const Creature, monster, room->creatures)
        if (elements[monster->kind].steers ||
            elements[monster->kind].roundabout)
            return false;
    return true;
}

/* Crumbly walls and tar are as good as gone, so cutting changes no map. */
static void choose_bits(Distances *distances, const Board *board)
{
    for (int bit = 0; bit < board->bit_count; bit++) {
        const Tile *drawn =
            room_tile(board->room, cell_square(board->cell_of_bit[bit]));
        if (bit < board->terrain_bits ? drawn->terrain != EL_CRUMBLY_WALL
                                      : drawn->item == EL_MIMIC_POTION)
            distances->bits_that_matter[bit / 64] |= UINT64_C(1) << bit % 64;
        if (drawn->item == EL_MIMIC_POTION)
            distances->has_potions = true;
    }
}

void distances_heed_tar_edges(Distances *distances, bool heeds)
{
    distances->heeds_tar_edges = heeds;
}

void distances_heed_reach(Distances *distances)
{
    distances->heeds_reach = true;
}

const uint8_t *distances_to_traps(Distances *distances, const Board *board)
{
    if (!distances->traps)
        distances->traps = xcalloc(1, sizeof *distances->traps);
    return traps_measure(distances->traps, board);
}

Distances *distances_new(const Workspace *workspace, DoorGraph *graph,
                         Relaxation relaxation, size_t most_bytes)
{
    const Board *board = &workspace->board;
    const Room *room = board->room;
    Distances *distances = xcalloc(1, sizeof *distances);

    distances->room = room;
    distances->setup = workspace->setup;
    distances->door_count = room_number_doors(room, distances->doors);
    EACH_SQUARE (at, room->width, room->height)
        distances->door_of_cell[cell_at(at)] =
            (uint16_t)distances->doors[room_index(room, at)];
    study_doors(distances, relaxation);
    distances->beelines = relaxation == OPTIMISTIC && all_make_beelines(room);
    choose_bits(distances, board);
    distances->graph = graph;
    distances->mask = MOST_MAPS - 1;
    while (distances->mask &&
           sizeof *distances + (distances->mask + 1) * map_size(room) >
               most_bytes)
        distances->mask /= 2;
    return distances;
}

void distances_free(Distances *distances)
{
    for (unsigned i = 0; i <= distances->mask; i++)
        free(distances->known[i]);
    free(distances->traps);
    free(distances);
}

uint64_t distances_computed(const Distances *distances)
{
    return distances->computed;
}

static inline void reach(Distances *distances, int cell, Distance distance)
{
    distances->cells[cell] = distance;
    distances->queue[distances->tail++] = (uint16_t)cell;
}

/* Goes through what gives way, or knocks at a door. */
static void meet_obstacle(Distances *distances, int from, int to,
                          Distance onward)
{
    Tile tile = distances->board->tiles[to];

    if (element_is_bulky(tile.item))
        return;
    bool is_hard = tile.item == EL_TAR && distances->heeds_tar_edges &&
                   distances->board->tiles[from].item != EL_TAR &&
                   !tar_can_be_cut(&distances->board->tar, cell_square(to));
    onward.steps += tile.item == EL_TAR ? TAR_STEPS : 0;
    /* Inside a door that he has opened, the rest of it is open too. */
    if ((!is_hard && board_gives_way(distances->board, to)) ||
        (onward.doors && elements[tile.terrain].door &&
         tile.terrain == distances->board->tiles[from].terrain &&
         distances->door_of_cell[to] == distances->door_of_cell[from])) {
        reach(distances, to, onward);
    } else if ((elements[tile.terrain].door || is_hard) &&
               !distances->knocked[to]) {
        distances->knocked[to] = true;
        distances->knocks[distances->knock_count++] =
            (Knock){(uint16_t)to, (uint16_t)from};
    }
}

static void walk(Distances *distances)
{
    const Board *board = distances->board;
    const Distance *cells = distances->cells;

    while (distances->head < distances->tail) {
        int from = distances->queue[distances->head++];
        Distance onward = cells[from];
        unsigned exits =
            board->tiles[from].terrain == EL_STAIRS ? 0 : board->exits[from];
        onward.steps++;
#pragma GCC unroll 8
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int to = cell_step(from, way);
            if (cells[to].gap != UNKNOWN || !(exits >> way & 1) ||
                distances->perilous[to] ||
                (distances->strikes && distances->strikes[to] == STRIKES_NEVER))
                continue;
            if (!(board->blocked[to] & BLOCKS_BEETHRO))
                reach(distances, to, onward);
            else if (board_may_open(board, to))
                meet_obstacle(distances, from, to, onward);
        }
    }
}

/* For each door, the nearest square in the earliest round from which an orb
 * that opens it can be struck. */
static void find_openers(Distances *distances)
{
    const Distance *cells = distances->cells;

    LIST_EACH (const Wire, wire, distances->room->wires) {
        uint16_t *opener =
            &distances->opener[distances->door_of_cell[cell_at(wire->door)]];
        for (Direction way = DIR_N; wire->verb != VERB_CLOSE && way < DIR_NONE;
             way++) {
            int stand = cell_step(cell_at(wire->orb), way);
            if (!cells[stand].gap &&
                (!*opener || (cells[stand].doors == cells[*opener].doors &&
                              cells[stand].steps < cells[*opener].steps)))
                *opener = (uint16_t)stand;
        }
    }
}

static bool tar_grows(const State *state)
{
    for (int i = 0; i < state->creature_count; i++)
        if (elements[state_creatures(state)[i].kind].habitat == EL_TAR)
            return true;
    return false;
}

static bool opens(const Distances *distances, Element door, int opener,
                  bool cleared)
{
    switch (door) {
    case EL_YELLOW_DOOR:
        return opener != 0;
    case EL_RED_DOOR:
        return distances->board->trapdoors > 0;
    case EL_GREEN_DOOR:
        return cleared;
    case EL_BLACK_DOOR:
        return true;
    default:
        /* Tar that is hard now may be cut once it has grown. */
        return !elements[door].door && tar_grows(distances->state);
    }
}

/* Goes through every door that he can open by now. Green doors open last, so
 * they count only when `cleared`. */
static bool open_doors(Distances *distances, DistanceMap *map, int level,
                       bool cleared)
{
    const Distance *cells = distances->cells;
    int kept = 0;
    int before = distances->tail;

    if (distances->knock_count)
        find_openers(distances);
    for (int i = 0; i < distances->knock_count; i++) {
        Knock knock = distances->knocks[i];
        Element door = distances->board->tiles[knock.cell].terrain;
        int opener = distances->opener[distances->door_of_cell[knock.cell]];
        int steps = cells[knock.from].steps + 1;
        if (cells[knock.cell].gap != UNKNOWN)
            continue;
        if (!opens(distances, door, opener, cleared)) {
            distances->knocks[kept++] = knock;
            continue;
        }
        if (door == EL_YELLOW_DOOR &&
            cells[opener].doors >= cells[knock.from].doors)
            steps =
                cells[opener].steps +
                square_distance(cell_square(opener), cell_square(knock.cell));
        if (door == EL_RED_DOOR)
            map->meets_red_door = true;
        if (door == EL_BLACK_DOOR)
            map->meets_black_door = true;
        reach(
            distances, knock.cell,
            (Distance){(uint16_t)(door == EL_RED_DOOR ? RED_DOOR_STEPS : steps),
                       (uint8_t)int_min(level, UNKNOWN), 0});
    }
    distances->knock_count = kept;
    return distances->tail > before;
}

/* Which of the cells that mimics came to first would also be Beethro's. */
static void find_his_own(Distances *distances)
{
    uint16_t queue[ROOM_MOST_SQUARES] = {distances->queue[0]};

    memset(distances->is_his, false, pathmap_cells(distances->room));
    for (int next = 0, count = 1; next < count; next++) {
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int to = cell_step(queue[next], way);
            if (!distances->is_his[to] && !distances->cells[to].gap &&
                to != queue[0] &&
                distances->board->exits[queue[next]] >> way & 1) {
                distances->is_his[to] = true;
                queue[count++] = (uint16_t)to;
            }
        }
    }
}

/* Looks for the nearest exit and trapdoor among the cells that have been
 * reached, from `first` on. */
static void note_goals(Distances *distances, DistanceMap *map, int first)
{
    const Board *board = distances->board;

    if (distances->first_remote < distances->tail && map->exit.gap)
        find_his_own(distances);

    for (int i = first; i < distances->tail; i++) {
        int cell = distances->queue[i];

        if (map->exit.gap && board->way_out[cell] &&
            !(board->tiles[cell].terrain == EL_STAIRS &&
              setup_shuns(&distances->setup, cell_square(cell))) &&
            (i < distances->first_remote || distances->is_his[cell]))
            map->exit = map->cells[cell];
        if (element_is_trapdoor(board->tiles[cell].terrain)) {
            map->trapdoors_cut_off--;
            if (i && !map->trapdoor_steps)
                map->trapdoor_steps = map->cells[cell].steps;
        }
    }
}

/* Of the cells that may open, those whose orb or wall a sword can reach. */
static void find_openable(const Distances *distances, bool *openable)
{
    const Room *room = distances->room;
    const Distance *cells = distances->cells;
    bool has_orb[ROOM_MOST_SQUARES + 1] = {false};

    LIST_EACH (const Wire, wire, room->wires)
        if (wire->verb != VERB_CLOSE && cells[cell_at(wire->orb)].gap <= 1)
            has_orb[distances->door_of_cell[cell_at(wire->door)]] = true;
    for (int cell = 0; cell < pathmap_cells(room); cell++) {
        int door = distances->door_of_cell[cell];
        if (door)
            openable[cell] = has_orb[door];
        else if (distances->board->tiles[cell].terrain == EL_CRUMBLY_WALL)
            openable[cell] = cells[cell].gap <= 1;
        else
            openable[cell] = distances->may_open[cell];
    }
}

/* What he cannot walk to is measured from the nearest square that he can. */
static void measure_gaps(Distances *distances, const Board *board,
                         DistanceMap *map)
{
    distances->board = board;
    distances->cells = map->cells;
    distances->tail = 0;
    map->has_gaps = true;
    for (int cell = 0; cell < pathmap_cells(distances->room); cell++)
        if (!map->cells[cell].gap)
            distances->queue[distances->tail++] = (uint16_t)cell;
    for (int next = 0; next < distances->tail; next++) {
        int from = distances->queue[next];
        Distance beyond = distances->cells[from];
        beyond.gap++;
        beyond.steps++;
#pragma GCC unroll 8
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int to = cell_step(from, way);
            if (distances->cells[to].gap == UNKNOWN &&
                !(distances->board->blocked[to] & BLOCKED_BY_EDGE))
                reach(distances, to, beyond);
        }
    }

    bool openable[CELL_COUNT];
    if (distances->heeds_reach)
        find_openable(distances, openable);
    lure_measure(board, distances->heeds_reach ? openable : distances->may_open,
                 distances->beelines, map->cells);
}

/* Searches backwards from Beethro, and forgets the cells that do not lead
 * back to him. */
static void forget_one_way_trips(Distances *distances, int beethro)
{
    uint16_t queue[ROOM_MOST_SQUARES] = {(uint16_t)beethro};
    bool returns[CELL_COUNT] = {false};

    returns[beethro] = true;
    for (int next = 0, count = 1; next < count; next++) {
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int from = cell_step(queue[next], direction_opposite(way));
            if (!returns[from] && !distances->cells[from].gap &&
                distances->board->exits[from] >> way & 1) {
                returns[from] = true;
                queue[count++] = (uint16_t)from;
            }
        }
    }
    for (int i = 0; i < distances->tail; i++)
        if (!returns[distances->queue[i]])
            distances->cells[distances->queue[i]].gap = UNKNOWN;
}

static void begin(Distances *distances, const Board *board, const State *state,
                  DistanceMap *map)
{
    int cell_count = pathmap_cells(distances->room);
    /* The graph knows nothing of orbs that a mimic strikes. */
    bool is_alone = !state_count_mimics(state) && !state->placing &&
                    !distances->has_potions;

    distances->computed++;
    distances->strikes =
        is_alone ? door_graph_strikes(distances->graph, board, map->cell)
                 : NULL;
    distances->board = board;
    distances->state = state;
    distances->cells = map->cells;
    distances->head = distances->tail = distances->knock_count = 0;
    distances->first_remote = CELL_COUNT;
    memset(map->cells, UNKNOWN, sizeof(Distance) * cell_count);
    memset(distances->knocked, false, cell_count);
    memset(distances->opener, 0,
           sizeof(uint16_t) * (distances->door_count + 1));
    map->trapdoors_cut_off = board->trapdoors;
    reach(distances, map->cell, (Distance){0, 0, 0});
}

/* One round more, in which mimics start out: those that stand, or else those
 * that a potion could place. Returns whether any did. */
static bool send_mimics(Distances *distances, bool by_potion, int level)
{
    const State *state = distances->state;
    int before = distances->tail;
    int steps = state->placing ? 0 : -1;

    for (int i = 0; !by_potion && i < state_count_mimics(state); i++)
        if (distances->cells[state_creatures(state)[i].cell].gap == UNKNOWN)
            reach(distances, state_creatures(state)[i].cell,
                  (Distance){0, 0, 0});
    for (int i = 0;
         by_potion && distances->has_potions && steps < 0 && i < before; i++)
        if (distances->board->tiles[distances->queue[i]].item ==
            EL_MIMIC_POTION)
            steps = distances->cells[distances->queue[i]].steps;
    EACH_SQUARE (at, by_potion && steps >= 0 ? distances->room->width : 0,
                 distances->room->height)
        if (distances->cells[cell_at(at)].gap == UNKNOWN &&
            board_is_vacant(distances->board, cell_at(at)))
            reach(distances, cell_at(at),
                  (Distance){(uint16_t)steps, (uint8_t)level, 0});
    if (distances->tail > before)
        distances->first_remote = int_min(distances->first_remote, before);
    return distances->tail > before;
}

/* Returns the number of the next round. */
static int spread(Distances *distances, DistanceMap *map)
{
    int level = 0;

    walk(distances);
    send_mimics(distances, false, 0);
    do
        walk(distances);
    while (open_doors(distances, map, ++level, false) ||
           send_mimics(distances, true, level));
    return level;
}

Bitboard distances_flood(Distances *distances, const Board *board,
                         const State *state, bool clears)
{
    DistanceMap *map = xcalloc(1, map_size(distances->room));
    Bitboard reached = {{0}};

    map->cell = state->beethro.cell;
    begin(distances, board, state, map);
    for (int level = spread(distances, map);
         open_doors(distances, map, level++, clears);)
        walk(distances);
    find_his_own(distances);
    for (int i = 0; i < distances->tail; i++)
        bitboard_put(&reached, cell_square(distances->queue[i]),
                     !i || distances->is_his[distances->queue[i]]);
    free(map);
    return reached;
}

static void compute(Distances *distances, const Board *board,
                    const State *state, DistanceMap *map)
{
    begin(distances, board, state, map);

    int level = spread(distances, map);
    /* What lies behind a green door counts for the exit, but not for the
     * monsters, which have to die first. */
    int before_clearing = distances->tail;
    note_goals(distances, map, 0);
    while (map->exit.gap && open_doors(distances, map, level++, true))
        walk(distances);
    note_goals(distances, map, before_clearing);
    while (distances->tail > before_clearing)
        map->cells[distances->queue[--distances->tail]].gap = UNKNOWN;

    /* The graph also counts the strikes that undo each other. */
    for (int i = 0; distances->strikes && i < distances->tail; i++) {
        uint8_t *doors = &map->cells[distances->queue[i]].doors;
        *doors =
            (uint8_t)int_max(*doors, distances->strikes[distances->queue[i]]);
    }
    if (distances->heeds_arrows && distances->first_remote == CELL_COUNT)
        forget_one_way_trips(distances, map->cell);
    if (map->meets_red_door && !map->trapdoors_cut_off &&
        !distances->has_potions && !state_count_mimics(state))
        map->trapdoors_cut_off = dead_ends_strand_trapdoors(board, map->cell);
}

const DistanceMap *distances_get(Distances *distances, const Board *board,
                                 const State *state)
{
    uint64_t terrain = 0;
    int cell = state->beethro.cell;

    bool heeds_all = distances->heeds_tar_edges && board->tar_count;

    for (int word = 0; word * 64 < board->bit_count; word++)
        terrain = rng_mix(
            terrain ^
            (board->flipped[word] &
             (heeds_all ? UINT64_MAX : distances->bits_that_matter[word])));
    for (int i = 0; i < state_count_mimics(state); i++)
        terrain = rng_mix(terrain + state_creatures(state)[i].cell);
    terrain += state->placing + 2U * (heeds_all ? 1 + tar_grows(state) : 0);
    assert(board_shows(board, state));
    DistanceMap **slot = &distances->known[(terrain + cell) & distances->mask];
    if (!*slot)
        *slot = xcalloc(1, map_size(distances->room));

    DistanceMap *map = *slot;
    if (map->terrain != terrain || map->cell != cell) {
        *map = (DistanceMap){
            .terrain = terrain, .cell = cell, .exit = {.gap = UNKNOWN}};
        compute(distances, board, state, map);
    }
    for (int i = 0; i < state->creature_count && !map->has_gaps; i++)
        if (map->cells[state_creatures(state)[i].cell].gap &&
            !element_is_serpent(state_creatures(state)[i].kind))
            measure_gaps(distances, board, map);
    return map;
}
