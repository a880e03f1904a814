/* What a keeper chooses to do, and what a watcher can do about it. */
#include "story.h"

#include "dig/generate.h"
#include "dig/route.h"
#include "dig/targets.h"

SUITE(dig_keeper);

#define CROSSROADS                                                             \
    "$..........h..........E|###########.###########|?.....................H|" \
    "[keeper 1]|imps = 0|[keeper 0]"

static int times_told(const char *part)
{
    int times = 0;

    for (const char *at = strstr(story.chars, part); at;
         at = strstr(at + 1, part))
        times++;
    return times;
}

Test(dig_keeper,
     a_poor_keeper_mines_first_and_a_rich_one_last_three_tasks_at_a_time,
     .fini = finish)
{
    run(draw_dungeon(CROSSROADS "|gold = 1999"), 9);
    assert_told("1 start gold 0,0");
    assert_told("2 start entrance 22,0");
    assert_told("3 start neutral 0,2");
    assert_int(times_told("start"), 3);
    assert_int(times_told("mark"), 9);
    assert_int(times_told("mark neutral"), 3);
    run(draw_dungeon(CROSSROADS "|gold = 2000"), 9);
    assert_told("1 start entrance");
    assert_told("3 start attack 22,2");
    assert_untold("gold");
    run_to(100);
    assert_told("start gold");
}

Test(dig_keeper,
     a_keeper_begins_at_most_four_rooms_and_none_that_it_cannot_pay_for,
     .fini = finish)
{
    run(draw_dungeon("#fffffffffffffffffff|hfffffffffffffffffff|#"
                     "fffffffffffffffffff|[keeper 0]|gold = 9000"),
        200);
    assert_int(times_told("done passage"), 4);
    assert_int(world->keepers[0].gold, 9000 - 4 * 900);
    run(draw_dungeon("#fff|hfff|#fff|[keeper 0]|gold = 899"), 50);
    assert_story("");
}

static void assert_target(const char *drawing, TaskKind kind, int x, int y)
{
    run(draw_dungeon(drawing), 0);
    Square found = targets_find(world, 0, kind);
    cr_expect(found.x == x && found.y == y, "%s: %d,%d", drawing, found.x,
              found.y);
}

Test(dig_keeper,
     a_target_is_the_nearest_of_its_kind_and_of_equals_the_first_read,
     .fini = finish)
{
    assert_target("$...h..$$$", TASK_GOLD, 7, 0);
    assert_target("$.h.*", TASK_GOLD, 0, 0);
    assert_target("$|.|h|.|$", TASK_GOLD, 0, 0);
    assert_target("h1.EEE|[legend]|1 = entrance owner 0", TASK_ENTRANCE, 4, 0);
    assert_target("hR.???", TASK_NEUTRAL, 4, 0);
    assert_target("h1.2.H|[legend]|1 = heart|2 = heart owner 4", TASK_ATTACK, 3,
                  0);
    assert_target("hRE$", TASK_ROUTE, -1, -1);
}

Test(dig_keeper,
     a_block_is_plain_earth_4_to_12_slabs_away_that_touches_no_floor,
     .fini = finish)
{
    assert_target("#.......|h.......|#.......", TASK_PASSAGE, 4, 1);
    assert_target("#.f.....|h.......|#.......", TASK_PASSAGE, 5, 1);
    assert_target("#..$....|h.......|#.......", TASK_PASSAGE, 5, 1);
    assert_target("###########...|h##########...|###########...", TASK_PASSAGE,
                  12, 1);
    assert_target("############...|h###########...|############...",
                  TASK_PASSAGE, -1, -1);
    assert_target("#......fff|h......fff|#......fff", TASK_PASSAGE, 8, 1);
    assert_target("#.......|h.......|#.......", TASK_PASSAGE, 4, 1);
    slab_mark(&world->map.slabs[3], 0);
    assert_int(targets_find(world, 0, TASK_PASSAGE).x, 5);
}

