/* What is said and shown of the square under the cursor. */
#include "viewed_room.h"

#include "ui/view/look.h"

SUITE(ui_look);

#define WIRED "@.1..+|.....+|..2..#|[legend]|1 = orb open 5,0|2 = orb close 5,1"

Test(ui_look, layers_are_named_from_the_top, .fini = close_room)
{
    open_room("@.1U|[legend]|1 = trapdoor arrow-n checkpoint", "");
    look_at(2, 0);
    assert_says("arrow on checkpoint on trapdoor 2,0.\nNobody steps against");
    cr_assert(SEEN(2, 0)->has_cursor);
    look_at(1, 0);
    assert_says("floor 1,0.\n");
    assert_never_says("Plain ground");
    view.is_poster = true;
    look_at(0, 0);
    assert_says("Beethro on floor 0,0.\nYou.");
    cr_assert(!SEEN(0, 0)->has_cursor);
    assert_contains(look_note_on(&view, EL_BLUE_DOOR),
                    "starts with no monster");
    view.is_in_level = true;
    assert_contains(look_note_on(&view, EL_BLUE_DOOR), "Opens once every");
    assert_contains(look_note_on(&view, EL_OPEN_BLUE_DOOR), "Closes once");
    assert_contains(look_note_on(&view, EL_ORB), "Strike it");
}

Test(ui_look, wires_run_from_an_orb_to_the_whole_door, .fini = close_room)
{
    open_room(WIRED, "");
    look_at(2, 0);
    assert_says("It opens (O) 5,0.\n");
    assert_never_says("close");
    assert_seen("@-- o ' ' O|. . . . . O|. . o . . ##");
    assert_int(seen.ways.items[0].squares.count, 4);
    assert_int(SEEN(5, 0)->track_ink, INK_PLAIN);
    cr_assert(SEEN(5, 1)->sign.style.emphasis & STYLE_REVERSE);
    look_at(5, 1);
    assert_says("The orb at 2,0 opens it. The orb at 2,2 closes it.");
    look_at(1, 1);
    assert_never_says("orb");
}

Test(ui_look, a_dig_counts_down, .fini = close_room)
{
    open_room("@.###|[digs]|1 = 2,0|10 = 3,0|11 = 4,0", "5");
    look_at(3, 0);
    assert_says("It becomes floor on turn 10.");
    assert_seen("@-- . #9#+");
    assert_int(SEEN(3, 0)->tint, INK_MARKED);
    look_at(2, 0);
    assert_never_says("becomes");
}

Test(ui_look, tar_is_cut_on_its_flat_edges, .fini = close_room)
{
    open_room("@.ttt|..ttt|..ttt", "");
    look_at(3, 0);
    assert_says("It can be cut here. // marks");
    assert_says("\nWith no mother, the tar never grows.");
    assert_seen("@-- &&//&&|. . //&&//|. . &&//&&");
    look_at(2, 0);
    assert_says("It cannot be cut here.");
}

Test(ui_look, a_mother_shows_what_will_grow, .fini = close_room)
{
    open_room("@.#Tt.|..#tt.", "5");
    look_at(3, 0);
    assert_says("grows in 29 turns. As things stand it would gain 2 squares "
                "(&+).\n");
    assert_never_says("cut here");
    assert_never_says("breeds");
    assert_seen("@-- ##T &&&+|. . ##&&&&&+");
    open_room("@.#Tt.|..#tt#", "");
    look_at(4, 0);
    assert_says("0 squares (&+) and 1 baby (b+).");
    assert_int(SEEN(5, 0)->sign.chars[0], 'b');
}

Test(ui_look, an_eye_watches_a_line, .fini = close_room)
{
    open_room("1.~^.#.|@......|[legend]|1 = eye facing e", "");
    compose();
    assert_seen("e6''~~^^''##.|@-- . . . . .");
    look_at(0, 0);
    assert_says("eye 0,0.\nSleeps until");
    assert_says("\nThe arrows are the line that it watches.\n");
    assert_seen("e6> ~~> > ##.|@-- . . . . .");
}

