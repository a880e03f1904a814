#include "support.h"

#include "room/need.h"
#include "room/settle.h"
#include "room/warnings.h"

SUITE(room_design_aids);

static void assert_warns(const char *drawing, const char *expected)
{
    Room *room = draw_room(drawing);
    Diagnostics faults = {0};

    room_find_warnings(room, WARN_OF_ALL, &faults);
    char *text = describe_diagnostics(&faults);
    cr_expect(*expected ? strstr(text, expected) != NULL : !*text,
              "%s warns: %s", drawing, text);
    free(text);
    room_free(room);
}

Test(room_design_aids, a_designer_is_warned_of_what_is_easily_missed)
{
    assert_warns("@.r|[squares]|2,0 = water", "the roach at 2,0 is on water");
    assert_warns("@.r|[squares]|2,0 = obstacle",
                 "shares its square with an obstacle");
    assert_warns("@.o", "the orb at 2,0 is wired to nothing");
    assert_warns("@.1|[legend]|1 = orb open 1,0",
                 "aims at 1,0, which is not a yellow door");
    assert_warns("@.++", "nothing opens the door at 2,0");
    assert_warns(
        "@.1./|....+|[legend]|1 = orb open 4,0",
        "opens the door at 4,0, which does nothing: it is always open");
    assert_warns("@.1./|....+|[legend]|1 = orb open 4,0",
                 "nothing opens the door at 4,1");
    assert_warns(
        "@.1.+|..../|[legend]|1 = orb close 4,0",
        "closes the door at 4,0, which does nothing: it is always closed");
    assert_warns("@.1./|..2.+|[legend]|1 = orb open 4,0|2 = orb open 4,1",
                 "the orb at 2,0 opens the door at 4,0, which does nothing");
    assert_warns("@.B", "has nothing to steer");
    assert_warns("@r", "turn 0 already kills the roach");
    assert_warns("@%", "turn 0 already cuts");
    assert_warns("@1+|[legend]|1 = orb open +", "turn 0 already fires");
    assert_warns("@.1./|..2.+|[legend]|1 = orb open 4,0|2 = orb toggle 4,1",
                 "");
    assert_warns("@.1./|....+|[legend]|1 = orb close 4,0 open 4,0", "");
    assert_warns("@.1+/B.s|[legend]|1 = orb toggle /", "");
}

Test(room_design_aids, a_need_takes_the_first_thing_that_fits)
{
    Room *room =
        draw_room("@.1^,%~wR|[legend]|1 = trapdoor arrow-n orb open 0,0");

    cr_assert(!need_fits(room, (Need){NEED_SQUARE, {1, 0}}) &&
              !need_fits(room, (Need){NEED_SQUARE, {7, 0}}));
    Setup setup = setup_alone(room);
    for (int x = 2; x <= 6; x++)
        need_take_away(room, &setup, (Need){NEED_SQUARE, {x, 0}});
    cr_assert(!room->wires.count && room->tiles[2].mark &&
              !room->tiles[3].mark);
    cr_assert(room->tiles[4].terrain == EL_FLOOR && setup.red_doors_stuck);
    cr_assert(room->tiles[5].terrain == EL_WALL &&
              room->tiles[6].terrain == EL_PIT);
    room_free(room);
}

Test(room_design_aids, a_monster_may_settle_on_several_squares)
{
    Room *room = draw_room("w~~~~|_____|___@_");
    Workspace *workspace = workspace_alone(room);
    State *state = workspace_new_state(workspace);
    Settling settling = settle(workspace, state, room->creatures.items[0],
                               room->start, RULE_CLASSIC, true);

    assert_int(settling.path.count - settling.cycle, 2);
    cr_assert(settling_includes(&settling, (Square){1, 0}) &&
              settling_includes(&settling, (Square){2, 0}));
    free(settling.path.items);
    free(state);
    workspace_free(workspace);
    room_free(room);
}
