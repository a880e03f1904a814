/* Each kind of task: how it ends well, what it waits for, and how it fails. */
#include "story.h"

#include "dig/imps.h"
#include "dig/jobs.h"
#include "dig/prospects.h"
#include "dig/task_advance.h"
#include "dig/waiting.h"

SUITE(dig_tasks);

#define ORDER(kind) ONLY_ORDERS "|[task a]|kind = " kind

static void begin(const char *drawing, int frames)
{
    run(draw_dungeon(drawing), frames);
}

Test(dig_tasks,
     a_task_that_can_come_to_nothing_fails_at_once_and_names_the_cause,
     .fini = finish)
{
    static const char *const tasks[][2] = {
        {"h.." ORDER("neutral"), "neutral 0,0 no-target"},
        {"f.E" ORDER("entrance"), "entrance 2,0 no-room"},
        {"h#.E" ORDER("entrance"), "entrance 3,0 boxed-in"},
        {"h#.E" ORDER("entrance|from = 1,0"), "entrance 3,0 bad-start"},
        {"h#.E" ORDER("entrance|planner = astar"), "entrance 3,0 no-route"},
        {"h#f.E" ORDER("entrance|from = 2,0"), "entrance 4,0 out-of-reach"},
        {"h#f.$" ORDER("gold|from = 2,0"), "gold 4,0 out-of-reach"},
        {"h~.E" ORDER("entrance|flags = dig"), "entrance 3,0 cannot-claim"},
        {"h~.H" ORDER("attack|flags = dig"), "attack 3,0 cannot-claim"},
        {"h!.E|[keeper 0]|bridges = no" ORDER("entrance|flags = dig,bridge"),
         "entrance 3,0 boxed-in"},
        {"h.!!$E|[keeper 0]|gold = 59" ORDER("entrance"),
         "entrance 5,0 no-gold"}};

    for (int i = 0; i < COUNT_OF(tasks); i++) {
        begin(tasks[i][0], 5);
        char *line = xformat("\n1 failed %s\n", tasks[i][1]);
        assert_told(line);
        assert_untold("mark");
        free(line);
    }
}

Test(dig_tasks, a_bridge_waits_for_the_gold_that_is_dug_on_the_way,
     .fini = finish)
{
    begin("h$!E|[keeper 0]|gold = 0" ORDER("entrance"), 40);
    assert_told("bridge entrance 2,0");
    assert_told("done entrance");
    assert_int(world->keepers[0].gold, 1024 - 30);
    begin("h!!E|[keeper 0]|gold = 60" ORDER("entrance"), 9);
    assert_story("1 start entrance 3,0 \n1 bridge entrance 1,0 \n2 bridge "
                 "entrance 2,0 \n3 done entrance 3,0 \n");
}

Test(dig_tasks, a_wait_for_what_is_not_coming_fails_within_eight_frames,
     .fini = finish)
{
    begin("h!.|[keeper 0]|gold = 29" ORDER("route|to = 2,0"), 20);
    assert_told("\n8 failed route 2,0 no-gold");
    begin("h~_!." ORDER("route|from = 2,0|to = 4,0"), 20);
    assert_told("\n8 failed route 4,0 no-bridgehead");
    begin("h.!.|[keeper 0]|imps = 0" ORDER("route|to = 3,0"), 20);
    assert_told("\n9 failed route 3,0 no-bridgehead");
}

Test(dig_tasks, a_long_wait_goes_on_while_gold_or_land_is_coming_nearer,
     .fini = finish)
{
    begin("h....................!E" ORDER("entrance"), 300);
    assert_told("bridge entrance 21,0");
    begin("$fffffffffffffffffffh!.|[keeper 0]|gold = 0" ORDER(
              "route|to = 0,0|flags = gold|[task b]|kind = route|to = 22,0"),
          60);
    assert_told("bridge route 21,0");
    assert_untold("failed");
}

/* The frame on which a wait for a claim ends, if the land comes a slab nearer
 * so often. */
static int end_of_wait(int distance, int frames_a_slab)
{
    Dungeon *drawn = dungeon_new(distance + 1, 1);
    Task task = {0};

    for (int x = 0; x <= distance; x++)
        drawn->map.slabs[x] = slab_new(x ? SLAB_PATH : SLAB_HEART, 0);
    run(drawn, 0);
    while (waiting_goes_on(world, &task, FAILURE_NOT_CLAIMED,
                           (Square){distance, 0}) &&
           world->frame < 2000) {
        world->frame++;
        if (world->frame % frames_a_slab == 0)
            put_slab(world->frame / frames_a_slab, 0, SLAB_FLOOR, 0);
    }
    return world->frame;
}

