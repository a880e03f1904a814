/* Whole runs of small dungeons, and a soak of generated ones. */
#include "story.h"

#include "dig/generate.h"
#include "dig/route.h"

SUITE(dig_world);

Test(dig_world, imps_dig_claim_and_fortify, .fini = finish)
{
    run(draw_dungeon("#.###|h_.$#|#####|[keeper 0]|gold = 0|imps = 1"), 80);
    cr_assert(slab_same(slab_at(3, 1), slab_new(SLAB_FLOOR, 0)));
    cr_assert(slab_same(slab_at(1, 0), slab_new(SLAB_WALL, 0)));
    assert_int(world->keepers[0].gold, 1024);
    cr_assert(world_is_finished(world));
}

Test(dig_world, a_run_is_not_over_while_imps_have_yet_to_see_a_mark,
     .fini = finish)
{
    DigEvents events = {0};

    run(draw_dungeon("########|#hfd!$$#|########|[keeper 0]|gold = 30"), 0);
    while (!world_is_finished(world) && world->frame < 500)
        world_advance(world, &events);
    cr_assert(world->frame < 500 && slab_at(6, 1).kind != SLAB_GOLD);
    free(events.items);
}

Test(dig_world, imps_break_down_a_rivals_door_to_get_at_gold, .fini = finish)
{
    run(draw_dungeon("hD$|[keeper 0]|gold = 0"), 200);
    cr_assert(slab_same(slab_at(1, 0), slab_new(SLAB_FLOOR, 0)));
    assert_int(world->keepers[0].gold, 1024);
}

Test(dig_world, a_planner_from_the_command_line_overrides_the_file,
     .fini = finish)
{
    Dungeon *drawn =
        draw_dungeon("h#_E|.##.|....|[keeper 0]|planner = pledge|[task a]|kind "
                     "= entrance|planner = wallhug");
    DigChoices choices = NO_DIG_CHOICES;

    choices.planner = planner_usual(planners[1]);
    dungeon_apply_choices(drawn, &choices);
    run(drawn, 1);
    cr_assert(world->keepers[0].tasks[0].traveller.planner.type == planners[1]);
}

Test(dig_world, gold_behind_lava_is_bridged_to, .fini = finish)
{
    run(draw_dungeon("h.!!$"), 100);
    assert_contains(story.chars, "bridge gold 3,0");
    assert_int(world->keepers[0].gold, 1000 - 2 * 30 + 1024);
}

Test(dig_world, without_bridges_water_is_waded_and_lava_is_not, .fini = finish)
{
    run(draw_dungeon("$!h~~$|[keeper 0]|bridges = no"), 100);
    assert_contains(story.chars, "failed gold 0,0");
    cr_assert(slab_at(3, 0).kind == SLAB_WATER &&
              slab_at(5, 0).kind == SLAB_PATH);
}

Test(dig_world, a_target_out_of_reach_is_left_alone_twice_as_long_each_time,
     .fini = finish)
{
    run(draw_dungeon("h_#E"), 700);
    assert_contains(story.chars, "1 failed entrance 3,0 too-long");
    assert_contains(story.chars, "\n210 failed");
    assert_contains(story.chars, "\n611 failed");
    cr_assert(!strstr(story.chars, "mark") && world_is_finished(world));
}

Test(dig_world, a_gem_seam_is_ringed_and_pays_for_ever, .fini = finish)
{
    run(draw_dungeon("##.#|h.*.|##.#|[keeper 0]|gold = 0"), 200);
    assert_contains(story.chars, "mark gold 3,1");
    cr_assert(slab_at(2, 1).kind == SLAB_GEMS &&
              world->keepers[0].gold > 20 * 174 &&
              world->keepers[0].gold % 174 == 0);
}

Test(dig_world, the_gold_task_waits_after_five_slabs, .fini = finish)
{
    run(draw_dungeon("h$$$$$$|[keeper 0]|imps = 0"), 1300);
    assert_contains(story.chars, "17 done gold 1,0");
    cr_assert(!strstr(strtok(story.chars, "n"), "6,0"));
}

