/* Dead ends for trapdoors and for serpents, and the graph of the doors. */
#include "support.h"

#include "search/heuristic/dead_ends.h"
#include "search/heuristic/distances.h"
#include "search/heuristic/traps.h"

static Room *room;
static Workspace *workspace;
static State *state;

static void put_away(void)
{
    if (!room)
        return;
    free(state);
    workspace_free(workspace);
    room_free(room);
}

TestSuite(search_relaxed_rooms, .timeout = 900, .init = use_utf8,
          .fini = put_away);

/* It lasts until the next call. */
static const Board *board_of(const char *drawing)
{
    put_away();
    room = draw_room(drawing);
    workspace = workspace_alone(room);
    state = turn_replay(workspace, NO_MOVES);
    return workspace_board(workspace, state);
}

static bool strands(const char *drawing)
{
    const Board *board = board_of(drawing);

    return dead_ends_strand_trapdoors(board, state->beethro.cell);
}

Test(search_relaxed_rooms, a_walk_over_trapdoors_can_end_in_only_one_dead_end)
{
    cr_assert(!strands("@,,,R"));
    cr_assert(!strands("R,,,@"));
    cr_assert(strands(",,@,,R"));
    cr_assert(strands("R@,,"));
    cr_assert(!strands(".,@,R"));
    cr_assert(!strands(",,@,,R|,,.###"));
    cr_assert(!strands("R@,,|#.,,"));
}

Test(search_relaxed_rooms, a_serpents_way_to_a_dead_end_goes_by_sides)
{
    static const int steps[] = {0, 1, 2, 3, 4};
    Traps *traps = xcalloc(1, sizeof *traps);
    const uint8_t *found = traps_measure(traps, board_of(".....#..|###.@#.."));

    for (int x = 0; x < COUNT_OF(steps); x++)
        assert_int(found[cell_at((Square){x, 0})], steps[x]);
    assert_int(found[cell_at((Square){4, 1})], 5);
    assert_int(found[cell_at((Square){0, 1})], FARTHEST_TRAP);
    assert_int(found[cell_at((Square){6, 0})], FARTHEST_TRAP);
    free(traps);
}

Test(search_relaxed_rooms, the_door_graph_counts_the_orbs_to_strike)
{
    const Board *board =
        board_of("1##2###|@.a.b.c|[legend]|a = yellow-door|b = yellow-door|c = "
                 "yellow-door|1 = orb open a|2 = orb open b");
    DoorGraph *graph = door_graph_new(room, &workspace->setup, 1 << 20);
    const uint8_t *strikes =
        door_graph_strikes(graph, board, state->beethro.cell);
    static const int expected[] = {0, 0, 1, 1, 2, 2, STRIKES_NEVER};

    for (int x = 0; x < COUNT_OF(expected); x++)
        assert_int(strikes[cell_at((Square){x, 1})], expected[x]);
    door_graph_free(graph);
}

/* How many squares of the row he could get to. */
static int flooded(const char *row, bool clears)
{
    const Board *board = board_of(row);
    DoorGraph *graph = door_graph_new(room, &workspace->setup, 1 << 20);
    Distances *distances = distances_new(workspace, graph, OPTIMISTIC, 1 << 20);
    Bitboard reached = distances_flood(distances, board, state, clears);

    distances_free(distances);
    door_graph_free(graph);
    return __builtin_popcountll(reached.rows[1]);
}

Test(search_relaxed_rooms, the_flood_passes_only_what_could_open)
{
    assert_int(flooded("@.G.#r", true), 4);
    assert_int(flooded("@.G.#r", false), 2);
    assert_int(flooded("@.%.#r", true), 4);
    assert_int(flooded("@,R.#r", true), 4);
    assert_int(flooded("@.U.#r", true), 2);
    assert_int(flooded("@.+.#r", true), 2);
    assert_int(flooded("@.<.#r", true), 2);
    assert_int(flooded("@.#.#r|[digs]|5 = 2,0", true), 4);
}
