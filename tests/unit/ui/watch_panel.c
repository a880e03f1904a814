/* What is shown of a dig: its map, its panel and its timeline. */
#include "unseen_screen.h"

#include "watch/watching.h"

#include "ui/view/timeline.h"
#include "ui/view/watch_view.h"

SUITE(ui_watch_panel);

#define ROUTE_TO ONLY_ORDERS "|[task a]|kind = route|to = "

static const char *panel(int width, int height)
{
    Pen pen = pen_in((Box){0, 0, width, height});

    open_screen(IN_ASCII);
    watch_panel(watch, &pen);
    return shown_in(pen.box);
}

static const char *description(int x, int y)
{
    Pen pen = pen_in((Box){0, 0, 120, 2});

    open_screen(IN_ASCII);
    watch_describe_slab(watch, AT(x, y), &pen);
    return shown_in(pen.box);
}

static Cell cell_at_square(int x, int y)
{
    Sheet sheet = watch_picture(watch);
    Cell cell = *sheet_at(&sheet, AT(x, y));

    sheet_free(&sheet);
    return cell;
}

Test(ui_watch_panel, the_followed_keeper_leads_a_flat_panel, .fini = finish)
{
    begin("h_#_H" ONLY_ORDERS);
    watch->world->keepers[0].gold = 1200;
    watch->world->keepers[0].idle = true;
    watch->world->keepers[1].gold = 5;
    watch->world->keepers[1].idle = false;
    watch_follow(watch, 1, 0);
    assert_text(panel(40, 3),
                ">Keeper 1 5 gold idle| Keeper 0 1,200 gold done|");
    assert_square(watch_focus(watch), 4, 0);
    watch->keeps_to_keeper = true;
    assert_text(panel(21, 2), "=Keeper 1 5 gold idle| Keeper 0 1,200 gold");
    const char *tall = panel(30, 40);
    assert_contains(tall, " Keeper 0 1,200 gold done|=Keeper 1 5 gold|");
    assert_contains(tall, "|@  traveller >< target|L  left hand R  right|"
                          "o  the ring  Lx stopped|i  imp       xx to dig|"
                          "+  dry run   +  what if|## rock    path H0 heart|");
}

Test(ui_watch_panel, a_task_has_a_trail_and_a_line, .fini = finish)
{
    begin("h__..._#H" ROUTE_TO "6,0");
    watch_to(1);
    assert_contains(panel(70, 3), " gold route: ");
    assert_contains(panel(40, 40), "|> route ");
    assert_int(cell_at_square(6, 0).sign_ink, INK_TARGET);
    assert_int(cell_at_square(5, 0).sign_ink, INK_DIM);
    assert_int(cell_at_square(0, 0).track_ink, INK_PLAIN);
    assert_int(cell_at_square(1, 0).track_ink, INK_TRAIL);
    Square at = watch_task(watch)->traveller.at;
    assert_int(cell_at_square(at.x, at.y).sign_ink, INK_TRAVELLER);
    watch_follow(watch, 0, 0);
    assert_contains(panel(40, 40), "|  route ");
    assert_int(cell_at_square(6, 0).sign_ink, INK_PLAIN);
    watch_follow(watch, 1, 0);
    assert_contains(panel(70, 3), " gold 1 task|");
}

Test(ui_watch_panel, a_hug_has_a_distance_to_beat, .fini = finish)
{
    begin("....|h#..|...." ROUTE_TO "3,1|planner = wallhug:rounds=0");
    watch_beat(watch);
    assert_lacks(panel(40, 40), "to beat");
    watch_beat(watch);
    assert_contains(panel(40, 40), "|distance^2 9, to beat 9|");
    assert_contains(panel(100, 3), "to beat 9");
    assert_square(watch_focus(watch), 0, 1);
    begin("h..." ROUTE_TO "3,0|planner = astar");
    watch_beat(watch);
    watch_beat(watch);
    assert_contains(panel(40, 40), "slabs in its thoughts");
    begin("h..." ROUTE_TO "3,0|planner = keeperfx");
    watch_beat(watch);
    /* Of its 355, the first step has taken one. */
    assert_contains(panel(40, 40), "354 turns left, 0 stops");
    assert_contains(panel(40, 40), "<< backed off to|");
    assert_contains(description(1, 0), "dug going straight, and open along");
    begin("h#." ROUTE_TO "2,0");
    watch_to(1);
    assert_contains(panel(40, 40), "|> route it is boxed in");
    assert_int(shown_at(9, 3).style.fore, ink_style(INK_BAD).fore);
}

