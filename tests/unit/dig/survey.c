/* Surveys, and the tasks that the lessons set. */
#include "support.h"

#include "base/disk.h"
#include "watch/what_if.h"
#include "words/commentary.h"

SUITE(dig_survey);

static const SurveyTerms usual = {.flags = FLAGS_USUAL};

Test(dig_survey, the_worst_comes_first_and_its_wall_is_named)
{
    Dungeon *dungeon =
        dungeon_load(SOURCE_FOLDER "/data/dungeons/3-the-right-hand-trap.ini",
                     &(Diagnostics){0});

    *map_slab(&dungeon->map, (Square){1, 8}) = slab_new(SLAB_GOLD, 0);
    *map_slab(&dungeon->map, (Square){24, 0}) = slab_new(SLAB_GEMS, 0);
    Findings findings = survey_run(dungeon, &usual);
    char *words = finding_words(findings.items);
    assert_int(findings.count, 3);
    cr_assert_str_eq(words, "right hand at 7,8, as both robots stopped at a "
                            "second wall; the left saves 78");
    cr_assert(findings.items[1].kind == TASK_GOLD &&
              !finding_is_reachable(&findings.items[2]));
    free(words);
    free(findings.items);
    dungeon_free(dungeon);
}

Test(dig_survey,
     every_lesson_has_a_point_and_any_task_can_be_done_but_is_not_yet)
{
    Strings paths = {0};
    int tasks = 0;

    cr_assert(disk_list_ini(SOURCE_FOLDER "/data/dungeons", &paths));
    for (int i = 0; i < paths.count; i++) {
        Dungeon *dungeon = dungeon_load(paths.items[i], &(Diagnostics){0});
        bool can_be_done = false;
        cr_assert(dungeon->lesson.point &&
                  !scene_meets_task(&(Scene){.dungeon = dungeon}));
        EACH_SQUARE (at, dungeon->lesson.steps ? dungeon->map.width : 0,
                     dungeon->map.height)
            can_be_done |=
                scene_meets_task(&(Scene){dungeon, .rocks = {&at, 1, 0}});
        cr_assert(can_be_done == (dungeon->lesson.steps > 0), "%s",
                  paths.items[i]);
        tasks += can_be_done;
        dungeon_free(dungeon);
    }
    assert_int(tasks, 4);
    strings_free(&paths);
}

static Finding finding_of(int cost, int best)
{
    return (Finding){
        .course.planner = planner_usual(&wallhug_planner),
        .route = {cost < 0 ? RESULT_TOO_LONG : RESULT_REACHED, .cost = cost},
        .best = {best < 0 ? RESULT_NO_ROUTE : RESULT_REACHED, .cost = best}};
}

Test(
    dig_survey,
    a_miss_comes_first_then_the_most_waste_then_the_dearest_and_the_unreachable_last)
{
    const Finding order[] = {finding_of(-1, 5),  finding_of(6, 2),
                             finding_of(20, 10), finding_of(10, 5),
                             finding_of(0, 0),   finding_of(-1, -1)};

    cr_assert(finding_waste(&order[1]) == 3 && finding_waste(&order[4]) == 1);
    for (int i = 0; i < COUNT_OF(order); i++)
        for (int j = 0; j < COUNT_OF(order); j++)
            assert_int(int_sign(findings_compare(&order[i], &order[j])),
                       int_sign(i - j));
}

static void assert_surveys(const char *drawing, SurveyTerms terms,
                           const char *expected)
{
    Dungeon *dungeon = draw_dungeon(drawing);
    Findings findings = survey_run(dungeon, &terms);
    Text seen = {0};

    LIST_EACH (const Finding, finding, findings)
        text_printf(
            &seen, "%d %s %s %s %d; ", finding->course.request.keeper,
            finding->course.planner.type->name, task_words[finding->kind],
            flags_words(finding->course.request.flags), finding->route.cost);
    cr_expect_str_eq(text_string(&seen), expected);
    text_free(&seen);
    free(findings.items);
    dungeon_free(dungeon);
}

Test(dig_survey,
     a_route_has_its_tasks_flags_and_gold_too_if_need_be_unless_flags_are_given)
{
    Planner two[] = {planner_usual(&wallhug_planner),
                     planner_usual(&astar_planner)};

    assert_surveys("?.h$E", usual,
                   "0 wallhug entrance dig,gold,bridge 6; 0 wallhug gold "
                   "dig,gold,bridge 5; 0 wallhug neutral dig,bridge 4; ");
    assert_surveys("h$_E", (SurveyTerms){.flags = FLAG_DIG},
                   "0 wallhug gold dig 1; 0 wallhug entrance dig 0; ");
    assert_surveys("h~H|[keeper 1]|bridges = no|planner = chain", usual,
                   "0 wallhug attack dig,bridge 7; 1 chain attack dig 3; ");
    assert_surveys("h_1|[legend]|1 = heart owner 4",
                   (SurveyTerms){.planners = {two, 2, 0}},
                   "0 astar attack none 2; 0 wallhug attack none 2; ");
}

static void assert_covers(const Dungeon *dungeon, unsigned owners,
                          const char *expected)
{
    Findings routes = survey_list(
        dungeon, &(SurveyTerms){.flags = FLAGS_USUAL, .owners = owners});
    Text seen = {0};

    LIST_EACH (Finding, route, routes) {
        survey_try(dungeon, FLAGS_USUAL, route, NULL);
        if (route->kind == TASK_ENTRANCE)
            text_printf(&seen, "%d %s %s; ", route->course.request.keeper,
                        route->course.planner.type->name,
                        flags_words(route->course.request.flags));
    }
    cr_expect_str_eq(text_string(&seen), expected);
    text_free(&seen);
    free(routes.items);
}

Test(dig_survey, a_script_says_who_is_covered_and_who_has_bridges)
{
    Dungeon *dungeon = draw_dungeon(
        "h_H_1_E|[legend]|1 = heart owner 4|[keeper 1]|planner = wallhug");
    Scenario *scenario = &dungeon->scenario;

    scenario->is_keeperfx = true;
    assert_covers(dungeon, 0, "0 keeperfx dig,bridge; 1 wallhug dig,bridge; ");
    scenario->has_script = true;
    scenario->bridges[1] = BRIDGES_LATER;
    scenario->is_computer[2] = true; /* which has no heart */
    assert_covers(dungeon, 0, "0 keeperfx dig; 1 wallhug dig,bridge; ");
    scenario->is_computer[1] = true;
    assert_covers(dungeon, 0, "1 wallhug dig,bridge; ");
    assert_covers(dungeon, 1U << OWNER_HEROES, "4 keeperfx dig; ");
    dungeon_free(dungeon);
}

Test(dig_survey,
     the_games_digger_is_said_to_give_up_or_to_go_where_astar_cannot)
{
    static const char *const cases[][2] = {
        {"h$E", "it goes where astar may not"},
        {"h#E", "no route exists"},
        {"h..E", "nothing is lost"}};
    Planner game = planner_usual(&keeperfx_planner);

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Dungeon *dungeon = draw_dungeon(cases[i][0]);
        Findings findings =
            survey_run(dungeon, &(SurveyTerms){.planners = {&game, 1, 0},
                                               .flags = FLAG_DIG});
        char *words = finding_words(&findings.items[findings.count - 1]);
        assert_contains(words, cases[i][1]);
        free(words);
        free(findings.items);
        dungeon_free(dungeon);
    }
}
