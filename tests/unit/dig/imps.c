/* Imps, against the timings of clew-digging(7). */
#include "story.h"

#include "dig/generate.h"
#include "dig/jobs.h"

SUITE(dig_imps);

enum { NEVER = 200 };

/* One row, with a caret under each slab that is marked. */
static void begin(const char *row, const char *marks, int imps)
{
    char *drawing = xformat(
        "%s|[keeper 0]|gold = 0|imps = %d|[keeper 1]|imps = 0" ONLY_ORDERS, row,
        imps);

    run(draw_dungeon(drawing), 0);
    for (int x = 0; marks[x]; x++)
        if (marks[x] == '^')
            slab_mark(&world->map.slabs[x], 0);
    free(drawing);
}

static int frame_when(int x, SlabKind kind, int owner)
{
    while (world->frame < NEVER &&
           !slab_same(slab_at(x, 0), slab_new(kind, owner)))
        run_to(world->frame + 1);
    return world->frame;
}

Test(dig_imps, each_job_and_each_step_takes_the_time_that_the_manual_gives,
     .fini = finish)
{
    static const struct {
        const char *row, *marks;
        SlabKind last_becomes;
        int frame;
    } jobs[] = {{"h.", " ^", SLAB_PATH, 4},
                {"h.", " ^", SLAB_FLOOR, 4 + 2},
                {"h$", " ^", SLAB_PATH, 8},
                {"hw", " ^", SLAB_PATH, 16},
                {"h.", "", SLAB_WALL, 16},
                {"hF", "", SLAB_FLOOR, 8},
                {"hB", "", SLAB_BRIDGE, 8},
                {"h???", "", SLAB_ROOM, 8},
                {"hEE", "", SLAB_ENTRANCE, 8},
                {"h??_", "", SLAB_FLOOR, 8 + 2 + 2},
                {"hD", "", SLAB_FLOOR, 20 + 8},
                {"hfff.", "    ^", SLAB_PATH, 3 + 4},
                {"hdf.", "   ^", SLAB_PATH, 2 + 4},
                {"h~~f.", "    ^", SLAB_PATH, 2 + 2 + 1 + 4},
                {"h~D~.", "    ^", SLAB_PATH, 2 + 20 + 1 + 2 + 4},
                {"h!f.", "   ^", SLAB_PATH, NEVER},
                {"h#f.", "   ^", SLAB_PATH, NEVER},
                {"h~_", "", SLAB_FLOOR, NEVER},
                {"h~.", "", SLAB_WALL, NEVER},
                {"h$", "", SLAB_WALL, NEVER},
                {"hH", "", SLAB_FLOOR, NEVER},
                {"h*", " ^", SLAB_PATH, NEVER}};

    for (int i = 0; i < COUNT_OF(jobs); i++) {
        begin(jobs[i].row, jobs[i].marks, 1);
        int frame = frame_when(world->map.width - 1, jobs[i].last_becomes, 0);
        cr_expect(frame == jobs[i].frame, "%s: frame %d", jobs[i].row, frame);
    }
}

Test(dig_imps, gems_pay_every_eight_frames_and_earth_pays_nothing,
     .fini = finish)
{
    begin("h*", " ^", 1);
    run_to(23);
    assert_int(world->keepers[0].gold, 2 * 174);
    begin("h.", " ^", 1);
    run_to(23);
    assert_int(world->keepers[0].gold, 0);
}

Test(dig_imps, digging_comes_before_rivals_land_and_that_before_gems_and_walls,
     .fini = finish)
{
    begin("Fhff.", "    ^", 1);
    assert_int(frame_when(4, SLAB_PATH, 0), 2 + 4);
    begin("Fhff_", "", 1);
    assert_int(frame_when(4, SLAB_FLOOR, 0), 2 + 2);
    begin("*hffF", "^", 1);
    assert_int(frame_when(4, SLAB_FLOOR, 0), 2 + 8);
    begin(".hff*", "    ^", 1);
    assert_int(frame_when(0, SLAB_WALL, 0), NEVER);
    begin(".fhff.", "^    ^", 1);
    assert_int(frame_when(0, SLAB_PATH, 0), 1 + 4);
}

