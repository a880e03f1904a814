#include "support.h"

#include "search/heuristic/distances.h"

SUITE(search_distances);

/* Of the room's first monster. */
static Distance distance_in(const char *drawing, Relaxation relaxation)
{
    Room *room = draw_room(drawing);
    Workspace *workspace = workspace_alone(room);
    State *state = turn_replay(workspace, NO_MOVES);
    DoorGraph *graph = door_graph_new(room, &workspace->setup, 1 << 20);
    Distances *distances = distances_new(workspace, graph, relaxation, 1 << 20);
    Distance distance =
        distances_get(distances, workspace_board(workspace, state), state)
            ->cells[state_creatures(state)->cell];

    distances_free(distances);
    door_graph_free(graph);
    free(state);
    workspace_free(workspace);
    room_free(room);
    return distance;
}

Test(search_distances, a_gap_is_how_far_a_monster_must_come_to_meet_the_sword)
{
    assert_int(distance_in("@...r", OPTIMISTIC).gap, 0);
    assert_int(distance_in("@.<..r", OPTIMISTIC).gap, 4);
    assert_int(distance_in("@._..r", OPTIMISTIC).gap, GAP_STRANDED);
}

Test(search_distances, only_an_optimistic_beethro_goes_where_he_cannot_return)
{
    assert_int(distance_in("@.>..r", OPTIMISTIC).gap, 0);
    assert_int(distance_in("@.>..r", PESSIMISTIC).gap, GAP_STRANDED);
}

Test(search_distances, doors_that_are_never_open_together_bar_the_way)
{
    static const char opened[] = "1####r|@..a.b|[legend]|a = yellow-door|b = "
                                 "yellow-door|1 = orb open a open b";
    static const char seesaw[] =
        "1#######|@..a.b..|#######r|[legend]|a = yellow-door|b = "
        "open-yellow-door|1 = orb toggle a toggle b";

    assert_int(distance_in(opened, OPTIMISTIC).gap, 0);
    cr_assert(distance_in(opened, OPTIMISTIC).doors > 0);
    cr_assert(distance_in(seesaw, OPTIMISTIC).gap > 1);
}
