/* Where the explorer takes the swords to reach, and the plugs of tar that bar
 * them. */
#include "support.h"

#include "search/explore/plugs.h"
#include "search/explore/posting.h"
#include "search/explore/sketch.h"

SUITE(search_regions);

typedef struct {
    Room *room;
    Workspace *workspace;
    Regions *regions;
    State *state;
} Scene;

static Scene scene_of(const char *drawing)
{
    Scene scene = {.room = draw_room(drawing)};

    scene.workspace = workspace_alone(scene.room);
    scene.state = turn_replay(scene.workspace, NO_MOVES);
    scene.regions = regions_new(scene.workspace, 1 << 20);
    return scene;
}

static void end_scene(Scene scene)
{
    regions_free(scene.regions);
    free(scene.state);
    workspace_free(scene.workspace);
    room_free(scene.room);
}

static Region region_after(Scene *scene, const char *moves)
{
    free(scene->state);
    scene->state = turn_replay(scene->workspace, moves_of(moves));
    return *regions_get(scene->regions,
                        workspace_board(scene->workspace, scene->state),
                        scene->state);
}

static Region region_of(const char *drawing, const char *moves)
{
    Scene scene = scene_of(drawing);
    Region region = region_after(&scene, moves);

    end_scene(scene);
    return region;
}

/* As a drawing, with x for a square that is in it. */
static Bitboard squares_of(const char *picture)
{
    Bitboard squares = {{0}};

    for (Square at = {0, 0}; *picture; picture++) {
        if (*picture == 'x')
            bitboard_put(&squares, at, true);
        at = *picture == '|' ? (Square){0, at.y + 1} : (Square){at.x + 1, at.y};
    }
    return squares;
}

static void assert_squares(Bitboard actual, const char *picture)
{
    Bitboard expected = squares_of(picture);

    cr_assert_arr_eq(&actual, &expected, sizeof actual, "%s", picture);
}

Test(search_regions, he_walks_round_corners_and_through_what_gives_way)
{
    assert_squares(region_of("@#...#.|.#.#%#.|...#.+.", "").reached,
                   "x.xxx..|x.x.x..|xxx.x..");
    assert_squares(region_of("..#.@|##.##|.#.#.|#.#..", "").reached,
                   "xx.xx|..x..|x.x.x|.x.xx");
    assert_squares(region_of("@,._.", "").reached, "xxx");
}

Test(search_regions, arrows_are_obeyed_and_stairs_lead_no_further)
{
    assert_squares(region_of(".>.@.>.", "").reached, "..xxxxx");
    assert_squares(region_of(".|^|@|^|.", "").reached, "x|x|x");
    assert_squares(region_of("@.X.", "").reached, "xxx");
    cr_assert(region_of("#####|#@.X#|#####", "").has_exit);
    cr_assert(!region_of("#####|#@+X#|#####", "").has_exit);
}

Test(search_regions, a_sword_reaches_one_square_further)
{
    assert_squares(region_of("#####|#####|##@##|#####|#####", "").struck,
                   "|.xxx|.xxx|.xxx");
}

Test(search_regions, it_follows_the_doors_and_not_his_steps)
{
    Scene scene = scene_of("########|#.@.1###|#...++.!|########|[room]|"
                           "facing = e|[legend]|1 = orb open +");
    Region before = region_after(&scene, "");
    Region after = region_after(&scene, "6");

    assert_int(before.prizes, 1);
    assert_int(before.doors, 0);
    assert_int(after.prizes, 2);
    assert_int(after.doors, 2);
    cr_assert(after.hash != before.hash);
    cr_assert(region_after(&scene, "4").hash == before.hash);
    end_scene(scene);
}

Test(search_regions, a_mimic_adds_its_ground_but_not_its_exits)
{
    Region region = region_of("########|#@.#m.X#|########", "");

    assert_squares(region.reached, "|.xx.xxx");
    cr_assert(!region.has_exit);
}