Test(dig_imps, workmates_share_out_the_jobs_and_do_not_share_one,
     .fini = finish)
{
    begin(".hf.", "^  ^", 2);
    assert_int(frame_when(0, SLAB_PATH, 0), 4);
    assert_int(frame_when(3, SLAB_PATH, 0), 5);
    begin("h*", " ^", 3);
    run_to(8);
    assert_int(world->keepers[0].gold, 174);
}

Test(dig_imps, a_way_too_long_to_remember_is_walked_without_a_pause,
     .fini = finish)
{
    run(draw_dungeon(
            "hffffffffffffffffffffffffffffff|##############################f|_"
            "ffffffffffffffffffffffffffffff|[keeper 0]|imps = 1" ONLY_ORDERS),
        61 + 1);
    assert_int(slab_at(0, 2).kind, SLAB_PATH);
    run_to(61 + 2);
    assert_int(slab_at(0, 2).kind, SLAB_FLOOR);
}

Test(dig_imps,
     dropped_rock_stops_an_imp_or_sends_it_home_and_lifted_rock_is_work,
     .fini = finish)
{
    begin("hfffff.", "      ^", 1);
    run_to(2);
    toggle_rock(4, 0);
    run_to(30);
    assert_int(world->imps.items[0].at.x, 3);
    toggle_rock(3, 0);
    assert_int(world->imps.items[0].at.x, 0);
    run_to(50);
    toggle_rock(3, 0);
    cr_assert(frame_when(3, SLAB_WALL, 0) <= 50 + 8 + 2 + 16);
}

Test(dig_imps, an_imp_drops_a_job_that_is_no_longer_there, .fini = finish)
{
    begin("h$", " ^", 1);
    run_to(3);
    toggle_rock(1, 0);
    run_to(30);
    cr_assert(slab_at(1, 0).kind == SLAB_ROCK && !world->keepers[0].gold);
}

Test(dig_imps,
     a_run_waits_for_digging_and_unowned_land_but_not_for_gems_walls_or_rivals,
     .fini = finish)
{
    static const struct {
        const char *row, *marks;
        bool is_over;
    } runs[] = {{"h$", " ^", false}, {"h?", "", false},  {"hF", "", true},
                {"h.", "", true},    {"h*", " ^", true}, {"h#", "", true}};

    for (int i = 0; i < COUNT_OF(runs); i++) {
        begin(runs[i].row, runs[i].marks, 1);
        cr_assert(!world_is_finished(world));
        run_to(3);
        cr_expect(world_is_finished(world) == runs[i].is_over, "%s",
                  runs[i].row);
    }
}

static bool is_walkable(const void *map, Square from, Square to)
{
    (void)from;
    return imp_can_enter(*map_slab(map, to));
}

/* By looking at every slab that the imp can get on to or beside. */
static Urgency plain_most_urgent(const Imp *imp)
{
    const Map *map = &world->map;
    Flood reach = flood_from(map_flood_rules(map, is_walkable, map), imp->at);
    int most = URGENCY_NONE;

    LIST_EACH (const Square, at, reach.squares) {
        for (int side = 0; side < SIDES_AND_SELF; side++) {
            Square site = square_side_or_self(*at, side);
            ImpJob job = job_at(map, site, imp->keeper);
            if (job && !job_is_taken(world, imp, site))
                most = int_max(most, job_urgency(map, job, site));
        }
    }
    flood_free(&reach);
    return (Urgency)most;
}

Test(dig_imps, the_list_of_jobs_agrees_with_a_look_at_every_slab_in_reach,
     .fini = finish)
{
    run(dungeon_generate(3), 0);
    for (int frame = 1; frame < 900; frame += 3) {
        run_to(frame);
        const Imp *imp = &world->imps.items[frame % world->imps.count];
        if (jobs_most_urgent(world, imp) != plain_most_urgent(imp))
            cr_assert_fail("they differ in frame %d", frame);
    }
}
