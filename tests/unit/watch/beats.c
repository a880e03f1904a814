/* What the watcher is shown of a frame, and which task that is. */
#include "watching.h"

SUITE(watch_beats);

#define ROUTE ONLY_ORDERS "|[task a]|kind = route|to = "

/* A letter for each beat up to the end of the frame. */
static void assert_beats(const char *expected)
{
    Text seen = {0};

    do
        text_append(&seen, &"fsrv"[watch_beat(watch)], 1);
    while (watch->next);
    cr_expect_str_eq(seen.chars, expected);
    text_free(&seen);
}

static void play(int beats)
{
    for (int i = 0; i < beats; i++)
        watch_beat(watch);
}

Test(watch_beats, a_wall_is_shown_as_the_robots_rounds_a_verdict_and_the_hug,
     .fini = finish)
{
    begin("____|h#__|____" ROUTE "3,1");
    assert_int(watch_beat(watch), BEAT_STEP);
    assert_caption("The route task sets out for 3,1, as it was told to");
    assert_int(watch_trail_length(watch, watch_task(watch)), 1);
    assert_int(watch_beat(watch), BEAT_ROBOTS);
    assert_caption("A wall! The ring shows");
    cr_assert(watch->wall.best == 9 && !watch->caption.is_bad);
    for (int round = 1; round <= 5; round++) {
        assert_int(watch_beat(watch), BEAT_ROBOTS);
        assert_int(watch->robots.count, int_min(2 * round, 9));
    }
    assert_int(watch_beat(watch), BEAT_VERDICT);
    assert_caption("The right hand wins: its robot reached the target first, "
                   "in round 5. It hugs the wall until it is inside the ring.");
    play(2);
    cr_assert(watch->hug_steps == 2 && watch->robots.count &&
              !watch->caption.is_bad);
    assert_int(watch_trail_length(watch, watch_task(watch)), 3);
    play(1);
    assert_caption("so the hug ends");
    cr_assert(!watch->hug_steps && !watch->robots.count && !watch->wall.best);
    watch_frame(watch);
    assert_caption("The route task is done.");
    watch_to(60);
    assert_caption("No keeper has anything left to do.");
    cr_assert(watch_has_ended(watch));
}

Test(watch_beats,
     the_step_that_acts_ends_the_frame_and_bad_news_is_a_beat_of_its_own,
     .fini = finish)
{
    begin("h_..." ROUTE "4,0");
    assert_beats("ssf");
    assert_beats("f");
    toggle_rock(3, 0);
    assert_beats("vf");
    assert_caption("so it steps back");
    cr_assert(watch->caption.is_bad);
    begin("h#." ROUTE "2,0");
    assert_beats("vf");
    assert_caption("The route task fails: it is boxed in.");
}

Test(watch_beats, a_verdict_is_a_beat_of_its_own_even_when_no_robots_run,
     .fini = finish)
{
    begin("....|h#..|...." ROUTE "3,1|planner = wallhug:rounds=0");
    assert_beats("srvf");
}

Test(watch_beats, a_long_way_round_is_warned_of_at_the_start, .fini = finish)
{
    begin("___|_#_|_#_|_#_|_#_|_#_|_#_|h#_|___" ROUTE
          "2,7|planner = wallhug:rounds=0");
    assert_int(watch_beat(watch), BEAT_VERDICT);
    assert_caption("Its dry run took 16 steps, where 4 would do.");
}

Test(watch_beats,
     a_plan_is_shown_a_round_a_beat_and_stays_in_view_while_it_is_followed,
     .fini = finish)
{
    begin("h..." ROUTE "3,0|planner = astar");
    assert_beats("srrf");
    assert_caption("It searches outward");
    assert_int(watch->robots.count, 4);
    begin("h..." ROUTE "3,0|planner = chain");
    assert_beats("srrrrf");
    assert_caption("It draws a line");
    assert_int(watch->robots.count, 6);
}

Test(watch_beats, a_hug_that_loses_its_wall_says_so, .fini = finish)
{
    bool is_told = false;

    begin(".$.$....E|..$.#....|h$...#.#.|.........|.........");
    while (watch->world->frame < 100 && !is_told) {
        Beat beat = watch_beat(watch);
        is_told = beat == BEAT_VERDICT &&
                  strstr(watch->caption.text,
                         "The wall that it was hugging has gone");
    }
    cr_assert(is_told);
}

Test(watch_beats, a_new_phase_gets_its_caption, .fini = finish)
{
    begin("h..!.." ROUTE "5,0");
    watch_to(2);
    assert_caption("sets out");
    watch_to(3);
    assert_caption("A bridge needs claimed land");
    while (kind_at(3, 0) == SLAB_LAVA && watch->world->frame < 60)
        watch_frame(watch);
    cr_assert(!watch->caption.text);
}