Test(dig_tasks,
     a_wait_ends_after_300_frames_without_gain_or_once_it_would_take_900,
     .fini = finish)
{
    int stalled = end_of_wait(10, 5000);
    int slow = end_of_wait(10, 200);

    cr_assert(stalled >= 300 && stalled <= 316, "%d", stalled);
    cr_assert(slow >= 850 && slow <= 900, "%d", slow);
    cr_assert(end_of_wait(200, 5000) <= 8);
}

Test(dig_tasks,
     a_wait_turns_to_a_new_slab_or_need_but_keeps_the_frame_that_it_began_on,
     .fini = finish)
{
    Task task = {0};

    begin("h__", 3);
    waiting_goes_on(world, &task, FAILURE_NOT_DUG, (Square){1, 0});
    world->frame++;
    waiting_goes_on(world, &task, FAILURE_NOT_DUG, (Square){2, 0});
    assert_int(task.wait.at.x, 2);
    waiting_goes_on(world, &task, FAILURE_NOT_CLAIMED, (Square){2, 0});
    cr_assert(task.wait.failure == FAILURE_NOT_CLAIMED && task.wait.since == 3);
}

static int funds(void)
{
    Prospects prospects =
        prospects_new(&world->map, 0, world->keepers[0].heart);
    int gold = waiting_funds(world, &world->keepers[0].tasks[0], &prospects);

    prospects_free(&prospects);
    return gold;
}

Test(dig_tasks, a_keeper_counts_on_marked_gold_gems_and_its_other_gold_tasks,
     .fini = finish)
{
    begin("*h$$|[keeper 0]|gold = 7", 0);
    Task *tasks = world->keepers[0].tasks;
    tasks[0] = (Task){.id = 1, .kind = TASK_GOLD};
    tasks[1] = (Task){.id = 2, .kind = TASK_ATTACK};
    assert_int(funds(), 7);
    slab_mark(&world->map.slabs[2], 0);
    assert_int(funds(), 7 + 1024);
    slab_mark(&world->map.slabs[0], 0);
    assert_int(funds(), 7 + 2 * 1024);
    tasks[1].kind = TASK_GOLD;
    assert_int(funds(), 7 + 3 * 1024);
    tasks[1].wait.failure = FAILURE_NO_GOLD;
    assert_int(funds(), 7 + 2 * 1024);
}

Test(dig_tasks,
     an_attack_marks_a_slab_once_the_last_is_claimed_and_stops_by_the_rival,
     .fini = finish)
{
    begin("h..._FFH|[keeper 0]|imps = 1|[keeper 1]|imps = 0" ORDER("attack"),
          6);
    assert_story("1 start attack 7,0 \n1 mark attack 1,0 \n");
    run_to(7);
    assert_told("7 mark attack 2,0");
    run_to(60);
    assert_told("done attack");
    assert_int(world->keepers[0].ended[0].traveller.at.x, 4);
    begin("h.R..H|[keeper 1]|imps = 0" ORDER("attack"), 60);
    assert_told("7 done attack");
    assert_int(world->keepers[0].ended[0].traveller.at.x, 1);
    begin("h..H|[keeper 1]|imps = 0" ORDER("attack"), 60);
    assert_told("done attack");
}

Test(dig_tasks, only_an_attack_fails_after_7500_frames, .fini = finish)
{
    begin("h......H" ORDER("attack"), 1);
    world->frame = 7499;
    run_to(7510);
    assert_told("\n7501 failed attack 7,0 too-slow\n");
    begin("h......E" ORDER("entrance"), 1);
    world->frame = 7499;
    run_to(7510);
    assert_told("done entrance");
}

Test(dig_tasks, an_entrance_is_reached_on_any_of_its_own_slabs_and_on_no_other,
     .fini = finish)
{
    begin("hE_EEEEE" ORDER("entrance|to = 5,0"), 1);
    assert_told("1 done entrance");
    assert_int(world->keepers[0].ended[0].traveller.at.x, 3);
    begin("h_?????" ORDER("neutral"), 1);
    assert_int(world->keepers[0].ended[0].traveller.at.x, 4);
}