Test(search_regions, plain_floor_joins_a_part)
{
    Scene scene = scene_of("@.>..,.");
    static const int firsts[] = {0, 0, 2, 3, 3, 5, 6};

    for (Square at = {0, 0}; at.x < COUNT_OF(firsts); at.x++) {
        assert_int(regions_part(scene.regions, cell_at(at)),
                   cell_at((Square){firsts[at.x], 0}));
        assert_int(regions_is_plain(scene.regions, at), at.x != 2 && at.x != 5);
    }
    end_scene(scene);
}

Test(search_regions, narrows_are_ground_that_is_in_no_three_by_three)
{
    Bitboard ground = squares_of("xxx...x|xxxxxxx|xxxxxxx|.x");

    assert_squares(plugs_find_narrows(&ground, 4),
                   "......x|...xxxx|...xxxx|.x");
}

Test(search_regions, tar_seals_a_passage_two_wide_but_not_three)
{
    Region two = region_of("#########|#@..tt.X#|#...tt.B#|#########", "");
    Region three =
        region_of("#########|#@..tt.X#|#...tt.B#|#...tt..#|#########", "");

    assert_squares(two.reached, "|.xxx|.xxx");
    cr_assert(two.is_sealed_in && !two.has_exit);
    cr_assert(bitboard_has(&two.sealed, (Square){7, 2}));
    cr_assert(!bitboard_has(&two.sealed, (Square){4, 2}));
    cr_assert(!three.is_sealed_in && three.has_exit);
    cr_assert(!bitboard_has(&three.sealed, (Square){7, 2}));
}

Test(search_regions, a_door_is_no_seal)
{
    Region region = region_of("#########|#X+@.tt.#|###..tt.#|#########", "");

    cr_assert(!region.has_exit && !region.is_sealed_in);
}

Test(search_regions, tar_encroaches_within_three_steps_of_a_passage)
{
    Scene scene = scene_of("...tttt.####|...tttt.....|@...........");

    assert_int(
        regions_count_encroaching(
            scene.regions, workspace_board(scene.workspace, scene.state)),
        4);
    end_scene(scene);
}

Test(search_regions, a_sketch_tells_what_is_walked_to_struck_or_beyond)
{
    Scene scene = scene_of("#######|#@..+X#|#######");
    DistanceMap *map = sketch_new(scene.room);

    sketch_draw(map, &(Reader){.regions = scene.regions},
                workspace_board(scene.workspace, scene.state), scene.state);
    for (int gap = 0; gap < 3; gap++) {
        Distance distance = map->cells[cell_at((Square){3 + gap, 1})];
        assert_int(distance.gap, gap);
        assert_int(distance.steps, 2 + gap);
    }
    cr_assert(map->exit.doors && !map->meets_red_door &&
              !map->meets_black_door && !map->trapdoor_steps);
    free(map);
    end_scene(scene);
}

/* Of three cells that he cannot walk to, only one is worth a mimic. */
Test(search_regions, most_mimics_go_where_they_bring_a_monster_into_reach)
{
    enum { POSTINGS = 200 };

    Scene scene = scene_of("##################|#@!##....##....###|"
                           "#..##....##....###|##################|"
                           "#########..B######|##################");
    State *trial = workspace_new_state(scene.workspace);
    Rng rng = {1};
    int useful = 0;

    region_after(&scene, "6");
    for (int i = 0; i < POSTINGS; i++) {
        Move move = MOVE_WAIT;
        cr_assert(posting_choose(scene.workspace, scene.regions, scene.state,
                                 trial, &rng, &move));
        if (move == move_placing((Square){9, 4}) ||
            move == move_placing((Square){10, 4}))
            useful++;
    }
    cr_assert(useful > POSTINGS * 2 / 3 && useful < POSTINGS, "%d", useful);
    free(trial);
    end_scene(scene);
}
