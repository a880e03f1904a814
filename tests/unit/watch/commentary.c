/* The words for a task's state, a verdict and a finding. */
#include "watching.h"

SUITE(watch_commentary);

Test(watch_commentary,
     a_task_says_what_it_waits_for_and_whose_land_made_it_fail, .fini = finish)
{
    static const struct {
        Phase phase;
        Failure need;
        int x;
        const char *words;
    } states[] = {
        {PHASE_TRAVELLING, FAILURE_NONE, 3, "on its way"},
        {PHASE_AWAITING_BRIDGE, FAILURE_NO_GOLD, 3,
         "waits for gold to build at 3,0"},
        {PHASE_AWAITING_BRIDGE, FAILURE_NO_BRIDGEHEAD, 3,
         "waits for its land to reach 3,0"},
        {PHASE_AWAITING_DIG, FAILURE_NOT_DUG, 1, "waits for 1,0 to be dug"},
        {PHASE_DONE, FAILURE_NOT_DUG, 3, "done"},
        {PHASE_FAILED, FAILURE_NOT_CLAIMED, 3,
         "keeper 1's land is in the way at 3,0"},
        {PHASE_FAILED, FAILURE_NOT_CLAIMED, 1, "no imp came to claim"},
        {PHASE_FAILED, FAILURE_NO_BRIDGEHEAD, 1, "no land to bridge 1,0 from"},
        {PHASE_FAILED, FAILURE_NO_GOLD, 3, "the gold ran out"}};

    begin("h...F");
    for (int i = 0; i < COUNT_OF(states); i++) {
        Task task = {
            .phase = states[i].phase,
            .failure = states[i].need,
            .traveller.planner = planner_usual(&wallhug_planner),
            .wait = {.failure = states[i].need, .at = {states[i].x, 0}}};
        cr_expect_str_eq(task_state_words(&watch->world->map, &task).chars,
                         states[i].words);
    }
}

Test(watch_commentary, a_finding_says_what_the_other_hand_would_have_done)
{
    static const struct {
        int cost, other; /* 0 for a route that does not arrive */
        const char *words;
    } hands[] = {{4000, 690,
                  "right hand at 40,61, as both robots ran out of rounds; the "
                  "left saves 3,310"},
                 {5, 7, "costs 2 more"},
                 {5, 5, "costs the same"},
                 {5, 0, "never arrives"},
                 {0, 0, "fails too"},
                 {0, 9, "arrives, at a cost of 9"}};

    for (int i = 0; i < COUNT_OF(hands); i++) {
        Finding finding = {
            .course.planner = planner_usual(&wallhug_planner),
            .route = {hands[i].cost ? RESULT_REACHED : RESULT_TOO_LONG,
                      .cost = hands[i].cost},
            .best.result = RESULT_REACHED,
            .detour = {0,
                       {{.at = {40, 61}, .how = HOW_RIGHT}, 0},
                       {hands[i].other ? RESULT_REACHED : RESULT_TOO_LONG,
                        .cost = hands[i].other}}};
        char *words = finding_words(&finding);
        assert_contains(words, hands[i].words);
        free(words);
    }
}

Test(watch_commentary, a_finding_without_a_wall_says_why_it_lost_anything)
{
    static const char *const expected[] = {"nothing is lost", "no wall is met",
                                           "no hand is chosen",
                                           "no route exists"};
    static const Route bests[] = {{RESULT_REACHED, .cost = 5},
                                  {RESULT_REACHED, .cost = 4},
                                  {RESULT_REACHED, .cost = 4},
                                  {.result = RESULT_NO_ROUTE}};

    for (int i = 0; i < COUNT_OF(expected); i++) {
        Finding finding = {
            .course.planner =
                planner_usual(i == 2 ? planners[1] : &wallhug_planner),
            .route = {i == 3 ? RESULT_TOO_LONG : RESULT_REACHED, .cost = 5},
            .best = bests[i],
            .detour.index = -1};
        char *words = finding_words(&finding);
        assert_contains(words, expected[i]);
        free(words);
    }
}

Test(watch_commentary,
     pledge_has_no_ring_and_a_hand_without_robots_wins_by_default,
     .fini = finish)
{
    begin("...|h#E|[keeper 0]|planner = pledge:rounds=0");
    watch_frame(watch);
    assert_caption("wins by default: no robots run. It hugs the wall until its "
                   "turns add up to nothing.");
}

Test(watch_commentary, a_caption_is_dropped_only_for_its_own_subject)
{
    Caption caption = {0};

    commentary_silence(&caption);
    commentary_drop(&caption, CAPTION_PHASE);
    assert_contains(caption.text, "time hurries on");
    commentary_drop(&caption, CAPTION_SILENCE);
    cr_assert_null(caption.text);
}

Test(watch_commentary, a_step_back_is_not_told_as_a_failure)
{
    Caption caption = {0};

    commentary_event(&caption, NULL, &(Task){0},
                     &(DigEvent){.kind = DIG_STEPPED_BACK});
    assert_contains(caption.text, "so it steps back");
    free(caption.text);
}
