/* Single routes: the reference traces, and small ones worked out by the rules.
 */
#include "support.h"

#include "base/disk.h"
#include "dig/study.h"

#include <glob.h>

SUITE(dig_routes);

static Planner planner_named(const char *name)
{
    Planner planner;

    cr_assert(!planner_parse(name, &planner));
    return planner;
}

/* As 'clew route' prints it. */
static char *trace(const Map *map, const Course *course, bool with_steps)
{
    RouteSteps steps = {0};
    Route route = course_run(map, course, with_steps ? &steps : NULL);
    Text text = {0};

    for (int i = 0; i < steps.count; i++) {
        const RouteStep *step = &steps.items[i];
        text_printf(&text, "%d %d,%d %s %s %s", i, step->at.x, step->at.y,
                    i ? direction_word(step->heading) : "-",
                    how_words[step->how],
                    slab_action_words[step->verdict.action]);
        if (step->robot_round > 0)
            text_printf(&text, " robots:%s,%d", how_words[step->how],
                        step->robot_round);
        text_add(&text, step->robot_round ? "\n" : " robots:none\n");
    }
    text_printf(&text, "result %s steps %d dig %d bridges %d cost %d\n",
                result_word(route.result), route.steps, route.digs,
                route.bridges, route.cost);
    free(steps.items);
    return text_take(&text);
}

/* The caller frees it. */
static char *option(const char *command, const char *name, const char *usual)
{
    const char *at = strstr(command, name);

    if (!at)
        return xstrdup(usual);
    at += strlen(name) + 1;
    return xstrndup(at, strcspn(at, " "));
}

static void check_case(const char *path)
{
    const char *name = strrchr(path, '/');
    char *command = read_whole(path);
    char *expected = strchr(command, '\n');
    *expected++ = '\0';
    char *words[] = {xformat("%.*s.ini", (int)(strchr(name, '.') - path), path),
                     option(command, "--planner", "wallhug"),
                     option(command, "--from", ""), option(command, "--to", ""),
                     option(command, "--flags", "dig")};
    Dungeon *dungeon = dungeon_load(words[0], &(Diagnostics){0});
    Course course = {.planner = planner_named(words[1])};

    cr_assert(square_parse(words[2], &course.from) &&
              square_parse(words[3], &course.request.target) &&
              flags_parse(words[4], &course.request.flags));
    course.request.keeper = route_digger(&dungeon->map, course.from);
    char *traced = trace(&dungeon->map, &course, strstr(command, "--trace"));
    cr_expect(!strcmp(traced, expected), "%s:\n%s", name, traced);
    for (int i = 0; i < COUNT_OF(words); i++)
        free(words[i]);
    free(traced);
    free(command);
    dungeon_free(dungeon);
}

Test(dig_routes, every_reference_route_is_traced_step_for_step)
{
    glob_t found;

    cr_assert(
        !glob(SOURCE_FOLDER "/tests/cases/dig/*.expect", 0, NULL, &found));
    for (size_t i = 0; i < found.gl_pathc; i++)
        check_case(found.gl_pathv[i]);
    globfree(&found);
}

static Dungeon *dungeon;
static Course course;

static void finish(void)
{
    dungeon_free(dungeon);
}

/* From the heart to the rival's, digging nothing. */
static void draw_course(const char *drawing, const char *planner)
{
    finish();
    dungeon = draw_dungeon(drawing);
    course = (Course){planner_named(planner),
                      map_heart(&dungeon->map, 0),
                      {.target = map_heart(&dungeon->map, 1)}};
}

/* The steps of a hug are in capitals. */
static void assert_goes(const char *drawing, const char *planner,
                        const char *ways)
{
    RouteSteps steps = {0};
    Text seen = {0};

    draw_course(drawing, planner);
    course_run(&dungeon->map, &course, &steps);
    for (int i = 1; i < steps.count; i++) {
        bool hugs =
            steps.items[i].how == HOW_LEFT || steps.items[i].how == HOW_RIGHT;
        text_append(&seen,
                    (hugs ? "NESW" : "nesw") + steps.items[i].heading / 2, 1);
    }
    cr_expect(!strcmp(text_string(&seen), ways), "%s on %s goes %s", planner,
              drawing, seen.chars);
    text_free(&seen);
    free(steps.items);
}

#define PILLAR "_____|_h#_H|_____"
#define HOOK "_____|__#__|_h#_H|_____"

Test(dig_routes, parameters_decide_ties_defaults_and_when_a_hug_ends,
     .fini = finish)
{
    assert_goes(PILLAR, "wallhug", "NEees");
    assert_goes(PILLAR, "wallhug:first=left", "SEene");
    assert_goes(PILLAR, "wallhug:hand=left", "NEees");
    assert_goes(PILLAR, "wallhug:hand=left:rounds=4", "SEene");
    assert_goes(PILLAR, "wallhug:hand=left:rounds=5", "NEees");
    assert_goes(HOOK, "wallhug", "SEene");
    assert_goes(HOOK, "wallhug:rounds=0", "NNEeses");
}

Test(dig_routes, pledge_hugs_until_it_faces_the_way_that_was_blocked,
     .fini = finish)
{
    assert_goes(PILLAR, "pledge", "NEees");
    assert_goes(PILLAR, "pledge:first=left", "SEene");
    assert_goes("______|_##___|_h#__H|###___", "pledge", "WNNEeesese");
}

Test(dig_routes,
     chain_keeps_to_the_straight_line_and_rejoins_it_by_the_shorter_way,
     .fini = finish)
{
    assert_goes("h____|_____|____H", "chain", "eseese");
    assert_goes("H____|_____|____h", "chain", "wnwwnw");
    assert_goes(HOOK, "chain", "seene");
    assert_goes("h_#_H_|_##___|______", "chain", "sseeenne");
}

