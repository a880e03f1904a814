/* Going back and forth in a run, with the watcher's interventions. */
#include "watching.h"

#include "dig/generate.h"

SUITE(watch_time);

#define CORRIDOR "h........E|#########." ONLY_ORDERS "|[task a]|kind = entrance"

Test(watch_time, rock_is_there_from_the_frame_on_which_it_was_dropped,
     .fini = finish)
{
    begin(CORRIDOR);
    watch_to(40);
    toggle_rock(9, 1);
    watch_to(70);
    for (int frame = 70; frame >= -10; frame -= 10) {
        watch_seek(watch, frame);
        Squares rocks = watch_rocks(watch);
        assert_int(watch->world->frame, int_max(frame, 0));
        assert_int(kind_at(9, 1) == SLAB_ROCK, frame >= 40);
        assert_int(rocks.count, frame >= 40);
        free(rocks.items);
    }
    watch_to(41);
    assert_int(kind_at(9, 1), SLAB_ROCK);
}

Test(watch_time, meddling_in_the_past_forgets_the_future_and_its_snapshots,
     .fini = finish)
{
    begin(CORRIDOR);
    toggle_rock(0, 1);
    watch_to(40);
    toggle_rock(1, 1);
    watch_to(100);
    chronicle_advance(&watch->chronicle, &watch->log);
    watch_seek(watch, 20);
    toggle_rock(2, 1);
    assert_int(watch->chronicle.world->frame, 0);
    watch_seek(watch, 100);
    cr_assert(kind_at(0, 1) != SLAB_ROCK && kind_at(1, 1) == SLAB_ROCK &&
              kind_at(2, 1) != SLAB_ROCK);
}

Test(watch_time,
     a_restart_keeps_the_rock_so_far_but_no_target_and_a_second_drops_it,
     .fini = finish)
{
    begin(CORRIDOR);
    watch_to(3);
    toggle_rock(0, 1);
    watch_intervene(watch, (Intervention){INTERVENE_TARGET, .at = {2, 0}});
    assert_caption("The route task sets out for 2,0");
    assert_int(watch_task(watch)->kind, TASK_ROUTE);
    watch_to(50);
    toggle_rock(1, 1);
    watch_seek(watch, 49);
    chronicle_advance(&watch->chronicle, &watch->log);
    cr_assert(watch_restart(watch));
    cr_assert(watch->world->frame == 0 && watch->chronicle.world->frame == 0 &&
              watch->log.count == 1);
    cr_assert(kind_at(0, 1) == SLAB_EARTH && !watch->caption.text);
    cr_assert(!watch_restart(watch));
    watch_seek(watch, 40);
    assert_int(kind_at(0, 1), SLAB_ROCK);
}

Test(watch_time, snapshots_stay_few_and_close_enough_to_rewind_quickly,
     .fini = finish)
{
    begin("h");
    watch_seek(watch, 5000);
    cr_assert(watch->snapshots.count >= 12 && watch->snapshots.count <= 24);
    for (int i = 0; i < watch->snapshots.count; i++)
        assert_int(watch->snapshots.items[i]->frame, i * watch->snapshot_every);
    watch_seek(watch, 0);
    begin("h");
    watch_seek(watch, 100);
    assert_int(watch->snapshots.count, 4);
}

Test(watch_time, a_rewind_puts_away_the_robots_and_the_ring, .fini = finish)
{
    begin("....|h#.E|....");
    watch_frame(watch);
    cr_assert(watch->robots.count && watch->wall.best);
    watch_seek(watch, 1);
    cr_assert(!watch->robots.count && !watch->wall.best && !watch->hug_steps);
}

Test(watch_time, meddling_in_the_middle_of_a_frame_finishes_the_frame_first,
     .fini = finish)
{
    begin("h___E|#####");
    watch_beat(watch);
    assert_int(watch->world->frame, 0);
    toggle_rock(0, 1);
    cr_assert(watch->world->frame == 1 && !watch->next);
}

Test(watch_time, the_choices_name_the_followed_route_once_there_is_one,
     .fini = finish)
{
    begin("h...E" ONLY_ORDERS
          "|[keeper 0]|planner = chain|[task a]|kind = entrance|from = "
          "1,0|planner = astar|flags = dig");
    DigChoices choices = watch_choices(watch);
    cr_assert(choices.to.x < 0 && choices.planner.type == planners[1]);
    watch_to(1);
    choices = watch_choices(watch);
    cr_assert(choices.from.x == 1 && choices.to.x == 4 &&
              choices.flags == FLAG_DIG &&
              choices.planner.type == &astar_planner);
    watch_to(6);
    cr_assert(watch_choices(watch).planner.type == planners[1]);
    begin("h_#E");
    watch_to(1);
    assert_int(watch_choices(watch).to.x, 3);
}

Test(watch_time, rewinding_replays_the_watchers_meddling, .fini = finish)
{
    watch = watch_new(dungeon_generate(4));

    for (int frame = 0; frame < 900; frame++) {
        if (frame % 160 == 32)
            watch_intervene(watch, (Intervention){frame / 160 % 4,
                                                  0,
                                                  {20 + frame / 160, 12},
                                                  planner_usual(planners[1]),
                                                  frame});
        watch_frame(watch);
    }
    World *expected = world_clone(watch->world);
    watch_seek(watch, 10);
    watch_seek(watch, 700);
    while (watch->world->frame < 900)
        watch_frame(watch);
    cr_assert(!memcmp(expected->map.slabs, watch->world->map.slabs,
                      sizeof(Slab) * map_area(&expected->map)));
    assert_int(watch->world->tasks_begun, expected->tasks_begun);
    cr_assert(watch->snapshots.count <= 24);
    world_free(expected);
}
