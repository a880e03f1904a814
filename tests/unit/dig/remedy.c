/* Remedies, held against plain surveys of the map before and after. */
#include "support.h"

#include "dig/generate.h"
#include "dig/remedy.h"
#include "words/commentary.h"

SUITE(dig_remedy);

static const SurveyTerms usual = {.flags = FLAGS_USUAL};

/* In which keeperfx is stuck, though wallhug arrives. */
#define CAVE                                           \
    "#######################|#.............#.......#|" \
    "#......#......#.....E.#|#......#......#.......#|" \
    "#.h....#......#...#...#|#...............#.#...#|" \
    "#........#......#.#...#|#######################|" \
    "[keeper 0]|planner = keeperfx"

static const Finding *same_route(const Findings *findings, const Finding *route)
{
    LIST_EACH (const Finding, finding, *findings)
        if (square_equal(finding->course.from, route->course.from) &&
            square_equal(finding->course.request.target,
                         route->course.request.target))
            return finding;
    cr_assert_fail("a route has gone");
    return NULL;
}

/* Between two surveys. A target that changes sides counts as harm. */
static Impact plain_impact(const Findings *before, const Findings *after)
{
    Impact impact = {0};

    LIST_EACH (const Finding, was, *before) {
        const Finding *is = same_route(after, was);
        if (finding_is_reachable(is) != finding_is_reachable(was) ||
            (finding_arrives(was) &&
             (!finding_arrives(is) ||
              10 * is->route.cost > 11 * was->route.cost)))
            impact.does_harm = true;
        if (finding_arrives(was))
            impact.saving += was->route.cost - is->route.cost;
        else if (finding_arrives(is))
            impact.arrivals++;
        if (finding_arrives(was) && is->route.cost < was->route.cost)
            impact.cheaper++;
    }
    return impact;
}

static void make(Dungeon *dungeon, const SlabChange *change)
{
    for (int i = 0; i < change->count; i++) {
        Slab *slab = map_slab(&dungeon->map, change->slabs[i]);
        cr_assert(slab->kind <= SLAB_EARTH || slab_is_liquid(*slab));
        *slab = slab_new(change->kind, OWNER_NEUTRAL);
    }
}

static int check_remedies(Dungeon *dungeon, const SurveyTerms *terms)
{
    Remedies remedies = remedies_find(dungeon, terms, (Squares){0});
    Findings first = survey_run(dungeon, terms);
    int slabs = 0;

    for (int i = 0; i < remedies.count; i++) {
        Impact told = remedies.items[i].impact;
        Findings before = survey_run(dungeon, terms);
        make(dungeon, &remedies.items[i].change);
        Findings after = survey_run(dungeon, terms);
        Impact impact = plain_impact(&before, &after);
        cr_assert(!plain_impact(&first, &after).does_harm);
        assert_int(told.saving, impact.saving);
        assert_int(told.arrivals, impact.arrivals);
        assert_int(told.cheaper, impact.cheaper);
        cr_assert(impact.arrivals || 50 * impact.saving >= remedies.cost);
        slabs += remedies.items[i].change.count;
        free(before.items);
        free(after.items);
    }
    cr_assert(slabs <= 3);
    free(first.items);
    return slabs;
}

Test(dig_remedy, each_does_what_it_says_and_together_they_harm_no_route)
{
    for (int seed = 1; seed <= 4; seed++) {
        Planner planner =
            planner_usual(seed % 2 ? &keeperfx_planner : &wallhug_planner);
        Dungeon *dungeon = dungeon_generate(seed);
        cr_assert(check_remedies(
            dungeon, &(SurveyTerms){{&planner, 1, 0}, FLAGS_USUAL, 0}));
        dungeon_free(dungeon);
    }
}

/* Every slab that a remedy may change is tried, as rock and as earth. */
static int plain_best_saving(Dungeon *dungeon)
{
    Findings before = survey_run(dungeon, &usual);
    int best = 0;

    EACH_SQUARE (inside, dungeon->map.width - 2, dungeon->map.height - 2) {
        Slab *slab =
            map_slab(&dungeon->map, (Square){inside.x + 1, inside.y + 1});
        Slab was = *slab;
        for (SlabKind kind = SLAB_ROCK;
             kind <= SLAB_EARTH &&
             (was.kind <= SLAB_EARTH || slab_is_liquid(was));
             kind++) {
            *slab = slab_new(kind, OWNER_NEUTRAL);
            Findings after = survey_run(dungeon, &usual);
            Impact impact = plain_impact(&before, &after);
            if (!impact.does_harm)
                best = int_max(best, impact.saving);
            free(after.items);
        }
        *slab = was;
    }
    free(before.items);
    return best;
}

