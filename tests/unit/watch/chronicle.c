/* A whole run's record, races, and dry runs with the watcher's rock. */
#include "watching.h"

#include "watch/what_if.h"

SUITE(watch_chronicle);

static const Chronicle *complete(void)
{
    while (!watch->chronicle.is_complete)
        chronicle_advance(&watch->chronicle, &watch->log);
    return &watch->chronicle;
}

static void assert_moments(const char *expected)
{
    const Chronicle *chronicle = complete();
    Text seen = {0};

    LIST_EACH (const Moment, moment, chronicle->moments)
        text_printf(&seen, "%d %c %d,%d; ", moment->frame, "wfpc"[moment->kind],
                    moment -> at.x, moment->at.y);
    cr_expect_str_eq(text_string(&seen), expected);
    text_free(&seen);
}

Test(watch_chronicle, walls_failures_portals_won_and_first_contact_are_moments,
     .fini = finish)
{
    begin("#__|h_#|###" ONLY_ORDERS
          "|[task a]|kind = route|to = 2,0|[task b]|kind = gold");
    assert_moments("2 f 0,1; ");
    begin("____|h#__" ONLY_ORDERS "|[task a]|kind = route|to = 3,1");
    assert_moments("1 w 0,1; ");
    begin("hEEE" ONLY_ORDERS);
    assert_moments("8 p 2,0; ");
    begin("###E|hEEE" ONLY_ORDERS);
    assert_moments("8 p 3,0; ");
    begin("h_H|[keeper 1]|imps = 0" ONLY_ORDERS);
    assert_moments("2 c 1,0; ");
    begin("h#wW#1|[legend]|1 = entrance owner 0" ONLY_ORDERS);
    assert_moments("");
}

Test(watch_chronicle, the_moments_before_and_after_a_frame_are_the_nearest)
{
    Moment moments[] = {{.frame = 2}, {.frame = 5}, {.frame = 9}};
    Chronicle chronicle = {.moments = {moments, 3, 0}};

    cr_assert(chronicle_moment(&chronicle, 2, 1) == &moments[1]);
    cr_assert(chronicle_moment(&chronicle, 9, -1) == &moments[1]);
    cr_assert(!chronicle_moment(&chronicle, 9, 1) &&
              !chronicle_moment(&chronicle, 2, -1));
}

Test(watch_chronicle,
     it_plays_on_to_the_watchers_last_change_and_knows_who_marked_what,
     .fini = finish)
{
    begin("h..|###" ONLY_ORDERS "|[task a]|kind = route|to = 2,0");
    watch_to(80);
    toggle_rock(2, 1);
    const Chronicle *chronicle = complete();
    cr_assert(chronicle->world->frame > 80 && chronicle->world->frame < 110);
    cr_assert(chronicle->world->map.slabs[5].kind != SLAB_ROCK);
    assert_int(chronicle_marking(chronicle, (Square){2, 0}, 50)->frame, 2);
    cr_assert(!chronicle_marking(chronicle, (Square){2, 0}, 1) &&
              !chronicle_marking(chronicle, (Square){0, 0}, 50));
}

Test(
    watch_chronicle,
    a_keepers_tally_has_its_land_its_portals_and_the_digs_that_it_need_not_have_made,
    .fini = finish)
{
    begin("...##|.#.##|.#.#E|h#EEE|___#H|[keeper 1]|imps = 0" ONLY_ORDERS
          "|[task a]|kind = route|to = 2,3|planner = wallhug:rounds=0");
    const Chronicle *chronicle = complete();
    const Outing *outing = chronicle_detour(chronicle, 0);
    KeeperTally tally = chronicle_tally(chronicle, 0);

    cr_assert(outing->steps == 8 && outing->digs == 7 &&
              outing->best.steps == 4 && outing->has_arrived);
    assert_int(tally.land, 1 + 7 + 3 + 4);
    assert_int(tally.portals, 1);
    assert_int(tally.wasted_digs, 7 - 1);
    tally = chronicle_tally(chronicle, 1);
    cr_assert(tally.land == 1 && !tally.portals && !tally.wasted_digs);
}

Test(watch_chronicle, what_is_dug_after_the_first_target_is_no_waste,
     .fini = finish)
{
    begin("h.$$$" ONLY_ORDERS "|[task a]|kind = gold");
    const Outing *outing = complete()->outings.items;

    cr_assert(outing->steps == 2 && outing->digs <= 2);
}

Test(watch_chronicle, detours_are_ranked_by_their_extra_steps_and_then_in_order)
{
    static const int ranks[] = {2, 0, 4};
    Route best = {RESULT_REACHED, .steps = 10};
    Outing outings[] = {{.steps = 12, .best = best},
                        {.steps = 10, .best = best},
                        {.steps = 19, .best = best},
                        {.steps = 99},
                        {.steps = 12, .best = best}};
    Chronicle chronicle = {.outings = {outings, COUNT_OF(outings), 0}};

    for (int i = 0; i < COUNT_OF(outings); i++)
        outings[i].target.x = i;
    for (int i = 0; i < COUNT_OF(ranks); i++)
        cr_assert(chronicle_detour(&chronicle, i) == &outings[ranks[i]]);
    cr_assert(!chronicle_detour(&chronicle, 3));
}

