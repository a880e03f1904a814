/* What is laid over a room to explain it. */
#include "viewed_room.h"

#include "files/room/room_file.h"

SUITE(ui_overlays);

Test(ui_overlays, danger_marks_the_moves_that_kill, .fini = close_room)
{
    open_room("r.@..", "");
    cr_assert(!compose());
    view.shows_danger = true;
    cr_assert(compose());
    assert_text(text_string(&said), "Deadly (!): west.\n");
    assert_seen("r .!@-- .");
    assert_int(SEEN(1, 0)->highlight, INK_BAD);
    open_room("r@..", "");
    view.shows_danger = true;
    compose();
    assert_says("wait, swing anticlockwise, swing clockwise.");
    assert_int(SEEN(1, 0)->badge, '!');
    open_room("r...@.", "");
    view.shows_danger = true;
    compose();
    assert_text(text_string(&said), "No move kills you this turn.\n");
}

Test(ui_overlays, a_death_points_at_the_killer, .fini = close_room)
{
    open_room("r@..", "5");
    view.shows_danger = true;
    compose();
    assert_text(text_string(&said), "");
    assert_seen("> r@- .");
    cr_assert(SEEN(0, 0)->highlight == INK_BAD && SEEN(1, 0)->highlight);
    assert_int(SEEN(0, 0)->track, 1 << DIR_E);
}

Test(ui_overlays, a_mimic_goes_on_a_vacant_square, .fini = close_room)
{
    open_room("@!...#|.~....", "6");
    view.is_placing = true;
    view.spot = AT(3, 1);
    compose();
    assert_says("Place the mimic on a square marked `. 3,1 is vacant.\n");
    cr_assert(SEEN(3, 1)->has_cursor && SEEN(4, 0)->tint == INK_VACANT);
    assert_int(SEEN(3, 1)->figure.ink, INK_OF(MIMIC));
    assert_int(SEEN(4, 1)->sword.ink, INK_OF(MIMIC));
    cr_assert(SEEN(4, 0)->badge == '`' && !SEEN(5, 0)->badge);
    view.spot = AT(5, 0);
    compose();
    assert_says("5,0 is not vacant.");
    view.spot = AT(1, 0);
    compose();
    assert_never_says("vacant");
    assert_int(SEEN(1, 0)->figure.ink, INK_OF(BEETHRO));
    look_at(3, 0);
    assert_never_says("Place the mimic");
}

Test(ui_overlays, the_pathmap_counts_steps_to_beethro, .fini = close_room)
{
    open_room("r..........@.#.", "");
    view.overlay = OVERLAY_PATHMAP;
    cr_assert(compose());
    assert_seen("r 0>9>8>7>6>5>4>3>2>1>@--<##.");
    assert_text(SEEN(1, 0)->label, "10");
    assert_text(SEEN(14, 0)->label, "");
    assert_int(SEEN(11, 0)->reading_ink, INK_SHADE);
    assert_int(SEEN(5, 0)->reading_ink, INK_SHADE + 3);
    assert_int(SEEN(0, 0)->reading_ink, INK_SHADE + 5);
    assert_says("Only the last digit shows");
    assert_says("With no brain, nothing follows it.\n");
    view.is_poster = true;
    compose();
    assert_says("The ground pathmap: each square's score.");
    assert_int(seen.ways.count, 0);
}

Test(ui_overlays, fine_pathmaps_show_their_own_monsters_ways,
     .fini = close_room)
{
    open_room("r...@.B", "");
    view.overlay = OVERLAY_PATHMAP;
    compose();
    assert_never_says("no brain");
    assert_int(seen.ways.count, 0);
    view.viewport.side = 10;
    compose();
    assert_says("Zoom in for the scores.");
    assert_int(seen.ways.count, 1);
    assert_square(seen.ways.items[0].squares.items[0], 0, 0);
    view.map_kind = PATHMAP_AIR;
    compose();
    assert_int(seen.ways.count, 0);
}

Test(ui_overlays, pools_are_numbered_with_their_reach, .fini = close_room)
{
    open_room("~~_~~~.@", "");
    view.overlay = OVERLAY_POOLS;
    view.map_kind = PATHMAP_WATER;
    compose();
    assert_says("Pools of water. ! is where a sword can reach. 1: ");
    assert_says(", 0 in reach. 2: ");
    assert_says(", 1 in reach.\n");
    assert_never_says("3: ");
    assert_seen("~1~1  ~2~2!2. @-");
    cr_assert(SEEN(3, 0)->tint == INK_ZONE + 1 &&
              SEEN(5, 0)->tint == INK_REACH);
}

Test(ui_overlays, lurkers_settle_nearest_to_beethro, .fini = close_room)
{
    open_room("w~~~..@.", "");
    view.shows_settling = true;
    compose();
    assert_says("The waterskipper at 0,0 settles at <> 3,0.");
    assert_never_says("strike");
    assert_never_says("rule");
    assert_never_says("more");
    assert_seen("w : : <>. . @--");
    assert_square(interest, 3, 0);
    assert_int(seen.ways.items[0].squares.count, 4);
    view.shows_both_rules = true;
    cr_assert(compose());
    assert_says("With a brain, the waterskipper at 0,0 ");
    view.shows_both_rules = false;
    view.cursor_use = CURSOR_GHOST;
    view.cursor = AT(4, 0);
    compose();
    assert_says("If Beethro stood at 4,0: The waterskipper");
    assert_says("It gets to strike you.");
    assert_never_says("There is no seep");
    cr_assert(SEEN(4, 0)->badge == '?' && SEEN(4, 0)->figure.ink == INK_GHOST);
}

Test(ui_overlays, only_four_lurkers_are_named, .fini = close_room)
{
    open_room("w_w_w_w_w..@", "");
    view.shows_settling = true;
    compose();
    assert_says("at 6,0 settles at <> 6,0. And 1 more.\n");
    assert_square(interest, 0, 0);
    open_room("w_w_w_w..@", "");
    view.shows_settling = true;
    compose();
    assert_never_says("more");
    open_room("r..@", "");
    view.shows_settling = true;
    compose();
    assert_text(text_string(&said), "");
    view.shows_both_rules = true;
    compose();
    assert_says("There is no seep or waterskipper here");
    open_room("w..@.B|[legend]|w = water waterskipper", "");
    view.shows_both_rules = true;
    compose();
    assert_says("The waterskipper at 0,0 settles at <> 0,0. Both rules agree.");
}

/* By the other rule the skipper would go to 16,19, which is also A's disc. */
Test(ui_overlays, a_posters_lure_map_keeps_its_discs_and_warns_of_the_shore,
     .fini = close_room)
{
    Diagnostics faults = {0};
    Room *room =
        room_load(SOURCE_FOLDER "/rooms/6-two-rules/two-paths.ini", &faults);

    diagnostics_free(&faults);
    open_screen(IN_ASCII);
    room_view_set_game(&view, game_new(room));
    view.is_poster = view.shows_both_rules = true;
    view.overlay = OVERLAY_LURE;
    look_at(2, 13);
    assert_says("By the direct rule it would go to 16,19.");
    cr_assert(cell_is_zone_goal(SEEN(16, 19)));
    assert_says("At a ! it can strike you first.");
}
