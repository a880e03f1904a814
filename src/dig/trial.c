/* A route is run again only if its planner asked about a slab that has changed,
 * which for most routes and most slabs it did not. */
#include "dig/trial.h"

#include <limits.h>

/* What a change has covered up. */
typedef struct {
    Slab slabs[MOST_CHANGED];
} Covered;

static void run(const Trial *trial, TrialRoute *subject)
{
    int area = map_area(&trial->dungeon->map);
    bool *seen = xcalloc(area, sizeof *seen);

    survey_try(trial->dungeon, subject->flags, &subject->finding, seen);
    free(subject->seen);
    subject->seen = xcalloc(area / CHAR_BIT + 1, 1);
    for (int i = 0; i < area; i++)
        if (seen[i])
            subject->seen[i / CHAR_BIT] |= 1U << i % CHAR_BIT;
    free(seen);
}

void trial_add(Trial *trial, Finding finding, Flags flags)
{
    TrialRoute subject = {.finding = finding, .flags = flags};
    const Course *course = &subject.finding.course;

    run(trial, &subject);
    subject.first = subject.finding.route;
    subject.finding.best =
        route_best(&trial->dungeon->map, course->from, course->request);
    LIST_PUSH(trial->subjects, subject);
}

Trial trial_new(const Dungeon *dungeon)
{
    return (Trial){.dungeon = dungeon_clone(dungeon)};
}

void trial_free(Trial *trial)
{
    LIST_EACH (TrialRoute, subject, trial->subjects)
        free(subject->seen);
    free(trial->subjects.items);
    dungeon_free(trial->dungeon);
}

bool trial_depends_on(const Trial *trial, const TrialRoute *subject, Square at)
{
    int index = map_index(&trial->dungeon->map, at);

    return subject->seen[index / CHAR_BIT] & (1U << index % CHAR_BIT);
}

static bool is_touched(const Trial *trial, const TrialRoute *subject,
                       const SlabChange *change)
{
    for (int i = 0; i < change->count; i++)
        if (trial_depends_on(trial, subject, change->slabs[i]))
            return true;
    return false;
}

static Covered cover(Trial *trial, const SlabChange *change)
{
    Covered covered = {0};

    for (int i = 0; i < change->count; i++) {
        Slab *slab = map_slab(&trial->dungeon->map, change->slabs[i]);
        covered.slabs[i] = *slab;
        *slab = slab_new(change->kind, OWNER_NEUTRAL);
    }
    return covered;
}

static void uncover(Trial *trial, const SlabChange *change, Covered covered)
{
    for (int i = 0; i < change->count; i++)
        *map_slab(&trial->dungeon->map, change->slabs[i]) = covered.slabs[i];
}

static Finding try_again(const Trial *trial, const TrialRoute *subject)
{
    Finding after = subject->finding;

    survey_try(trial->dungeon, subject->flags, &after, NULL);
    return after;
}

static void add_impact(Impact *impact, const TrialRoute *subject,
                       const Finding *after)
{
    const Finding *before = &subject->finding;
    int rise = after->route.cost - before->route.cost;
    int first_cost = subject->first.cost;

    if (finding_arrives(before) && finding_arrives(after)) {
        impact->saving -= rise;
        if (rise < 0)
            impact->cheaper++;
        impact->does_harm = result_is_success(subject->first.result) &&
                            after->route.cost > first_cost + first_cost / 10;
    } else if (finding_arrives(before)) {
        impact->does_harm = true;
    } else if (finding_arrives(after)) {
        impact->arrivals++;
        impact->arrival_cost += after->route.cost;
    } else if (finding_is_reachable(before)) {
        impact->futile_cost += rise;
    }
}

Impact trial_weigh(Trial *trial, const SlabChange *change,
                   const TrialRoute *only)
{
    Covered covered = cover(trial, change);
    const TrialRoute *first = only ? only : trial->subjects.items;
    int count = only ? 1 : trial->subjects.count;
    Impact impact = {0};

    for (int i = 0; i < count && !impact.does_harm; i++) {
        if (!is_touched(trial, &first[i], change))
            continue;
        Finding after = try_again(trial, &first[i]);
        add_impact(&impact, &first[i], &after);
    }
    uncover(trial, change, covered);
    return impact;
}

bool trial_keeps_targets(Trial *trial, const SlabChange *change)
{
    Covered covered = cover(trial, change);
    bool keeps = true;

    for (int i = 0; i < trial->subjects.count && keeps; i++) {
        const TrialRoute *subject = &trial->subjects.items[i];
        /* Its flags may have changed with it. */
        Course course = is_touched(trial, subject, change)
                            ? try_again(trial, subject).course
                            : subject->finding.course;
        bool is_reachable =
            route_fewest_steps(&trial->dungeon->map, course.from,
                               course.request) >= 0;
        keeps = is_reachable == finding_is_reachable(&subject->finding);
    }
    uncover(trial, change, covered);
    return keeps;
}

void trial_make(Trial *trial, const SlabChange *change)
{
    cover(trial, change);
    LIST_EACH (TrialRoute, subject, trial->subjects)
        if (is_touched(trial, subject, change))
            run(trial, subject);
}
