/* A graph, built as it is asked for. Its nodes are regions: squares between
 * which he can walk both ways, under one setting of the doors. Its edges are
 * strikes. */
#include "search/heuristic/door_graph.h"

#include "base/rng.h"
#include "room/doors.h"

enum { MOST_SETTINGS = 256, MOST_REGIONS = 2048 };

/* Which yellow doors are open. */
typedef struct {
    uint64_t hash;
    State *doors;
    uint16_t *regions; /* for each cell: its region's number plus one, or 0 */
} Setting;

typedef struct {
    int setting;
    Bitboard walkable; /* the region, and what lies beyond its arrows */
    LIST(int) next;    /* the regions that one strike leads to */
    bool has_next;     /* whether those have been listed yet */
    uint8_t *strikes;  /* from here, for each cell; NULL until asked for */
} Region;

struct DoorGraph {
    Workspace *workspace;
    State *scratch;
    uint64_t yellow[BOARD_MOST_WORDS]; /* the change bits of yellow doors */
    LIST(Setting) settings;
    LIST(Region) regions;
    int most_regions;
    bool given_up;
};

DoorGraph *door_graph_new(const Room *room, const Setup *setup,
                          size_t most_bytes)
{
    DoorGraph *graph = xcalloc(1, sizeof *graph);
    size_t regions = most_bytes / (2 * sizeof(Region) + 3 * (size_t)CELL_COUNT);

    graph->workspace = workspace_new(room, setup);
    graph->scratch = workspace_new_state(graph->workspace);
    graph->scratch->creature_count = 0;
    graph->most_regions = regions < MOST_REGIONS ? (int)regions : MOST_REGIONS;
    graph->given_up = !room->wires.count;

    const Board *board = &graph->workspace->board;
    for (int bit = 0; bit < board->terrain_bits; bit++)
        if (element_is_yellow_door(
                board->tiles[board->cell_of_bit[bit]].terrain))
            graph->yellow[bit / 64] |= UINT64_C(1) << bit % 64;
    return graph;
}

void door_graph_free(DoorGraph *graph)
{
    LIST_EACH (Setting, setting, graph->settings) {
        free(setting->doors);
        free(setting->regions);
    }
    LIST_EACH (Region, region, graph->regions) {
        LIST_FREE(region->next);
        free(region->strikes);
    }
    LIST_FREE(graph->settings);
    LIST_FREE(graph->regions);
    workspace_free(graph->workspace);
    free(graph->scratch);
    free(graph);
}

/* The number of the setting that the scratch state has. */
static int find_setting(DoorGraph *graph)
{
    const State *doors = graph->scratch;
    uint64_t hash = 0;

    for (int word = 0; word < doors->change_words; word++)
        hash = rng_mix(hash ^ doors->flipped[word]);
    for (int i = 0; i < graph->settings.count; i++)
        if (graph->settings.items[i].hash == hash)
            return i;
    LIST_PUSH(graph->settings,
              (Setting){hash, xmemdup(doors, state_size(doors)),
                        xcalloc(CELL_COUNT, sizeof(uint16_t))});
    if (graph->settings.count > MOST_SETTINGS)
        graph->given_up = true;
    return graph->settings.count - 1;
}

static bool is_passable(const Board *board, int cell)
{
    return board_may_open(board, cell) &&
           board->tiles[cell].terrain != EL_YELLOW_DOOR;
}

static void flood(const Board *board, int start, bool reached[CELL_COUNT],
                  Bitboard *walkable)
{
    uint16_t queue[ROOM_MOST_SQUARES] = {(uint16_t)start};

    reached[start] = true;
    for (int next = 0, count = 1; next < count; next++) {
        bitboard_put(walkable, cell_square(queue[next]), true);
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int to = cell_step(queue[next], way);
            if (!reached[to] && board->exits[queue[next]] >> way & 1 &&
                is_passable(board, to)) {
                reached[to] = true;
                queue[count++] = (uint16_t)to;
            }
        }
    }
}

/* The region of a cell, which is made if it is new: the cells that he can
 * walk to from there, and of those the ones that lead back. */