Test(dig_tasks, a_task_heeds_what_becomes_of_its_target, .fini = finish)
{
    static const struct {
        const char *drawing;
        SlabKind kind;
        int owner;
        const char *line;
    } changes[] = {
        {"h.....E" ORDER("entrance"), SLAB_ENTRANCE, 0, "2 done"},
        {"h.....E" ORDER("entrance"), SLAB_ENTRANCE, 1, "6 done"},
        {"h.....E" ORDER("entrance"), SLAB_FLOOR, 0,
         "2 failed entrance 6,0 target-gone"},
        {"h.....?" ORDER("neutral"), SLAB_ROOM, 0, "2 done"},
        {"h.....?" ORDER("neutral"), SLAB_ROOM, 1,
         "2 failed neutral 6,0 target-gone"},
        {"h.....r" ORDER("neutral|from = 0,0|to = 6,0"), SLAB_ROOM, 0,
         "6 done"},
        {"h.....$" ORDER("gold"), SLAB_PATH, 0,
         "2 failed gold 6,0 target-gone"},
        {"h.....?" ORDER("route|to = 6,0"), SLAB_ROOM, 0, "6 done"},
        {"h.....?" ORDER("route|to = 6,0"), SLAB_ROCK, 0, "6 done"},
        {"h......" ORDER("passage|to = 6,0"), SLAB_ROCK, 0,
         "2 failed passage 6,0 target-gone"},
        {"h......" ORDER("passage|to = 6,0"), SLAB_WALL, 1,
         "2 failed passage 6,0 target-gone"},
        {"h......" ORDER("passage|to = 6,0"), SLAB_PATH, 0, "done passage"},
        {"h......" ORDER("passage|to = 6,0"), SLAB_FLOOR, 0, "done passage"}};

    for (int i = 0; i < COUNT_OF(changes); i++) {
        begin(changes[i].drawing, 1);
        put_slab(6, 0, changes[i].kind, changes[i].owner);
        run_to(100);
        assert_told(changes[i].line);
    }
}

Test(dig_tasks, a_task_is_cut_off_by_rock_before_it_or_behind_it,
     .fini = finish)
{
    begin("h......E" ORDER("entrance"), 3);
    toggle_rock(1, 0);
    run_to(20);
    assert_told("7 failed entrance 7,0 cut-off");
    begin("h......E" ORDER("entrance"), 1);
    toggle_rock(4, 0);
    run_to(20);
    assert_told("failed entrance 7,0 cut-off");
    begin("h........................E" ORDER("entrance"), 1);
    toggle_rock(23, 0);
    run_to(40);
    assert_told("\n16 failed entrance 25,0 cut-off");
}

Test(dig_tasks, a_keeper_with_no_heart_still_marks_what_it_is_told_to,
     .fini = finish)
{
    begin("r.E" ORDER("entrance"), 5);
    assert_story(
        "1 start entrance 2,0 \n1 mark entrance 1,0 \n2 done entrance 2,0 \n");
    assert_int(world->imps.count, 0);
}

Test(dig_tasks,
     a_gold_task_goes_on_to_gold_within_two_slabs_of_it_or_of_its_first,
     .fini = finish)
{
    begin("h$.$..$" ORDER("gold"), 60);
    assert_told("mark gold 3,0");
    assert_untold("4,0");
    assert_told("done gold 1,0");
    begin("#$#####|#.#####|h$$$$##" ORDER("gold"), 90);
    assert_told("mark gold 1,0");
    begin("h$#$" ORDER("gold"), 60);
    assert_story("1 start gold 1,0 \n1 mark gold 1,0 \n2 done gold 1,0 \n");
}

Test(dig_tasks, the_sixth_slab_of_gold_is_marked_just_after_the_fifth_is_dug,
     .fini = finish)
{
    begin("h$$$$$$$" ORDER("gold"), 0);
    while (slab_at(5, 0).kind == SLAB_GOLD && world->frame < 200)
        run_to(world->frame + 1);
    assert_told("mark gold 5,0");
    assert_untold("6,0");
    run_to(world->frame + 2);
    assert_told("mark gold 6,0");
    assert_int(world->keepers[0].tasks[0].phase, PHASE_TRAVELLING);
    begin("h~$$$$$$|[keeper 0]|bridges = no" ORDER("gold"), 100);
    assert_told("mark gold 7,0");
    begin("h$$$$$$E" ORDER("entrance"), 7);
    assert_told("7 done entrance");
}

