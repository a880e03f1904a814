/* Surveys, their remedies, and the tasks that the lessons set. */
#include "support.h"

#include "base/disk.h"
#include "dig/generate.h"
#include "dig/remedy.h"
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

static int total_cost(const Dungeon *dungeon, int *reachable)
{
    Findings findings = survey_run(dungeon, &usual);
    int cost = 0;

    *reachable = 0;
    LIST_EACH (const Finding, finding, findings) {
        *reachable += finding_is_reachable(finding);
        cost += finding_is_reachable(finding) ? finding->route.cost : 0;
    }
    free(findings.items);
    return cost;
}

Test(dig_survey, each_remedy_saves_what_it_says_and_no_target_changes_sides)
{
    for (int seed = 1; seed <= 3; seed++) {
        Dungeon *dungeon = dungeon_generate(seed);
        Remedies remedies = remedies_find(dungeon, &usual);
        int before = 0, after = 0, cost = total_cost(dungeon, &before);
        cr_assert(remedies.count && remedies.cost == cost);
        for (int i = 0; i < remedies.count; i++) {
            *map_slab(&dungeon->map, remedies.items[i].at) =
                slab_new(remedies.items[i].kind, 0);
            assert_int(total_cost(dungeon, &after),
                       cost -= remedies.items[i].saving);
            assert_int(after, before);
        }
        dungeon_free(dungeon);
    }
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
    assert_int(tasks, 3);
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
                   (SurveyTerms){{two, 2, 0}, 0},
                   "0 astar attack none 2; 0 wallhug attack none 2; ");
}

/* Every slab that a remedy may change is tried, as rock and as earth. */
static int plain_best_saving(Dungeon *dungeon)
{
    int before = 0;
    int cost = total_cost(dungeon, &before);
    int best = 0;

    EACH_SQUARE (inside, dungeon->map.width - 2, dungeon->map.height - 2) {
        Slab *slab =
            map_slab(&dungeon->map, (Square){inside.x + 1, inside.y + 1});
        Slab was = *slab;
        for (SlabKind kind = SLAB_ROCK;
             kind <= SLAB_EARTH &&
             (was.kind <= SLAB_EARTH || slab_is_liquid(was));
             kind++) {
            int after = 0;
            *slab = slab_new(kind, OWNER_NEUTRAL);
            int saving = cost - total_cost(dungeon, &after);
            if (after == before)
                best = int_max(best, saving);
        }
        *slab = was;
    }
    return best;
}

Test(
    dig_survey,
    on_small_maps_the_first_remedy_is_the_best_of_all_and_only_earth_rock_or_liquid_changes)
{
    static const char *const drawings[] = {
        "#######|#.....#|#..#..#|#h.#.E#|#..#..#|#######",
        "#######|#_____#|#h_._E#|#######",
        "#######|#h~~~E#|#######",
        "#######|#_____#|#_W_W_#|#hW.WE#|#######",
        "h#E|.#.|...",
        "#########|#...#...#|#.#.#.#.#|#h#...#E#|#.#####?#|#####$###|#########",
        "#########|#h..#..E#|#.#.#####|#.#....?#|#########"};

    for (int i = 0; i < COUNT_OF(drawings); i++) {
        Dungeon *dungeon = draw_dungeon(drawings[i]);
        Remedies remedies = remedies_find(dungeon, &usual);
        int best = plain_best_saving(dungeon);
        cr_expect(remedies.items[0].saving == best, "%s: %d, not %d",
                  drawings[i], remedies.items[0].saving, best);
        for (int n = 0; n < remedies.count; n++) {
            Slab was = *map_slab(&dungeon->map, remedies.items[n].at);
            cr_assert(was.kind == remedies.items[n].was &&
                      remedies.items[n].saving > 0);
            cr_assert(was.kind <= SLAB_EARTH || slab_is_liquid(was));
        }
        dungeon_free(dungeon);
    }
}

Test(dig_survey,
     three_remedies_at_most_are_found_and_each_counts_the_routes_that_it_helps)
{
    Dungeon *dungeon = draw_dungeon("##########|#$h~~~~E?#|##########");
    Remedies remedies = remedies_find(dungeon, &usual);

    assert_int(remedies.count, 3);
    for (int i = 0; i < remedies.count; i++) {
        assert_int(remedies.items[i].at.x, 3 + i);
        assert_int(remedies.items[i].saving, 2 * (6 - 3));
        assert_int(remedies.items[i].routes, 2);
    }
    dungeon_free(dungeon);
}