Test(dig_remedy, on_small_maps_the_first_is_the_best_of_all_that_do_no_harm)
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
        int found =
            remedies_find(dungeon, &usual, (Squares){0}).items[0].impact.saving;
        int best = plain_best_saving(dungeon);
        cr_expect(found == best, "%s: %d, not %d", drawings[i], found, best);
        check_remedies(dungeon, &usual);
        dungeon_free(dungeon);
    }
}

Test(dig_remedy, three_slabs_at_most_are_changed_and_none_that_is_spared)
{
    Dungeon *dungeon = draw_dungeon("###########|#$h~~~~~E?#|###########");
    Remedies remedies =
        remedies_find(dungeon, &usual, (Squares){&(Square){3, 1}, 1, 0});

    assert_int(remedies.count, 3);
    assert_int(remedies.cost, 5 + 31 + 32);
    assert_int(remedies.failures, 0);
    for (int i = 0; i < remedies.count; i++) {
        assert_int(remedies.items[i].change.slabs[0].x, 4 + i);
        assert_int(remedies.items[i].impact.saving, 2 * (6 - 3));
    }
    char *words = remedy_words(&dungeon->map, &remedies.items[0], 0);
    cr_assert_str_eq(words,
                     "It was water. This makes 2 routes cheaper, by 6 in all.");
    free(words);
    dungeon_free(dungeon);
}

/* A way of this cost, on which draining the one water slab saves 3. */
static int remedies_on_way(int cost)
{
    Dungeon *dungeon = dungeon_new(cost - 2, 3);

    for (int x = 1; x < cost - 3; x++)
        *map_slab(&dungeon->map, (Square){x, 1}) = slab_new(SLAB_PATH, 0);
    *map_slab(&dungeon->map, (Square){1, 1}) = slab_new(SLAB_HEART, 0);
    *map_slab(&dungeon->map, (Square){2, 1}) = slab_new(SLAB_WATER, 0);
    *map_slab(&dungeon->map, (Square){cost - 4, 1}) =
        slab_new(SLAB_ENTRANCE, OWNER_NEUTRAL);
    Remedies remedies = remedies_find(dungeon, &usual, (Squares){0});
    assert_int(remedies.cost, cost);
    dungeon_free(dungeon);
    return remedies.count;
}

Test(dig_remedy, a_slab_has_to_save_a_fiftieth_of_the_sum)
{
    assert_int(remedies_on_way(150), 1);
    assert_int(remedies_on_way(151), 0);
}

Test(dig_remedy, a_failure_is_mended_first_and_one_route_has_a_cure_of_its_own)
{
    Dungeon *dungeon = draw_dungeon(CAVE);
    Course course = {planner_usual(&keeperfx_planner),
                     {2, 4},
                     {.flags = FLAG_DIG, .target = {20, 2}}};
    Remedies remedies = remedies_find(dungeon, &usual, (Squares){0});
    Remedy cure = remedy_for(dungeon, &course, NULL);
    char *words = remedy_words(&dungeon->map, &remedies.items[0], 0);
    atomic_bool cancelled = true;

    assert_int(remedies.failures, 1);
    assert_contains(words, "This makes 1 failing route arrive.");
    assert_int(remedy_for(dungeon, &course, &cancelled).change.count, 0);
    assert_int(course_run(&dungeon->map, &course, NULL).result, RESULT_STUCK);
    assert_int(cure.change.count, 1);
    make(dungeon, &cure.change);
    Route cured = course_run(&dungeon->map, &course, NULL);
    assert_int(cured.result, RESULT_REACHED);
    assert_int(cured.cost, cure.impact.arrival_cost);
    free(words);
    dungeon_free(dungeon);
}

/* The way round a ridge, which is longer than the game's digger has turns for.
 */
static Dungeon *ridge(int thickness, Slab made_of)
{
    Dungeon *dungeon = dungeon_new(thickness + 4, 200);

    EACH_SQUARE (at, thickness, 198)
        *map_slab(&dungeon->map, (Square){at.x + 2, at.y}) = made_of;
    *map_slab(&dungeon->map, (Square){1, 1}) = slab_new(SLAB_HEART, 0);
    *map_slab(&dungeon->map, (Square){thickness + 2, 1}) =
        slab_new(SLAB_ENTRANCE, OWNER_NEUTRAL);
    dungeon->scenario.is_keeperfx = true;
    return dungeon;
}