Test(dig_tasks, gems_are_ringed_a_slab_a_frame_and_bridged_only_with_the_flag,
     .fini = finish)
{
    begin("#.#|h*.|#~#" ORDER("gold|flags = dig,gold"), 60);
    assert_story("1 start gold 1,1 \n1 mark gold 1,1 \n3 mark gold 1,0 \n4 "
                 "mark gold 2,1 \n5 done gold 1,1 \n");
    begin("h*!|f#.|f.." ORDER("gold"), 200);
    assert_told("bridge gold 2,0");
    assert_told("done gold");
}

Test(dig_tasks, a_block_is_marked_in_a_spiral_and_its_room_laid_a_slab_a_frame,
     .fini = finish)
{
    begin("###...|h.....|###..." ORDER("passage"), 20);
    assert_told("4 mark passage 4,1 \n6 mark passage 4,0 \n7 mark passage 5,0 "
                "\n8 mark passage 5,1 \n9 mark passage 5,2 \n");
    assert_untold("room");
    begin("#fff|hfff|#fff|[keeper 0]|gold = 250" ORDER("passage"), 30);
    assert_story("1 start passage 2,1 \n3 room passage 2,1 \n4 room passage "
                 "2,0 \n12 failed passage 2,1 no-gold\n");
}

Test(dig_tasks,
     a_room_is_laid_round_what_cannot_be_dug_unless_that_is_its_middle,
     .fini = finish)
{
    begin("###.*.|h.....|###.%." ORDER("passage|to = 4,1"), 200);
    assert_told("done passage");
    assert_int(world->keepers[0].gold % 174, (1000 - 700) % 174);
    begin("#fff|hfff|#fff" ORDER("passage"), 2);
    toggle_rock(2, 1);
    run_to(30);
    assert_told("failed passage 2,1 block-lost");
    begin("###...|h.....|###...|[keeper 0]|imps = 0" ORDER("passage"), 40);
    assert_told("failed passage 4,1 not-claimed");
}

/* Whether the first task uses the map action on the next frame. */
static bool acts(void)
{
    DigEvents events = {0};
    bool acted = task_advance(world, &world->keepers[0].tasks[0], &events);
    bool has_changed = false;

    LIST_EACH (const DigEvent, event, events)
        if (event->kind <= DIG_ROOM) {
            has_changed = true;
            jobs_note_change(world, event->at);
        }
    free(events.items);
    assert_int(acted, has_changed);
    return acted;
}

Test(dig_tasks,
     a_task_claims_the_map_action_on_just_those_frames_that_it_changes_the_map,
     .fini = finish)
{
    static const char *const drawings[] = {
        "h..!.E" ORDER("entrance"), "h...FH" ORDER("attack"),
        "h$$$$$$.*!" ORDER("gold"), "###...|h.....|###..." ORDER("passage"),
        "h.!!!.|[keeper 0]|gold = 30" ORDER("route|to = 5,0")};

    for (int i = 0; i < COUNT_OF(drawings); i++) {
        int actions = 0;
        begin(drawings[i], 1);
        for (; world->frame < 200; world->frame++) {
            if (acts())
                actions++;
            imps_act(world);
        }
        cr_assert(actions > 0 && task_has_ended(&world->keepers[0].tasks[0]),
                  "%s", drawings[i]);
    }
}

Test(dig_tasks, a_bridge_that_is_no_longer_wanted_is_not_built, .fini = finish)
{
    begin("h.!." ORDER("route|to = 3,0"), 2);
    put_slab(2, 0, SLAB_PATH, 0);
    run_to(10);
    assert_untold("bridge");
    assert_told("4 mark route 3,0");
}

Test(dig_tasks, a_task_keeps_its_dry_run_its_trail_and_where_its_hugs_began,
     .fini = finish)
{
    static const char *const drawings[] = {
        "____|h_#_" ORDER("route|to = 3,1"),
        "____|h_#_" ORDER("simulate|to = 3,1")};

    for (int i = 0; i < COUNT_OF(drawings); i++) {
        begin(drawings[i], 1);
        const Task *task = keeper_task(&world->keepers[0], 1);
        assert_int(task->dry_steps, 5);
        assert_int(task->dry_run.count, task->kind == TASK_ROUTE ? 6 : 0);
        assert_int(task->trail.count, 6);
        for (int step = 0; step < 6; step++)
            assert_int(task->trail.items[step].at_wall, step == 1 || step == 3);
        cr_assert(!keeper_task(&world->keepers[0], 0) &&
                  !keeper_task(&world->keepers[0], 2));
    }
}
