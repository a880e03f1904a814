/* The lines of a trace, which other programs read. */
#include "helpers.h"

#include "files/room/trace.h"

SUITE(files_trace);

Test(files_trace, a_line_lists_the_creatures_and_then_what_has_changed)
{
    assert_plays("@...Szz|B......", "",
                 "playing beethro:0,0,e serpent:4,0,w,ee brain:0,1");
    assert_plays("@i%.|...B", "6",
                 "playing invisible-beethro:1,0,e brain:3,1 2,0=floor "
                 "1,0-invisibility-potion");
    assert_plays("..ttt|..ttt|@.ttt|..ttt|..ttt", "6",
                 "cleared beethro:1,2,e 2,2-tar");
    assert_plays("@,X", "66", "won");
}

Test(files_trace, a_line_begins_with_its_turn_and_its_move)
{
    Room *room = draw_room("@.>o|!r..|[squares]|3,0 = arrow-n");
    Workspace *workspace = workspace_alone(room);
    State *state = turn_replay(workspace, NO_MOVES);
    Text text = {0};

    EACH_SQUARE (at, room->width, room->height)
        text_add_char(
            &text, trace_symbol(workspace_board(workspace, state), state, at));
    expect_text(text_take(&text), "@.>oPr..");
    free(state);
    state = turn_replay(workspace, moves_of("w5"));
    trace_state(&text, state, moves_of("w5"));
    expect_text(text_take(&text), "2 5 cleared beethro:0,0,se");
    free(state);
    workspace_free(workspace);
    room_free(room);
}