Test(dig_remedy, a_failure_is_worth_a_tunnel_of_up_to_three_slabs)
{
    for (int thickness = 2; thickness <= 4; thickness++) {
        Dungeon *dungeon = ridge(thickness, slab_new(SLAB_ROCK, 0));
        Remedies remedies = remedies_find(dungeon, &usual, (Squares){0});
        assert_int(remedies.items[0].change.count,
                   thickness <= 3 ? thickness : 0);
        assert_int(check_remedies(dungeon, &usual),
                   thickness <= 3 ? thickness : 0);
        dungeon_free(dungeon);
    }
}

Test(dig_remedy,
     a_trial_allows_a_route_a_tenth_more_and_no_target_to_change_sides)
{
    static const SlabChange earth = {{{2, 0}}, 1, SLAB_EARTH};
    static const SlabChange rock = {{{2, 0}}, 1, SLAB_ROCK};
    /* Earth for path adds 2, to a cost of 20 or of 19. */
    static const char *const drawings[] = {"h___________________E",
                                           "h__________________E"};

    for (int i = 0; i < COUNT_OF(drawings); i++) {
        Dungeon *dungeon = draw_dungeon(drawings[i]);
        Findings routes = survey_list(dungeon, &usual);
        Trial trial = trial_new(dungeon);
        trial_add(&trial, routes.items[0], FLAGS_USUAL);
        assert_int(trial_weigh(&trial, &earth, NULL).does_harm, i == 1);
        cr_assert(trial_weigh(&trial, &rock, NULL).does_harm);
        cr_assert(trial_keeps_targets(&trial, &earth));
        cr_assert(!trial_keeps_targets(&trial, &rock));
        trial_free(&trial);
        free(routes.items);
        dungeon_free(dungeon);
    }
}

Test(dig_remedy, a_wall_is_no_part_of_a_fix_but_is_told_of_and_may_be_a_cure)
{
    Dungeon *dungeon = ridge(1, slab_new(SLAB_WALL, 1));
    Remedies remedies = remedies_find(dungeon, &usual, (Squares){0});
    Findings routes = survey_run(dungeon, &usual);
    Remedy cure = remedy_for(dungeon, &routes.items[0].course, NULL);

    assert_int(remedies.count, 0);
    assert_int(remedies.beyond.impact.arrivals, 1);
    cr_assert(square_equal(remedies.beyond.change.slabs[0], (Square){2, 1}));
    cr_assert(square_equal(cure.change.slabs[0], (Square){2, 1}));
    assert_int(cure.change.kind, SLAB_EARTH);
    free(routes.items);
    dungeon_free(dungeon);
}

/* Only one slab will do, and it is far from both ends of the route. */
Test(dig_remedy, every_slab_that_a_failure_depends_on_is_tried)
{
    Dungeon *dungeon = dungeon_new(11, 200);
    Map *map = &dungeon->map;

    EACH_SQUARE (at, map->width, map->height)
        if (abs(at.x - 5) > 1)
            *map_slab(map, at) = slab_new(SLAB_ROCK, 0);
    for (int y = 0; y < 198; y++)
        *map_slab(map, (Square){5, y}) =
            slab_new(y == 170 ? SLAB_ROCK : SLAB_WALL, 1);
    *map_slab(map, (Square){6, 1}) = slab_new(SLAB_HEART, 0);
    *map_slab(map, (Square){4, 1}) = slab_new(SLAB_ENTRANCE, OWNER_NEUTRAL);
    dungeon->scenario.is_keeperfx = true;
    Findings routes = survey_run(dungeon, &usual);
    Remedy cure = remedy_for(dungeon, &routes.items[0].course, NULL);

    cr_assert(!finding_arrives(&routes.items[0]));
    cr_assert(square_equal(cure.change.slabs[0], (Square){5, 170}));
    free(routes.items);
    dungeon_free(dungeon);
}

Test(dig_remedy, the_routes_that_are_made_dearer_are_counted)
{
    int dearer_in_all = 0;

    for (int seed = 1; seed <= 6; seed++) {
        Dungeon *dungeon = dungeon_generate(seed);
        Remedies remedies = remedies_find(dungeon, &usual, (Squares){0});
        Findings before = survey_run(dungeon, &usual);
        for (int i = 0; i < remedies.count; i++)
            make(dungeon, &remedies.items[i].change);
        Findings after = survey_run(dungeon, &usual);
        int dearer = 0, most = 0;
        LIST_EACH (const Finding, was, before) {
            int rise = same_route(&after, was)->route.cost - was->route.cost;
            if (finding_arrives(was) && rise > 0) {
                dearer++;
                most = int_max(most, rise);
            }
        }
        assert_int(remedies.dearer, dearer);
        assert_int(remedies.dearest_after - remedies.dearest_before, most);
        dearer_in_all += dearer;
        free(before.items);
        free(after.items);
        dungeon_free(dungeon);
    }
    cr_assert(dearer_in_all);
}
