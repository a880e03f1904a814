/* Surveys, their remedies, and the tasks that the lessons set. */
#include "support.h"

#include "base/disk.h"
#include "dig/generate.h"
#include "dig/remedy.h"
#include "watch/what_if.h"
#include "words/commentary.h"

SUITE(survey);

static const SurveyTerms usual = {.flags = FLAGS_USUAL};

Test(survey, the_worst_comes_first_and_its_wall_is_named)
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

Test(survey, each_remedy_saves_what_it_says_and_no_target_changes_sides)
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

Test(survey, every_lesson_has_a_point_and_any_task_can_be_done_but_is_not_yet)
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