Test(dig_world, a_bridge_that_cannot_be_paid_for_fails_at_once, .fini = finish)
{
    run(draw_dungeon("h!E|[keeper 0]|gold = 29"), 1300);
    assert_contains(story.chars, "\n1 failed entrance 2,0 no-gold");
}

Test(dig_world, an_enemy_wall_is_gone_round_and_a_door_broken_down,
     .fini = finish)
{
    run(draw_dungeon("h.W_DEE|#...###"), 150);
    cr_assert(slab_same(slab_at(2, 0), slab_new(SLAB_WALL, 1)));
    cr_assert(slab_same(slab_at(4, 0), slab_new(SLAB_FLOOR, 0)));
    cr_assert(slab_at(5, 0).owner == 0 && slab_at(6, 0).owner == 0);
}

Test(dig_world, gold_in_the_way_is_dug_only_if_there_is_no_other_route,
     .fini = finish)
{
    run(draw_dungeon("h$?|[task a]|kind = neutral"), 40);
    assert_contains(story.chars, "mark neutral 1,0");
    assert_int(slab_at(2, 0).owner, 0);
}

Test(dig_world, a_passage_ends_in_a_room_of_nine_slabs, .fini = finish)
{
    run(draw_dungeon("......|h.....|......|[task a]|kind = passage"), 200);
    EACH_SQUARE (in, 3, 3)
        cr_assert(slab_same(slab_at(3 + in.x, in.y), slab_new(SLAB_ROOM, 0)));
    assert_int(world->keepers[0].gold, 100);
}

Test(dig_world, an_attack_waits_for_each_claim_and_not_for_ever, .fini = finish)
{
    run(draw_dungeon("h....FH|[keeper 0]|imps = 0|[keeper 1]|imps = 0"), 60);
    assert_contains(story.chars, "9 failed attack 6,0 not-claimed");
    cr_assert(!strstr(story.chars, "2,0"));
}

Test(dig_world, a_rivals_wall_makes_the_traveller_step_back, .fini = finish)
{
    run(dungeon_load(SOURCE_FOLDER "/data/dungeons/6-walled-out.ini",
                     &(Diagnostics){0}),
        200);
    assert_contains(story.chars, "back attack");
}

Test(dig_world, orders_go_in_file_order_and_a_simulation_changes_nothing,
     .fini = finish)
{
    run(draw_dungeon("h...|[task a]|kind = simulate|to = 3,0|[task b]|kind = "
                     "route|to = 1,0|[task c]|kind = entrance"),
        5);
    cr_assert_str_eq(story.chars,
                     "1 start simulate 3,0 \n1 done simulate 3,0 \n2 start "
                     "route 1,0 \n2 mark route 1,0 \n3 done route 1,0 \n4 "
                     "start entrance 0,0 \n4 failed entrance 0,0 no-target\n");
}

Test(dig_world, a_hug_whose_wall_is_dug_away_heads_for_its_target_again,
     .fini = finish)
{
    run(draw_dungeon(".$.$....E|..$.#....|h$...#.#.|.........|........."), 100);
    assert_contains(story.chars, "done entrance 8,0");
    cr_assert(!strstr(story.chars, "failed"));
}

Test(dig_world, a_poor_keeper_turns_to_gold_that_needs_no_bridge,
     .fini = finish)
{
    run(draw_dungeon("$$....hf!$$$|[keeper 0]|gold = 0"), 300);
    assert_contains(story.chars, "\n2 mark gold 5,0");
    assert_contains(story.chars, "done gold 9,0");
}

Test(dig_world, empty_floor_is_built_on_before_any_earth, .fini = finish)
{
    run(draw_dungeon("......hfff|.......fff|.......fff"), 30);
    assert_contains(story.chars, "1 start passage 8,1");
    assert_int(slab_at(9, 2).kind, SLAB_ROOM);
}