Test(ui_watch_panel, a_slab_tells_what_it_is_to_a_route, .fini = finish)
{
    begin("h_..._#" ROUTE_TO "5,0");
    assert_contains(description(6, 0), "6,0 rock. To keeper 0, with ");
    assert_contains(description(6, 0), "it is impassable.");
    assert_contains(description(1, 0), "it is passable, and weighs ");
    assert_lacks(description(2, 0), "marked");
    assert_contains(description(2, 0), "it is to be dug, and weighs ");
    watch_to(2);
    while (watch->chronicle.world->frame < 2)
        chronicle_advance(&watch->chronicle, &watch->log);
    assert_contains(description(2, 0), "Keeper 0's route task marked it in");
}

Test(ui_watch_panel, an_imp_at_work_flickers, .fini = finish)
{
    begin("h__" ONLY_ORDERS);
    watch->world->imps.count = 0;
    LIST_PUSH(watch->world->imps, (Imp){.job = JOB_DIG, .toil = 1});
    Imp *imp = watch->world->imps.items;
    open_screen(IN_ASCII);
    assert_int(cell_at_square(0, 0).sign_ink, INK_PLAIN);
    imp->at.x = 1;
    Cell cell = cell_at_square(1, 0);
    cr_assert(cell.sign.chars[1] == '*' && cell.sign_owner == INK_OWNER);
    assert_int(cell.sign.style.fore, ink_style(INK_OWNER).fore);
    imp->steps_left = 1;
    assert_int(cell_at_square(1, 0).sign.chars[1], ' ');
    *imp = (Imp){.at = {1, 0}, .job = JOB_DIG, .toil = 2};
    assert_int(cell_at_square(1, 0).sign.chars[1], ' ');
}

Test(ui_watch_panel, the_timeline_has_the_rarer_tick_on_top)
{
    Moment moments[] = {{MOMENT_CONTACT, .frame = 20},
                        {MOMENT_WALL, .frame = 20},
                        {MOMENT_WALL, .frame = 60, .keeper = 1},
                        {MOMENT_FAILURE, .frame = 80},
                        {MOMENT_PORTAL, .frame = 100}};
    Watch run = {.world = &(World){.frame = 40},
                 .chronicle = {.world = &(World){.frame = 100},
                               .moments = {moments, COUNT_OF(moments), 0}}};
    Box line = {2, 0, 11, 1};

    open_screen(IN_ASCII);
    timeline_draw(&run, line);
    assert_shown(0, 0, 15, 1, "  --!-O-|-x-E");
    assert_int(shown_at(4, 0).style.fore, ink_style(INK_KEY).fore);
    assert_int(shown_at(5, 0).style.fore, ink_style(INK_PLAIN).fore);
    assert_int(shown_at(7, 0).style.fore, ink_style(INK_DIM).fore);
    assert_int(shown_at(8, 0).style.fore, ink_style(INK_OWNER + 1).fore);
    assert_int(timeline_frame(&run, line, 5), 30);
}

Test(ui_watch_panel, the_timelines_legend_goes_below_a_short_line)
{
    Box wide = {0, 0, 72, 5}, narrow = {0, 0, 71, 3};

    open_screen(IN_UNICODE);
    Box line = timeline_lay_out(&wide);
    assert_box(line, 0, 4, 36, 1);
    assert_shown(36, 4, 40, 1, " ┴ wall × failure Ω entrance ! rival");
    line = timeline_lay_out(&narrow);
    assert_box(line, 0, 1, 71, 1);
    assert_shown(0, 2, 7, 1, " ┴ wall");
}