/* A letter an event, and for the robots their slabs and rounds. */
static void assert_tells(int wall, const char *expected)
{
    PlannerEvents events = study_robots(&dungeon->map, &course, wall);
    Text seen = {0};

    LIST_EACH (const PlannerEvent, event, events) {
        text_append(&seen, &"swrxhlco"[event->kind], 1);
        if (event->kind == PLANNER_ROBOT || event->kind == PLANNER_STOPPED)
            text_printf(&seen, "%d,%d@%d ", event->at.x, event->at.y,
                        event->round);
    }
    cr_expect_str_eq(text_string(&seen), expected);
    text_free(&seen);
    free(events.items);
}

Test(dig_routes, a_watcher_is_told_of_each_wall_robot_line_and_step_in_order,
     .fini = finish)
{
    draw_course("___|h#H|___", "wallhug");
    assert_tells(EVERY_WALL,
                 "swr0,0@1 r0,2@1 r1,0@2 r1,2@2 x1,0@3 r2,2@3 r2,1@4 hssss");
    assert_tells(1, "");
    draw_course("h#H", "wallhug");
    assert_tells(0, "x0,0@1 x0,0@1 ");
    draw_course("h_H", "chain");
    assert_tells(EVERY_WALL, "sccr1,0@1 r2,0@2 ss");
    draw_course("h_H", "astar");
    assert_tells(EVERY_WALL, "slllss");
}

Test(dig_routes, a_search_is_shown_in_rounds_that_grow_as_its_frontier_does,
     .fini = finish)
{
    draw_course("h________H", "astar");
    PlannerEvents events = study_robots(&dungeon->map, &course, EVERY_WALL);

    for (int i = 0; i < 10; i++)
        assert_int(events.items[i + 1].round, "1222333334"[i] - '0');
    free(events.items);
}

static int examined(const char *drawing, const char *planner)
{
    draw_course(drawing, planner);
    Study study = study_run(&dungeon->map, &course);

    free(study.walls.items);
    return study.examined;
}

Test(dig_routes, every_look_at_a_slab_is_counted, .fini = finish)
{
    assert_int(examined("h__H", "wallhug"), 4);
    assert_int(examined("h#H", "wallhug"), 1 + 2 * 4);
    /* Blocked east, he tries that and north; then east; then the rest is
     * direct. */
    assert_int(examined("____|h#_H", "wallhug:rounds=0"), 1 + 2 + 1 + 3);
    /* The right robot does the same. The left tries all four sides to go north,
     * and is free in round 2 as well. It has not moved in round 5. */
    assert_int(examined("____|h#_H", "wallhug"), 7 + (2 + 4) + (4 + 3));
}

Test(dig_routes, the_fewest_steps_need_not_be_the_cheapest_and_both_may_be_none,
     .fini = finish)
{
    draw_course("hDH|___", "wallhug");
    assert_int(route_fewest_steps(&dungeon->map, course.from, course.request),
               2);
    assert_int(route_lowest_cost(&dungeon->map, course.from, course.request),
               4);
    draw_course("h#H", "wallhug");
    assert_int(route_lowest_cost(&dungeon->map, course.from, course.request),
               -1);
    assert_int(
        route_fewest_steps(&dungeon->map, (Square){1, 0}, course.request), -1);
}

Test(dig_routes, a_study_finds_the_wall_at_which_the_other_hand_saves_most,
     .fini = finish)
{
    draw_course("_______#____#___|_______#____#___|_______#____#___|_h#____#___"
                "_#__H|__#_____________|________________",
                "wallhug:rounds=0");
    Study study = study_run(&dungeon->map, &course);
    Detour best = {0};
    int steps = 0;

    cr_assert(study.walls.count >= 2);
    for (int i = 0; i < study.walls.count; i++) {
        Detour detour = study_detour(&dungeon->map, &course, &study, i, NULL);
        if (!i || detour.other.cost < best.other.cost)
            best = detour;
        assert_int(study.walls.items[i].step, steps);
        steps += study_stretch(&study, i);
    }
    assert_int(steps, study.route.steps);
    assert_int(study_worst_detour(&dungeon->map, &course, &study).other.cost,
               best.other.cost);
    free(study.walls.items);
}

Test(dig_routes, where_the_other_hand_never_saves_a_study_takes_the_longest_hug,
     .fini = finish)
{
    draw_course("____________|________#___|________#___|_h#_____#__H|__#_____#_"
                "__|________#___|________#___|________#___|____________",
                "wallhug");
    Study study = study_run(&dungeon->map, &course);

    assert_int(study.walls.count, 2);
    assert_int(study_worst_detour(&dungeon->map, &course, &study).index, 1);
    free(study.walls.items);
}

Test(
    dig_routes,
    the_next_planner_keeps_the_parameters_that_it_takes_and_the_last_is_followed_by_the_first)
{
    Planner tuned = planner_named("wallhug:rounds=7:leave=as-close");

    cr_assert_str_eq(planner_words((Planner[]){planner_after(tuned)}).chars,
                     "chain");
    tuned.type = planners[1];
    cr_assert_str_eq(planner_words((Planner[]){planner_after(tuned)}).chars,
                     "pledge:rounds=7");
    cr_assert(planner_after(planner_named("keeperfx")).type ==
              &wallhug_planner);
    cr_assert_str_eq(planner_words((Planner[]){planner_named(
                                       " pledge\t:\tsteps-back = 3\t")})
                         .chars,
                     "pledge:steps-back=3");
}