Test(dig_keeper, a_route_starts_from_the_middle_of_the_nearest_room_of_its_own,
     .fini = finish)
{
    run(draw_dungeon("h_rrr_R_f_#r"), 0);
    assert_int(targets_nearest_room(&world->map, 0, (Square){11, 0}).x, 3);
    assert_int(targets_nearest_room(&world->map, 0, (Square){0, 0}).x, 0);
    assert_int(targets_nearest_room(&world->map, 2, (Square){0, 0}).x, -1);
}

Test(dig_keeper,
     a_whole_vein_or_block_rests_after_a_failure_and_a_run_awaits_two_retries,
     .fini = finish)
{
    run(draw_dungeon("h#$$$$$"), 150);
    assert_int(times_told("failed"), 1);
    cr_assert(!world_is_finished(world));
    run_to(550);
    assert_int(times_told("failed"), 2);
    cr_assert(!world_is_finished(world));
    run_to(700);
    assert_int(times_told("failed"), 3);
    cr_assert(world_is_finished(world));
    run(draw_dungeon("###.......|h##.......|###......."), 150);
    assert_told("failed passage 4,1");
    assert_told("failed passage 7,1");
    assert_int(times_told("failed"), 2);
}

Test(dig_keeper,
     what_is_done_is_not_begun_again_but_a_route_or_dry_run_rests_nothing,
     .fini = finish)
{
    run(draw_dungeon("h_E|[keeper 0]|imps = 0"), 900);
    assert_int(times_told("start entrance"), 1);
    run(draw_dungeon("h_E|[keeper 0]|imps = 0|[task a]|kind = route|to = "
                     "2,0|[task b]|kind = simulate|to = 2,0"),
        9);
    assert_told("3 done entrance");
    run(draw_dungeon("h_$|[task a]|kind = gold|flags = dig"), 100);
    assert_int(times_told("start gold"), 1);
    run(draw_dungeon("h$$$$$$|[keeper 0]|imps = 0"), 100);
    assert_told("mark gold 6,0");
}

Test(dig_keeper,
     each_keeper_obeys_its_own_orders_one_at_a_time_and_heroes_only_those,
     .fini = finish)
{
    run(draw_dungeon("h..#H..#1$|[legend]|1 = heart owner 4|[task a]|kind = "
                     "route|keeper = 1|to = 6,0|[task b]|kind = route|to = "
                     "2,0|[task c]|kind = route|to = 0,0" ONLY_ORDERS),
        4);
    assert_story("1 start route 2,0 \n1 mark route 1,0 \n2 mark route 2,0 \n3 "
                 "done route 2,0 \n4 start route 0,0 \n4 done route 0,0 \n");
    cr_assert(slab_is_marked(slab_at(6, 0), 1) &&
              !slab_is_marked(slab_at(6, 0), 0));
    cr_assert(!world->keepers[OWNER_HEROES].plays && !world->keepers[2].plays);
    assert_int(world->imps.count, 8);
    assert_int(keeper_task(&world->keepers[0], 1)->first_target.x, 2);
}

static void insist_on(int x, int y)
{
    intervene((Intervention){INTERVENE_TARGET, .at = {x, y}});
}

Test(dig_keeper, a_keeper_picks_no_task_of_its_own_until_its_orders_are_done,
     .fini = finish)
{
    run(draw_dungeon("$..h....|[task a]|kind = route|to = 7,0"), 9);
    assert_told("5 done route");
    assert_told("6 start gold");
}

Test(dig_keeper,
     a_watchers_target_displaces_an_order_or_the_third_task_and_no_other,
     .fini = finish)
{
    run(draw_dungeon(CROSSROADS), 2);
    insist_on(5, 2);
    assert_told("2 start route 5,2");
    assert_untold("abandoned");
    insist_on(6, 2);
    assert_told("2 failed route 5,2 abandoned");
    run(draw_dungeon(CROSSROADS), 3);
    insist_on(5, 2);
    assert_told("3 failed neutral 0,2 abandoned");
    assert_int(times_told("abandoned"), 1);
}

