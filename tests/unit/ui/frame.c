/* The parts of a map screen, and its bars. */
#include "unseen_screen.h"

#include "ui/view/frame.h"

SUITE(ui_frame);

static const Box usual = {0, 0, 80, 24};

Test(ui_frame, the_panel_has_what_the_map_can_spare)
{
    Viewport viewport = {0};

    open_screen(IN_ASCII);
    Frame frame = frame_lay_out(usual, &viewport, AT(21, 10));
    assert_box(frame.title, 0, 0, 80, 1);
    assert_box(frame.map, 1, 1, 46, 20);
    assert_box(frame.panel, 49, 2, 30, 19);
    assert_box(frame.message, 1, 21, 78, 2);
    assert_box(frame.keys, 1, 23, 78, 1);
    assert_int(frame_lend_message(frame, &(Message){0}).panel.height, 19);
    assert_int(frame_lay_out(usual, &viewport, AT(5, 5)).panel.width, 31);
    assert_int(frame_lay_out(usual, &viewport, AT(38, 32)).panel.width, 28);
    viewport.hides_panel = true;
    assert_box(frame_lay_out(usual, &viewport, AT(5, 5)).map, 1, 1, 78, 20);
}

Test(ui_frame, the_panel_goes_under_a_wide_map_on_a_narrow_screen)
{
    Viewport viewport = {0};

    open_screen(IN_ASCII);
    cr_assert(!frame_folds(usual, &viewport, AT(24, 10)));
    cr_assert(frame_folds(usual, &viewport, AT(25, 10)));
    cr_assert(frame_folds((Box){0, 0, 113, 24}, &viewport, AT(60, 10)));
    cr_assert(!frame_folds((Box){0, 0, 114, 24}, &viewport, AT(60, 10)));
    viewport.hides_panel = true;
    cr_assert(!frame_folds(usual, &viewport, AT(25, 10)));
    assert_box(frame_fold(usual, 3, 1).panel, 1, 19, 78, 3);
}

Test(ui_frame, the_title_gives_way_to_the_status)
{
    open_screen(IN_UNICODE);
    frame_title((Box){0, 0, 30, 1}, "Name", "place", "turn 3");
    assert_shown(0, 0, 30, 1, "  Name   place         turn 3");
    assert_int(shown_at(18, 0).style.back, ink_style(INK_BAR).back);
    frame_title((Box){0, 0, 30, 1}, "A name that is long", "a long place",
                "turn 3");
    assert_shown(0, 0, 30, 1, "  A name that…   a lo… turn 3");
}

Test(ui_frame, hints_leave_room_for_help)
{
    const KeyHint hints[] = {
        {ACTION_N, "move"}, {ACTION_ANTICLOCKWISE, "turn"}, {0}};

    open_screen(IN_UNICODE);
    frame_keys(&settings.keymap, (Box){0, 0, 35, 1}, hints);
    frame_keys(&settings.keymap, (Box){0, 1, 34, 1}, hints);
    assert_shown(0, 0, 40, 2,
                 "1-9 hjklyubn move  q w turn  ? help|"
                 "1-9 hjklyubn move  ? help");
}

Test(ui_frame, a_message_clears_its_box_unless_it_is_empty)
{
    Message message = {0};
    Box box = {0, 0, 12, 1};

    open_screen(IN_UNICODE);
    message_set(&message, INK_BAD, "%d left over", 3);
    message_draw(&message, box);
    assert_int(shown_at(0, 0).style.fore, ink_style(INK_BAD).fore);
    message_set(&message, INK_BAD, "%s", "");
    message_draw(&message, box);
    assert_shown(0, 0, 14, 1, "3 left over");
    message_set(&message, INK_BAD, "None");
    canvas_turn_to(1);
    message_draw(&message, box);
    assert_shown(0, 0, 14, 1, "None");
    message_set(&message, INK_BAD, "Much too long to fit");
    message_draw(&message, box);
    assert_shown(0, 0, 14, 1, "long to fit");
    message_clear(&message);
    cr_assert(!message.text);
}

#ifdef HAVE_CAIRO

Test(ui_frame, a_small_picture_takes_the_messages_rows)
{
    Viewport viewport = {0};

    open_screen(WITH_PICTURES);
    Frame frame = frame_lay_out(usual, &viewport, AT(38, 32));
    assert_int(viewport.side, 13);
    assert_box(frame.map, 1, 1, 50, 22);
    assert_box(frame.message, 53, 18, 26, 5);
    assert_box(frame_lend_message(frame, &(Message){0}).panel, 53, 1, 26, 22);
    cr_assert(!frame_folds(usual, &viewport, AT(38, 32)));
    assert_int(frame_lay_out(usual, &viewport, AT(20, 20)).map.height, 20);
    viewport.hides_panel = true;
    assert_int(frame_lay_out(usual, &viewport, AT(38, 32)).map.height, 20);
}

#endif