Test(watch_beats, a_verdict_is_the_longest_beat_and_what_goes_on_gets_quicker)
{
    PlannerEvent late = {.round = 100};
    Watch fresh = {0};

    for (Beat beat = BEAT_FRAME; beat < BEAT_VERDICT; beat++) {
        double length = watch_beat_length(&fresh, beat);
        cr_assert(length > 0 &&
                  length < watch_beat_length(&fresh, BEAT_VERDICT));
        cr_assert(watch_beat_length(&(Watch){.walls = 3}, beat) < length);
        cr_assert(watch_beat_length(
                      &(Watch){.robots = {&late, 1, 0}, .hug_steps = 100},
                      beat) < length);
        cr_assert(watch_beat_length(&(Watch){.walls = 1000}, beat) >= 0.01);
    }
}

#define LONG "h.............................."
#define RIVAL(row) "|###############################|" row
#define BOTH                                                                  \
    "|[task a]|kind = route|to = 30,0|[task b]|kind = route|keeper = 1|to = " \
    "30,2" ONLY_ORDERS
#define RIVALS_WALL \
    RIVAL("H..............#...............|...............................")

Test(watch_beats, a_task_that_is_at_work_is_not_left_for_a_rivals_wall,
     .fini = finish)
{
    begin(LONG RIVALS_WALL BOTH);
    watch_to(30);
    cr_assert(watch->keeper == 0 && watch->task == 1);
}

Test(
    watch_beats,
    an_ended_task_is_left_at_once_for_a_wall_or_failure_and_after_a_while_for_work,
    .fini = finish)
{
    begin("h..........____________________" RIVALS_WALL BOTH);
    watch_to(14);
    assert_int(watch->keeper, 0);
    watch_to(15);
    assert_int(watch->keeper, 1);
    begin("h..____________________________" RIVAL(
        "H..............................") BOTH);
    watch_to(10);
    assert_int(watch->keeper, 0);
    watch_to(11);
    assert_int(watch->keeper, 1);
    begin("h..____________________________" RIVAL(
        "H...__________________________.") BOTH
          "|[task c]|keeper = 1|kind = neutral");
    watch_to(6);
    assert_caption("The neutral task fails");
}

Test(watch_beats, a_task_that_only_waits_is_left_unless_its_keeper_is_pinned,
     .fini = finish)
{
    for (int pass = 0; pass < 2; pass++) {
        begin("h.........!...................." RIVAL(
            "H..............................") BOTH);
        watch_to(1);
        if (pass)
            watch_follow_next_keeper(watch);
        watch_to(29);
        assert_int(watch->keeper, pass ? 0 : 1);
    }
}

Test(watch_beats,
     the_keepers_own_wall_draws_the_watcher_from_a_task_that_is_going_straight,
     .fini = finish)
{
    begin(
        "$..........h..#...E|...................|[keeper 0]|imps = 0|gold = 0");
    watch_to(3);
    assert_int(watch_task(watch)->kind, TASK_GOLD);
    watch_to(8);
    assert_int(watch_task(watch)->kind, TASK_ENTRANCE);
}

Test(watch_beats, tasks_and_keepers_are_gone_through_in_order_and_round_again,
     .fini = finish)
{
    static const int tasks[] = {1, 3, 2, 1};

    begin("$........h........E|###################|H.................$|[keeper "
          "0]|gold = 0|[task a]|keeper = 1|kind = route|to = 17,2");
    watch_to(1);
    watch_seek(watch, 2);
    for (int i = 0; i < COUNT_OF(tasks); i++) {
        watch_follow_next_task(watch);
        assert_int(watch->task, tasks[i]);
    }
    watch_follow_next_keeper(watch);
    assert_int(watch->task, 1);
    watch_follow_next_keeper(watch);
    cr_assert(watch->keeper == 1 && watch->task == 2);
    watch_follow_next_keeper(watch);
    cr_assert(watch->keeper == 0 && watch->task == 1);
}

Test(watch_beats,
     a_watch_begins_with_whoever_has_the_first_order_or_else_the_first_heart,
     .fini = finish)
{
    begin("h.H|[task a]|kind = attack|keeper = 1");
    assert_int(watch->keeper, 1);
    begin("1.H|[legend]|1 = heart owner 2");
    cr_assert(watch->keeper == 1 && !watch->caption.text);
    watch_seek(watch, 1);
    assert_int(watch->task, 1);
    begin("...");
    assert_caption("nobody digs");
}

Test(watch_beats, going_to_a_moment_keeps_to_its_task_from_the_frame_before,
     .fini = finish)
{
    begin(LONG RIVALS_WALL BOTH);
    while (!watch->chronicle.is_complete)
        chronicle_advance(&watch->chronicle, &watch->log);
    watch_go_to(watch, 15, 1, 2);
    cr_assert(watch->world->frame == 14 && watch->keeper == 1 &&
              watch->task == 2);
    assert_int(watch->held_until, 15);
    watch_go_to(watch, 1, 0, 1);
    assert_int(watch->held_until, 1 + 3 * 30);
}
