/* What keeps a run worth watching: captions that are true, short silences, a
 * winner, and a race with something to see. */
#include "watching.h"

#include "dig/generate.h"
#include "watch/race.h"

TestSuite(watch_showing, .timeout = 900, .init = use_utf8, .fini = finish);

static bool caption_has(const char *part)
{
    return watch->caption.text && strstr(watch->caption.text, part);
}

Test(watch_showing, a_caption_about_a_wait_is_up_only_while_the_wait_is)
{
    int frames_for_land = 0;
    int frames_for_gold = 0;

    begin("$$..........h..!.E|[keeper 0]|gold = 0");
    watch_to(2);
    watch_follow(watch, 0, 2);
    watch->held_until = INT32_MAX;
    while (!watch_has_ended(watch)) {
        watch_frame(watch);
        const Task *task = watch_task(watch);
        if (caption_has("A bridge needs gold")) {
            frames_for_gold++;
            assert_int(task->wait.failure, FAILURE_NO_GOLD);
        } else if (caption_has("A bridge needs claimed land")) {
            frames_for_land++;
            assert_int(task->wait.failure, FAILURE_NO_BRIDGEHEAD);
        }
    }
    cr_assert(frames_for_land && frames_for_gold);
}

Test(watch_showing, a_long_silence_is_remarked_on_and_passes_in_a_moment)
{
    double length = 0;

    begin("h#E");
    watch_to(210);
    while (watch->world->frame < 600)
        length += watch_beat_length(watch, watch_beat(watch));
    assert_caption("time hurries on");
    cr_assert(length < 6, "as long as %g frames", length);
    while (watch->silent_frames)
        watch_frame(watch);
    cr_assert(!caption_has("time hurries on"));
}

Test(watch_showing, the_games_digger_tells_of_its_stop_its_retreat_and_its_hand)
{
    begin(".........|....#....|h...#...E|....#....|....#....|....#....|"
          "[keeper 0]|planner = keeperfx");
    while (square_equal(watch->retreat, NOWHERE))
        watch_beat(watch);
    assert_caption("Stop 1! It backs off to 3,2");
    while (watch_beat(watch) != BEAT_VERDICT)
        continue;
    assert_caption("hand wins: its scout reached the target first");
    watch_to(11);
    cr_assert(square_equal(watch->retreat, NOWHERE));
}

Test(watch_showing, scouts_that_change_the_hand_between_walls_are_told_of)
{
    begin("h....E|[keeper 0]|planner = keeperfx");
    watch_to(2);
    assert_caption("The left one got there in round 4");
}

static bool rank(const char *drawing, Ranking *ranking)
{
    begin(drawing);
    while (!watch->chronicle.is_complete)
        chronicle_advance(&watch->chronicle, &watch->log);
    return chronicle_ranking(&watch->chronicle, ranking);
}

Test(watch_showing, a_run_is_won_on_portals_then_land_then_gold)
{
    Ranking ranking;

    cr_assert(rank("hfffff|######|H_E###", &ranking));
    cr_assert(ranking.winner == 1 && ranking.merit == MERIT_PORTALS);
    cr_assert(rank("hf#|###|H##|###|122|[legend]|1 = heart owner 2|"
                   "2 = floor owner 2",
                   &ranking));
    cr_assert(ranking.winner == 2 && ranking.second == 0);
    cr_assert(ranking.merit == MERIT_LAND && ranking.winners_score == 3 &&
              ranking.seconds_score == 2);
    cr_assert(rank("h#H|[keeper 1]|gold = 5", &ranking));
    cr_assert(ranking.winner == 0 && ranking.merit == MERIT_GOLD);
    cr_assert(rank("h#H", &ranking) && ranking.merit == MERIT_NONE);
    cr_assert(!rank("h_E", &ranking));
}

Test(watch_showing, a_target_that_is_tried_again_and_again_is_one_detour)
{
    Chronicle chronicle = {0};
    Route best = {.result = RESULT_REACHED, .steps = 10};
    Outing outings[] = {{.task = 1, .steps = 50, .best = best},
                        {.task = 2, .steps = 60, .best = best},
                        {.task = 3, .steps = 20, .best = best, .keeper = 1}};

    chronicle.outings.items = outings;
    chronicle.outings.count = COUNT_OF(outings);
    assert_int(chronicle_detour(&chronicle, 0)->task, 2);
    assert_int(chronicle_detour(&chronicle, 1)->task, 3);
    cr_assert(!chronicle_detour(&chronicle, 2));
}

Test(watch_showing, a_race_with_no_route_given_is_one_where_the_planners_differ)
{
    for (int seed = 1; seed <= 6; seed++) {
        Dungeon *dungeon = dungeon_generate(seed);
        Course course;
        int longest = 0;
        cr_assert(race_pick_course(dungeon, &NO_DIG_CHOICES, &course));
        Race race = race_run(&dungeon->map, &course, (Planners){0});
        LIST_EACH (const Entrant, entrant, race.entrants)
            longest = int_max(longest, entrant->route.steps);
        cr_assert(race.fewest_steps >= 20 && longest >= 2 * race.fewest_steps,
                  "seed %d: %d and %d", seed, race.fewest_steps, longest);
        race_free(&race);
        dungeon_free(dungeon);
    }
}
