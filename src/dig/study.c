/* A study is a dry run with an observer that wants every robot's step. The
 * other hand is tried by running the whole route again, overruled at one wall.
 */
#include "dig/study.h"

#include "dig/planner/hug.h"

/* Of a route with more walls, only those with the longest hugs are tried. */
enum { MOST_WALLS_TRIED = 12 };

typedef struct {
    Observer observer;
    Study study;
    Direction tried; /* first, for the traveller's next step */
    int steps;
    int wanted; /* the wall whose robots are kept, or -1 */
    PlannerEvents robots;
} Student;

static void see(Observer *observer, const PlannerEvent *seen)
{
    Student *student = (Student *)observer;

    student->study.examined += seen->checks;
    if (student->wanted == EVERY_WALL)
        LIST_PUSH(student->robots, *seen);
    if (seen->kind == PLANNER_WALL) {
        student->tried = seen->heading;
    } else if (seen->kind == PLANNER_HAND) {
        LIST_PUSH(student->study.walls, (Wall){*seen, student->steps});
    } else if (seen->kind == PLANNER_STEP) {
        if (!seen->checks)
            student->study.examined +=
                how_is_hugging(seen->how)
                    ? hug_checks(student->tried, seen->heading, seen->how)
                    : 1;
        student->tried = hug_side(seen->heading, seen->how);
        if (seen->how != HOW_START)
            student->steps++;
    } else if (student->study.walls.count == student->wanted &&
               seen->kind < PLANNER_SCOUTED) {
        LIST_PUSH(student->robots, *seen);
    }
}

static Student observe(const Map *map, const Course *course, int wanted)
{
    Student student = {{see, INTEREST_ROBOTS}, .wanted = wanted};
    SlabCheck check = check_dry(map, course->request);
    Traveller traveller =
        traveller_new(&course->planner, course->from, course->request.target);

    traveller_advance(&traveller, &check.grid, &student.observer);
    traveller_free(&traveller);
    check_free(&check);
    return student;
}

Study study_run(const Map *map, const Course *course)
{
    Study study = observe(map, course, -1).study;

    study.route = course_run(map, course, NULL);
    return study;
}

PlannerEvents study_robots(const Map *map, const Course *course, int index)
{
    Student student = observe(map, course, index);

    free(student.study.walls.items);
    return student.robots;
}

Detour study_detour(const Map *map, const Course *course, const Study *study,
                    int index, RouteSteps *steps)
{
    Course other = *course;
    Wall wall = study->walls.items[index];

    other.planner.forced_wall = index + 1;
    other.planner.forced_hand = how_other_hand(wall.verdict.how);
    return (Detour){index, wall, course_run(map, &other, steps)};
}

int study_stretch(const Study *study, int index)
{
    int end = study->route.steps;

    if (index + 1 < study->walls.count)
        end = study->walls.items[index + 1].step;
    return end - study->walls.items[index].step;
}

static bool is_better(Route a, Route b)
{
    return result_is_success(a.result) &&
           (!result_is_success(b.result) || a.cost < b.cost);
}

Detour study_worst_detour(const Map *map, const Course *course,
                          const Study *study)
{
    Detour worst = {.index = -1};
    bool *tried = xcalloc(study->walls.count, sizeof *tried);

    for (int tries = 0; tries < int_min(study->walls.count, MOST_WALLS_TRIED);
         tries++) {
        int longest = -1;
        for (int i = 0; i < study->walls.count; i++)
            if (!tried[i] && (longest < 0 || study_stretch(study, i) >
                                                 study_stretch(study, longest)))
                longest = i;
        tried[longest] = true;
        Detour detour = study_detour(map, course, study, longest, NULL);
        if (!tries || (is_better(detour.other, study->route) &&
                       is_better(detour.other, worst.other)))
            worst = detour;
    }
    free(tried);
    return worst;
}
