/* Squares, diagnostics, random numbers, budgets, the date and jobs. */
#include "support.h"

#include "base/base64.h"
#include "base/budget.h"
#include "base/clock.h"
#include "base/job.h"

#include <sched.h>
#include <unistd.h>

SUITE(base_small_parts);

Test(base_small_parts, a_square_is_two_numbers_and_a_comma)
{
    static const char *const bad[] = {"",    "1",    "1,",  ",2",
                                      "1 2", "-1,2", "1,2x"};
    Square at;

    cr_assert(square_parse("12 ,\t305", &at) && at.x == 12 && at.y == 305);
    cr_assert(square_parse("99999999999,0", &at) && at.x > 9999);
    for (int i = 0; i < COUNT_OF(bad); i++)
        cr_assert(!square_parse(bad[i], &at), "%s", bad[i]);
}

Test(base_small_parts, a_direction_may_be_spelt_in_several_ways)
{
    static const char *const spellings[] = {"NW", "north-west", "North West",
                                            "northwest"};

    for (int i = 0; i < COUNT_OF(spellings); i++)
        assert_int(direction_parse(spellings[i]), DIR_NW);
    assert_int(direction_parse("n"), DIR_N);
    assert_int(direction_parse("up"), DIR_NONE);
}

Test(base_small_parts, a_straight_line_keeps_to_the_nearest_squares)
{
    static const Square line[] = {{9, 1}, {8, 1}, {7, 2},
                                  {6, 2}, {5, 3}, {4, 3}};

    for (int i = 0; i < COUNT_OF(line); i++) {
        cr_assert(square_equal(square_between(line[0], line[5], i), line[i]));
        cr_assert(
            square_equal(square_between((Square){1, 9}, (Square){3, 4}, i),
                         (Square){line[i].y, line[i].x}));
    }
    cr_assert(square_equal(square_between(line[0], line[0], 0), line[0]));
    assert_int(square_distance2(line[0], line[5]), 29);
    assert_int(square_straight_steps(line[0], line[5]), 7);
}

Test(base_small_parts, faults_are_sorted_by_place_and_then_as_found)
{
    Diagnostics faults = {0};

    diagnostics_error(&faults, ((Position){2, 5}), "c");
    diagnostics_error(&faults, ((Position){2, 5}), "d");
    diagnostics_error(&faults, ((Position){2, 3}), "b");
    diagnostics_warn(&faults, WHOLE_FILE, "a");
    diagnostics_sort(&faults);
    cr_assert_str_eq(diagnostics_first(&faults)->message, "b");
    for (int i = 0; i < faults.count; i++)
        assert_int(faults.items[i].message[0], 'a' + i);
    char *first = diagnostics_first_error(&faults, "f");
    char *line = diagnostic_describe(&faults.items[0], "f");
    cr_assert_str_eq(first, "f, line 2: b (and 2 more)");
    cr_assert_str_eq(line, "f:1:1: warning: a");
    free(first);
    free(line);
    diagnostics_free(&faults);
}

Test(base_small_parts, a_flood_of_warnings_cannot_crowd_out_an_error)
{
    enum { MANY = 20000 };

    Diagnostics faults = {0};

    for (int i = 0; i < MANY; i++)
        diagnostics_warn(&faults, WHOLE_FILE, "w");
    assert_contains(faults.items[faults.count - 1].message, "too many");
    cr_assert(!diagnostics_overflow(&faults));
    diagnostics_error(&faults, WHOLE_FILE, "e");
    char *first = diagnostics_first_error(&faults, "f");
    cr_assert_str_eq(first, "f: e");
    for (int i = 0; i < MANY; i++)
        diagnostics_error(&faults, WHOLE_FILE, "e");
    cr_assert(diagnostics_overflow(&faults) && faults.count < MANY);
    free(first);
    diagnostics_free(&faults);
}

Test(base_small_parts, random_numbers_are_those_of_splitmix64)
{
    Rng rng = {0};

    cr_assert(rng_next(&rng) == 0xe220a8397b1dcdafU);
    cr_assert(rng_next(&rng) == 0x6e789e6aa1b965f4U);
    for (int i = 0; i < 1000; i++)
        cr_assert(rng_percent(&rng, 100) && !rng_percent(&rng, 0));
}

Test(base_small_parts, a_budget_is_spent_at_zero_or_when_cancelled)
{
    atomic_bool flag = false;
    const atomic_bool *cancel = &flag;
    Budget budget = {5, 0, budget_is_cancelled, &cancel};

    budget_spend(&budget, 4);
    cr_assert(budget.states == 1 && !budget_is_spent(&budget));
    flag = true;
    cr_assert(budget_is_spent(&budget));
    cancel = NULL;
    cr_assert(!budget_is_spent(&budget));
    budget_spend(&budget, 4);
    cr_assert(budget_is_spent(&budget));
}

Test(base_small_parts, the_days_seed_is_the_digits_of_its_date)
{
    uint64_t seed = seed_of_today();
    Excerpt day = clock_today();
    char *digits = xformat("%04d-%02d-%02d", (int)(seed / 10000),
                           (int)(seed / 100 % 100), (int)(seed % 100));

    /* Unless midnight came between the two. */
    cr_assert(!strcmp(digits, day.chars) || seed != seed_of_today());
    free(digits);
}

static void work_until_cancelled(void *has_stopped, const atomic_bool *cancel)
{
    while (!*cancel)
        sched_yield();
    *(bool *)has_stopped = true;
}

static void work_briefly(void *has_worked, const atomic_bool *cancel)
{
    *(bool *)has_worked = !*cancel;
}

Test(base_small_parts, a_job_wakes_its_owner_and_can_be_cancelled)
{
    int wake[2];
    char byte = 0;
    bool has_worked = false;
    bool has_stopped = false;

    cr_assert(!pipe(wake));
    Job *job = job_start(work_briefly, &has_worked, wake[1]);
    assert_int(read(wake[0], &byte, 1), 1);
    cr_assert(job_is_done(job) && has_worked);
    job_end(&job);
    cr_assert(!job && !job_is_done(job));
    job = job_start(work_until_cancelled, &has_stopped, wake[1]);
    cr_assert(!job_is_done(job));
    job_end(&job);
    cr_assert(has_stopped);
    close(wake[0]);
    close(wake[1]);
}

Test(base_small_parts, base64_gives_the_vectors_of_rfc_4648)
{
    static const char *const vectors[] = {
        "", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"};

    for (int length = 0; length < COUNT_OF(vectors); length++) {
        Text text = {0};
        base64_add(&text, "foobar", length);
        cr_assert_str_eq(text_string(&text), vectors[length]);
        text_free(&text);
    }
}