Test(dig_keeper, a_finished_run_takes_up_again_when_it_is_meddled_with,
     .fini = finish)
{
    run(draw_dungeon("h#.|[keeper 0]|imps = 0"), 30);
    cr_assert(world_is_finished(world));
    toggle_rock(1, 0);
    cr_assert(!world_is_finished(world));
    run_to(31);
    cr_assert(world_is_finished(world));
    toggle_rock(0, 0);
    assert_int(slab_at(0, 0).kind, SLAB_HEART);
    run(draw_dungeon("r.."), 0);
    insist_on(2, 0);
    run_to(5);
    assert_told("done route");
}

Test(dig_keeper, flags_go_through_every_set_and_a_running_task_takes_them_up,
     .fini = finish)
{
    run(draw_dungeon("h..~.." ONLY_ORDERS "|[task a]|kind = route|to = 5,0"),
        1);
    for (int flags = FLAGS_ALL; flags >= 0; flags--) {
        intervene((Intervention){.kind = INTERVENE_FLAGS});
        assert_int(world->keepers[0].tasks[0].request.flags, flags);
    }
    intervene((Intervention){.kind = INTERVENE_FLAGS});
    assert_int(world->keepers[0].tasks[0].request.flags,
               FLAG_DIG | FLAG_BRIDGE);
}

Test(dig_keeper,
     a_new_planner_goes_on_from_dry_land_and_keeps_its_leave_to_dig_gold,
     .fini = finish)
{
    Intervention astar = {INTERVENE_PLANNER,
                          .planner = planner_usual(&astar_planner)};

    run(draw_dungeon("h.!$E" ONLY_ORDERS "|[task a]|kind = entrance"), 2);
    intervene(astar);
    const Traveller *traveller = &world->keepers[0].tasks[0].traveller;
    cr_assert(traveller->planner.type == &astar_planner &&
              traveller->at.x == 1);
    run_to(40);
    assert_told("done entrance");
    run(draw_dungeon("#fff|hfff|#fff"), 4);
    intervene(astar);
    assert_int(world->keepers[0].tasks[0].phase, PHASE_LAYING_ROOM);
}

Test(dig_keeper,
     a_route_from_the_command_line_is_the_first_order_of_its_starts_owner,
     .fini = finish)
{
    run(draw_dungeon("h..H|[task a]|kind = gold|[task b]|kind = attack"), 0);
    dungeon_apply_choices(dungeon, &NO_DIG_CHOICES);
    assert_int(dungeon->orders.count, 2);
    dungeon_apply_choices(dungeon,
                          &(DigChoices){{0}, {3, 0}, {1, 0}, FLAG_GOLD});
    const NamedOrder *named = dungeon->orders.items;
    cr_assert(named[0].order.kind == TASK_ROUTE && named[0].order.keeper == 1 &&
              named[0].order.flags == FLAG_GOLD);
    cr_assert(named[1].order.kind == TASK_GOLD &&
              named[2].order.kind == TASK_ATTACK);
}

Test(dig_keeper, a_world_that_is_handed_from_clone_to_clone_plays_out_the_same,
     .fini = finish)
{
    char *stories[2];

    for (int pass = 0; pass < 2; pass++) {
        Dungeon *generated = dungeon_generate(5);
        generated->keepers[1].planner = planner_usual(&astar_planner);
        run(generated, 0);
        for (int frame = 1; pass && frame < 400; frame += 3) {
            run_to(frame);
            World *clone = world_clone(world);
            world_free(world);
            world = clone;
        }
        run_to(400);
        stories[pass] = text_take(&story);
    }
    cr_assert(!strcmp(stories[0], stories[1]));
    free(stories[0]);
    free(stories[1]);
}
