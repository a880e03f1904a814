/* The frames of what a turn did, at times that the test gives. */
#include "viewed_room.h"

#include "ui/view/effects.h"

SUITE(ui_effects);

/* Returns whether another frame is asked for. */
static bool show_frame(int frame, bool glides)
{
    double now = 100.01 + 0.055 * frame;

    canvas_begin();
    compose();
    effects_add(&seen, view.game, 100, now, glides);
    return canvas_next_frame() > now;
}

Test(ui_effects, a_kill_flashes_twice_and_leaves_remains, .fini = close_room)
{
    open_room("@.r.", "6");
    cr_assert(show_frame(1, false));
    cr_assert(SEEN(2, 0)->tint == INK_FLASH && SEEN(2, 0)->sign_ink);
    cr_assert(!show_frame(2, false));
    cr_assert(!SEEN(2, 0)->tint && SEEN(2, 0)->has_remains);
    settings.choices[SETTING_MOTION] = SWITCHED_OFF;
    open_screen(IN_ASCII);
    cr_assert(!show_frame(0, true) && !SEEN(2, 0)->tint);
}

Test(ui_effects, a_trapdoor_shrinks_as_it_falls, .fini = close_room)
{
    open_room("@,..", "66");
    show_frame(0, false);
    assert_int(SEEN(1, 0)->swell, 66);
    cr_assert(SEEN(1, 0)->things[THING_ITEM]);
    cr_assert(show_frame(1, false));
    assert_int(SEEN(1, 0)->swell, 33);
    show_frame(2, false);
    cr_assert(!SEEN(1, 0)->things[THING_ITEM]);
}

Test(ui_effects, new_tar_swells, .fini = close_room)
{
    open_room("@.#Tt.|..#tt.", "555555555555555555555555555555");
    show_frame(0, false);
    cr_assert(SEEN(5, 0)->swell == 33 && !SEEN(4, 0)->swell);
    cr_assert(show_frame(1, false) && SEEN(5, 0)->swell == 66);
    cr_assert(!show_frame(2, false) && !SEEN(5, 0)->swell);
}

Test(ui_effects, a_spark_runs_from_orb_to_door, .fini = close_room)
{
    open_room("@.1...+|[legend]|1 = orb open +", "6");
    for (int frame = 0; frame <= 4; frame++) {
        assert_int(show_frame(frame, false), frame < 4);
        assert_int(seen.ways.count, frame < 4);
        for (int x = 2; x < 7; x++)
            assert_int(SEEN(x, 0)->sign_ink == INK_KEY, x == 3 + frame);
    }
}

Test(ui_effects, two_figures_near_beethro_glide, .fini = close_room)
{
    open_room("@.......|........|.....r..|.....r..", "6");
    cr_assert(show_frame(0, true));
    cr_assert(SEEN(1, 0)->figure.is_gliding && SEEN(2, 0)->sword.is_gliding);
    assert_int(SEEN(1, 0)->figure.lag, DIR_W);
    cr_assert(SEEN(4, 1)->figure.is_gliding);
    cr_assert(SEEN(4, 2)->figure.ink && !SEEN(4, 2)->figure.is_gliding);
    cr_assert(!show_frame(1, true) && !SEEN(1, 0)->figure.is_gliding);
    cr_assert(!show_frame(0, false) && !SEEN(1, 0)->figure.is_gliding);
    open_room("@....r|..#r#.|..###.", "5");
    show_frame(0, true);
    cr_assert(SEEN(4, 0)->figure.ink && !SEEN(4, 0)->figure.is_gliding);
    open_room("@.#r", "5");
    cr_assert(!show_frame(0, true));
}