Test(ui_look, monsters_tell_their_turn_and_their_way, .fini = close_room)
{
    open_room("r...@..Q..", "");
    look_at(0, 0);
    assert_says("roach 0,0.\n");
    assert_says("It moves 1st. Next, ");
    assert_says("\nComes straight for you.");
    assert_never_says("pathmap");
    assert_never_says("sense");
    assert_never_says("breeds");
    assert_int(SEEN(1, 0)->sign.chars[0], ':');
    assert_square(interest, -1, -1);
    look_at(7, 0);
    assert_says("It breeds in 30 turns. It moves 2nd.");
    assert_int(SEEN(8, 0)->sign.chars[0], ':');
    assert_int(SEEN(7, 0)->track, 1 << DIR_E);
    assert_int(SEEN(7, 0)->sign_ink, INK_PLAIN);
    look_at(2, 0);
    assert_says("With you here, the roach at 0,0: ");
    assert_int(SEEN(2, 0)->figure.ink, INK_GHOST);
}

Test(ui_look, a_brain_gives_each_square_a_trail, .fini = close_room)
{
    open_room("r..@..B", "");
    look_at(0, 0);
    assert_says("On the ground pathmap 0,0 scores 3 steps.\n");
    assert_never_says("crossing");
    assert_seen("r > > @-- . B");
    assert_int(seen.notes.count, 1);
    assert_text(seen.notes.items[0].text, "3");
    assert_int(seen.notes.items[0].ink, INK_SETTLE);
    assert_int(SEEN(3, 0)->track_ink, INK_ROUTE);
    view.overlay = OVERLAY_PATHMAP;
    look_at(1, 0);
    assert_says("On the ground pathmap 1,0 scores 2 steps.");
    assert_never_says("The ground pathmap:");
    view.overlay = OVERLAY_LURE;
    look_at(0, 0);
    assert_never_says("On the ground pathmap");
    open_room("w~~..@.B", "");
    look_at(1, 0);
    assert_says("On the water pathmap 1,0 scores ");
    assert_says("A crossing is a step out of the water, and costs 1000 more.");
    look_at(0, 0);
    assert_says("On the water pathmap 2,0 scores ");
    assert_square(interest, 2, 0);
}

Test(ui_look, the_invisible_are_sensed_within_five_squares, .fini = close_room)
{
    open_room("@i..#r#r#|.~..#####", "6");
    compose();
    assert_says("only monsters within 5 squares sense you, and 1 does.\n");
    assert_int(SEEN(1, 0)->figure.ink, INK_GHOST);
    assert_int(SEEN(5, 0)->tint, INK_VACANT);
    cr_assert(!SEEN(7, 0)->tint && !SEEN(1, 1)->tint);
    assert_contains(room_view_status(&view).chars, "turn 1  invisible");
    look_at(5, 0);
    assert_says("It senses you.");
    assert_never_says("You are invisible");
    look_at(7, 0);
    assert_says("It does not sense you.");
    look_at(1, 0);
    assert_says("You are invisible");
    open_room("@i....B", "6");
    compose();
    assert_says("but a brain is near");
    assert_int(SEEN(6, 0)->tint, INK_VACANT);
}

Test(ui_look, steps_become_crossings_where_a_pool_is_left, .fini = close_room)
{
    open_room("w~.~~.@.B", "");
    look_at(1, 0);
    assert_says("Where the trail leaves the other water, at $ 2,0, its 3 steps "
                "so far all turn into crossings. On the water pathmap 1,0 "
                "scores 4005 = 4 crossings, 5 steps.");
    assert_seen("w ~~$ > > > @-- B");
    cr_assert(SEEN(3, 0)->sign_ink == INK_ROUTE && seen.ways.count == 2);
    assert_int(seen.ways.items[0].squares.count, 3);
    assert_int(seen.notes.count, 3);
    assert_text(seen.notes.items[1].text, "4004");
    assert_text(seen.notes.items[2].text, "1003");
    assert_int(seen.notes.items[1].ink, INK_BAD);
}

Test(ui_look, a_serpent_is_one_monster, .fini = close_room)
{
    open_room("@..Sz|....z", "");
    look_at(4, 1);
    assert_says("serpent 3,0.\n");
    assert_says("It is 3 long.");
    assert_int(SEEN(3, 0)->figure.joins, 1 << DIR_E);
    assert_int(SEEN(4, 0)->figure.joins, 1 << DIR_W | 1 << DIR_S);
    assert_int(SEEN(4, 1)->figure.joins, 1 << DIR_N);
}

Test(ui_look, nothing_gives_a_hidden_spider_away, .fini = close_room)
{
    open_room("p#...@!..", "56");
    view.is_placing = true;
    view.spot = AT(3, 0);
    compose();
    cr_assert(!SEEN(0, 0)->figure.ink && SEEN(0, 0)->tint == INK_VACANT);
    look_at(0, 0);
    assert_says("floor 0,0.");
    assert_never_says("spider");
}
