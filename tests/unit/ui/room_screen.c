/* A room's panel, legend, banner and keys. */
#include "viewed_room.h"

#include "ui/view/legend.h"

SUITE(ui_room_screen);

static Frame frame;

static void draw(int width, int height)
{
    static const KeyHint keys[] = {
        {ACTION_UNDO, "undo"}, {ACTION_HINT, "hint"}, {0}};

    canvas_begin();
    frame = room_view_frame(&view, (Box){0, 0, width, height});
    room_view_draw(&view, &settings.keymap, frame, keys);
}

static const char *legend_in(int width, int height)
{
    Pen pen = pen_in((Box){0, 0, width, height});

    canvas_begin();
    legend_of_room(&pen, view.game, &(Viewport){.scale = SCALE_DOTS});
    return shown_in(pen.box);
}

Test(ui_room_screen, the_legend_counts_and_wraps, .fini = close_room)
{
    open_room("@.rr|><xo|Qw..", "");
    assert_text(legend_in(20, 8),
                "Q  queen (in 30)|r  roach x2|w  waterskipper|@  Beethro|"
                "o  orb|x  checkpoint|^^ arrow|~~ water");
    assert_text(legend_in(30, 5),
                "Q  queen (in 30)  r  roach x2|w  waterskipper  @  Beethro|"
                "o  orb  x  checkpoint|^^ arrow  ~~ water|");
    assert_int(shown_at(0, 0).style.fore, ink_style(INK_OF(QUEEN)).fore);
    assert_text(legend_in(29, 2),
                "Q  queen (in 30)|r  roach x2  w  waterskipper");
    open_room("@.N", "");
    open_screen(WITHOUT_COLOUR);
    assert_text(legend_in(20, 7), "N≈ nest (in 10)|@  Beethro|≈≈ water||||");
}

Test(ui_room_screen, the_panel_says_what_is_to_be_done, .fini = close_room)
{
    open_room("@..r", "");
    view.game->setup.goal = GOAL_CLEAR;
    draw(80, 24);
    assert_contains(shown_in(frame.panel), "Kill every monster.||r  roach|");
    view.game->setup.goal = GOAL_ESCAPE;
    view.advice = (char[]){"Go east."};
    view.message.text = (char[]){"News."};
    draw(80, 24);
    assert_contains(shown_in(frame.panel), "Go east.||Escape by the stairs");
    assert_text(shown_in(frame.message), "News.|");
    assert_text(room_view_status(&view).chars, "turn 0");
    view.par = 7;
    view.shows_both_rules = true;
    assert_text(room_view_status(&view).chars, "turn 0  par 7  classic");
}

Test(ui_room_screen, the_keys_and_the_ruler_follow_the_cursor,
     .fini = close_room)
{
    open_room("@..r", "");
    draw(80, 24);
    assert_contains(shown_in(frame.keys), "hint");
    assert_lacks(shown_in(frame.keys), "zoom");
    assert_lacks(shown_in(frame.map), "0");
    view.viewport.wanted = SCALE_GLYPHS;
    draw(80, 24);
    assert_contains(shown_in(frame.keys), "undo  [ ] zoom  ");
    assert_lacks(strstr(shown_in(frame.keys), "hint"), "zoom");
    view.cursor_use = CURSOR_LOOK;
    draw(80, 24);
    assert_contains(shown_in(frame.keys), "next monster");
    assert_contains(shown_in(frame.map), "0 1 2 3|");
    assert_lacks(shown_in(frame.panel), "r  roach");
    view.cursor_use = CURSOR_GHOST;
    draw(100, 24);
    assert_contains(shown_in(frame.keys), "move the ghost");
    assert_lacks(shown_in(frame.keys), "other rule");
    view.shows_both_rules = true;
    draw(100, 24);
    assert_contains(shown_in(frame.keys), "other rule");
}

static bool banner_is_above_beethro(const char *drawing)
{
    open_room(drawing, "");
    view.banner =
        (Occasion){.title = (char[]){"Well done"}, .text = (char[]){"Go on."}};
    draw(80, 24);
    const char *map = shown_in(frame.map);

    assert_contains(map, "| Go on.");
    assert_contains(map, "+- Well done ");
    assert_contains(map, "@");
    return strstr(map, "Well done") < strchr(map, '@');
}

Test(ui_room_screen, a_banner_keeps_clear_of_beethro, .fini = close_room)
{
    cr_assert(banner_is_above_beethro("..|..|@.|.."));
    cr_assert(!banner_is_above_beethro("..|@.|..|.."));
}

static int origin_in(int columns)
{
    compose();
    view.viewport.scale = SCALE_GLYPHS;
    view.viewport.origin = AT(0, 0);
    room_view_paint(&view, &seen, (Box){1, 1, 2 * columns, 3}, interest);
    return view.viewport.origin.x;
}

Test(ui_room_screen, the_view_follows_what_matters, .fini = close_room)
{
    open_room("....................@...................", "");
    assert_int(origin_in(15), 12);
    view.cursor_use = CURSOR_LOOK;
    view.cursor = AT(35, 0);
    assert_int(origin_in(15), 21);
    open_room("####################@....###############", "");
    assert_int(origin_in(15), 15);
    open_room("w~..................@...................", "");
    view.shows_settling = true;
    assert_int(origin_in(21), 0);
}

Test(ui_room_screen, a_folded_panel_grows_for_its_words, .fini = close_room)
{
    open_room("@.............................", "");
    draw(80, 24);
    assert_box(frame.panel, 1, 18, 78, 5);
    draw(80, 7);
    assert_int(frame.panel.height, 4);
    view.message.text = (char[]){"News."};
    draw(80, 5);
    cr_assert(frame.panel.height == 2 && frame.message.height == 1);
    view.advice = (char[]){"a\nb\nc\nd"};
    assert_int(room_view_frame(&view, (Box){0, 0, 80, 8}).panel.height, 4);
    view.advice = (char[]){"a\nb\nc\nd\ne\nf"};
    draw(80, 24);
    assert_int(frame.panel.height, 6);
}