Test(watch_chronicle, where_a_script_has_computers_only_their_detours_count)
{
    Dungeon *dungeon = draw_dungeon("h#H");
    Route best = {RESULT_REACHED, .steps = 10};

    dungeon->scenario.is_computer[1] = true;
    Chronicle chronicle = chronicle_new(dungeon);
    LIST_PUSH(chronicle.outings,
              (Outing){.keeper = 0, .steps = 30, .best = best});
    LIST_PUSH(chronicle.outings,
              (Outing){.keeper = 1, .steps = 20, .best = best});
    assert_int(chronicle_detour(&chronicle, 0)->keeper, 1);
    cr_assert(!chronicle_detour(&chronicle, 1));
    chronicle_free(&chronicle);
    dungeon_free(dungeon);
}

static void assert_course(const char *drawing, DigChoices choices,
                          const char *expected)
{
    Course course;

    begin(drawing);
    char *seen =
        race_find_course(watch->dungeon, &choices, &course)
            ? xformat("%d to %d %s %s", course.from.x, course.request.target.x,
                      flags_words(course.request.flags),
                      course.planner.type->name)
            : xstrdup("none");
    cr_expect_str_eq(seen, expected);
    free(seen);
}

Test(
    watch_chronicle,
    a_race_is_over_the_route_chosen_or_the_first_order_or_one_that_the_keeper_wants,
    .fini = finish)
{
    assert_course("h$?EH", NO_DIG_CHOICES, "0 to 4 dig,gold,bridge wallhug");
    assert_course("h$?E|[keeper 0]|bridges = no|planner = chain",
                  NO_DIG_CHOICES, "0 to 3 dig,gold chain");
    assert_course(
        "h$?E|[task a]|kind = gold|from = 2,0|flags = dig|planner = astar",
        NO_DIG_CHOICES, "2 to 1 dig astar");
    assert_course("h$?E", (DigChoices){{0}, {1, 0}, {2, 0}, FLAGS_USUAL},
                  "1 to 2 dig,gold,bridge wallhug");
    assert_course("h$?E", (DigChoices){{0}, NOWHERE, NOWHERE, FLAG_GOLD},
                  "0 to 3 gold wallhug");
    assert_course("h..", NO_DIG_CHOICES, "none");
    assert_course("..E", NO_DIG_CHOICES, "none");
}

Test(watch_chronicle,
     a_race_is_of_the_planners_chosen_or_of_one_of_each_with_the_courses_own,
     .fini = finish)
{
    Planner two[] = {planner_usual(&astar_planner),
                     planner_usual(&wallhug_planner)};
    Course course;

    begin("h.E|[keeper 0]|planner = wallhug:rounds=7");
    cr_assert(race_find_course(watch->dungeon, &NO_DIG_CHOICES, &course));
    Race race = race_run(&watch->dungeon->map, &course, (Planners){0});
    cr_assert(race.entrants.count == 5 && race.fewest_steps == 2 &&
              race.lowest_cost == 4);
    assert_int(race.entrants.items[0].planner.parameters[PARAMETER_ROUNDS], 7);
    for (int i = 0; i < 5; i++)
        cr_assert(race.entrants.items[i].planner.type == planners[i] &&
                  race.entrants.items[i].steps.count == 3);
    race_free(&race);
    race = race_run(&watch->dungeon->map, &course, (Planners){two, 2, 0});
    cr_assert(race.entrants.count == 2 &&
              race.entrants.items[0].planner.type == &astar_planner);
    race_free(&race);
}

Test(watch_chronicle,
     a_lessons_task_is_met_by_few_enough_slabs_and_few_enough_steps,
     .fini = finish)
{
    Square rocks[] = {{1, 1}, {0, 0}, {0, 0}, {2, 0}, {1, 1}};
    static const bool meets[] = {false, true, false, true, false, false};

    begin("...|h#E|[lesson]|point = p|steps = 2");
    for (int count = 0; count <= COUNT_OF(rocks); count++)
        assert_int(scene_meets_task(
                       &(Scene){watch->dungeon, .rocks = {rocks, count, 0}}),
                   meets[count]);
    Ghost ghost = ghost_run(watch->dungeon, &NO_DIG_CHOICES);
    Ghost lost = {.route.result = RESULT_TOO_LONG};
    cr_assert_str_eq(ghost_change_words(&lost, &ghost, "->").chars,
                     "too-long -> 4 steps");
    cr_assert_str_eq(ghost_change_words(&ghost, &lost, "->").chars,
                     "4 -> too-long");
    free(ghost.steps.items);
}