Test(dig_world, every_face_of_a_vein_of_gems_is_opened_and_bridged,
     .fini = finish)
{
    run(draw_dungeon("#..!!#|hf**!#|#..*!#|##!!!#"), 400);
    cr_assert(slab_at(2, 2).kind == SLAB_FLOOR &&
              slab_at(2, 0).kind == SLAB_FLOOR);
    static const Square faces[] = {{3, 0}, {4, 1}, {4, 2}, {3, 3}};
    for (int i = 0; i < COUNT_OF(faces); i++)
        assert_int(slab_at(faces[i].x, faces[i].y).kind, SLAB_BRIDGE);
}

Test(dig_world, a_room_that_no_imp_can_reach_is_no_place_to_start,
     .fini = finish)
{
    run(draw_dungeon("hf.!.r..$$E."), 200);
    assert_contains(story.chars, "bridge entrance 3,0");
    assert_int(slab_at(10, 0).owner, 0);
}

Test(dig_world, land_that_cannot_follow_over_water_is_an_error, .fini = finish)
{
    run(draw_dungeon("hf.~~.E|[keeper 0]|bridges = no"), 50);
    assert_contains(story.chars, "1 failed entrance 6,0 cannot-claim");
    cr_assert(!strstr(story.chars, "mark"));
}

Test(dig_world, a_task_ends_when_a_rival_takes_its_target, .fini = finish)
{
    run(draw_dungeon("h..............!$H"), 60);
    assert_contains(story.chars, "9 failed gold 16,0 target-gone");
}

static void check_frame(const World *soaked, const DigEvents *events)
{
    int actions[OWNER_COUNT] = {0};

    LIST_EACH (const DigEvent, item, *events) {
        const Task *task =
            keeper_task(&soaked->keepers[item->keeper], item->task);
        if (item->kind == DIG_FAILED && item->failure == FAILURE_TOO_LONG &&
            task->began < soaked->frame &&
            task->traveller.planner.type == &wallhug_planner)
            cr_assert_fail("a hug circles in frame %d", soaked->frame);
    }

    LIST_EACH (const DigEvent, item, *events)
        if (item->kind <= DIG_ROOM && ++actions[item->keeper] > 1)
            cr_assert_fail("two actions in frame %d", soaked->frame);
    for (int i = 0; i < OWNER_COUNT * MOST_TASKS; i++) {
        const Keeper *keeper = &soaked->keepers[i / MOST_TASKS];
        const Task *task = &keeper->tasks[i % MOST_TASKS];
        if (keeper->gold < 0 ||
            (task->id && soaked->frame - task->began > 7500))
            cr_assert_fail("a task hangs, or gold is owed, in frame %d",
                           soaked->frame);
    }
}

Test(dig_world, generated_dungeons_run_to_an_end_at_one_action_a_frame)
{
    for (int seed = 0; seed < 12; seed++) {
        Dungeon *generated = dungeon_generate(seed);
        DigEvents events = {0};
        generated->keepers[0].planner =
            planner_usual(planners[seed % planner_count]);
        World *soaked = world_new(generated);
        while (!world_is_finished(soaked) && soaked->frame < 30000) {
            events.count = 0;
            world_advance(soaked, &events);
            check_frame(soaked, &events);
        }
        cr_assert(world_is_finished(soaked) && soaked->tasks_begun > 10,
                  "seed %d", seed);
        free(events.items);
        world_free(soaked);
        dungeon_free(generated);
    }
}

Test(dig_world, a_copy_has_its_own_list_of_gaps)
{
    Dungeon *drawn = draw_dungeon("h~E");
    World *first = world_new(drawn);

    LIST_PUSH(first->keepers[0].gaps, (Square){1, 0});
    World *copy = world_clone(first);
    first->keepers[0].gaps.items[0] = NOWHERE;
    cr_assert(keeper_knows_gap(&copy->keepers[0], (Square){1, 0}));
    world_free(copy);
    world_free(first);
    dungeon_free(drawn);
}