static int find_region(DoorGraph *graph, int setting, int start)
{
    uint16_t *regions = graph->settings.items[setting].regions;

    if (regions[start])
        return regions[start] - 1;

    const Board *board =
        workspace_board(graph->workspace, graph->settings.items[setting].doors);
    Region region = {.setting = setting};
    bool reached[CELL_COUNT] = {false};
    uint16_t queue[ROOM_MOST_SQUARES] = {(uint16_t)start};
    flood(board, start, reached, &region.walkable);
    LIST_PUSH(graph->regions, region);
    if (graph->regions.count > graph->most_regions)
        graph->given_up = true;

    regions[start] = (uint16_t)graph->regions.count;
    for (int next = 0, count = is_passable(board, start); next < count;
         next++) {
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int from = cell_step(queue[next], direction_opposite(way));
            if (reached[from] && !regions[from] &&
                board->exits[from] >> way & 1) {
                regions[from] = regions[start];
                queue[count++] = (uint16_t)from;
            }
        }
    }
    return graph->regions.count - 1;
}

/* Adds an edge for each side from which the orb can be struck, since the
 * strike may shut him in on that side. */
static void link_strikes_at(DoorGraph *graph, int from, Square orb)
{
    const Room *room = graph->workspace->board.room;
    int after = -1;
    int last = from;

    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        const Region *region = &graph->regions.items[from];
        Square stand = square_step(orb, way);
        if (!square_within(stand, room->width, room->height) ||
            !bitboard_has(&region->walkable, stand))
            continue;
        if (after < 0) {
            state_copy(graph->scratch,
                       graph->settings.items[region->setting].doors);
            Turn turn = turn_of(graph->scratch, graph->workspace, NULL);
            doors_fire_orb(&turn, orb);
            after = find_setting(graph);
        }
        int to = find_region(graph, after, cell_at(stand));
        if (to != last)
            LIST_PUSH(graph->regions.items[from].next, to);
        last = to;
    }
}

static void link_strikes(DoorGraph *graph, int from)
{
    Square last = NOWHERE;

    graph->regions.items[from].has_next = true;
    LIST_EACH (const Wire, wire, graph->workspace->board.room->wires) {
        if (!square_equal(wire->orb, last) && !graph->given_up)
            link_strikes_at(graph, from, wire->orb);
        last = wire->orb;
    }
}

/* Gives `count` to the cells that have no lower one. */
static void chart(const Room *room, const Bitboard *walkable, Bitboard *charted,
                  uint8_t *strikes, int count)
{
    for (int y = 0; y < room->height; y++) {
        for (uint64_t new = walkable->rows[y + 1] & ~charted->rows[y + 1]; new;
             new &= new - 1)
            strikes[cell_at((Square){__builtin_ctzll(new), y})] =
                (uint8_t)int_min(count, STRIKES_NEVER - 1);
        charted->rows[y + 1] |= walkable->rows[y + 1];
    }
}

/* Breadth first over regions, adding to the graph as it goes. */
static uint8_t *count_strikes(DoorGraph *graph, int start)
{
    uint8_t *strikes = memset(xmalloc(CELL_COUNT), STRIKES_NEVER, CELL_COUNT);
    uint16_t queue[MOST_REGIONS] = {(uint16_t)start};
    uint16_t depths[MOST_REGIONS] = {0};
    Bitboard charted = {{0}};

    depths[start] = 1;
    for (int next = 0, count = 1; next < count; next++) {
        int from = queue[next];
        if (!graph->regions.items[from].has_next)
            link_strikes(graph, from);
        if (graph->given_up)
            break;
        const Region *region = &graph->regions.items[from];
        chart(graph->workspace->board.room, &region->walkable, &charted,
              strikes, depths[from] - 1);
        LIST_EACH (const int, to, region->next) {
            if (!depths[*to]) {
                depths[*to] = depths[from] + 1;
                queue[count++] = (uint16_t)*to;
            }
        }
    }
    return strikes;
}

const uint8_t *door_graph_strikes(DoorGraph *graph, const Board *board,
                                  int beethro)
{
    if (graph->given_up)
        return NULL;
    for (int word = 0; word < graph->scratch->change_words; word++)
        graph->scratch->flipped[word] =
            board->flipped[word] & graph->yellow[word];

    int region = find_region(graph, find_setting(graph), beethro);
    if (!graph->given_up && !graph->regions.items[region].strikes) {
        uint8_t *strikes = count_strikes(graph, region);
        graph->regions.items[region].strikes = strikes;
    }
    return graph->given_up ? NULL : graph->regions.items[region].strikes;
}
