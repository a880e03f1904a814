#include "support.h"

#include "search/outlook.h"

SUITE(outlook);

/* Of the room's first monster. */
static Prospect prospect_in(const char *drawing, Mood mood)
{
    Room *room = draw_room(drawing);
    Workspace *workspace = workspace_new(room);
    State *state = turn_replay(room, room->rule, NULL, workspace);
    Atlas *atlas = atlas_new(room, 1 << 20);
    Outlooks *outlooks = outlooks_new(room, atlas, mood, 1 << 20);
    Prospect prospect =
        outlooks_get(outlooks, workspace_board(workspace, state), state)
            ->prospects[state_monsters(state)->cell];

    outlooks_free(outlooks);
    atlas_free(atlas);
    free(state);
    workspace_free(workspace);
    room_free(room);
    return prospect;
}

Test(outlook, a_gap_is_how_far_a_monster_must_come_to_meet_the_sword)
{
    assert_int(prospect_in("@...r", OUTLOOK_HOPEFUL).gap, 0);
    assert_int(prospect_in("@.<..r", OUTLOOK_HOPEFUL).gap, 4);
    assert_int(prospect_in("@._..r", OUTLOOK_HOPEFUL).gap, GAP_STRANDED);
}

Test(outlook, only_a_hopeful_beethro_goes_where_he_cannot_return)
{
    assert_int(prospect_in("@.>..r", OUTLOOK_HOPEFUL).gap, 0);
    assert_int(prospect_in("@.>..r", OUTLOOK_WARY).gap, GAP_STRANDED);
}

Test(outlook, doors_that_are_never_open_together_bar_the_way)
{
    static const char opened[] = "1####r|@..a.b|[legend]|a = yellow-door|b = "
                                 "yellow-door|1 = orb open a open b";
    static const char seesaw[] =
        "1#######|@..a.b..|#######r|[legend]|a = yellow-door|b = "
        "open-yellow-door|1 = orb toggle a toggle b";

    assert_int(prospect_in(opened, OUTLOOK_HOPEFUL).gap, 0);
    cr_assert(prospect_in(opened, OUTLOOK_HOPEFUL).doors > 0);
    cr_assert(prospect_in(seesaw, OUTLOOK_HOPEFUL).gap > 1);
}
